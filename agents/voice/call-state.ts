import type { Annotations } from '../../domain/common/annotations.js';
import { CallNotes, type AnsweredBy, type HangupReason } from '../../domain/runs/call-notes.js';
import { renderDisclosure, renderPhrase, renderVoicemail } from './fixed-phrases.js';
import type { FixedPhrases } from './phrase-tables.js';
import type { CallConfig, VoiceOptions } from './session-types.js';
import { SpeechChannel } from './speech-channel.js';
import { Timer } from './timer.js';
import { INSTANT_TIMINGS, PHONE_TIMINGS, type VoiceTimings } from './timings.js';
import { hasEmergencyKeywords, type MachineKind } from './utterance-classifier.js';

/** Who the agent believes is on the line. `stranger` is a person to whom it has not spoken yet. */
export type RemoteParty = MachineKind | 'stranger' | 'person';

/** The state of one call, and the operations that both code and the model's tools perform on it. */
export class CallState {
  readonly config: CallConfig;
  readonly timings: VoiceTimings;
  readonly speech: SpeechChannel;
  notes: CallNotes;
  remoteParty: RemoteParty = 'stranger';
  /** The current remote party has heard the AI disclosure. */
  hasDisclosedAi = false;
  /** A person has replied to the agent, so `answered_by` no longer changes. */
  hasConversed = false;
  /** The agent was asked to wait, so the silence prompt is disabled. */
  isWaiting = false;
  /** The agent hung up or the connection closed. No further action may be sent. */
  isDisconnected = false;
  /** The annotations with which the gate last let the call end. */
  annotations: Annotations | undefined;

  private readonly abortController = new AbortController();
  private turnAbortController = new AbortController();
  private readonly hangUpTimer: Timer;
  private lastUtteranceAt: number | undefined;

  constructor(
    readonly options: VoiceOptions,
    onProgress: () => void,
  ) {
    this.config = options.config;
    this.timings =
      options.pace === 'instant' ? INSTANT_TIMINGS : { ...PHONE_TIMINGS, ...options.timings };
    this.notes = CallNotes.parse(options.resume?.notes ?? {});
    this.speech = new SpeechChannel(options, this.timings.playbackPerCharacterMs);
    this.hangUpTimer = new Timer(onProgress);
  }

  get signal(): AbortSignal {
    return this.abortController.signal;
  }

  /** Aborted when the agent's current turn is superseded, or the call is over. */
  get turnSignal(): AbortSignal {
    return AbortSignal.any([this.signal, this.turnAbortController.signal]);
  }

  /** The agent has spoken its final utterance, or is waiting to. */
  get isEnding(): boolean {
    return this.isDisconnected || this.notes.ending !== null || this.remoteParty === 'voicemail';
  }

  get isHangUpPending(): boolean {
    return this.hangUpTimer.isPending;
  }

  abortTurnWork(): void {
    this.turnAbortController.abort();
    this.turnAbortController = new AbortController();
  }

  updateNotes(change: Partial<CallNotes>): void {
    this.notes = { ...this.notes, ...change };
    this.options.onNotes?.(this.notes);
  }

  getPhrase(name: keyof FixedPhrases): string {
    return renderPhrase(this.config, name);
  }

  startLatencyClock(): void {
    this.lastUtteranceAt = performance.now();
  }

  /** Prepends the AI disclosure if the remote party has not heard it. */
  speakText(
    text: string,
    { interruptible = true, startsSentence = true, isFiller = false } = {},
  ): void {
    if (this.isDisconnected || (!this.speech.isSpeaking && !text.trim())) return;
    const needsDisclosure = !this.hasDisclosedAi && this.remoteParty !== 'menu';
    if (needsDisclosure) {
      this.hasDisclosedAi = true;
      if (this.remoteParty === 'stranger' || this.remoteParty === 'hold')
        this.remoteParty = 'person';
      this.speech.sendText(renderDisclosure(this.config), { interruptible: false });
    }
    this.speech.sendText(text, {
      interruptible,
      startsSentence: startsSentence || needsDisclosure,
    });
    if (isFiller || this.lastUtteranceAt === undefined) return;
    const latencyMs = Math.round(performance.now() - this.lastUtteranceAt);
    this.lastUtteranceAt = undefined;
    this.updateNotes({ latencies_ms: [...this.notes.latencies_ms, latencyMs] });
  }

