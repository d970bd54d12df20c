import { localActivities, proxyModelActivities } from '../common/activity-proxies.js';
import type { GoalRuntime } from './goal-runtime.js';
import { rehearseAndRepair } from './rehearsal.js';

/** Writes a template, rehearses it, and offers it for publishing. Published Runs never signal it. */
export async function runReusableGoal(
  goal: GoalRuntime,
  { hasPlan }: { hasPlan: boolean },
): Promise<never> {
  if (!hasPlan)
    await goal.runStep(
      proxyModelActivities('Write the script and its schemas').writeTemplate,
      'plan',
    );
  await rehearseAndRepair(goal);
  for (;;) {
    await goal.runStep(localActivities.offerVersion);
    await goal.runStep(localActivities.processTestCalls);
    // Publishing, and the approval or end of a test call, continue this loop.
    await goal.waitFor('owner');
  }
}
