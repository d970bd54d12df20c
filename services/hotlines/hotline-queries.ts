import { ConflictError, NotFoundError } from '../../domain/common/errors.js';
import type { ReviewCadence } from '../../domain/hotlines/review.js';
import type { Binding } from '../../prisma/repositories/bindings.js';
import type { StoredCallerMessage } from '../../prisma/repositories/caller-messages.js';
import type { Goal } from '../../prisma/repositories/goals.js';
import type { Material } from '../../prisma/repositories/materials.js';
import type { PageQuery } from '../../prisma/repositories/pagination.js';
import type { CoreDeps } from '../common/deps.js';
import { getGoal } from '../goals/goal-access.js';
import { findCurrentScriptRef, getPublishedVersionNumber } from '../run-specs/versions.js';

export interface HotlineStatus {
  goalId: string;
  binding: Binding | null;
  liveVersion: number | null;
  candidateVersion: number | null;
  materials: Material[];
  reviewCadence: ReviewCadence;
  openMessageCount: number;
}

/** Accepts a draft whose kind is not known yet, so that it can already take files. */
export async function getHotlineGoal(
  deps: CoreDeps,
  goalId: string,
  ownerId: string,
): Promise<Goal> {
  const goal = await getGoal(deps, goalId, ownerId);
  if (goal.kind !== null && goal.kind !== 'inbound')
    throw new ConflictError('This Goal is not a hotline.');
  return goal;
}

export async function getHotlineStatus(deps: CoreDeps, goalId: string): Promise<HotlineStatus> {
  const { store } = deps;
  const goal = await getGoal(deps, goalId);
  const binding = await store.bindings.find({ goalId });
  const current = await findCurrentScriptRef(deps, goal);
  return {
    goalId,
    binding,
    liveVersion: await getPublishedVersionNumber(deps, goal),
    candidateVersion: current && current.id !== goal.publishedSpecId ? current.version : null,
    materials: await store.materials.listInUse(goalId),
    reviewCadence: await store.reviews.getCadence(goalId),
    openMessageCount: await store.callerMessages.countUnhandled(goalId),
  };
}

export async function isNumberBound({ store }: CoreDeps, phone: string): Promise<boolean> {
  return (await store.bindings.find({ phone })) !== null;
}

export function listCallerMessages(
  { store }: CoreDeps,
  goalId: string,
  page: PageQuery,
): Promise<StoredCallerMessage[]> {
  return store.callerMessages.list({ goalId }, page);
}

export async function markCallerMessageHandled(
  { store }: CoreDeps,
  goalId: string,
  id: string,
): Promise<StoredCallerMessage> {
  const message = await store.callerMessages.markHandled(goalId, id);
  if (!message) throw new NotFoundError('message');
  return message;
}
