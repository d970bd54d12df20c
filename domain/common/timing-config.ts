const SECOND_MS = 1000;
const MINUTE_MS = 60 * SECOND_MS;
const HOUR_MS = 60 * MINUTE_MS;

/** Every timeout and interval of the runtime. The sandbox and tests substitute shorter values. */
export const DEFAULT_TIMING = {
  /** An unconfirmed draft is closed after this long without an owner message. */
  draftTtlMs: 7 * 24 * HOUR_MS,
  /** Long enough that a call approved at night can be dialled in the morning. */
  approvalTtlMs: 24 * HOUR_MS,
  /** Converts an approval's `redial_after_minutes` to the time to wait. */
  getRedialDelayMs: (minutes: number): number => minutes * MINUTE_MS,
  /** Files are often uploaded in a row, so a hotline is built only this long after the last one. */
  uploadDebounceMs: 6 * SECOND_MS,
  /** Bounds the delay that a lost carrier webhook causes. */
  pollIntervalMs: 15 * SECOND_MS,
  /** How long to search for a dial of unknown outcome. Covers ringing and the call list's lag. */
  reconcileTimeoutMs: 3 * MINUTE_MS,
  /** A call that the carrier has queued for this long is canceled. */
  carrierQueueTimeoutMs: 10 * MINUTE_MS,
  /** The carrier can report the end of a call before its transcript is finalized. */
  finalizeTimeoutMs: 5 * SECOND_MS,
  /** After this long without annotations, the gate's grammar decides alone. */
  annotationTimeoutMs: 30 * SECOND_MS,
  textReplyTimeoutMs: 2 * HOUR_MS,
  /** The first delay before retrying a model request or an unsent dial. It doubles each time. */
  initialRetryDelayMs: 2 * SECOND_MS,
};

export type TimingConfig = typeof DEFAULT_TIMING;
