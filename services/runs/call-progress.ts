import { ACTIVE_CALL_STAGES, type RunStage } from '../../domain/runs/run.js';
import type { Run } from '../../prisma/repositories/run-row.js';
import type { CoreDeps } from '../common/deps.js';

export interface CallProgress {
  stage: RunStage;
  /** The time until the next check. Null if only a signal can change the stage. */
  recheckMs: number | null;
  /** Meaningful once the call has ended. */
  wasAnswered?: boolean;
}

export const getMsSinceClaim = ({ clock }: CoreDeps, run: Run): number =>
  clock.now().getTime() - (run.claimedAt ?? run.createdAt).getTime();

export async function getCallProgress(deps: CoreDeps, runId: string): Promise<CallProgress> {
  const run = await deps.store.runs.get(runId);
  const { stage, outcome } = run;
  // The interval doubles, so a call that the carrier never reports adds little workflow history.
  if (stage === 'parked' && run.carrierCallId && !run.callIdInferred)
    return { stage, recheckMs: getMsSinceClaim(deps, run) };
  if (ACTIVE_CALL_STAGES.includes(stage)) return { stage, recheckMs: deps.timing.pollIntervalMs };
  return { stage, recheckMs: stage === 'admitted' ? 0 : null, wasAnswered: outcome === 'answered' };
}
