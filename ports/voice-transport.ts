/** Input to a voice session. */
export type VoiceEvent =
  /** A speech recognition result. `final` is false while the speaker is still talking. */
  | { type: 'heard'; text: string; final: boolean }
  /** The remote party spoke over the agent. `played` is the text that was played until then. */
  | { type: 'interrupted'; played: string }
  | { type: 'digit'; digit: string }
  /** The carrier's answering machine detection result (`human`, `machine_end_beep`, …). */
  | { type: 'detected'; answeredBy: string };

/** Output of a voice session. */
export type VoiceAction =
  /** Text for speech synthesis. `last` ends the utterance. */
  | { type: 'say'; token: string; last: boolean; interruptible: boolean }
  | { type: 'press'; digits: string }
  | { type: 'transfer' }
  | { type: 'hang_up' };

/** The connection that carries one live call's speech, as text. */
export interface VoiceTransport {
  send(action: VoiceAction): void;
  close(reason: 'rejected'): void;
  onEvent(listener: (event: VoiceEvent) => void): void;
  /** Resolves when the connection closes. `connectionLost` is true for an abnormal closure. */
  readonly closed: Promise<{ connectionLost: boolean }>;
}
