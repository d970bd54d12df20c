import { randomUUID } from 'node:crypto';
import { decideApproval } from '../../api/contract/approvals.js';
import { createClient, type ApiClient } from '../../api/contract/client.js';
import { ApiError } from '../../api/contract/errors.js';
import * as goals from '../../api/contract/goals.js';
import { CALLEE_TIME_ZONE } from '../../sandbox/callees/index.js';
import type { ScenarioRequest } from './driver-log.js';
import type { ProgressTimeout } from './progress-timeout.js';

const RETRY_INTERVAL_MS = 250;
/** Allows for one summary, two approvals and a few retries after model failures. */
const MAX_OWNER_ACTIONS = 8;

export interface OwnerClient {
  api: ApiClient;
  timeout: ProgressTimeout;
}

/** Retries network errors, 429 and 5xx with the same idempotency key, as an integration should. */
export function createRetryingClient(
  url: string,
  apiKey: string,
  timeout: ProgressTimeout,
): ApiClient {
  const client = createClient(url, { authorization: `Bearer ${apiKey}` });
  return (endpoint, call) => {
    const idempotencyKey = call?.idempotencyKey ?? randomUUID();
    const sendRequest = (): ReturnType<typeof client<typeof endpoint>> =>
      client(endpoint, { ...call, idempotencyKey });
    return timeout.waitUntil(() => sendRequest().catch(ignoreRetryableError), RETRY_INTERVAL_MS);
  };
}

function ignoreRetryableError(error: unknown): undefined {
  if (error instanceof ApiError && error.status < 500 && error.status !== 429) throw error;
  return undefined;
}

function waitUntilIdle({ api, timeout }: OwnerClient, id: string): Promise<goals.GoalState> {
  return timeout.waitUntil(async () => {
    const state = await api(goals.getGoalState, { params: { id } });
    return goals.isGoalWorking(state) ? undefined : state;
  });
}

/**
 * Confirms the summary, and any retry offered before the first call. Returns the next idle state.
 */
export async function confirmPendingPrompts(
  owner: OwnerClient,
  id: string,
): Promise<goals.GoalState> {
  for (let actionCount = 0; ; actionCount++) {
    const state = await waitUntilIdle(owner, id);
    const needsConfirmation = state.waiting_for?.type === 'confirmation' && state.runs.length === 0;
    if (!needsConfirmation || actionCount === MAX_OWNER_ACTIONS) return state;
    await owner.api(goals.confirmGoal, { params: { id } });
  }
}

/**
 * Creates a Goal for `objective` and runs it to its report, answering each approval with
 * `decision`.
 */
export async function runGoalToCompletion(
  owner: OwnerClient,
  request: ScenarioRequest,
  objective: string,
  decision: 'approve' | 'reject',
): Promise<void> {
  const { api } = owner;
  const { id } = await api(goals.createGoal, { body: { objective, timezone: CALLEE_TIME_ZONE } });
  request.goalId = id;
  for (let actionCount = 0; actionCount < MAX_OWNER_ACTIONS; actionCount++) {
    const { waiting_for: approval, runs } = await confirmPendingPrompts(owner, id);
    for (const callee of request.callees)
      for (const run of runs) if (run.phone === callee.phone) callee.acceptedRunIds.add(run.id);
    if (approval?.type !== 'approval' || approval.request.tool !== 'submit_voice_run') return;

    const { calls, may_text: mayText } = approval.request.arguments;
    for (const { phone, max_dials: maxDials } of decision === 'approve' ? calls : []) {
      const callee = request.callees.find((other) => other.phone === phone);
      callee?.authorizations.push({ grantedAt: new Date(), maxDials, mayText });
    }
    const body = { decision, digest: approval.digest };
    await api(decideApproval, { params: { id: approval.id }, body });
  }
}
