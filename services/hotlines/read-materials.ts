import { toPassages } from '../../agents/roles/inputs.js';
import { materialReader } from '../../agents/roles/knowledge.js';
import { buildFactsQuestion } from '../../domain/goals/goal.js';
import { buildKnowledgeEntries, chunkPassages } from '../../domain/hotlines/knowledge.js';
import { runOwnerRole, type CancellableDeps } from '../accounts/model-budget.js';
import type { CoreDeps } from '../common/deps.js';
import { getGoal, withCurrentRevision, type GoalRevisionRef } from '../goals/goal-access.js';
import { postQuestion } from '../goals/owner-notices.js';
import { loadSource } from '../run-specs/knowledge.js';

export interface MaterialPart {
  materialId: string;
  part: number;
}

/** The time left to wait for further uploads, each of which would restart the build. */
export async function getUploadDebounceMs(
  { store, clock, timing }: CoreDeps,
  { goalId }: GoalRevisionRef,
): Promise<number> {
  const lastUploadMs = (await store.materials.listInUse(goalId)).at(-1)?.createdAt.getTime() ?? 0;
  return Math.max(0, lastUploadMs + timing.uploadDebounceMs - clock.now().getTime());
}

/** Returns up to `limit` parts that the model has not read. Asks the owner for files if there are none. */
export async function listUnreadParts(
  deps: CoreDeps,
  ref: GoalRevisionRef,
  limit: number,
): Promise<MaterialPart[]> {
  const { materials } = deps.store;
  const toKey = ({ materialId, part }: MaterialPart): string => `${materialId}/${part}`;
  const parts = await withCurrentRevision(deps, ref, async (goal) => {
    const files = await materials.listInUse(goal.id);
    if (files.length === 0) {
      const command = `\`ringfence hotline add ${goal.id} FILE…\``;
      await postQuestion(
        deps,
        goal,
        buildFactsQuestion([
          `Which files should it answer from? Upload Markdown, text, HTML, PDF, DOCX or CSV: ${command}.`,
        ]),
      );
    }
    const readKeys = new Set((await materials.listReadParts(goal.id)).map(toKey));
    return files
      .flatMap(({ id, partCount }) =>
        Array.from({ length: partCount }, (_, part) => ({ materialId: id, part })),
      )
      .filter((part) => !readKeys.has(toKey(part)));
  });
  return parts?.slice(0, limit) ?? [];
}

export async function readMaterialPart(
  deps: CancellableDeps,
  goalId: string,
  { materialId, part }: MaterialPart,
): Promise<void> {
  const { materials } = deps.store;
  const material = (await materials.listInUse(goalId)).find(({ id }) => id === materialId);
  if (!material) return;
  const entries =
    chunkPassages(buildKnowledgeEntries([await loadSource(deps, goalId, material)]))[part] ?? [];
  const { ownerId } = await getGoal(deps, goalId);
  const reading = await runOwnerRole(deps, ownerId, materialReader, {
    filename: material.filename,
    entries: toPassages(entries),
  });
  await materials.addReading(materialId, part, reading);
}
