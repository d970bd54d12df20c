// The baseline: a naive Run workflow that calls the production activities one by one.
import { condition, defineSignal, proxyActivities, setHandler } from '@temporalio/workflow';
import type { Activities } from '../../activities/index.js';

const POLL_INTERVAL = '15 seconds';
const { dialRun, checkCall, createReceipt, verifyBooking, auditDrift, finishRun } =
  proxyActivities<Activities>({ startToCloseTimeout: '1 minute' });

/** The name must match the workflow type that the outbox starts for a Run. */
export async function run(runId: string): Promise<void> {
  let hasCallEnded = false;
  setHandler(defineSignal('admitted'), () => undefined);
  setHandler(defineSignal('callProgressed'), () => undefined);
  setHandler(defineSignal('callChanged'), () => void (hasCallEnded = true));

  let call = await dialRun(runId);
  while (call.stage !== 'ended') {
    await condition(() => hasCallEnded, POLL_INTERVAL);
    call = await checkCall(runId);
  }
  if (call.wasAnswered) await createReceipt(runId);
  await verifyBooking(runId);
  if (call.wasAnswered) await auditDrift(runId);
  await finishRun(runId);
}
