import { computeDigest } from '../../domain/common/digest.js';
import { AppError, NotFoundError } from '../../domain/common/errors.js';
import {
  chunkPassages,
  MAX_KNOWLEDGE_CHARACTERS,
  MAX_KNOWLEDGE_FILES,
  MAX_PASSAGES,
  type Passage,
} from '../../domain/hotlines/knowledge.js';
import type { Goal } from '../../prisma/repositories/goals.js';
import type { Material } from '../../prisma/repositories/materials.js';
import type { CoreDeps } from '../common/deps.js';
import { signalGoal } from '../common/outbox.js';
import { withUnclosedGoal } from '../goals/goal-access.js';
import { reviseGoal } from '../goals/goal-updates.js';
import { postMessage } from '../goals/owner-notices.js';

type MaterialSize = Pick<Material, 'characterCount' | 'passageCount'>;

function checkTotalSize(sizes: MaterialSize[], filename: string): void {
  const sumSizes = (key: keyof MaterialSize): number =>
    sizes.reduce((total, size) => total + size[key], 0);
  if (
    sizes.length <= MAX_KNOWLEDGE_FILES &&
    sumSizes('characterCount') <= MAX_KNOWLEDGE_CHARACTERS &&
    sumSizes('passageCount') <= MAX_PASSAGES
  )
    return;
  const limits = `${MAX_KNOWLEDGE_FILES} files, ${MAX_KNOWLEDGE_CHARACTERS} characters or ${MAX_PASSAGES} passages`;
  throw new AppError('payload_too_large', `${filename} would take the hotline past ${limits}.`);
}

/** Tells the owner, and starts building the next version if the Goal is confirmed. */
async function announceMaterialChange(
  deps: CoreDeps,
  goal: Goal,
  description: string,
): Promise<void> {
  const liveNotice = goal.publishedSpecId
    ? ' Callers get the live version until you approve the next.'
    : '';
  await postMessage(deps, goal, 'progress', description + liveNotice);
  if (goal.status !== 'open') return;
  await reviseGoal(deps, goal);
  await signalGoal(deps, goal.id, 'revised');
}

/** Replaces a file of the same name. Uploading the same content again changes nothing. */
export function addMaterial(
  deps: CoreDeps,
  goalId: string,
  filename: string,
  { passages, warnings }: { passages: Passage[]; warnings: string[] },
): Promise<Material> {
  const { materials } = deps.store;
  const digest = computeDigest(passages);
  const size = {
    characterCount: passages.reduce((total, { text }) => total + text.length, 0),
    passageCount: passages.length,
  };
  return withUnclosedGoal(deps, goalId, async (goal) => {
    const current = await materials.listInUse(goalId);
    const replaced = current.find((material) => material.filename === filename);
    if (replaced?.digest === digest) return replaced;
    checkTotalSize([...current.filter((material) => material !== replaced), size], filename);
    if (replaced) await materials.markUnused(replaced.id);
    const added = await materials.create({
      goalId,
      filename,
      passages,
      warnings,
      ...size,
      partCount: chunkPassages(passages).length,
    });
    await announceMaterialChange(deps, goal, `${replaced ? 'Replaced' : 'Added'} ${filename}.`);
    return added;
  });
}

export function removeMaterial(
  deps: CoreDeps,
  goalId: string,
  idOrFilename: string,
): Promise<void> {
  const { materials } = deps.store;
  return withUnclosedGoal(deps, goalId, async (goal) => {
    const material = (await materials.listInUse(goalId)).find(({ id, filename }) =>
      [id, filename].includes(idOrFilename),
    );
    if (!material) throw new NotFoundError('file in this hotline');
    await materials.markUnused(material.id);
    await announceMaterialChange(deps, goal, `Removed ${material.filename}.`);
  });
}
