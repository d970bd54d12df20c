import type { Usage } from '../../domain/accounts/model-usage.js';
import type { AssistantPart, LanguageModel, TurnStream } from '../../ports/language-model.js';
import type { DraftTurn } from './conversation.js';

export type StreamOutcome =
  { type: 'complete'; content: AssistantPart[] } | { type: 'failed' | 'aborted' };

export interface StreamOptions {
  model: LanguageModel;
  /** The stream fails after this long without a chunk. `Infinity` disables the timeout. */
  stallTimeoutMs: number;
  /** Called once, whatever the outcome. */
  onUsage(usage: Usage): void;
}

/** One model request with a stall timeout. Its text is buffered until `subscribeToText` is called. */
export class ModelStream {
  readonly outcome: Promise<StreamOutcome>;
  text = '';
  hasFailed = false;

  private readonly stream: TurnStream;
  private readonly stallTimer: NodeJS.Timeout | undefined;
  private onText: ((token: string) => void) | undefined;
  /** Undefined once `outcome` is resolved. */
  private resolveOutcome: ((outcome: StreamOutcome) => void) | undefined;

  constructor(
    readonly draft: DraftTurn,
    private readonly options: StreamOptions,
  ) {
    this.outcome = new Promise((resolve) => (this.resolveOutcome = resolve));
    if (options.stallTimeoutMs !== Infinity) {
      this.stallTimer = setTimeout(() => this.finish({ type: 'failed' }), options.stallTimeoutMs);
    }
    this.stream = options.model.streamTurn(draft.request, {
      onText: (token) => this.appendText(token),
      onProgress: () => this.resolveOutcome && this.stallTimer?.refresh(),
    });
    this.stream.response.then(
      (content) => this.finish({ type: 'complete', content }),
      () => this.finish({ type: 'failed' }),
    );
  }

  subscribeToText(onText: (token: string) => void): void {
    this.onText = onText;
    if (this.text) onText(this.text);
  }

  abort(): void {
    this.finish({ type: 'aborted' });
  }

  private appendText(token: string): void {
    // Chunks that were already received can still be delivered after an abort.
    if (!this.resolveOutcome) return;
    this.text += token;
    this.onText?.(token);
  }

  private finish(outcome: StreamOutcome): void {
    if (!this.resolveOutcome) return;
    clearTimeout(this.stallTimer);
    this.hasFailed = outcome.type === 'failed';
    this.resolveOutcome(outcome);
    this.resolveOutcome = undefined;
    this.options.onUsage(this.stream.getUsage());
    if (outcome.type !== 'complete') this.stream.abort();
  }
}
