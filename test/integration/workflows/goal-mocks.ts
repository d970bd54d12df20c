import type { GoalStepInput } from '../../../activities/goal-step.js';
import type { GoalCheck } from '../../../activities/goals.js';
import { HOUR_MS, startWorkflow, type ActivityMocks } from './harness.js';

export const APPROVAL_WAIT = { type: 'wait', on: 'approval', ms: HOUR_MS } as const;

export const buildRehearsal = (specId: string, scenarioIndexes = [0], needsScreening = false) => ({
  specId,
  scenarioIndexes,
  needsScreening,
});

/** The activities made by `defineGoalStep`, each with the value that it returns by default. */
const DEFAULT_STEPS = {
  inspectGoal: () => 'ready',
  classifyRisk: () => {},
  writePlan: () => {},
  prepareRehearsals: () => [],
  selectNextAction: () => APPROVAL_WAIT,
  requestApproval: () => APPROVAL_WAIT,
  queueRuns: () => ({ type: 'wait', on: 'call', ms: null }),
  recordRunResults: () => ({ type: 'report' }),
  writeReport: () => {},
  writeTemplate: () => {},
  offerVersion: () => {},
  processTestCalls: () => {},
  getUploadDebounceMs: () => 0,
  listUnreadParts: () => [],
  writeHotline: () => {},
  reportHotlineVersion: () => {},
  applyBindingDecision: () => ({ awaiting: 'approval', timeoutMs: HOUR_MS }),
};

/** Replaces the Goal's database row. Tests and mocks mutate it. The default is a confirmed Goal. */
export const buildGoalState = (overrides: Partial<GoalCheck> = {}): GoalCheck => ({
  kind: 'outbound',
  phase: 'normalize',
  revision: 1,
  isClosed: false,
  hasUnreadMessage: false,
  requiredInput: null,
  draftExpiresInMs: null,
  hasPlan: false,
  ...overrides,
});

/** A mock of a step returns only its value. This adds the skipping that `defineGoalStep` does. */
export function startGoal(
  state: GoalCheck,
  overrides: { [Name in keyof ActivityMocks]?: (...args: never[]) => unknown } = {},
) {
  const steps = Object.entries(DEFAULT_STEPS).map(([name, defaultStep]) => [
    name,
    async ({ revision, phase }: GoalStepInput) => {
      const isInterrupted = state.isClosed || state.hasUnreadMessage || state.requiredInput;
      if (isInterrupted || revision !== state.revision) return { type: 'skipped', state };
      state.phase = phase ?? state.phase;
      return { type: 'completed', value: await (overrides[name] ?? defaultStep)(), state };
    },
  ]);
  return startWorkflow('goal', {
    checkObjective: () => state,
    readOwnerMessages: () => Object.assign(state, { hasUnreadMessage: false }),
    reportGoalFailure: () => void Object.assign(state, { requiredInput: 'answer' }),
    concludeRehearsal: () => 'ok',
    ...overrides,
    ...Object.fromEntries(steps),
  });
}
