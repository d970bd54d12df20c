import { ignoreUniqueViolation } from '../../prisma/repositories/repository.js';
import type { Run } from '../../prisma/repositories/run-row.js';
import type { CoreDeps } from '../common/deps.js';
import { signalRuns } from '../common/outbox.js';

/**
 * Records that the carrier identified `carrierCallId` as this Run's call. Returns false if the Run
 * has a different call, or has ended without one.
 */
export async function confirmCallId(
  deps: CoreDeps,
  run: Run,
  carrierCallId: string,
): Promise<boolean> {
  const { store } = deps;
  if (run.carrierCallId && !run.callIdInferred) return run.carrierCallId === carrierCallId;
  if (run.stage !== 'parked') {
    // The usual case needs one statement and no transaction.
    const isConfirmed = await ignoreUniqueViolation(
      store.runStages.confirmCall(run.id, carrierCallId),
    );
    if (isConfirmed !== null) return isConfirmed;
  }
  return store.transaction(async () => {
    await store.runs.clearInferredCallId(carrierCallId, run.id);
    const isConfirmed = await store.runStages.confirmCall(run.id, carrierCallId);
    if (isConfirmed && run.stage === 'parked') await signalRuns(deps, [run], 'callChanged');
    return isConfirmed;
  });
}

/** Assigns the one id in `carrierCallIds` that no Run has. Does nothing if there are several. */
export async function inferCallId(
  { store }: CoreDeps,
  runId: string,
  carrierCallIds: string[],
): Promise<void> {
  const assignedIds = await store.runs.listAssignedCallIds(carrierCallIds);
  const [candidateId, ...otherIds] = carrierCallIds.filter((id) => !assignedIds.includes(id));
  if (candidateId && otherIds.length === 0) await store.runStages.inferCall(runId, candidateId);
}
