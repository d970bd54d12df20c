import type { CallEnd } from '../../domain/runs/run.js';
import type { RunFilter } from '../../prisma/repositories/runs.js';
import type { Store } from '../../prisma/store.js';
import { wakeAdmission } from '../common/admission-wakeup.js';
import type { CoreDeps } from '../common/deps.js';
import { raiseEvent } from '../common/events.js';
import { signalRuns } from '../common/outbox.js';

/** Frees the Run's line. Has no effect unless its stage allows `transition`. */
export async function endRun(
  deps: CoreDeps,
  runId: string,
  transition: Parameters<Store['runStages']['end']>[1],
  { outcome, detail }: CallEnd,
  seconds?: number,
): Promise<void> {
  await deps.store.runStages.end(runId, transition, {
    outcome,
    detail,
    seconds,
    endedAt: deps.clock.now(),
  });
  wakeAdmission(deps);
}

/**
 * An unclaimed Run ends here, and cannot be dialled because the claim updates the same row. A claimed
 * one is ended at the carrier by its workflow. An answered call is canceled only with `hangUp`.
 */
export function cancelRuns(
  deps: CoreDeps,
  filter: RunFilter,
  { hangUp }: { hangUp: boolean },
): Promise<void> {
  const { store, clock } = deps;
  return store.transaction(async () => {
    const runs = await store.runs.requestCancellation(filter, { includeAnswered: hangUp });
    if (runs.length === 0) return;
    await store.runStages.cancel(filter, clock.now());
    await signalRuns(deps, runs, 'canceled');
    wakeAdmission(deps);
  });
}

/**
 * Finishes campaign Runs that were never admitted. They have nothing to verify, and starting
 * thousands of workflows only to end them would delay every other call.
 */
export async function discardCampaignRuns(
  deps: CoreDeps,
  filter: Parameters<Store['runStages']['discard']>[0],
  outcome: 'canceled' | 'timed_out',
): Promise<void> {
  const { store, clock } = deps;
  const runs = await store.runStages.discard(filter, outcome, clock.now());
  if (runs.length === 0) return;
  await store.tallies.addFinishedRuns(runs.map(({ id }) => id));
  await raiseEvent(deps, 'RunsDiscarded', { runs, outcome });
}
