import { setCurrentDetails } from '@temporalio/workflow';
import {
  getFailureCode,
  localActivities,
  proxyExternalActivities,
  proxyModelActivities,
} from '../common/activity-proxies.js';
import { SignalWaiter } from '../common/signal-waiter.js';

/** The call cannot be repeated, so the receipt is retried through an outage of about an hour. */
const MAX_RECEIPT_ATTEMPTS = 12;

/** One Run, from its admission to its stored result. It is not a child of its Goal's workflow. */
export async function runCallWorkflow(runId: string): Promise<void> {
  const signals = new SignalWaiter('run');
  const { wasAnswered } = await placeCall(runId, signals);
  if (wasAnswered) await createReceipt(runId);
  await localActivities.verifyBooking(runId);
  if (wasAnswered) await localActivities.auditDrift(runId);
  const { needsTextConfirmation } = await localActivities.finishRun(runId);
  if (needsTextConfirmation) await confirmByText(runId, signals);
}

async function placeCall(runId: string, signals: SignalWaiter): Promise<{ wasAnswered?: boolean }> {
  const { dialRun } = proxyExternalActivities('Claim the dial, and send it');
  let call = await dialRun(runId);
  while (call.stage !== 'ended' && call.stage !== 'done') {
    setCurrentDetails(`The call is ${call.stage}.`);
    await signals.waitForSignal('Wait for the call to end', call.recheckMs);
    const isUnclaimed = call.stage === 'queued' || call.stage === 'admitted';
    call = await (isUnclaimed ? dialRun(runId) : localActivities.checkCall(runId));
  }
  return call;
}

async function createReceipt(runId: string): Promise<void> {
  setCurrentDetails('Reading the transcript.');
  // If every attempt fails, the Run has no receipt, and the gate blocks.
  await proxyModelActivities('Make the receipt and the annotations', MAX_RECEIPT_ATTEMPTS)
    .createReceipt(runId)
    .catch(getFailureCode);
}

async function confirmByText(runId: string, signals: SignalWaiter): Promise<void> {
  setCurrentDetails('Waiting for a reply by text.');
  await proxyExternalActivities('Claim the text, and send it').sendTextQuestion(runId);
  let recheckMs: number | null;
  while ((recheckMs = await localActivities.checkTextQuestion(runId)) !== null)
    await signals.waitForSignal('Wait for a reply by text', recheckMs);
  await localActivities.settleBookingByText(runId);
}
