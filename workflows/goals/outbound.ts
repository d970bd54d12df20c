import { localActivities, proxyModelActivities } from '../common/activity-proxies.js';
import type { GoalRuntime } from './goal-runtime.js';
import { rehearseAndRepair } from './rehearsal.js';

/** A single call or an errand: plan, rehearse, get approval, dial, verify and report. */
export async function runOutboundGoal(
  goal: GoalRuntime,
  { hasPlan }: { hasPlan: boolean },
): Promise<never> {
  if (!hasPlan) await createPlan(goal);
  await rehearseAndRepair(goal);
  for (;;) {
    await executePlan(goal);
    await goal.runStep(proxyModelActivities('Write the report').writeReport);
    // Settling a call continues this Plan. A change of objective starts a new one.
    await goal.waitFor('owner');
  }
}

async function createPlan(goal: GoalRuntime): Promise<void> {
  while ((await goal.runStep(localActivities.inspectGoal, 'inspect')) === 'call_in_progress')
    await goal.waitFor('call');
  await goal.runStep(localActivities.classifyRisk, 'classify_risk');
  await goal.runStep(proxyModelActivities('Write the plan and its scripts').writePlan, 'plan');
}

async function executePlan(goal: GoalRuntime): Promise<void> {
  const { selectNextAction, requestApproval, queueRuns, recordRunResults } = localActivities;
  let action = await goal.runStep(selectNextAction);
  for (;;) {
    switch (action.type) {
      case 'ask_approval':
        action = await goal.runStep(requestApproval, 'approval_required');
        break;
      case 'dial':
        action = await goal.runStep(queueRuns, 'execute');
        break;
      case 'wait':
        await goal.waitFor(action.on, action.ms);
        action = await goal.runStep(selectNextAction);
        break;
      case 'verify': {
        const { runIds } = action;
        action = await goal.runStep((input) => recordRunResults(input, runIds));
        break;
      }
      case 'report':
        return;
    }
  }
}
