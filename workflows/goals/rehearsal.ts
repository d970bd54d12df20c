import type { Activities } from '../../activities/index.js';
import { localActivities, proxyModelActivities, waitForAll } from '../common/activity-proxies.js';
import type { GoalRuntime } from './goal-runtime.js';

type PendingRehearsal = Awaited<ReturnType<Activities['repairScript']>>;

/** Rehearses all scripts of the Plan concurrently. One that cannot be repaired does not block the others. */
export async function rehearseAndRepair(goal: GoalRuntime): Promise<void> {
  const rehearsals = await goal.runStep(localActivities.prepareRehearsals);
  await waitForAll(rehearsals.map((rehearsal) => rehearseUntilPassed(goal, rehearsal)));
}

async function rehearseUntilPassed(goal: GoalRuntime, first: PendingRehearsal): Promise<void> {
  for (let rehearsal = first; rehearsal;) {
    const { specId, needsScreening, scenarioIndexes } = rehearsal;
    if (needsScreening && !(await proxyModelActivities('Screen the script').screenScript(specId)))
      return;

    goal.setLabels({ phase: 'rehearse' });
    await waitForAll(
      scenarioIndexes.map((index) =>
        proxyModelActivities(`Rehearse scenario ${index + 1}`).rehearseScenario(specId, index),
      ),
    );
    if ((await localActivities.concludeRehearsal(goal.revisionRef, specId)) === 'ok') return;

    goal.setLabels({ phase: 'repair' });
    rehearsal = await proxyModelActivities('Repair the script').repairScript(
      goal.revisionRef,
      specId,
    );
  }
}
