import { setCurrentDetails } from '@temporalio/workflow';
import { proxyExternalActivities } from '../common/activity-proxies.js';
import { SignalWaiter } from '../common/signal-waiter.js';

/**
 * Delivers one event to one receiver. The backoff uses timers instead of an activity retry policy, so
 * that the owner's replay can end a wait early.
 */
export async function runWebhookWorkflow(roundId: string): Promise<void> {
  const signals = new SignalWaiter('webhook');
  const { deliverWebhook } = proxyExternalActivities('Sign the event, and post it');
  setCurrentDetails('Trying until the receiver accepts the event.');
  await signals.repeatUntilDone('Wait before the next attempt', deliverWebhook, roundId);
}
