import { setTimeout as sleep } from 'node:timers/promises';
import type { ApiClient } from '../../api/contract/client.js';
import { ApiError } from '../../api/contract/errors.js';
import { listRuns, type RunResponse } from '../../api/contract/runs.js';
import type { Teardown } from '../../bootstrap/teardown.js';
import { printProgress } from '../../cli/output.js';
import { hashToUnitInterval } from '../../sandbox/carrier/faults.js';
import { KILL_TARGETS, type Cluster } from './cluster.js';
import {
  findMissingDeliveries,
  isRunInProgress,
  type DriverLog,
  type ScenarioRequest,
} from './driver-log.js';
import { createRetryingClient } from './owner-client.js';
import { ProgressTimeout, TimeoutError } from './progress-timeout.js';
import { createScenarioContext, type ScenarioContext } from './scenario-context.js';
import { CHAOS_SCENARIOS, type ChaosScenario } from './scenarios.js';
import { createShuffledSampler } from './shuffled-sampler.js';
import { startWebhookReceiver } from './webhook-receiver.js';

export interface ChaosConfig {
  seed: number;
  runs: number;
  kills: number;
}

const REQUEST_CONCURRENCY = 24;
const MAX_DOWNTIME_MS = 1000;
const POLL_INTERVAL_MS = 50;
const FIRST_PHONE_NUMBER = 2_023_000_000;

const countExpectedRuns = ({ callees }: ChaosScenario): number =>
  callees.reduce((sum, [, ...runs]) => sum + runs.length, 0);

/** Paces the workload against the kills, so that neither finishes before the other. */
class Pacer {
  /** Runs created, plus those that in-flight requests are expected to create. */
  startedRunCount = 0;
  kills = 0;
  readonly timeout = new ProgressTimeout();
  private lastNumber = FIRST_PHONE_NUMBER;

  constructor(readonly config: ChaosConfig) {}

  private computeKillThreshold(killNumber: number): number {
    return (killNumber * this.config.runs) / (this.config.kills + 1);
  }

  get isKillDue(): boolean {
    return this.startedRunCount >= this.computeKillThreshold(this.kills + 1);
  }

  /** The workload continues during a kill, but pauses at the threshold of the following kill. */
  get isWorkloadAhead(): boolean {
    return (
      this.kills < this.config.kills &&
      this.startedRunCount > this.computeKillThreshold(this.kills + 2)
    );
  }

  allocatePhoneNumber(): string {
    return `+1${++this.lastNumber}`;
  }
}

async function executeScenario(
  scenario: ChaosScenario,
  context: ScenarioContext,
  pacer: Pacer,
): Promise<ScenarioRequest> {
  const startTime = Date.now();
  const request: ScenarioRequest = { scenario: scenario.name, callees: [], seconds: 0 };
  for (const [character, ...expected] of scenario.callees) {
    const phone = pacer.allocatePhoneNumber();
    await context.fakeProviders.assignCharacter(phone, character);
    request.callees.push({ phone, expected, authorizations: [], acceptedRunIds: new Set() });
  }
  await scenario.execute(context, request).catch((error: unknown) => {
    if (error instanceof TimeoutError) request.abandoned = 'stuck';
    else if (error instanceof ApiError && error.status === 404) request.abandoned = 'lost';
    else throw error;
  });
  if (!request.abandoned) pacer.timeout.reset();
  return { ...request, seconds: Math.round((Date.now() - startTime) / 1000) };
}

async function runWorkload(context: ScenarioContext, pacer: Pacer): Promise<ScenarioRequest[]> {
  const { seed, runs } = pacer.config;
  const weightedScenarios = CHAOS_SCENARIOS.flatMap((scenario) =>
    Array<ChaosScenario>(scenario.weight).fill(scenario),
  );
  const sampleScenario = createShuffledSampler(weightedScenarios, `work/${seed}`);
  const requests: ScenarioRequest[] = [];
  // The bound on `requests.length` ends the loop if the server creates no Runs.
  const isWorkloadComplete = (): boolean =>
    pacer.startedRunCount >= runs || requests.length > 2 * runs + weightedScenarios.length;

  async function runRequestLoop(): Promise<void> {
    while (!isWorkloadComplete()) {
      if (pacer.isWorkloadAhead) {
        await sleep(POLL_INTERVAL_MS);
        continue;
      }
      const scenario = sampleScenario();
      pacer.startedRunCount += countExpectedRuns(scenario);
      const request = await executeScenario(scenario, context, pacer);
      requests.push(request);
      const createdRunCount = request.callees.reduce(
        (sum, { acceptedRunIds: accepted }) => sum + accepted.size,
        0,
      );
      pacer.startedRunCount += createdRunCount - countExpectedRuns(scenario);
    }
  }
  await Promise.all(Array.from({ length: REQUEST_CONCURRENCY }, runRequestLoop));
  return requests;
}

/** Kills and restarts one process at a time. */
async function runKillLoop(
  { processes }: Cluster,
  pacer: Pacer,
  workloadDone: AbortSignal,
): Promise<void> {
  const { seed, runs, kills } = pacer.config;
  const sampleTarget = createShuffledSampler(KILL_TARGETS, `kills/${seed}`);
  while (pacer.kills < kills) {
    while (!pacer.isKillDue && !workloadDone.aborted) await sleep(POLL_INTERVAL_MS);
    const target = sampleTarget();
    await sleep(hashToUnitInterval(`moment/${seed}/${pacer.kills}`) * MAX_DOWNTIME_MS);
    printProgress(
      `kill -9 ${target} (${pacer.kills + 1} of ${kills}), at Run ${pacer.startedRunCount} of ${runs}`,
    );
    await processes[target].kill();
    await sleep(hashToUnitInterval(`downtime/${seed}/${pacer.kills}`) * MAX_DOWNTIME_MS);
    await processes[target].start();
    pacer.kills++;
    pacer.timeout.reset();
  }
}

async function fetchAllRuns(api: ApiClient): Promise<RunResponse[]> {
  const runs: RunResponse[] = [];
  let after: string | undefined;
  do {
    const page = await api(listRuns, { query: { limit: 100, after } });
    runs.push(...page.data);
    after = page.next_cursor ?? undefined;
  } while (after);
  return runs.reverse();
}

export async function runChaosDriver(
  cluster: Cluster,
  config: ChaosConfig,
  teardown: Teardown,
): Promise<DriverLog> {
  const pacer = new Pacer(config);
  const { timeout } = pacer;
  const api = createRetryingClient(cluster.url, cluster.apiKey, timeout);
  const deliveries = await startWebhookReceiver(api, config.seed, teardown);
  const context = await createScenarioContext({ api, timeout }, cluster.fakeProviders);
  await cluster.fakeProviders.injectFaults(config.seed);

  const workloadDone = new AbortController();
  const [requests] = await Promise.all([
    runWorkload(context, pacer).finally(() => workloadDone.abort()),
    runKillLoop(cluster, pacer, workloadDone.signal),
  ]);

  // Re-read all Runs, to detect one that was lost in a kill after its request completed.
  let runs: RunResponse[] = [];
  await timeout
    .waitUntil(async () => {
      runs = await fetchAllRuns(api);
      const isDrained =
        !runs.some(isRunInProgress) && findMissingDeliveries(runs, deliveries).length === 0;
      return isDrained || undefined;
    })
    .catch((error: unknown) => {
      if (!(error instanceof TimeoutError)) throw error;
    });
  return { requests, kills: pacer.kills, runs, deliveries };
}
