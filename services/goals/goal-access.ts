import { ConflictError, NotFoundError } from '../../domain/common/errors.js';
import type { GoalKind, TaskIntent } from '../../domain/goals/intent.js';
import type { Goal } from '../../prisma/repositories/goals.js';
import type { PageQuery } from '../../prisma/repositories/pagination.js';
import type { CoreDeps } from '../common/deps.js';

/** Identifies one revision of a Goal. Work for an earlier revision is dropped. */
export interface GoalRevisionRef {
  goalId: string;
  revision: number;
}

/** With `ownerId`, another owner's Goal is reported as not found. */
export async function getGoal({ store }: CoreDeps, id: string, ownerId?: string): Promise<Goal> {
  const goal = await store.goals.find(id, ownerId);
  if (!goal) throw new NotFoundError('Goal');
  return goal;
}

export function listGoals(
  { store }: CoreDeps,
  filter: { ownerId: string; kind?: GoalKind },
  page: PageQuery,
): Promise<Goal[]> {
  return store.goals.list(filter, page);
}

export function requireIntent(goal: Goal): TaskIntent {
  if (!goal.intent) throw new Error(`Goal ${goal.id} has status ${goal.status} but no intent.`);
  return goal.intent;
}

/** Guards every change to a Goal, its Plan or its approvals. Take it before the dial lock. */
export function withGoalLock<T>(
  deps: CoreDeps,
  goalId: string,
  work: (goal: Goal) => Promise<T>,
): Promise<T> {
  return deps.store.withAdvisoryLock(goalId, async () => work(await getGoal(deps, goalId)));
}

/** For an owner's request: takes the Goal lock, and throws if the Goal is closed. */
export function withUnclosedGoal<T>(
  deps: CoreDeps,
  goalId: string,
  work: (goal: Goal) => Promise<T>,
): Promise<T> {
  return withGoalLock(deps, goalId, (goal) => {
    if (goal.status === 'closed') throw new ConflictError('This Goal is closed. Start a new one.');
    return work(goal);
  });
}

/** For a workflow step: takes the Goal lock, and skips `work` if the Goal is closed or revised. */
export function withCurrentRevision<T>(
  deps: CoreDeps,
  ref: GoalRevisionRef,
  work: (goal: Goal) => Promise<T>,
): Promise<T | undefined> {
  return withGoalLock(deps, ref.goalId, async (goal) =>
    goal.status === 'open' && goal.revision === ref.revision ? work(goal) : undefined,
  );
}
