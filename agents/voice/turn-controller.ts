import type { VoiceEvent } from '../../ports/voice-transport.js';
import { CallState } from './call-state.js';
import { detectMachine, handleMachineDetection, processUtterance } from './input-handler.js';
import { buildUtteranceItem } from './model-input.js';
import type { FixedPhrases } from './phrase-tables.js';
import { ResponseGenerator } from './response-generator.js';
import type { VoiceOptions, VoiceSession } from './session-types.js';
import { normalizeTranscript } from './speculation.js';
import { Timer } from './timer.js';
import { isEndOfGreeting } from './utterance-classifier.js';

/** How many times the agent asks "Are you still there?" before it ends the call. */
const MAX_SILENCE_PROMPTS = 2;
/** Several minutes of continuous speech. Bounds the memory and tokens of one utterance. */
const MAX_UTTERANCE_CHARACTERS = 4000;
/** The carrier disconnects at `max_seconds`, so the goodbye starts this long before. */
const WRAP_UP_MS = 15_000;

/** Decides when the agent speaks, from voice events and timers. */
export class TurnController implements VoiceSession {
  private readonly call: CallState;
  private readonly responses: ResponseGenerator;
  private readonly greetingPauseTimer = new Timer(() => this.reconcileState());
  private readonly keypadTimer = new Timer(() => this.reconcileState());
  private readonly silenceTimer = new Timer(() => this.reconcileState());
  private readonly maxDurationTimer = new Timer(() => this.reconcileState());
  private readonly stablePartialTimer = new Timer();
  private idleWaiters: (() => void)[] = [];
  private partialTranscript = '';
  private pendingDigits = '';
  private silencePromptCount = 0;
  /**
   * Set while the agent was interrupted or has not spoken yet: the silence timeout after which it
   * speaks.
   */
  private pendingReplyTimeout: 'greetingTimeoutMs' | 'falseInterruptionTimeoutMs' | null = null;
  private isClosed = false;

  constructor(private readonly options: VoiceOptions) {
    this.call = new CallState(options, () => this.reconcileState());
    if (options.resume?.after === 'failed_transfer') {
      this.call.updateNotes({ ending: null, transfer_failed: true });
    } else if (options.resume?.after === 'drop') {
      this.call.updateNotes({ drops: this.call.notes.drops + 1 });
    }
    this.responses = new ResponseGenerator(this.call, () => this.reconcileState());
  }

  startCall(): void {
    const { call } = this;
    const { config, pace, resume } = this.options;
    const { ending, answered_by } = call.notes;
    const hasAgentSpoken = call.speech.turns.some(({ speaker }) => speaker === 'bot');
    if (ending) call.endCall(ending, null);
    else if (answered_by === 'voicemail') call.handleVoicemail(call.timings.beepTimeoutMs);
    else if (answered_by === 'menu' || answered_by === 'screener') call.setRemoteParty(answered_by);
    else if (resume && hasAgentSpoken) this.resumeCall(resume.after);
    else if (config.spec.direction === 'inbound') this.greetCaller();
    else this.pendingReplyTimeout = 'greetingTimeoutMs';

    if (pace === 'phone') {
      const maxDurationMs = config.spec.max_seconds * 1000;
      const endsAt =
        Date.parse(config.started_at) + maxDurationMs - Math.min(WRAP_UP_MS, maxDurationMs / 2);
      this.maxDurationTimer.schedule(endsAt - Date.now(), () => {
        if (!call.notes.ending) call.abortCall('limit_reached');
      });
    }
    this.reconcileState();
  }

  handleEvent(event: VoiceEvent): void {
    if (this.isClosed) return;
    if (event.type === 'heard') {
      const text = event.text.trim().slice(0, MAX_UTTERANCE_CHARACTERS);
      if (text && event.final) this.handleFinalTranscript(text);
      else if (text) this.handlePartialTranscript(text);
    } else if (event.type === 'interrupted') {
      this.handleInterruption(event.played);
    } else if (event.type === 'digit') {
      this.pendingDigits = (this.pendingDigits + event.digit).slice(-MAX_UTTERANCE_CHARACTERS);
      this.keypadTimer.schedule(
        event.digit === '#' ? 0 : this.call.timings.interDigitTimeoutMs,
        () => {
          const { pendingDigits } = this;
          this.pendingDigits = '';
          this.handleFinalTranscript(`[keypad ${pendingDigits}]`);
        },
      );
    } else if (handleMachineDetection(this.call, event.answeredBy)) {
      this.responses.addFeedItem({ event: 'machine_suspected' });
    }
    this.reconcileState();
  }

  waitUntilIdle(): Promise<void> {
    return this.isBusy
      ? new Promise((resolve) => this.idleWaiters.push(resolve))
      : Promise.resolve();
  }

  close(): ReturnType<VoiceSession['close']> {
    const { call } = this;
    if (!this.isClosed) {
      this.isClosed = true;
      call.markDisconnected();
      call.speech.abortTurn();
      // A partial transcript that never became final may be a correction, which the gate must see.
      if (this.partialTranscript) call.speech.recordTurn('user', this.partialTranscript);
      this.reconcileState();
    }
    return { turns: [...call.speech.turns], notes: call.notes };
  }

  private get isBusy(): boolean {
    const { responses, call, greetingPauseTimer, keypadTimer } = this;
    return (
      responses.isRunning ||
      call.isHangUpPending ||
      greetingPauseTimer.isPending ||
      keypadTimer.isPending
    );
  }

  private greetCaller(): void {
    this.call.setAnsweredBy('person');
    this.speakPhrase('offerHelp');
  }

