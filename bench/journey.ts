import { setTimeout as sleep } from 'node:timers/promises';
import { confirmGoal, createGoal, getGoalState, type GoalState } from '../api/contract/goals.js';
import { startEphemeralInstance, type EphemeralInstance } from '../bootstrap/ephemeral-instance.js';
import type { LoggedRequest } from '../sandbox/model/index.js';
import { TIMEZONE } from './support/delivery.js';
import { measureSeconds, roundMetrics } from './support/metrics.js';

const MODEL_LATENCY_MS = 1000;
const POLL_INTERVAL_MS = 50;
const CHARACTERS_PER_TOKEN = 4;
const ROLES = ['PlannerReading', 'PlanProposal', 'PersonaLine', 'voice', 'Judgement'];

async function runUntilApproval({ api }: EphemeralInstance, objective: string): Promise<void> {
  const params = await api(createGoal, { body: { objective, timezone: TIMEZONE } });
  for (let waitingFor: GoalState['waiting_for'] = null; waitingFor?.type !== 'approval';) {
    await sleep(POLL_INTERVAL_MS);
    const state = await api(getGoalState, { params });
    waitingFor = state.waiting_for;
    if (state.report ?? waitingFor?.type === 'answer')
      throw new Error(
        `Goal ${params.id} stopped before its approval. Last message: ${state.messages.at(-1)?.text}`,
      );
    if (waitingFor?.type === 'confirmation') await api(confirmGoal, { params });
  }
}

/**
 * Counts sequential model requests: planner, GoalAgent, then the longest scenario's turns and its
 * Judge.
 */
function computeCriticalPathLength(requests: LoggedRequest[]): number {
  const scenarioLengths = requests
    .filter(({ name }) => name === 'Judgement')
    .map(({ body }) => {
      const { transcript } = JSON.parse(body.messages[0]?.content as string) as {
        transcript: unknown[];
      };
      return transcript.length + 1;
    });
  return (
    requests.filter(({ name }) => name === 'PlannerReading' || name === 'PlanProposal').length +
    Math.max(...scenarioLengths)
  );
}

export async function runBenchmark(): Promise<Record<string, number>> {
  const sandbox = await startEphemeralInstance();
  try {
    await runUntilApproval(
      sandbox,
      'Book a haircut at Sharp Cuts (202-555-0100) tomorrow at 10 am, under Sam Okafor',
    );
    sandbox.model.resetState();
    for (const role of ROLES)
      sandbox.model.enqueueReply(role, { stallMs: MODEL_LATENCY_MS }, Infinity);
    const seconds = await measureSeconds(() =>
      runUntilApproval(
        sandbox,
        "Book a table for four at Luigi's (202-555-0100) tomorrow at 7 pm, under Dana Reyes",
      ),
    );
    const requests = sandbox.model.listRequests();
    const criticalPathLength = computeCriticalPathLength(requests);
    return roundMetrics({
      over_critical_path: seconds / ((criticalPathLength * MODEL_LATENCY_MS) / 1000),
      seconds,
      longest_chain: criticalPathLength,
      model_requests: requests.length,
      input_tokens: Math.round(
        JSON.stringify(requests.map(({ body }) => body)).length / CHARACTERS_PER_TOKEN,
      ),
    });
  } finally {
    await sandbox.stop();
  }
}
