import type { CancellableDeps } from '../services/accounts/model-budget.js';
import type { Deps } from '../services/common/deps.js';
import {
  answerChatMessage,
  reportChatFailure,
} from '../services/conversations/answer-chat-message.js';
import {
  readGoalMessages,
  reportGoalFailure,
} from '../services/conversations/read-goal-messages.js';
import {
  closeDraftIfExpired,
  getGoalWorkflowState,
  type GoalWorkflowState,
} from '../services/goals/goal-status.js';
import { hasPlan } from '../services/plans/plan-snapshot.js';

export type GoalCheck = GoalWorkflowState & { hasPlan: boolean };

async function loadGoalCheck(deps: Deps, goalId: string): Promise<GoalCheck> {
  const state = await getGoalWorkflowState(deps, goalId);
  return { ...state, hasPlan: await hasPlan(deps, { goalId, revision: state.revision }) };
}

export const goalActivities = {
  /** Closes an expired draft, and returns what the Goal needs before its journey can start. */
  async checkObjective(deps: Deps, goalId: string): Promise<GoalCheck> {
    const check = await loadGoalCheck(deps, goalId);
    if (check.draftExpiresInMs === null || check.draftExpiresInMs > 0) return check;
    await closeDraftIfExpired(deps, goalId);
    return loadGoalCheck(deps, goalId);
  },
  async readOwnerMessages(deps: CancellableDeps, goalId: string): Promise<GoalCheck> {
    await readGoalMessages(deps, goalId);
    return loadGoalCheck(deps, goalId);
  },
  reportGoalFailure,
  answerChatMessage,
  reportChatFailure,
};
