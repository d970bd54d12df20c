import type { Turn } from '../../domain/common/transcript.js';
import { findPlayedParts, type AgentUtterance } from './playback.js';
import type { VoiceOptions } from './session-types.js';

/**
 * A digit or a character of these scripts is at least one syllable, so it counts as three
 * characters of playback time.
 */
const SYLLABIC_CHARACTER = /[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}\d]/gu;

/** Sends the agent's speech, and keeps the transcript of what was actually played and heard. */
export class SpeechChannel {
  readonly turns: Turn[];
  private currentUtterance: AgentUtterance | undefined;
  private isInterruptible = true;
  /**
   * The utterances since the remote party last spoke. Those in `previousQueue` may still be playing
   * too.
   */
  private queue: AgentUtterance[] = [];
  private previousQueue: AgentUtterance[] = [];
  private playbackEndsAt = 0;

  constructor(
    private readonly options: VoiceOptions,
    private readonly playbackPerCharacterMs: number,
  ) {
    this.turns = [...(options.resume?.turns ?? [])];
  }

  get isSpeaking(): boolean {
    return this.currentUtterance !== undefined;
  }

  /** An estimate, because the carrier does not report the end of playback. */
  get remainingPlaybackMs(): number {
    return Math.max(0, this.playbackEndsAt - performance.now());
  }

  /**
   * Appends `text` to the current turn. `startsSentence` inserts a space, and is false for a
   * streamed continuation.
   */
  sendText(text: string, { interruptible = true, startsSentence = true } = {}): void {
    if (!this.currentUtterance) {
      if (!text.trim()) return;
      this.currentUtterance = { index: this.turns.length, text: '', protectedLength: 0 };
      this.turns.push({ speaker: 'bot', text: '', offset_seconds: this.getOffsetSeconds() });
      this.queue.push(this.currentUtterance);
    }
    const { currentUtterance } = this;
    const token =
      startsSentence && /\S$/.test(currentUtterance.text) && /^\S/.test(text) ? ` ${text}` : text;
    if (!interruptible && currentUtterance.protectedLength === currentUtterance.text.length) {
      currentUtterance.protectedLength += token.length;
    }
    currentUtterance.text += token;
    this.isInterruptible = interruptible;
    const weightedLength = token.length + 2 * (token.match(SYLLABIC_CHARACTER)?.length ?? 0);
    this.playbackEndsAt =
      performance.now() + this.remainingPlaybackMs + weightedLength * this.playbackPerCharacterMs;
    this.options.sendAction({ type: 'say', token, last: false, interruptible });
  }

  endTurn(): void {
    if (!this.currentUtterance) return;
    this.options.sendAction({
      type: 'say',
      token: '',
      last: true,
      interruptible: this.isInterruptible,
    });
    this.updateAgentTurn(this.currentUtterance.index, { text: this.currentUtterance.text.trim() });
    this.currentUtterance = undefined;
  }

  /** Records a turn that is not agent speech: the remote party's utterance, or key presses. */
  recordTurn(speaker: Turn['speaker'], text: string): void {
    this.endTurn();
    if (this.queue.length > 0) [this.previousQueue, this.queue] = [this.queue, []];
    const turn = { speaker, text, offset_seconds: this.getOffsetSeconds() };
    this.options.onTurn?.(this.turns.push(turn) - 1, turn);
  }

  /**
   * Truncates the transcript to `played`. Returns the played text, or null if nothing was removed.
   */
  truncateToPlayed(played: string): string | null {
    const currentMatch = findPlayedParts(this.queue, played);
    // The interrupting utterance can arrive before the `interrupted` event.
    const combinedQueue = [...this.previousQueue, ...this.queue];
    const combinedMatch = findPlayedParts(combinedQueue, played);
    const isLateEvent =
      this.queue.length === 0 || combinedMatch.matchedCount > currentMatch.matchedCount;
    const [queue, { parts }] = isLateEvent
      ? [combinedQueue, combinedMatch]
      : [this.queue, currentMatch];

    let isTruncated = false;
    for (const [queueIndex, utterance] of queue.entries()) {
      const text = (parts[queueIndex] ?? '').trim();
      if (text === utterance.text.trim() && utterance !== this.currentUtterance) continue;
      this.updateAgentTurn(utterance.index, { text, interrupted: true });
      isTruncated = true;
    }
    this.resetPlayback();
    return isTruncated ? parts.join(' ').trim() : null;
  }

  /** Marks an unfinished agent turn as interrupted when the connection closes. */
  abortTurn(): void {
    if (this.currentUtterance)
      this.updateAgentTurn(this.currentUtterance.index, {
        text: this.currentUtterance.text.trim(),
        interrupted: true,
      });
    this.resetPlayback();
  }

  private resetPlayback(): void {
    this.currentUtterance = undefined;
    this.queue = [];
    this.previousQueue = [];
    this.playbackEndsAt = 0;
  }

  private updateAgentTurn(index: number, change: Pick<Turn, 'text' | 'interrupted'>): void {
    const turn: Turn = { speaker: 'bot', ...this.turns[index], ...change };
    this.turns[index] = turn;
    this.options.onTurn?.(index, turn);
  }

  private getOffsetSeconds(): number {
    const elapsedMs = Date.now() - Date.parse(this.options.config.started_at);
    return Math.max(0, Math.round(elapsedMs / 100) / 10);
  }
}
