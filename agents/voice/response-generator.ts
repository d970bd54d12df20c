import { addUsage } from '../../domain/accounts/model-usage.js';
import type { ToolCallPart } from '../../ports/language-model.js';
import type { CallState } from './call-state.js';
import { Conversation, type DraftTurn } from './conversation.js';
import { rejectToolCall, type VoiceTool } from './define-tool.js';
import { createAnnotationFilter } from './hotline-tools.js';
import { buildModelBrief, canDiscloseTask } from './model-input.js';
import { ModelStream } from './model-stream.js';
import type { FeedItem } from './schemas.js';
import { Speculation } from './speculation.js';
import { Timer } from './timer.js';
import { selectTools } from './tools.js';

/**
 * Bounds the retries of immediate failures. `modelStallTimeoutMs` also bounds their total duration.
 */
const MAX_ATTEMPTS = 4;
/** Allows a few look-ups and a rejected tool call. More requests indicate a tool call loop. */
const MAX_REQUESTS_PER_TURN = 8;

/** Runs model requests and tool calls sequentially during the agent's turn. */
export class ResponseGenerator {
  readonly speculation = new Speculation();
  isRunning = false;

  private tools: VoiceTool[] = [];
  private isTaskDisclosed = false;
  private conversation: Conversation;
  private stream: ModelStream | undefined;
  private readonly holdingPhraseTimer = new Timer();
  private isResponsePending = false;
  /**
   * Incremented when the turn changes, so that work started under an earlier value is known to be
   * stale.
   */
  private turnId = 0;
  private requestCount = 0;
  private failureCount = 0;
  private firstFailedAt = 0;
  private hasSpokenHoldingPhrase = false;

  constructor(
    private readonly call: CallState,
    private readonly onDone: () => void,
  ) {
    this.conversation = this.startConversation();
  }

  addFeedItem(item: FeedItem): void {
    this.conversation.addItem(item);
  }

  /**
   * Starts a speculative request. Its response is used only if the real request turns out
   * identical.
   */
  startSpeculation(text: string, ...predictedItems: FeedItem[]): void {
    if (this.isRunning || this.call.isEnding || !this.speculation.canStart) return;
    this.speculation.storeStream(
      text,
      this.startStream(this.conversation.draftTurn(...predictedItems)),
    );
  }

  /** Aborts the model requests. A running look-up finishes, and its result is kept. */
  yieldTurn(): void {
    this.turnId += 1;
    this.isResponsePending = false;
    this.holdingPhraseTimer.cancel();
    this.stream?.abort();
    this.call.abortTurnWork();
  }

  requestResponse(): void {
    this.yieldTurn();
    this.isResponsePending = true;
    this.requestCount = 0;
    this.failureCount = 0;
    this.hasSpokenHoldingPhrase = false;
    if (!this.isRunning) void this.runResponseLoop();
  }

  /** Restarts the conversation if `canDiscloseTask` has changed. Returns true if it did. */
  syncDisclosure(): boolean {
    if (this.isTaskDisclosed === canDiscloseTask(this.call.config, this.call.notes)) return false;
    this.speculation.discardStream();
    this.conversation = this.startConversation();
    if (this.isTaskDisclosed) this.addFeedItem({ event: 'identity_confirmed' });
    return true;
  }

  private startConversation(): Conversation {
    const { config, notes, speech } = this.call;
    this.isTaskDisclosed = canDiscloseTask(config, notes);
    this.tools = selectTools(config, notes);
    return new Conversation(
      this.tools.map((tool) => tool.definition),
      buildModelBrief(config, notes),
      speech.turns.filter(({ text }) => text !== ''),
      config.knowledge,
    );
  }

  private startStream(draft: DraftTurn): ModelStream {
    const { call } = this;
    return new ModelStream(draft, {
      model: call.options.model,
      stallTimeoutMs: call.timings.modelStallTimeoutMs,
      onUsage: (usage) => call.updateNotes({ usage: addUsage(call.notes.usage, usage) }),
    });
  }

