import { describeRun } from '../../domain/goals/report.js';
import { toGoalRunResponse } from '../../domain/publishing/run-result.js';
import { computeCarrierCost, getRunStatus } from '../../domain/runs/run.js';
import type { EventData } from '../../domain/webhooks/webhook.js';
import type { Run } from '../../prisma/repositories/run-row.js';
import { wakeAdmission } from '../common/admission-wakeup.js';
import type { CoreDeps, Deps } from '../common/deps.js';
import { raiseEvent } from '../common/events.js';
import { signalGoal } from '../common/outbox.js';
import { getGoal } from '../goals/goal-access.js';
import { postMessage, publishAwaitingOwner } from '../goals/owner-notices.js';
import { publishWebhookEvent } from '../webhooks/deliveries.js';
import { getRun } from './run-queries.js';

/** The fields that every webhook event about a Run has. */
export const toRunEventData = (run: Run): Omit<EventData<'booking.verified'>, 'slot' | 'via'> => ({
  run_id: run.id,
  goal_id: run.goalId,
  phone: run.phone,
  stand_in: run.isSimulated,
});

function publishRunFinished(deps: CoreDeps, { id, ownerId }: Run): Promise<void> {
  return publishWebhookEvent(deps, ownerId, 'run.finished', async () => {
    const run = await getRun(deps, id);
    const { verdict } = run;
    return {
      ...toRunEventData(run),
      source: run.source,
      status: getRunStatus(run),
      outcome: run.outcome,
      detail_code: run.detail,
      summary: describeRun(run),
      standing: run.bookingStatus,
      verification: verdict && { decision: verdict.decision, reason_code: verdict.reason_code },
      goal_run: run.source === 'published' ? toGoalRunResponse(run) : null,
    };
  });
}

/** Signals an interactive Run's Goal. A closed Goal has no workflow, so its owner is alerted here. */
export async function notifyGoalOfResult(
  deps: CoreDeps,
  { id, goalId, source }: Run,
): Promise<void> {
  if (source !== 'interactive') return;
  const goal = await getGoal(deps, goalId);
  if (goal.status !== 'closed') return signalGoal(deps, goalId, 'runFinished', id);
  const run = await getRun(deps, id);
  if (run.booking || run.bookingStatus === 'agreed' || run.bookingStatus === 'unsettled')
    await postMessage(deps, goal, 'alert', `After the Goal was closed: ${describeRun(run)}`);
}

/** Replaces the reserved cost with the actual one, and announces the result in the same transaction. */
export async function finishRun(
  deps: Deps,
  runId: string,
): Promise<{ needsTextConfirmation: boolean }> {
  const { store, clock, policy } = deps;
  const run = await store.runs.get(runId);
  const costUsd =
    computeCarrierCost(run.seconds ?? 0, policy.usdPerMinute) +
    (run.notes?.usage.cost_usd ?? 0) +
    run.receiptCostUsd;
  await store.transaction(async () => {
    if (!(await store.runStages.finish(runId, { costUsd, finishedAt: clock.now() }))) return;
    await store.tallies.addFinishedRuns([runId]);
    const costAdjustmentUsd = costUsd - run.costUsd;
    await store.tallies.addSpend(run.ownerId, costAdjustmentUsd, run.claimedAt ?? clock.now());
    await raiseEvent(deps, 'RunFinished', { run, costAdjustmentUsd });
    await publishRunFinished(deps, run);
    await notifyGoalOfResult(deps, run);
  });
  return { needsTextConfirmation: run.bookingStatus === 'texting' };
}

/** Hands a dial of unknown outcome to its owner, and frees its line. */
export function parkRun(deps: CoreDeps, run: Run): Promise<void> {
  return deps.store.transaction(async () => {
    if (!(await deps.store.runStages.park(run))) return;
    wakeAdmission(deps);
    await raiseEvent(deps, 'RunParked', { run });
    const goal = await getGoal(deps, run.goalId);
    await publishAwaitingOwner(deps, goal, 'settlement');
    if (run.source === 'interactive') {
      const text = `It is not known what became of the call to ${run.terms.callee_name ?? run.phone} (${run.id}). It will not be dialled again.`;
      await postMessage(deps, goal, 'alert', text);
    }
    await notifyGoalOfResult(deps, run);
  });
}
