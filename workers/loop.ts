import { setTimeout as sleep } from 'node:timers/promises';
import type { Logger } from '../ports/logger.js';

export interface Loop {
  stop(): Promise<void>;
}

export interface LoopOptions {
  name: string;
  log: Logger;
  /**
   * Returns the delay in ms until the next step, or undefined to wait for a wake-up or the next
   * poll.
   */
  step(): Promise<number | undefined>;
  onWake(listener: () => void): () => void;
  /** The minimum delay between two steps, which batches work under load. */
  minIntervalMs?: number;
}

/** Wake-ups are best effort, and some work becomes due by time alone. */
const POLL_INTERVAL_MS = 1000;

/** Runs `step` on each wake-up and at least every `POLL_INTERVAL_MS`, never concurrently. */
export function startLoop(options: LoopOptions): Loop {
  let isStopped = false;
  let wake = (): void => undefined;
  const unsubscribe = options.onWake(() => wake());

  async function runLoop(): Promise<void> {
    while (!isStopped) {
      const woken = new Promise<void>((resolve) => (wake = resolve));
      const delay = await options.step().catch((error: unknown) => {
        options.log.warn({ err: error }, `${options.name} step failed; retrying`);
        return POLL_INTERVAL_MS;
      });
      const timer = setTimeout(wake, Math.min(delay ?? POLL_INTERVAL_MS, POLL_INTERVAL_MS));
      await Promise.all([woken, sleep(options.minIntervalMs ?? 0)]);
      clearTimeout(timer);
    }
  }

  const running = runLoop();
  return {
    stop() {
      isStopped = true;
      unsubscribe();
      wake();
      return running;
    },
  };
}
