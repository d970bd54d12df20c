import type { Phase } from '../domain/goals/goal.js';
import type { CancellableDeps } from '../services/accounts/model-budget.js';
import type { GoalRevisionRef } from '../services/goals/goal-access.js';
import { getGoalWorkflowState, type GoalWorkflowState } from '../services/goals/goal-status.js';
import { setPhase } from '../services/goals/goal-updates.js';

export interface GoalStepInput extends GoalRevisionRef {
  /** The phase to enter before the step runs. */
  phase?: Phase;
}

export type GoalStepResult<Value> = { state: GoalWorkflowState } & (
  { type: 'completed'; value: Value } | { type: 'skipped' }
);

/**
 * Makes `work` a step of a Goal's workflow. The step is skipped if the owner has intervened, and
 * returns the Goal's state. So the workflow needs no separate activities to read state or set phases.
 */
export function defineGoalStep<Args extends unknown[], Value>(
  work: (deps: CancellableDeps, ref: GoalRevisionRef, ...args: Args) => Promise<Value>,
) {
  return async (
    deps: CancellableDeps,
    { phase, ...ref }: GoalStepInput,
    ...args: Args
  ): Promise<GoalStepResult<Value>> => {
    const state = await getGoalWorkflowState(deps, ref.goalId);
    if (
      state.isClosed ||
      state.hasUnreadMessage ||
      state.requiredInput ||
      state.revision !== ref.revision
    )
      return { type: 'skipped', state };
    if (phase && phase !== state.phase) await setPhase(deps, ref.goalId, phase);
    const value = await work(deps, ref, ...args);
    return { type: 'completed', value, state: await getGoalWorkflowState(deps, ref.goalId) };
  };
}
