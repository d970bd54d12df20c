import {
  localActivities,
  proxyExternalActivities,
  proxyModelActivities,
  waitForAll,
} from '../common/activity-proxies.js';
import type { GoalRuntime } from './goal-runtime.js';
import { rehearseAndRepair } from './rehearsal.js';

const MAX_CONCURRENT_PARTS = 4;

/**
 * A hotline: read its files, rehearse, report, and go live on approval. Calls never signal it. A new
 * file or a review's draft restarts it, while the live version keeps answering.
 */
export async function runInboundGoal(
  goal: GoalRuntime,
  { hasPlan }: { hasPlan: boolean },
): Promise<never> {
  if (!hasPlan) {
    await readMaterials(goal);
    await goal.runStep(
      proxyModelActivities('Check the knowledge, and write the script').writeHotline,
      'plan',
    );
  }
  await rehearseAndRepair(goal);
  await goal.runStep(
    proxyExternalActivities('Report, and ask to bind the number').reportHotlineVersion,
  );
  for (;;) {
    // The binding's own workflow updates the carrier, because it must outlast a revision.
    const { awaiting, timeoutMs } = await goal.runStep(localActivities.applyBindingDecision);
    await goal.waitFor(awaiting, timeoutMs);
  }
}

async function readMaterials(goal: GoalRuntime): Promise<void> {
  const { getUploadDebounceMs, listUnreadParts } = localActivities;
  let debounceMs: number;
  while ((debounceMs = await goal.runStep(getUploadDebounceMs, 'inspect')) > 0)
    await goal.waitFor('more files', debounceMs);

  const { readMaterialPart } = proxyModelActivities('Read a part of a file');
  for (;;) {
    const parts = await goal.runStep(
      (input) => listUnreadParts(input, MAX_CONCURRENT_PARTS),
      'inspect',
    );
    if (parts.length === 0) return;
    await waitForAll(parts.map((part) => readMaterialPart(goal.id, part)));
  }
}