  private resumeCall(after: 'drop' | 'failed_transfer' | 'pause'): void {
    const { call, responses } = this;
    call.remoteParty = 'person';
    call.hasDisclosedAi = true;
    const speakers = call.speech.turns.map(({ speaker }) => speaker);
    call.hasConversed =
      call.notes.answered_by === 'person' && speakers.lastIndexOf('user') > speakers.indexOf('bot');
    if (after === 'pause') return;
    call.speakText(call.getPhrase(after === 'drop' ? 'reconnected' : 'transferFailed'));
    responses.addFeedItem({ event: after === 'drop' ? 'line_dropped' : 'transfer_failed' });
    responses.requestResponse();
  }

  private speakPhrase(name: keyof FixedPhrases): void {
    const said = this.call.getPhrase(name);
    this.call.speakText(said, { isFiller: true });
    this.call.speech.endTurn();
    this.responses.addFeedItem({ said });
  }

  private handlePartialTranscript(text: string): void {
    const { call, responses } = this;
    this.silenceTimer.cancel();
    if (call.remoteParty === 'voicemail' && !call.notes.ending) {
      call.handleVoicemail(call.timings.beepTimeoutMs);
    }
    if (this.greetingPauseTimer.isPending) {
      this.greetingPauseTimer.cancel();
      this.pendingReplyTimeout = 'greetingTimeoutMs';
    }
    const isUnchanged = normalizeTranscript(text) === normalizeTranscript(this.partialTranscript);
    this.partialTranscript = text;
    if (isUnchanged) return;
    responses.speculation.discardStream();
    this.stablePartialTimer.schedule(call.timings.stablePartialMs, () => {
      const machine = detectMachine(call, text);
      if (machine !== 'hold' && machine !== 'voicemail') {
        responses.startSpeculation(text, buildUtteranceItem(call.config, text, machine));
      }
    });
  }

  private handleFinalTranscript(text: string): void {
    const { call, responses } = this;
    for (const timer of [this.silenceTimer, this.stablePartialTimer, this.greetingPauseTimer])
      timer.cancel();
    this.partialTranscript = '';
    this.silencePromptCount = 0;
    this.pendingReplyTimeout = null;
    responses.yieldTurn();
    if (call.isDisconnected) return call.speech.recordTurn('user', text);

    call.startLatencyClock();
    const modelText = responses.speculation.finalizeUtterance(text);
    const machine = detectMachine(call, text);
    const needsResponse = processUtterance(call, text, machine);
    if (!responses.syncDisclosure())
      responses.addFeedItem(buildUtteranceItem(call.config, modelText, machine));
    if (!needsResponse) return responses.speculation.discardStream();

    const pauseMs =
      call.remoteParty === 'person' || isEndOfGreeting(text) ? 0 : call.timings.greetingPauseMs;
    if (pauseMs > 0 && !responses.speculation.hasStream) responses.startSpeculation(text);
    this.greetingPauseTimer.schedule(pauseMs, () => responses.requestResponse());
  }

  private handleInterruption(played: string): void {
    const { call, responses } = this;
    const isAfterUtterance = call.speech.turns.at(-1)?.speaker === 'user';
    const playedText = call.speech.truncateToPlayed(played);
    if (playedText !== null) responses.addFeedItem({ cut_off_after: playedText });
    this.silenceTimer.cancel();
    if (isAfterUtterance) {
      // The interrupting utterance has already arrived, and still needs a response.
      if (responses.isRunning && playedText !== null) responses.requestResponse();
      return;
    }
    if (playedText !== null || responses.isRunning)
      this.pendingReplyTimeout = 'falseInterruptionTimeoutMs';
    responses.yieldTurn();
  }

  /**
   * Runs after every event and timer: cancels obsolete work, starts the silence timer and resolves
   * idle waiters.
   */
  private reconcileState(): void {
    const { call, responses } = this;
    if (call.isEnding) {
      responses.yieldTurn();
      responses.speculation.discardStream();
      for (const timer of [this.silenceTimer, this.stablePartialTimer, this.greetingPauseTimer])
        timer.cancel();
    }
    if (call.isDisconnected) {
      this.maxDurationTimer.cancel();
      this.keypadTimer.cancel();
    }
    if (this.isBusy) return this.silenceTimer.cancel();
    if (!call.isEnding && !this.silenceTimer.isPending) this.startSilenceTimer();
    for (const resolve of this.idleWaiters.splice(0)) resolve();
  }

  private startSilenceTimer(): void {
    const { call, responses, pendingReplyTimeout } = this;
    const { timings, speech } = call;
    if (pendingReplyTimeout) {
      this.silenceTimer.schedule(timings[pendingReplyTimeout], () => {
        this.pendingReplyTimeout = null;
        if (this.partialTranscript) return this.handleFinalTranscript(this.partialTranscript);
        responses.addFeedItem({ event: 'silence' });
        responses.requestResponse();
      });
    } else if (call.isWaiting || call.remoteParty === 'menu') {
      this.silenceTimer.schedule(timings.holdTimeoutMs, () => call.abortCall('silence'));
    } else {
      this.silenceTimer.schedule(speech.remainingPlaybackMs + timings.silenceTimeoutMs, () => {
        if (this.partialTranscript) return this.handleFinalTranscript(this.partialTranscript);
        this.silencePromptCount += 1;
        if (this.silencePromptCount > MAX_SILENCE_PROMPTS) call.abortCall('silence');
        else this.speakPhrase('stillThere');
      });
    }
  }
}
