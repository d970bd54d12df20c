import type { DraftTurn } from './conversation.js';
import type { ModelStream } from './model-stream.js';

/** One for a mid-sentence pause and one for the end of the utterance. */
const MAX_SPECULATIONS_PER_UTTERANCE = 2;

/**
 * Removes the case and punctuation that final transcripts add. Keeps question marks, which can
 * change the meaning.
 */
export const normalizeTranscript = (text: string): string =>
  text
    .toLowerCase()
    .replace(/[.,!。、，！]+(?=\s|$)/g, '')
    .replace(/\s+/g, ' ')
    .trim();

/** Holds a model request that was started before the remote party finished speaking. */
export class Speculation {
  private current: { text: string; stream: ModelStream } | undefined;
  private attemptCount = 0;

  get canStart(): boolean {
    return this.attemptCount < MAX_SPECULATIONS_PER_UTTERANCE;
  }

  get hasStream(): boolean {
    return this.current !== undefined;
  }

  storeStream(text: string, stream: ModelStream): void {
    this.discardStream();
    this.current = { text, stream };
    this.attemptCount += 1;
  }

  /**
   * Ends the utterance. Returns the speculated text if it matches `finalText`, because the history
   * must keep what the model was sent. Otherwise returns `finalText`.
   */
  finalizeUtterance(finalText: string): string {
    this.attemptCount = 0;
    if (this.current && normalizeTranscript(this.current.text) === normalizeTranscript(finalText))
      return this.current.text;
    this.discardStream();
    return finalText;
  }

  /**
   * Returns the speculative stream if its request equals `draft` and it has not failed. Otherwise
   * discards it.
   */
  takeStream(draft: DraftTurn): ModelStream | undefined {
    const stream = this.current?.stream;
    if (stream?.draft.key === draft.key && !stream.hasFailed) {
      this.current = undefined;
      return stream;
    }
    this.discardStream();
    return undefined;
  }

  discardStream(): void {
    this.current?.stream.abort();
    this.current = undefined;
  }
}
