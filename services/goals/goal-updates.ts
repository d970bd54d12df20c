import type { Phase } from '../../domain/goals/goal.js';
import type { Goal, GoalChanges } from '../../prisma/repositories/goals.js';
import { wakeAdmission } from '../common/admission-wakeup.js';
import type { CoreDeps } from '../common/deps.js';
import { raiseEvent } from '../common/events.js';

export async function updateGoal(
  deps: CoreDeps,
  goalId: string,
  changes: GoalChanges,
): Promise<void> {
  await deps.store.goals.update(goalId, changes);
  if (changes.hasUnreadMessage === false || changes.paused === false) wakeAdmission(deps);
}

/** Adds an entry to the audit trail if the phase changes, or if there is a `note`. */
export function setPhase(
  { store }: CoreDeps,
  goalId: string,
  phase: Phase,
  note?: string,
): Promise<void> {
  return store.transaction(async () => {
    if (await store.goals.updatePhase(goalId, phase, note ? ['closed'] : ['closed', phase]))
      await store.goals.addEvent(goalId, phase, note);
  });
}

/** Starts a new revision, which needs a new Plan and new approvals. Requires the Goal lock. */
export async function reviseGoal(
  deps: CoreDeps,
  goal: Goal,
  changes: GoalChanges = {},
): Promise<void> {
  await raiseEvent(deps, 'GoalRevised', { goal });
  await updateGoal(deps, goal.id, {
    revision: goal.revision + 1,
    question: null,
    report: null,
    ...changes,
  });
}
