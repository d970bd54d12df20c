import { recordTextSettlement } from '../bookings/settle-booking.js';
import { closeTextQuestion } from '../bookings/text-questions.js';
import { wakeAdmission } from '../common/admission-wakeup.js';
import type { CoreDeps } from '../common/deps.js';
import { postMessage } from '../goals/owner-notices.js';

export interface QuarantineCounts {
  voided_approvals: number;
  parked_runs: number;
  withdrawn_texts: number;
}

const RESTORE_NOTICE =
  'Ringfence was restored from a backup. Calls and bookings made after that backup are missing here, and every approval is withdrawn. Find out what has already happened before you approve anything again.';
const RESTORED_ROW_NOTE = 'It may have been called after the backup that was restored.';

/** Parked, not canceled: `canceled` would claim that nobody was called. Only the owner can settle them. */
async function quarantineRuns({ store }: CoreDeps): Promise<number> {
  const parkedCount = await store.runStages.quarantine();
  // A row that needs review is skipped by every later list.
  await store.campaignRows.flagQuarantined(RESTORED_ROW_NOTE);
  return parkedCount;
}

/** An unsent text may have been sent since the backup, and an open one may have been answered. */
async function withdrawTextQuestions(deps: CoreDeps): Promise<number> {
  await deps.store.runs.disableTexting();
  const runs = await deps.store.runs.listAwaitingTextReply();
  for (const run of runs) {
    await closeTextQuestion(deps, run.id, 'withdrawn');
    await recordTextSettlement(deps, run, null);
  }
  return runs.length;
}

/** Stops all work that a restored backup shows as pending, since it may have happened. Idempotent. */
export async function quarantineRestoredWork(deps: CoreDeps): Promise<QuarantineCounts> {
  const { store } = deps;
  // Committed separately, so that dialling stays frozen if the rest fails.
  await store.settings.setDialingFrozen(true);
  return store.transaction(async () => {
    for (const goal of await store.goals.listInProgress())
      await postMessage(deps, goal, 'alert', RESTORE_NOTICE);
    return {
      voided_approvals: await store.approvals.voidAllActive(),
      parked_runs: await quarantineRuns(deps),
      withdrawn_texts: await withdrawTextQuestions(deps),
    };
  });
}

/** `queuedRunCount` Runs were accepted during the freeze, and may now be dialled. */
export async function unfreezeDialing(
  deps: CoreDeps,
): Promise<{ wasFrozen: boolean; queuedRunCount: number }> {
  const { store } = deps;
  const wasFrozen = await store.settings.isDialingFrozen();
  const queuedRunCount = await store.dialQueue.countQueuedRuns();
  await store.settings.setDialingFrozen(false);
  wakeAdmission(deps);
  return { wasFrozen, queuedRunCount };
}
