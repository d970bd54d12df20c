import { DateTime } from 'luxon';
import { expect, vi } from 'vitest';
import { decideApproval } from '../../api/contract/approvals.js';
import type { ApiClient } from '../../api/contract/client.js';
import * as goals from '../../api/contract/goals.js';

export const TIME_ZONE = 'America/New_York';

/** Ten days ahead, so that no test depends on the time of day at which it runs. */
export const BOOKING_DAY = DateTime.now().setZone(TIME_ZONE).plus({ days: 10 });
export const BOOKING_DATE = BOOKING_DAY.toISODate()!;
export const ON_BOOKING_DAY = `on ${BOOKING_DAY.setLocale('en-US').toFormat('LLLL d')}`;

export const buildTableObjective = (phone: string, timePhrase = 'at 7 pm') =>
  `Book a table for four at Luigi's (${phone}) ${ON_BOOKING_DAY} ${timePhrase}, under Dana Reyes`;

export const buildCleaningObjective = (
  phone: string,
  flexibility = ', any time between 3 and 4 pm is fine',
) =>
  `Confirm Maria Lopez's cleaning ${ON_BOOKING_DAY} at 3 pm${flexibility}, ${phone}, on behalf of Larkmoor Dental`;

/** Reading a Goal's state takes a dozen queries, so faster polling slows the work that it awaits. */
const STATE_POLL_INTERVAL_MS = 300;

/** Retries `check` until it stops throwing, and returns its result. */
export const waitUntil = <T>(check: () => T | Promise<T>, interval = 150) =>
  vi.waitFor(check, { timeout: 90_000, interval });

type Goal = Pick<goals.GoalState, 'id'>;

/**
 * HTTP API helpers for a Goal's owner. All but `submitDecision` wait until the Goal is idle.
 * `isBusy` is an optional cheap check that saves reading the state while it returns true.
 */
export function createOwner(
  getClient: () => ApiClient,
  isBusy?: (goalId: string) => Promise<boolean>,
) {
  const api: ApiClient = (endpoint, call) => getClient()(endpoint, call);
  const getState = ({ id }: Goal) => api(goals.getGoalState, { params: { id } });

  const waitForState = (goal: Goal, predicate: (state: goals.GoalState) => unknown) =>
    waitUntil(async () => {
      const goalState = await getState(goal);
      const summary = {
        phase: goalState.phase,
        runs: goalState.runs.map((run) => run.status),
        last: goalState.messages.at(-1)?.text,
      };
      expect(predicate(goalState), JSON.stringify(summary)).toBeTruthy();
      return goalState;
    }, STATE_POLL_INTERVAL_MS);
  async function waitUntilIdle(goal: Goal) {
    await waitUntil(
      async () => expect(await isBusy?.(goal.id), `Goal ${goal.id} is busy`).toBeFalsy(),
      80,
    );
    return waitForState(goal, (goalState) => !goals.isGoalWorking(goalState));
  }

  async function startGoal(objective: string, kind?: goals.GoalState['kind']) {
    return waitUntilIdle(
      await api(goals.createGoal, {
        body: { objective, timezone: TIME_ZONE, kind: kind ?? undefined },
      }),
    );
  }
  const sendMessage = async ({ id }: Goal, text: string) =>
    waitUntilIdle(await api(goals.sendGoalMessage, { params: { id }, body: { text } }));
  const confirmGoal = async ({ id }: Goal) =>
    waitUntilIdle(await api(goals.confirmGoal, { params: { id } }));

  function requireApproval({ waiting_for, messages }: goals.GoalState) {
    if (waiting_for?.type !== 'approval')
      throw new Error(
        `Expected waiting_for.type to be approval, got ${waiting_for?.type}. Last message: ${messages.at(-1)?.text}`,
      );
    return waiting_for;
  }
  function submitDecision(goal: goals.GoalState, decision: 'approve' | 'reject' = 'approve') {
    const { id, digest } = requireApproval(goal);
    return api(decideApproval, { params: { id }, body: { decision, digest } });
  }
  async function approveGoal(goal: goals.GoalState) {
    await submitDecision(goal);
    return waitUntilIdle(goal);
  }

  const runGoalToApproval = async (objective: string) => confirmGoal(await startGoal(objective));
  const runGoalToCompletion = async (objective: string) =>
    approveGoal(await runGoalToApproval(objective));

  return {
    api,
    getState,
    waitForState,
    waitUntilIdle,
    startGoal,
    sendMessage,
    confirmGoal,
    requireApproval,
    submitDecision,
    approveGoal,
    runGoalToApproval,
    runGoalToCompletion,
  };
}