  private async runResponseLoop(): Promise<void> {
    const { call } = this;
    this.isRunning = true;
    try {
      while (this.isResponsePending && !call.isEnding) {
        this.isResponsePending = false;
        this.requestCount += 1;
        if (this.requestCount > MAX_REQUESTS_PER_TURN) call.abortCall('model_failed');
        else await this.generateResponse();
      }
      call.speech.endTurn();
    } catch {
      // An unexpected error must end this call with an apology, and must not crash the process.
      call.abortCall('model_failed');
    } finally {
      this.holdingPhraseTimer.cancel();
      this.isRunning = false;
      this.onDone();
    }
  }

  private async generateResponse(): Promise<void> {
    const { call, conversation, turnId } = this;
    const draft = conversation.draftTurn();
    const stream = (this.stream = this.speculation.takeStream(draft) ?? this.startStream(draft));
    const scheduleHoldingPhrase = (): void =>
      this.holdingPhraseTimer.schedule(call.timings.holdingPhraseDelayMs, () =>
        this.speakHoldingPhrase(),
      );
    if (!this.holdingPhraseTimer.isPending) scheduleHoldingPhrase();
    let startsSentence = true;
    const stripAnnotations = createAnnotationFilter(call);
    stream.subscribeToText((token) => {
      const text = call.isEnding ? '' : stripAnnotations(token);
      if (!text) return;
      call.speakText(text, { startsSentence });
      startsSentence = false;
      scheduleHoldingPhrase();
    });
    const outcome = await stream.outcome;
    this.stream = undefined;

    if (outcome.type === 'complete' && turnId === this.turnId && !call.isEnding) {
      const toolCalls = outcome.content.filter((part) => part.type === 'tool_call');
      // The API rejects an empty message, so an empty response is not added to the history.
      if (toolCalls.length > 0 || stream.text.trim())
        conversation.commitTurn(draft, outcome.content);
      return this.runToolCalls(toolCalls);
    }
    if (stream.text.trim()) conversation.commitTurn(draft, [{ type: 'text', text: stream.text }]);
    if (turnId !== this.turnId || call.isEnding) return;

    if (this.failureCount++ === 0) this.firstFailedAt = Date.now();
    const hasRetryTimedOut = Date.now() - this.firstFailedAt >= call.timings.modelStallTimeoutMs;
    if (this.failureCount >= MAX_ATTEMPTS || hasRetryTimedOut)
      return call.abortCall('model_failed');
    if (stream.text.trim()) this.addFeedItem({ event: 'reply_broke_off' });
    this.speakHoldingPhrase();
    this.isResponsePending = true;
  }

  private speakHoldingPhrase(): void {
    const { call } = this;
    if (this.hasSpokenHoldingPhrase || call.isEnding || call.remoteParty === 'menu') return;
    this.hasSpokenHoldingPhrase = true;
    call.speakText(call.getPhrase('holding'), { isFiller: true });
    call.speech.endTurn();
  }

  private async runToolCalls(toolCalls: ToolCallPart[]): Promise<void> {
    const { call, conversation, turnId } = this;
    let isModelTurn = toolCalls.length > 0;
    for (const { id, name, input } of toolCalls) {
      if (!isModelTurn || turnId !== this.turnId || call.isEnding) {
        conversation.addToolResult(id, { error: 'Not run: it is their turn to speak.' });
        continue;
      }
      const tool = this.tools.find(({ definition }) => definition.name === name);
      const toolOutcome =
        tool?.run(call, input) ?? rejectToolCall('There is no such tool on this call.');
      // An asynchronous tool speaks its own holding phrase.
      if (toolOutcome instanceof Promise) this.holdingPhraseTimer.cancel();
      const { result, next } = toolOutcome instanceof Promise ? await toolOutcome : toolOutcome;
      conversation.addToolResult(id, result);
      isModelTurn = next === 'model';
    }
    if (this.isTaskDisclosed !== canDiscloseTask(call.config, call.notes)) call.speech.endTurn();
    this.syncDisclosure();
    if (isModelTurn && turnId === this.turnId) this.isResponsePending = true;
  }
}
