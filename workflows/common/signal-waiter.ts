import { condition, defineSignal, setHandler } from '@temporalio/workflow';
import { SIGNALS, type WorkflowType } from '../../domain/common/workflow-signals.js';
import { continueAsNewIfNeeded } from './continue-as-new.js';

/**
 * A signal only wakes the workflow, which then reads the database. So a duplicate is harmless, and
 * continue-as-new or a reset cannot lose one: every execution starts by reading.
 */
export class SignalWaiter {
  private signalReceived: boolean;

  constructor(type: WorkflowType) {
    for (const name of SIGNALS[type])
      setHandler(defineSignal<[subject: string]>(name), () => void (this.signalReceived = true));
    // `setHandler` has delivered any buffered signals, which the first read covers.
    this.signalReceived = false;
  }

  /** Waits for a signal, or for `timeoutMs` on a durable timer. `summary` labels it in the Temporal UI. */
  async waitForSignal(summary: string, timeoutMs: number | null): Promise<void> {
    if (!this.signalReceived) {
      if (timeoutMs === null) await condition(() => this.signalReceived);
      else if (timeoutMs > 0) await condition(() => this.signalReceived, timeoutMs, { summary });
    }
    this.signalReceived = false;
  }

  /** Calls `activity` until it returns null. Any other result is the ms to wait before the next call. */
  async repeatUntilDone(
    summary: string,
    activity: (id: string) => Promise<number | null>,
    id: string,
  ): Promise<void> {
    let timeoutMs: number | null;
    while ((timeoutMs = await activity(id)) !== null) {
      await this.waitForSignal(summary, timeoutMs);
      await continueAsNewIfNeeded(id);
    }
  }
}
