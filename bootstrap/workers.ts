import { setFlagsFromString } from 'node:v8';
import type { Client } from '@temporalio/client';
import { DefaultLogger, NativeConnection, Runtime } from '@temporalio/worker';
import { resolvePackagePath } from '../adapters/package-files.js';
import type { Logger } from '../ports/logger.js';
import type { Deps } from '../services/common/deps.js';
import { startAdmission, startDispatcher } from '../workers/dispatcher.js';
import { startRetention } from '../workers/retention.js';
import { createWorker } from '../workers/worker.js';
import type { Teardown } from './teardown.js';
import {
  createConnectionErrorHandler,
  createTemporalClient,
  type TemporalConfig,
} from './temporal/connection.js';

let runtimeLog: Logger | undefined;

/**
 * Temporal allows one Runtime per process. Its signal handlers are off, so that `Teardown` orders
 * the shutdown.
 */
export function installRuntime(log: Logger, metricsAddress?: string): void {
  if (!runtimeLog) {
    const logger = new DefaultLogger('WARN', ({ message, meta }) => {
      // activities/ logs each failure with its cause. Temporal's message has only the error code.
      if (message !== 'Activity failed') runtimeLog?.warn({ err: meta?.error as unknown }, message);
    });
    Runtime.install({
      logger,
      shutdownSignals: [],
      telemetryOptions: {
        logging: { filter: { core: 'ERROR' }, forward: {} },
        metrics: metricsAddress ? { prometheus: { bindAddress: metricsAddress } } : undefined,
      },
    });
  }
  runtimeLog = log;
}

export interface WorkersOptions {
  teardown: Teardown;
  onFatal(this: void, error: unknown): void;
  /** Where Temporal's SDK serves its Prometheus metrics. */
  metricsAddress?: string;
}

export async function startWorkers(
  config: TemporalConfig,
  taskQueue: string,
  deps: Deps,
  { teardown, onFatal, metricsAddress }: WorkersOptions,
): Promise<Client> {
  const { connectionOptions, namespace = 'default' } = config;
  // By default V8 lets the heap grow to four times the live size, and does not shrink it while
  // idle.
  setFlagsFromString('--heap-growing-percent=50');
  installRuntime(deps.log, metricsAddress);
  // The dispatcher shares the worker's connection, which an eager start needs.
  const connection = await NativeConnection.connect(connectionOptions).catch(
    createConnectionErrorHandler(config),
  );
  teardown.add(() => connection.close());
  const client = await createTemporalClient(connection, config, deps.log);
  const workflowBundlePath = resolvePackagePath('dist/workflows.cjs');
  const worker = await createWorker({ connection, namespace, taskQueue, workflowBundlePath }, deps);
  const running = worker.run().catch(onFatal);
  teardown.add(() => {
    if (worker.getState() === 'RUNNING') worker.shutdown();
    return running;
  });

  for (const loop of [
    startDispatcher(client, taskQueue, deps),
    startAdmission(deps),
    startRetention(deps),
  ])
    teardown.add(() => loop.stop());
  return client;
}