  /**
   * A new party needs the AI disclosure again. A menu, screener or hold also resets
   * `identity_confirmed`.
   */
  setRemoteParty(remoteParty: MachineKind | 'stranger'): void {
    if (remoteParty !== this.remoteParty) this.hasDisclosedAi = false;
    this.remoteParty = remoteParty;
    this.isWaiting = remoteParty === 'hold' || remoteParty === 'screener';
    if (remoteParty === 'stranger') this.setAnsweredBy('person');
    else if (remoteParty !== 'hold') this.setAnsweredBy(remoteParty);
    else if (this.notes.answered_by === 'person') this.setAnsweredBy('uncertain');
    if (
      remoteParty !== 'stranger' &&
      remoteParty !== 'voicemail' &&
      this.notes.identity_confirmed
    ) {
      this.updateNotes({ identity_confirmed: false });
    }
  }

  setAnsweredBy(answered_by: AnsweredBy): void {
    if (!this.hasConversed && answered_by !== this.notes.answered_by)
      this.updateNotes({ answered_by });
  }

  /**
   * Leaves the voicemail message, if there is one, after `delayMs` without speech, and hangs up.
   */
  handleVoicemail(delayMs: number): void {
    this.setRemoteParty('voicemail');
    const message = renderVoicemail(this.config);
    this.hangUpTimer.schedule(message === null ? 0 : delayMs, () =>
      this.endCall('voicemail', message),
    );
  }

  handleOptOut(): void {
    this.updateNotes({ opted_out: true });
    this.endCall('opted_out', this.getPhrase('optedOut'));
  }

  reportUrgent(): void {
    this.updateNotes({ urgent: true });
    this.endCall('urgent', this.getPhrase('urgent'));
  }

  /** Ends a call that cannot continue, with an apology if the remote party is a person. */
  abortCall(ending: HangupReason): void {
    // On a hotline the model judges emergency keywords. If it has not, treat a match as an
    // emergency.
    const lastUtterance =
      this.speech.turns.findLast(({ speaker }) => speaker === 'user')?.text ?? '';
    const isPossibleEmergency =
      ending !== 'silence' && this.config.knowledge && hasEmergencyKeywords(lastUtterance);
    if (isPossibleEmergency) return this.reportUrgent();
    const isPerson = this.remoteParty === 'person' || this.remoteParty === 'stranger';
    this.endCall(ending, isPerson ? this.getPhrase('mustGo') : null);
  }

  /**
   * Delays the hang-up until playback should have finished, because hanging up can drop queued
   * speech.
   */
  endCall(ending: HangupReason, finalUtterance: string | null): void {
    if (this.isDisconnected) return;
    this.updateNotes({ ending });
    if (finalUtterance) this.speakText(finalUtterance, { interruptible: false });
    this.speech.endTurn();
    const playbackMs = this.speech.remainingPlaybackMs;
    this.hangUpTimer.schedule(playbackMs > 0 ? playbackMs + this.timings.hangUpMarginMs : 0, () => {
      this.markDisconnected();
      this.options.sendAction({ type: ending === 'transferred' ? 'transfer' : 'hang_up' });
    });
  }

  /** Cancels a scheduled hang-up and clears `notes.ending`. */
  cancelHangUp(): void {
    this.hangUpTimer.cancel();
    if (this.notes.ending) this.updateNotes({ ending: null });
  }

  markDisconnected(): void {
    this.isDisconnected = true;
    this.hangUpTimer.cancel();
    this.abortController.abort();
  }
}
