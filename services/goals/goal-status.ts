import type { Phase } from '../../domain/goals/goal.js';
import type { GoalKind } from '../../domain/goals/intent.js';
import type { Goal } from '../../prisma/repositories/goals.js';
import type { CoreDeps } from '../common/deps.js';
import { getGoal, withGoalLock } from './goal-access.js';
import { closeGoal } from './goal-lifecycle.js';

/** What a Goal's workflow needs to know between steps. It holds no personal data. */
export interface GoalWorkflowState {
  kind: GoalKind | null;
  phase: Phase;
  revision: number;
  isClosed: boolean;
  hasUnreadMessage: boolean;
  /** Null once the objective is confirmed and no blocking question is open. */
  requiredInput: 'answer' | 'confirmation' | null;
  /** Null unless the Goal is a draft. */
  draftExpiresInMs: number | null;
}

function getRequiredInput({ status, question }: Goal): GoalWorkflowState['requiredInput'] {
  if (question?.about === 'summary' || question?.about === 'retry') return 'confirmation';
  return status === 'draft' || question?.about === 'facts' ? 'answer' : null;
}

function toWorkflowState({ clock, timing }: CoreDeps, goal: Goal): GoalWorkflowState {
  const { kind, phase, revision, hasUnreadMessage, status, updatedAt } = goal;
  const expiresInMs = updatedAt.getTime() + timing.draftTtlMs - clock.now().getTime();
  return {
    kind,
    phase,
    revision,
    hasUnreadMessage,
    isClosed: status === 'closed',
    requiredInput: getRequiredInput(goal),
    draftExpiresInMs: status === 'draft' ? expiresInMs : null,
  };
}

export async function getGoalWorkflowState(
  deps: CoreDeps,
  goalId: string,
): Promise<GoalWorkflowState> {
  return toWorkflowState(deps, await getGoal(deps, goalId));
}

export function closeDraftIfExpired(deps: CoreDeps, goalId: string): Promise<void> {
  return withGoalLock(deps, goalId, async (goal) => {
    const { draftExpiresInMs, hasUnreadMessage } = toWorkflowState(deps, goal);
    if (draftExpiresInMs !== null && draftExpiresInMs <= 0 && !hasUnreadMessage)
      await closeGoal(deps, goalId, 'This draft was never confirmed, and has expired.');
  });
}
