import { setTimeout as sleep } from 'node:timers/promises';
import { createClient } from '../api/contract/client.js';
import { createGoalRun, getGoalRun, type GoalRun } from '../api/contract/published-goals.js';
import { Teardown } from '../bootstrap/teardown.js';
import { getSimulatedCallee } from '../sandbox/callees/index.js';
import type { FakeCarrier } from '../sandbox/carrier/index.js';
import type * as server from './runs/server.js';
import { startChild } from './support/child.js';
import { buildPhoneNumber, DELIVERY_VARIABLES, publishDeliveryGoal } from './support/delivery.js';
import { startFakeProviders } from './support/fake-providers.js';
import { startTemporal } from './support/instance.js';
import {
  computePercentile,
  measureSeconds,
  roundMetrics,
  runConcurrently,
} from './support/metrics.js';

const RUN_COUNT = 500;
const CONVERSATION_COUNT = 150;
const WARM_UP_RUN_COUNT = 100;
const REQUEST_CONCURRENCY = 16;
const POLL_INTERVAL_MS = 100;

let nextPhoneIndex = 0;

interface Variant {
  /** Creates `count` Runs, and waits until all have finished. */
  measureRuns(
    count: number,
    isAnswered: boolean,
  ): Promise<{ perSecond: number; eventCounts: number[] }>;
}

async function startVariant(
  env: Record<string, string>,
  isBaseline: boolean,
  carrier: FakeCarrier,
  teardown: Teardown,
): Promise<Variant> {
  const child = await startChild<typeof server.rpcMethods>(
    new URL('runs/server.ts', import.meta.url),
  );
  teardown.add(() => child.stop());
  const { url, apiKey } = await child.call(
    'start',
    { ...env, RINGFENCE_TASK_QUEUE: isBaseline ? 'baseline' : 'ours' },
    isBaseline,
  );
  const api = createClient(url, { authorization: `Bearer ${apiKey}` });
  const id = await publishDeliveryGoal(api);

  return {
    async measureRuns(count, isAnswered) {
      const runs: GoalRun[] = [];
      const seconds = await measureSeconds(async () => {
        await runConcurrently(count, REQUEST_CONCURRENCY, async () => {
          const phone = buildPhoneNumber(nextPhoneIndex++);
          if (!isAnswered) carrier.setCallee(phone, getSimulatedCallee('+12025550102'));
          runs.push(
            await api(createGoalRun, {
              params: { id },
              body: { phone, variables: DELIVERY_VARIABLES },
              idempotencyKey: phone,
            }),
          );
        });
        // Poll the newest Run first: once it has finished, each of the others needs only one read.
        const newestFirst = runs.toReversed();
        const waitForRun = async (index: number): Promise<void> => {
          let run = newestFirst[index];
          while (run && !run.result && !run.error) {
            run = await api(getGoalRun, { params: { id, run: run.id } });
            if (!run.result && !run.error) await sleep(POLL_INTERVAL_MS);
          }
          if (isAnswered ? !run?.result : run?.error?.code !== 'no_answer')
            throw new Error(
              `Expected ${isAnswered ? 'a result' : 'no_answer'}, got Run ${JSON.stringify(run)}.`,
            );
        };
        await waitForRun(0);
        await runConcurrently(count, REQUEST_CONCURRENCY, waitForRun);
      });
      const eventCounts: number[] = [];
      for (const run of runs.filter((_, index) => index % 10 === 0))
        eventCounts.push(await child.call('countHistoryEvents', run.run_id));
      return { perSecond: count / seconds, eventCounts };
    },
  };
}

export async function runBenchmark(): Promise<Record<string, number>> {
  const teardown = new Teardown();
  try {
    const { carrier, env: providerEnv } = await startFakeProviders(teardown);
    const env = { ...providerEnv, TEMPORAL_ADDRESS: await startTemporal(teardown) };
    const [productVariant, baselineVariant] = [
      await startVariant(env, false, carrier, teardown),
      await startVariant(env, true, carrier, teardown),
    ];
    for (const variant of [productVariant, baselineVariant])
      await variant.measureRuns(WARM_UP_RUN_COUNT, false);
    const [baseline, measured] = [
      await baselineVariant.measureRuns(RUN_COUNT, false),
      await productVariant.measureRuns(RUN_COUNT, false),
    ];
    return roundMetrics({
      throughput_ratio: measured.perSecond / baseline.perSecond,
      history_events: Math.max(...measured.eventCounts),
      runs_per_second: measured.perSecond,
      baseline_runs_per_second: baseline.perSecond,
      baseline_history_events: computePercentile(baseline.eventCounts, 0.5),
      conversations_per_second: (await productVariant.measureRuns(CONVERSATION_COUNT, true))
        .perSecond,
    });
  } finally {
    await teardown.run();
  }
}
