import { DEFAULT_TIMING, type TimingConfig } from '../domain/common/timing-config.js';

/** Shortens the waits of the sandbox, where a redial minute lasts 50 ms. */
export const SANDBOX_TIMING: TimingConfig = {
  ...DEFAULT_TIMING,
  getRedialDelayMs: (minutes) => minutes * 50,
  uploadDebounceMs: 5,
  pollIntervalMs: 2000,
  reconcileTimeoutMs: 8000,
  textReplyTimeoutMs: 15_000,
  initialRetryDelayMs: 200,
};
