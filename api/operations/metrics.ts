import { timingSafeEqual } from 'node:crypto';
import express, { type Router } from 'express';
import { collectDefaultMetrics, Gauge, Histogram, Registry } from 'prom-client';
import { computeDigest } from '../../domain/common/digest.js';
import { AppError } from '../../domain/common/errors.js';
import { getBacklog } from '../../services/operations/installation-status.js';
import type { ApiDeps } from '../deps.js';

const getAgeSeconds = (time: Date | null): number =>
  time ? Math.max(0, Date.now() - time.getTime()) / 1000 : 0;

/** Returns a function that refreshes the gauges. Only `live_calls` differs between replicas. */
function registerGauges(registry: Registry, deps: ApiDeps): () => Promise<void> {
  const createGauge = (name: string, help: string, labelNames: string[] = []): Gauge =>
    new Gauge({ name: `ringfence_${name}`, help, labelNames, registers: [registry] });
  const liveCalls = createGauge('live_calls', 'Conversations that this process is holding');
  const runs = createGauge('runs', 'Unfinished Runs', ['stage']);
  const oldestRun = createGauge('oldest_run_seconds', 'Age of the oldest unfinished Run', [
    'stage',
  ]);
  const outbox = createGauge('outbox_rows', 'Signals that no worker has passed to Temporal yet');
  const frozen = createGauge('dialing_frozen', '1 while dialling is frozen after a restore');

  return async () => {
    const backlog = await getBacklog(deps);
    liveCalls.set(deps.getLiveCallCount());
    for (const { stage, count, oldestCreatedAt } of backlog.stages) {
      runs.set({ stage }, count);
      oldestRun.set({ stage }, getAgeSeconds(oldestCreatedAt));
    }
    outbox.set(backlog.outboxRowCount);
    frozen.set(Number(backlog.isDialingFrozen));
  };
}

/** Metrics cover all owners, so they require `token` and accept no API key. */
export function createMetricsRouter(deps: ApiDeps, token: string): Router {
  const registry = new Registry();
  collectDefaultMetrics({ register: registry });
  const refreshGauges = registerGauges(registry, deps);
  const requests = new Histogram({
    name: 'ringfence_http_request_seconds',
    help: 'Time to answer a request',
    labelNames: ['method', 'route', 'status'],
    registers: [registry],
  });
  const expected = Buffer.from(computeDigest(`Bearer ${token}`));

  return express
    .Router()
    .use((request, response, next) => {
      const stopTimer = requests.startTimer({ method: request.method });
      response.once('finish', () => {
        // Uses the route pattern, because the path may contain a Run's secret token.
        const route = String(
          (request.route as { path: string | RegExp } | undefined)?.path ?? 'other',
        );
        stopTimer({ route, status: response.statusCode });
      });
      next();
    })
    .get('/metrics', async (request, response) => {
      if (
        !timingSafeEqual(Buffer.from(computeDigest(request.get('authorization') ?? '')), expected)
      )
        throw new AppError('unauthorized', 'Send RINGFENCE_METRICS_TOKEN as a bearer token.');
      await refreshGauges();
      response.type(registry.contentType).send(await registry.metrics());
    });
}
