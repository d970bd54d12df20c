import { randomUUID } from 'node:crypto';
import { expect } from 'vitest';
import { createGoalRun, getGoalRun, type GoalRun } from '../../api/contract/published-goals.js';
import { publishGoal } from '../../api/contract/publishing.js';
import { BOOKING_DAY, waitUntil, type createOwner } from './owner.js';

const DELIVERY_OBJECTIVE =
  'Call a customer to confirm the delivery window for their order, or collect a preferred alternative, on behalf of Harbor Goods';

export const VARIABLES = {
  customer_name: 'Taylor',
  order_reference: 'ORD-8472',
  delivery_window: `${BOOKING_DAY.setLocale('en-US').toFormat('LLLL d')}, 2:00-4:00 PM`,
};

/** HTTP API helpers that publish Goals and submit Runs to them. */
export function createPublisher(owner: ReturnType<typeof createOwner>) {
  const createCandidateGoal = async (objective = DELIVERY_OBJECTIVE) =>
    owner.confirmGoal(await owner.startGoal(objective, 'reusable'));
  const publishVersion = ({ id }: { id: string }, version = 1, allow_breaking = false) =>
    owner.api(publishGoal, {
      params: { id },
      body: { version, callees_consented: true, allow_breaking },
    });
  const createPublishedGoal = async (objective = DELIVERY_OBJECTIVE) =>
    publishVersion(await createCandidateGoal(objective));

  const submitRun = (
    { id }: { id: string },
    phone: string,
    variables: object = VARIABLES,
    idempotencyKey: string = randomUUID(),
  ) =>
    owner.api(createGoalRun, {
      params: { id },
      body: { phone, variables: { ...variables } },
      idempotencyKey,
    });
  const waitForOutcome = ({ goal_id, id }: GoalRun) =>
    waitUntil(async () => {
      const run = await owner.api(getGoalRun, { params: { id: goal_id, run: id } });
      expect(run.result ?? run.error, run.status).not.toBeNull();
      return run;
    });
  return { createCandidateGoal, publishVersion, createPublishedGoal, submitRun, waitForOutcome };
}
