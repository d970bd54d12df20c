import type { RunSpec } from '../../domain/run-specs/run-spec.js';
import type { Goal } from '../../prisma/repositories/goals.js';
import type { MaterialWithContent } from '../../prisma/repositories/materials.js';
import type { CoreDeps } from '../common/deps.js';
import { createGoal, receiveGoalMessage } from '../goals/goal-lifecycle.js';
import { listOwnerTexts } from '../goals/model-inputs.js';

/** The owner's input to a hotline. It has no rehearsal result and no approval. */
export interface HotlineCopy extends Pick<Goal, 'objective' | 'timezone'> {
  spec: RunSpec;
  /** The owner's messages after the objective. */
  answers: string[];
  files: MaterialWithContent[];
}

export async function exportHotline(
  deps: CoreDeps,
  { id, objective, timezone }: Goal,
  spec: RunSpec,
): Promise<HotlineCopy> {
  const answers = (await listOwnerTexts(deps, id)).filter((text) => text !== objective);
  // Includes replaced files, because a version refers to files by number.
  return {
    objective,
    timezone,
    spec,
    answers,
    files: await deps.store.materials.listAllWithContent(id),
  };
}

/** Creates a draft, so the planner checks it again, and its files are read again once it is confirmed. */
export function importHotline(
  deps: CoreDeps,
  ownerId: string,
  { spec, answers, files, ...fields }: HotlineCopy,
): Promise<Goal> {
  const { store } = deps;
  return store.transaction(async () => {
    const goal = await createGoal(deps, { ownerId, kind: 'inbound', ...fields });
    for (const text of answers) await receiveGoalMessage(deps, goal.id, text);
    for (const file of files) await store.materials.createCopy(goal.id, file);
    await store.runSpecs.create(goal.id, spec, { screened: false });
    return goal;
  });
}
