import { Pool } from 'undici';
import { createClient } from '../api/contract/client.js';
import type * as server from './api/server.js';
import { startChild } from './support/child.js';
import { buildPhoneNumber, DELIVERY_VARIABLES, publishDeliveryGoal } from './support/delivery.js';
import {
  computePercentile,
  measureSeconds,
  roundMetrics,
  runConcurrently,
} from './support/metrics.js';

const REQUEST_COUNT = 1500;
const ROUNDS = 5;
const CONCURRENCY = 16;

let nextPhoneIndex = 0;

/** Returns requests per second for creating Runs (`accept`), then for reading each one (`read`). */
async function measureThroughput(
  origin: string,
  path: string,
  apiKey: string,
): Promise<{ accept: number; read: number }> {
  const pool = new Pool(origin, { connections: CONCURRENCY });
  const headers = { authorization: `Bearer ${apiKey}`, 'content-type': 'application/json' };
  const sendRequest = async (request: Parameters<Pool['request']>[0]): Promise<string> => {
    const { statusCode, body } = await pool.request(request);
    const responseBody = (await body.json()) as { id: string };
    if (statusCode >= 300)
      throw new Error(
        `${request.method} ${request.path} returned ${statusCode}: ${JSON.stringify(responseBody)}`,
      );
    return responseBody.id;
  };
  const ids: string[] = [];
  const measureRate = async (work: (index: number) => Promise<unknown>): Promise<number> =>
    REQUEST_COUNT / (await measureSeconds(() => runConcurrently(REQUEST_COUNT, CONCURRENCY, work)));
  const accept = await measureRate(async () => {
    const phone = buildPhoneNumber(nextPhoneIndex++);
    ids.push(
      await sendRequest({
        method: 'POST',
        path,
        headers: { ...headers, 'idempotency-key': phone },
        body: JSON.stringify({ phone, variables: DELIVERY_VARIABLES }),
      }),
    );
  });
  const read = await measureRate((index) =>
    sendRequest({ method: 'GET', path: `${path}/${ids[index]}`, headers }),
  );
  await pool.close();
  return { accept, read };
}

export async function runBenchmark(): Promise<Record<string, number>> {
  const child = await startChild<typeof server.rpcMethods>(
    new URL('api/server.ts', import.meta.url),
  );
  try {
    const { url, apiKey } = await child.call('start');
    const path = `/v1/goals/${await publishDeliveryGoal(createClient(url, { authorization: `Bearer ${apiKey}` }))}/runs`;
    await measureThroughput(url, path, apiKey);
    const baselineUrl = await child.call('startBaseline');
    await measureThroughput(baselineUrl, '/runs', apiKey);

    const rounds = [];
    while (rounds.length < ROUNDS)
      rounds.push({
        product: await measureThroughput(url, path, apiKey),
        baseline: await measureThroughput(baselineUrl, '/runs', apiKey),
      });
    const computeMedian = (samples: number[]): number => computePercentile(samples, 0.5);
    return roundMetrics({
      accept_ratio: computeMedian(
        rounds.map(({ product, baseline }) => product.accept / baseline.accept),
      ),
      read_ratio: computeMedian(
        rounds.map(({ product, baseline }) => product.read / baseline.read),
      ),
      accepts_per_second: computeMedian(rounds.map(({ product }) => product.accept)),
      reads_per_second: computeMedian(rounds.map(({ product }) => product.read)),
    });
  } finally {
    await child.stop();
  }
}
