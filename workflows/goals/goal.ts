import { getFailureCode, localActivities } from '../common/activity-proxies.js';
import { GoalClosedError, GoalRevisedError, GoalRuntime } from './goal-runtime.js';
import { runInboundGoal } from './inbound.js';
import { runOutboundGoal } from './outbound.js';
import { runReusableGoal } from './reusable.js';

const JOURNEYS = { outbound: runOutboundGoal, reusable: runReusableGoal, inbound: runInboundGoal };

/** One Goal, from its draft until it is closed. Each revision restarts its journey. */
export async function runGoalWorkflow(goalId: string): Promise<void> {
  const goal = new GoalRuntime(goalId);
  for (;;) {
    try {
      const { kind, hasPlan } = await goal.waitForObjective();
      await JOURNEYS[kind ?? 'outbound'](goal, { hasPlan });
    } catch (error) {
      if (error instanceof GoalClosedError) return;
      if (!(error instanceof GoalRevisedError))
        await localActivities.reportGoalFailure(goalId, getFailureCode(error));
    }
  }
}
