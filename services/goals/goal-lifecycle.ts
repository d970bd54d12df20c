import { ConflictError } from '../../domain/common/errors.js';
import type { Goal, NewGoal } from '../../prisma/repositories/goals.js';
import type { CoreDeps } from '../common/deps.js';
import { raiseEvent } from '../common/events.js';
import { signalGoal } from '../common/outbox.js';
import { withGoalLock, withUnclosedGoal } from './goal-access.js';
import { reviseGoal, setPhase, updateGoal } from './goal-updates.js';
import { postMessage } from './owner-notices.js';

export function createGoal(deps: CoreDeps, fields: NewGoal): Promise<Goal> {
  return deps.store.transaction(async () => {
    const goal = await deps.store.goals.create(fields);
    await receiveGoalMessage(deps, goal.id, fields.objective);
    return goal;
  });
}

/** Stores an owner message. Approved calls are not dialled until it has been processed. */
export function receiveGoalMessage(deps: CoreDeps, goalId: string, text: string): Promise<void> {
  return withUnclosedGoal(deps, goalId, async () => {
    const message = await deps.store.messages.create({
      goalId,
      kind: 'owner',
      text,
      pending: true,
    });
    await updateGoal(deps, goalId, { hasUnreadMessage: true });
    await signalGoal(deps, goalId, 'ownerWrote', message.id);
  });
}

export function confirmGoal(deps: CoreDeps, goalId: string): Promise<void> {
  return withUnclosedGoal(deps, goalId, async (goal) => {
    if (goal.hasUnreadMessage)
      throw new ConflictError('Your last message is still being read. Look again in a moment.');
    if (!(await confirmOpenQuestion(deps, goal)))
      throw new ConflictError('There is nothing to confirm.');
  });
}

/** Applies the owner's yes. Returns false if no yes/no question is open. Requires the Goal lock. */
export async function confirmOpenQuestion(deps: CoreDeps, goal: Goal): Promise<boolean> {
  const { id: goalId, question } = goal;
  const { messages } = deps.store;
  switch (question?.about) {
    case 'summary':
      await updateGoal(deps, goalId, { status: 'open', question: null });
      await postMessage(
        deps,
        goal,
        'progress',
        'The objective is saved. Nothing has been arranged yet.',
      );
      break;
    case 'suggestion':
      await messages.create({
        goalId,
        kind: 'accepted',
        text: question.instruction,
        pending: true,
      });
      await updateGoal(deps, goalId, { question: null, hasUnreadMessage: true });
      break;
    case 'retry':
      if ((await messages.listPending({ goalId })).length > 0)
        await updateGoal(deps, goalId, { question: null, hasUnreadMessage: true });
      else await reviseGoal(deps, goal);
      break;
    default:
      return false;
  }
  await signalGoal(deps, goalId, 'confirmed');
  return true;
}

export function closeGoal(deps: CoreDeps, goalId: string, reason: string): Promise<void> {
  return withGoalLock(deps, goalId, async (goal) => {
    if (goal.status === 'closed') return;
    await raiseEvent(deps, 'GoalClosed', { goal });
    await setPhase(deps, goalId, 'closed', reason);
    await updateGoal(deps, goalId, { status: 'closed', question: null, hasUnreadMessage: false });
    await postMessage(deps, goal, 'progress', reason);
    await signalGoal(deps, goalId, 'closed');
  });
}
