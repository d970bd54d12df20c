import { createApp } from '../../api/app.js';
import { buildUrl } from '../../api/contract/client.js';
import { ROUTES } from '../../api/routes/index.js';
import { startListener } from '../../bootstrap/listener.js';
import { createDriver } from '../../bootstrap/store.js';
import { Teardown } from '../../bootstrap/teardown.js';
import { printProgress } from '../../cli/output.js';
import { Database, type Driver } from '../../prisma/database/database.js';
import { createStore } from '../../prisma/store.js';
import { collectReviewIssues, openReview } from '../../services/reviews/conduct-review.js';
import { startLoopbackServer } from '../../test/support/loopback.js';
import { startInstance } from '../support/instance.js';
import { computePercentile, measureSeconds, roundMetrics } from '../support/metrics.js';
import { populateDatabase } from './populate.js';
import { createSamples } from './samples.js';

const [SMALL_RUN_COUNT, LARGE_RUN_COUNT] = [10_000, 100_000];
const ROUNDS = 60;
const NEW_CALL_COUNT = 100;
/** The lower quartile, because other load on the machine can only increase a duration. */
const REPORTED_PERCENTILE = 0.25;
const USE_EMBEDDED_DATABASE = process.env.LISTS_DATABASE === 'embedded';

/** Every GET route except the `/calle/` ones, whose calls are not Runs. */
const READ_PATHS = [
  ...ROUTES.flatMap(({ endpoint: { method, path } }) =>
    method === 'GET' && !path.includes('/calle/') ? [path] : [],
  ),
  '/v1/runs?goal_id=:goal',
  '/v1/runs?after=run_00000000000000000005000',
  '/v1/overview?days=90',
  '/v1/webhook_deliveries?status=failed',
];

/** Durations are in milliseconds. */
interface PopulatedServer {
  measureRead(path: string): Promise<number>;
  /**
   * Measures reading a hotline's calls for a review. Excludes the model, whose input size is fixed.
   */
  measureReview(): Promise<{ ms: number; calls: number }>;
  /** Marks the hotline's calls as reviewed, except for the latest `calls`. */
  markReviewedExcept(calls: number): Promise<void>;
}

/** Starts only the API, on a database of `count` Runs. */
async function startPopulatedServer(count: number, teardown: Teardown): Promise<PopulatedServer> {
  printProgress(`Storing ${count} Runs…`);
  const receiver = await startLoopbackServer((_request, response) => response.end());
  teardown.add(receiver.close);
  const env = {
    RINGFENCE_ALLOWED_PRIVATE_ADDRESSES: '127.0.0.1',
    ...(USE_EMBEDDED_DATABASE && { DATABASE_URL: undefined }),
  };
  const instance = await startInstance(env, teardown);
  const { runs, ids } = await createSamples(instance, receiver.url);
  await instance.stop();

  const databaseUrl = USE_EMBEDDED_DATABASE ? undefined : instance.databaseUrl;
  const openDriver = (): Promise<Driver> => createDriver(databaseUrl ?? instance.dataDirectory);
  const populateDriver = await openDriver();
  await populateDatabase(
    populateDriver,
    createStore(await Database.open(populateDriver)),
    runs,
    count,
  );
  // Simulates autovacuum on a PostgreSQL server. The embedded database must run ANALYZE itself.
  if (databaseUrl) await populateDriver.execute('ANALYZE');
  await populateDriver.close();
  const driver = await openDriver();
  const store = createStore(await Database.open(driver));
  teardown.add(() => store.close());
  const { server, url } = await startListener(0);
  teardown.add(() => server.close().closeAllConnections());
  server.removeAllListeners('request').on('request', createApp({ ...instance.deps, store }));

  const findSampleId = (path: string): string =>
    ids.find(([pattern]) => pattern.test(path))?.[1] ?? '';
  const fixedParams = {
    goal: findSampleId('goals'),
    run: runs.verified.replace('run_', 'rgrp_'),
    version: 'latest',
  };
  const headers = { authorization: `Bearer ${instance.apiKey}` };
  const goalId = findSampleId('reviews');
  return {
    async measureRead(path) {
      const fetchPath = async (): Promise<void> => {
        const response = await fetch(
          buildUrl(url, path, { ...fixedParams, id: findSampleId(path) }),
          {
            headers,
          },
        );
        const text = await response.text();
        if (!response.ok) throw new Error(`GET ${path} returned ${response.status}: ${text}`);
      };
      return 1000 * (await measureSeconds(fetchPath));
    },
    async measureReview() {
      let calls = 0;
      const seconds = await measureSeconds(async () => {
        const deps = { ...instance.deps, store };
        const reviewId = await openReview(deps, goalId);
        if (!reviewId) throw new Error(`Goal ${goalId} has no unreviewed calls.`);
        calls = (await collectReviewIssues(deps, await store.reviews.get(reviewId))).callCount;
      });
      return { ms: 1000 * seconds, calls };
    },
    markReviewedExcept: (calls) =>
      driver.execute(`
        UPDATE "Review" SET status = 'done', "createdAt" = (
          SELECT "finishedAt" FROM "Run" WHERE "goalId" = '${goalId}'
          ORDER BY "finishedAt" DESC OFFSET ${calls} LIMIT 1
        )`),
  };
}

/** Alternates between the two database sizes, so that background load affects both equally. */
export async function runListsBenchmark(): Promise<Record<string, number>> {
  const teardown = new Teardown();
  try {
    const [smallServer, largeServer] = [
      await startPopulatedServer(SMALL_RUN_COUNT, teardown),
      await startPopulatedServer(LARGE_RUN_COUNT, teardown),
    ];
    const [smallFirstReview, largeFirstReview] = [
      await smallServer.measureReview(),
      await largeServer.measureReview(),
    ];
    for (const server of [smallServer, largeServer])
      await server.markReviewedExcept(NEW_CALL_COUNT);
    const timings = [
      ...READ_PATHS.map((path) => ({
        path,
        measureDuration: (server: PopulatedServer) => server.measureRead(path),
      })),
      {
        path: 'later review',
        measureDuration: async (server: PopulatedServer) => (await server.measureReview()).ms,
      },
    ].map((job) => ({ ...job, smallDurations: [] as number[], largeDurations: [] as number[] }));
    for (let round = 0; round < ROUNDS; round++) {
      for (const { measureDuration, smallDurations, largeDurations } of timings) {
        smallDurations.push(await measureDuration(smallServer));
        largeDurations.push(await measureDuration(largeServer));
      }
    }
    const rows = timings.map(({ path, smallDurations, largeDurations }) => {
      const ms = computePercentile(largeDurations, REPORTED_PERCENTILE);
      return { path, ms, growth: ms / computePercentile(smallDurations, REPORTED_PERCENTILE) };
    });
    return roundMetrics({
      ...Object.fromEntries(
        rows.flatMap(({ path, ms, growth }): [string, number][] => [
          [`${path} ms`, ms],
          [`${path} growth`, growth],
        ]),
      ),
      first_review_calls: largeFirstReview.calls,
      first_review_ms: largeFirstReview.ms,
      first_review_growth_a_call:
        largeFirstReview.ms /
        largeFirstReview.calls /
        (smallFirstReview.ms / smallFirstReview.calls),
      reads: READ_PATHS.length,
      slowest_ms: Math.max(...rows.map(({ ms }) => ms)),
      worst_growth: Math.max(...rows.map(({ growth }) => growth)),
    });
  } finally {
    await teardown.run();
  }
}
