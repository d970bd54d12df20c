/** Zero means immediately, and `Infinity` means never. */
export const PHONE_TIMINGS = {
  /** People greet within 2 s of answering. After this timeout the agent speaks first. */
  greetingTimeoutMs: 3500,
  /** Greetings and menus arrive one sentence at a time, about 500 ms apart. */
  greetingPauseMs: 800,
  /** If the carrier reports no beep, this much silence after a voicemail greeting counts as one. */
  beepTimeoutMs: 3000,
  /**
   * Longer than the 250 ms between partial transcripts of continuous speech, and short enough to
   * hide most model latency before the final transcript arrives, about 600 ms after the last
   * partial.
   */
  stablePartialMs: 320,
  /** Leaves speech synthesis 500 ms to play the holding phrase within 2 s. */
  holdingPhraseDelayMs: 1500,
  /** After this long without a chunk, a new request is likely to be faster than waiting. */
  modelStallTimeoutMs: 5000,
  /** The longest that the callee waits for the annotator before the grammar decides alone. */
  annotatorTimeoutMs: 4000,
  /** An interruption with no speech within this timeout is treated as background noise. */
  falseInterruptionTimeoutMs: 2500,
  /** The longest gap between two key presses of one number. */
  interDigitTimeoutMs: 2000,
  /** Long enough for the callee to check a calendar before being asked "Are you still there?". */
  silenceTimeoutMs: 8000,
  /** Hold music produces no transcript, so a queue may be silent for minutes. */
  holdTimeoutMs: 300_000,
  /** Speech synthesis plays about 15 characters per second. This overestimates the duration. */
  playbackPerCharacterMs: 75,
  /**
   * Covers the delay before synthesis starts, so that the hang-up does not truncate the goodbye.
   */
  hangUpMarginMs: 700,
};
export type VoiceTimings = typeof PHONE_TIMINGS;

/**
 * For a carrier that compresses time. Timeouts that depend on the model or detect a fault stay
 * long.
 */
export const SHORT_TIMINGS: VoiceTimings = {
  ...PHONE_TIMINGS,
  greetingTimeoutMs: 2000,
  greetingPauseMs: 50,
  beepTimeoutMs: 500,
  interDigitTimeoutMs: 200,
  silenceTimeoutMs: 4000,
  holdTimeoutMs: 20_000,
  playbackPerCharacterMs: 1,
  hangUpMarginMs: 20,
};

/**
 * For text calls, which have no playback time and no waiting listener. Only a stalled model request
 * times out.
 */
export const INSTANT_TIMINGS: VoiceTimings = {
  greetingTimeoutMs: Infinity,
  greetingPauseMs: 0,
  beepTimeoutMs: 0,
  stablePartialMs: Infinity,
  holdingPhraseDelayMs: Infinity,
  modelStallTimeoutMs: 30_000,
  annotatorTimeoutMs: 30_000,
  falseInterruptionTimeoutMs: Infinity,
  interDigitTimeoutMs: 0,
  silenceTimeoutMs: Infinity,
  holdTimeoutMs: Infinity,
  playbackPerCharacterMs: 0,
  hangUpMarginMs: 0,
};
