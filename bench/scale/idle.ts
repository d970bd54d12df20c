import { setTimeout as sleep } from 'node:timers/promises';
import type { Client as TemporalClient } from '@temporalio/client';
import type { ApiClient } from '../../api/contract/client.js';
import { createGoal } from '../../api/contract/goals.js';
import { Teardown } from '../../bootstrap/teardown.js';
import { printProgress } from '../../cli/output.js';
import { buildWorkflowId, SEARCH_ATTRIBUTES } from '../../domain/common/workflow-signals.js';
import { TIMEZONE } from '../support/delivery.js';
import { roundMetrics, runConcurrently } from '../support/metrics.js';
import { startProgram } from '../support/program.js';
import { readUsageByProgram, sumUsage, type ResourceUsage } from '../support/resource-usage.js';

const GOAL_COUNT = Number(process.env.IDLE_GOALS ?? 10_000);
const SIGNAL_COUNT = 10_000;
const CONCURRENCY = 20;
const BATCH_SIZE = 200;
/** Long enough for the timeouts of completed tasks to expire, and for PostgreSQL to vacuum. */
const STABILIZATION_DELAY_MS = 90_000;
const SAMPLE_DURATION_MS = 20_000;

/**
 * Creates draft Goals whose workflows have asked a question and wait on a timer. Returns the last
 * id.
 */
async function addIdleGoals(api: ApiClient, { workflow }: TemporalClient): Promise<string> {
  const countWaitingGoals = async (): Promise<number> =>
    (await workflow.count(`${SEARCH_ATTRIBUTES.awaiting} = 'answer'`)).count;
  const body = { objective: 'Book a table for two', timezone: TIMEZONE };
  let lastId = '';
  for (let createdCount = 0; createdCount < GOAL_COUNT;) {
    const batchSize = Math.min(BATCH_SIZE, GOAL_COUNT - createdCount);
    await runConcurrently(
      batchSize,
      CONCURRENCY,
      async () => (lastId = (await api(createGoal, { body })).id),
    );
    createdCount += batchSize;
    while (
      (await countWaitingGoals()) <
      (createdCount < GOAL_COUNT ? createdCount - BATCH_SIZE / 2 : GOAL_COUNT)
    )
      await sleep(2000);
    if (createdCount % 1000 === 0)
      printProgress(
        `${createdCount} Goals, ${Math.round(sumUsage(readUsageByProgram(), 'megabytes'))} MB`,
      );
  }
  return lastId;
}

/**
 * `cores` is the combined idle CPU usage of Ringfence, Temporal and PostgreSQL, as a fraction of
 * one core.
 */
async function measureIdleUsage(): Promise<{ cores: number; usage: Map<string, ResourceUsage> }> {
  await sleep(STABILIZATION_DELAY_MS);
  const initialCpuSeconds = sumUsage(readUsageByProgram(), 'cpuSeconds');
  await sleep(SAMPLE_DURATION_MS);
  const usage = readUsageByProgram();
  return {
    cores: (sumUsage(usage, 'cpuSeconds') - initialCpuSeconds) / (SAMPLE_DURATION_MS / 1000),
    usage,
  };
}

async function measureMaxHistoryLength(
  { workflow }: TemporalClient,
  goalId: string,
): Promise<number> {
  const handle = workflow.getHandle(buildWorkflowId('goal', goalId));
  await runConcurrently(SIGNAL_COUNT, 4, () => handle.signal('ownerWrote', 'msg_none'));
  let maxLength = (await handle.describe()).historyLength;
  for await (const run of workflow.list({ query: `WorkflowId = '${handle.workflowId}'` }))
    maxLength = Math.max(maxLength, run.historyLength);
  return maxLength;
}

export async function runIdleBenchmark(): Promise<Record<string, number>> {
  const teardown = new Teardown();
  try {
    const { api, temporal } = await startProgram({}, teardown);
    const empty = await measureIdleUsage();
    const goalId = await addIdleGoals(api, temporal);
    const full = await measureIdleUsage();
    return roundMetrics({
      idle_goals: GOAL_COUNT,
      idle_cores: full.cores,
      idle_cores_with_no_goal: empty.cores,
      idle_mb: sumUsage(full.usage, 'megabytes'),
      idle_mb_with_no_goal: sumUsage(empty.usage, 'megabytes'),
      ...Object.fromEntries(
        [...full.usage].map(([program, { megabytes }]) => [`idle_mb_of_${program}`, megabytes]),
      ),
      longest_history_after_signals: await measureMaxHistoryLength(temporal, goalId),
    });
  } finally {
    await teardown.run();
  }
}
