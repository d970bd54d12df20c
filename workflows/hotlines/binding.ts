import { setCurrentDetails } from '@temporalio/workflow';
import {
  getFailureCode,
  localActivities,
  proxyExternalActivities,
} from '../common/activity-proxies.js';
import { continueAsNewIfNeeded } from '../common/continue-as-new.js';
import { SignalWaiter } from '../common/signal-waiter.js';

const MAX_CONNECT_ATTEMPTS = 4;
/** The Goal's workflow sends no signal after it reads a message, so this one polls. */
const GOAL_POLL_INTERVAL_MS = 1000;

/**
 * One phone number, from its first approval until its previous routing is restored. No other workflow
 * updates that number at the carrier, so a late update cannot undo a restore.
 */
export async function runBindingWorkflow(bindingId: string): Promise<void> {
  const signals = new SignalWaiter('binding');
  for (;;) {
    await continueAsNewIfNeeded(bindingId);
    const action = await localActivities.getBindingAction(bindingId);
    setCurrentDetails(`Next: ${action}.`);
    switch (action) {
      case 'wait_for_goal':
        await signals.waitForSignal(
          "Wait for the Goal to read the owner's message",
          GOAL_POLL_INTERVAL_MS,
        );
        break;
      case 'connect':
        await connectNumber(bindingId);
        break;
      case 'idle':
        await signals.waitForSignal('Wait for a change', null);
        break;
      case 'restore':
        return proxyExternalActivities('Restore the previous routing').restoreNumber(bindingId);
    }
  }
}

async function connectNumber(bindingId: string): Promise<void> {
  const activities = proxyExternalActivities(
    'Route the number here, and go live',
    MAX_CONNECT_ATTEMPTS,
  );
  const failureCode = await activities.connectNumber(bindingId).catch(getFailureCode);
  if (failureCode) await localActivities.failConnection(bindingId);
}
