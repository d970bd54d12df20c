// Each action recomputes the Plan's state under the Goal lock, so repeating it has no effect.
import { proposeGrant } from '../../domain/approvals/grant-proposal.js';
import { describeRun } from '../../domain/goals/report.js';
import { selectNextAction, type PlanAction } from '../../domain/plans/next-action.js';
import { computeStepStates } from '../../domain/plans/step-state.js';
import { buildGrantContext, createCallApproval } from '../approvals/approvals.js';
import type { Deps } from '../common/deps.js';
import { requireIntent, type GoalRevisionRef } from '../goals/goal-access.js';
import { setPhase } from '../goals/goal-updates.js';
import { postMessage } from '../goals/owner-notices.js';
import { queueApprovedRun } from '../runs/queue-run.js';
import { withCurrentPlan } from './plan-snapshot.js';

/** Also sets the phase of a wait. Returns an immediate wait if the Goal has been revised. */
export async function getNextPlanAction(deps: Deps, ref: GoalRevisionRef): Promise<PlanAction> {
  const action = await withCurrentPlan(deps, ref, async (snapshot, goal) => {
    const next = selectNextAction(snapshot);
    if (next.type === 'wait')
      await setPhase(deps, goal.id, next.on === 'approval' ? 'approval_required' : 'execute');
    return next;
  });
  return action ?? { type: 'wait', on: 'call', ms: 0 };
}

export async function requestPlanApproval(deps: Deps, ref: GoalRevisionRef): Promise<void> {
  await withCurrentPlan(deps, ref, async (snapshot, goal) => {
    if (selectNextAction(snapshot).type !== 'ask_approval') return;
    await createCallApproval(
      deps,
      goal,
      snapshot.id,
      proposeGrant(snapshot, requireIntent(goal), buildGrantContext(deps)),
    );
  });
}

export async function queueDueRuns(deps: Deps, ref: GoalRevisionRef): Promise<void> {
  await withCurrentPlan(deps, ref, async (snapshot, goal) => {
    for (const state of computeStepStates(snapshot).values()) {
      if (state.status !== 'due' || state.dueAt > snapshot.now) continue;
      await queueApprovedRun(deps, goal, state.approval, state.call, {
        planId: snapshot.id,
        attempt: state.attempt,
      });
    }
  });
}

/** Adds each Run's result to the audit trail, and posts it unless the final report comes next. */
export async function recordRunResults(
  deps: Deps,
  ref: GoalRevisionRef,
  runIds: string[],
): Promise<void> {
  await withCurrentPlan(deps, ref, async (snapshot, goal) => {
    const runs = snapshot.runs.map((run) => ({ ...run, resultReported: true }));
    const hasMoreWork = selectNextAction({ ...snapshot, runs }).type !== 'report';
    for (const run of runs.filter(({ id }) => runIds.includes(id))) {
      if (
        !(await deps.store.runs.update(run.id, { resultReported: true }, { resultReported: false }))
      )
        continue;
      const textNotice =
        run.bookingStatus === 'texting' && !run.text ? ' I am asking them by text.' : '';
      await setPhase(deps, goal.id, 'verify', describeRun(run));
      if (hasMoreWork) await postMessage(deps, goal, 'progress', describeRun(run) + textNotice);
    }
  });
}
