import { setTimeout as sleep } from 'node:timers/promises';

const POLL_INTERVAL_MS = 500;
/** Well above any timeout or retry delay that a kill can trigger. */
const TIMEOUT_MS = 4 * 60_000;

export class TimeoutError extends Error {}

/**
 * A shared timeout that each kill and each completed request resets, to distinguish stuck from
 * slow.
 */
export class ProgressTimeout {
  private lastResetTime = 0;

  reset(): void {
    this.lastResetTime = Date.now();
  }

  /**
   * Polls `probe` until it returns a value other than undefined. Throws `TimeoutError` on expiry.
   */
  async waitUntil<T>(
    probe: () => Promise<T | undefined>,
    intervalMs = POLL_INTERVAL_MS,
  ): Promise<T> {
    const startTime = Date.now();
    while (Date.now() < Math.max(startTime, this.lastResetTime) + TIMEOUT_MS) {
      const result = await probe();
      if (result !== undefined) return result;
      await sleep(intervalMs);
    }
    throw new TimeoutError(`No request made progress within ${TIMEOUT_MS} ms.`);
  }
}
