import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { createClient, type ApiClient } from '../../api/contract/client.js';
import type { Teardown } from '../../bootstrap/teardown.js';
import { startChild, type ChildRpcClient } from '../support/child.js';
import { publishDeliveryGoal } from '../support/delivery.js';
import { createTempDirectory } from '../support/instance.js';
import { computePercentile, measureSeconds } from '../support/metrics.js';
import type { rpcMethods as serverMethods } from './server.js';

type Operation = (round: number) => unknown;

export interface TimingOptions {
  /** The minimal equivalent operation, timed alternately with the measured one. */
  baseline?: Operation;
  rounds?: number;
  /** Also record the server's maximum event loop delay. */
  recordStall?: boolean;
}

export interface BenchmarkContext {
  server: ChildRpcClient<typeof serverMethods>;
  url: string;
  apiKey: string;
  api: ApiClient;
  /** The id of a published Goal. */
  goalId: string;
  directory: string;
  env: Record<string, string>;
  /** Paths of console pages, by name, that earlier suites have filled with data. */
  pages: Record<string, string>;
  metrics: Record<string, number>;
  runNode(this: void, ...args: string[]): Promise<unknown>;
  /** Records the median duration of `work`, and its ratio to the median of `baseline`. */
  measureOperation(
    this: void,
    name: string,
    work: Operation,
    timing?: TimingOptions,
  ): Promise<void>;
}

/** Starts a sandbox server in a child process. */
export async function createBenchmarkContext(teardown: Teardown): Promise<BenchmarkContext> {
  const server = await startChild<typeof serverMethods>(new URL('server.ts', import.meta.url));
  teardown.add(() => server.stop());
  const { url, apiKey } = await server.call('getConnectionInfo');
  const api = createClient(url, { authorization: `Bearer ${apiKey}` });
  const directory = await createTempDirectory(teardown);
  const env = { RINGFENCE_URL: url, RINGFENCE_API_KEY: apiKey };
  const metrics: Record<string, number> = {};
  const recordMetric = (name: string, value: number): void =>
    void (metrics[name] = Number(value.toPrecision(3)));
  const measureMs = async (work: Operation, round: number): Promise<number> =>
    1000 * (await measureSeconds(() => Promise.resolve(work(round))));

  return {
    ...{ server, url, apiKey, api, directory, env, metrics, pages: {} },
    goalId: await publishDeliveryGoal(api),
    runNode: (...args) =>
      promisify(execFile)(process.execPath, args, { cwd: directory, env, maxBuffer: Infinity }),
    async measureOperation(name, work, { baseline, rounds = 1, recordStall } = {}) {
      const [durations, baselineDurations]: [number[], number[]] = [[], []];
      await server.call('readMaxStallMs');
      for (let round = 0; round < rounds; round++) {
        durations.push(await measureMs(work, round));
        if (baseline) baselineDurations.push(await measureMs(baseline, round));
      }
      recordMetric(`${name}_ms`, computePercentile(durations, 0.5));
      if (baseline)
        recordMetric(
          `${name}_over_floor`,
          computePercentile(durations, 0.5) / computePercentile(baselineDurations, 0.5),
        );
      if (recordStall) recordMetric(`${name}_stall_ms`, await server.call('readMaxStallMs'));
    },
  };
}

/**
 * Awaits a `request` that exceeds a limit, and throws unless it fails with an error matching
 * `pattern`.
 */
export async function expectRejection(request: Promise<unknown>, pattern: RegExp): Promise<void> {
  const outcome = await request.then(() => 'no error', String);
  if (!pattern.test(outcome))
    throw new Error(`Expected an error matching ${pattern}, got: ${outcome}`);
}
