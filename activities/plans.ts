import { activityInfo } from '@temporalio/activity';
import type { PlanAction } from '../domain/plans/next-action.js';
import type { Deps } from '../services/common/deps.js';
import type { GoalRevisionRef } from '../services/goals/goal-access.js';
import {
  getNextPlanAction,
  queueDueRuns,
  recordRunResults,
  requestPlanApproval,
} from '../services/plans/execute-plan.js';
import { classifyRisk, inspectGoal, writePlan } from '../services/plans/write-plan.js';
import { writeReport } from '../services/plans/write-report.js';
import { defineGoalStep } from './goal-step.js';

/** From this attempt on, the report is posted without the model's part if the model fails. */
const MAX_REPORT_MODEL_ATTEMPTS = 3;

/** Performs an action and returns the next one, which saves the workflow a separate activity. */
const withNextAction =
  <Args extends unknown[]>(
    action: (deps: Deps, ref: GoalRevisionRef, ...args: Args) => Promise<void>,
  ) =>
  async (deps: Deps, ref: GoalRevisionRef, ...args: Args): Promise<PlanAction> => {
    await action(deps, ref, ...args);
    return getNextPlanAction(deps, ref);
  };

export const planActivities = {
  inspectGoal: defineGoalStep(inspectGoal),
  classifyRisk: defineGoalStep(classifyRisk),
  writePlan: defineGoalStep(writePlan),
  selectNextAction: defineGoalStep(getNextPlanAction),
  requestApproval: defineGoalStep(withNextAction(requestPlanApproval)),
  queueRuns: defineGoalStep(withNextAction(queueDueRuns)),
  recordRunResults: defineGoalStep(withNextAction(recordRunResults)),
  writeReport: defineGoalStep((deps, ref) =>
    writeReport(deps, ref, { canRetry: activityInfo().attempt < MAX_REPORT_MODEL_ATTEMPTS }),
  ),
};
