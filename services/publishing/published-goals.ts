import { AppError } from '../../domain/common/errors.js';
import type { GoalPublication } from '../../prisma/repositories/goals.js';
import type { PageQuery } from '../../prisma/repositories/pagination.js';
import type { SpecVersion } from '../../prisma/repositories/run-specs.js';
import type { CoreDeps } from '../common/deps.js';

export interface ExecutableGoal {
  id: string;
  ownerId: string;
  version: SpecVersion;
}

/** Throws the errors of CALL-E's contract for a Goal that accepts no Runs. */
export async function requireExecutable(
  { store }: CoreDeps,
  goal: GoalPublication,
): Promise<ExecutableGoal> {
  if (goal.kind !== 'reusable' || !goal.publishedSpecId)
    throw new AppError(
      'goal_not_published',
      `This Goal has no published version. Its state is at /v1/goals/${goal.id}/state.`,
    );
  if (goal.status !== 'open' || goal.paused)
    throw new AppError(
      'goal_not_executable',
      `This Goal is ${goal.status === 'open' ? 'paused' : 'retired'}.`,
    );
  return {
    id: goal.id,
    ownerId: goal.ownerId,
    version: await store.runSpecs.getCached(goal.publishedSpecId),
  };
}

export async function listExecutableGoals(
  { store }: CoreDeps,
  ownerId: string,
  page: PageQuery,
): Promise<ExecutableGoal[]> {
  const goals = [];
  for (const { id, publishedSpecId } of await store.goals.listExecutable(ownerId, page))
    goals.push({ id, ownerId, version: await store.runSpecs.getCached(publishedSpecId ?? '') });
  return goals;
}
