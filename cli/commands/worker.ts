import type { Command } from 'commander';
import express from 'express';
import { pino } from 'pino';
import { createLogger } from '../../adapters/logging/logger.js';
import { createReadinessHandler } from '../../api/operations/readiness.js';
import { LOOPBACK, startListener } from '../../bootstrap/listener.js';
import { createReplicaDeps } from '../../bootstrap/replica.js';
import { readSettings } from '../../bootstrap/settings.js';
import { Teardown } from '../../bootstrap/teardown.js';
import { hasExternalTemporal, loadTemporalConfig } from '../../bootstrap/temporal/connection.js';
import { startWorkers } from '../../bootstrap/workers.js';
import { pingDatabase } from '../../services/operations/installation-status.js';
import { exitWithError, printLine, printResult } from '../output.js';
import { parsePort, registerShutdownHandler } from '../service.js';

interface Options {
  port?: number;
  metricsPort?: number;
  json?: boolean;
}

async function runWorker({ port, metricsPort, ...options }: Options): Promise<void> {
  const settings = readSettings();
  const log = createLogger(settings.RINGFENCE_LOG_LEVEL, pino.destination(2));
  if (!hasExternalTemporal(settings))
    throw new Error('Set TEMPORAL_ADDRESS: replicas share one Temporal server.');
  const teardown = new Teardown();
  const listener = port === undefined ? undefined : await startListener(port);
  const deps = await createReplicaDeps(settings, log, teardown);
  const taskQueue = settings.RINGFENCE_TASK_QUEUE;
  const temporal = await startWorkers(loadTemporalConfig(settings), taskQueue, deps, {
    teardown,
    onFatal: exitWithError,
    metricsAddress: metricsPort ? `${LOOPBACK}:${metricsPort}` : undefined,
  });
  const readinessHandler = createReadinessHandler(teardown.signal, {
    database: () => pingDatabase(deps),
    temporal: () => temporal.workflowService.getSystemInfo({}),
  });
  listener?.server
    .removeAllListeners('request')
    .on('request', express().get('/readyz', readinessHandler));

  registerShutdownHandler(() => teardown.run(), exitWithError);
  printResult(options, { url: listener?.url, task_queue: taskQueue }, () =>
    printLine(`A worker is running on the task queue ${taskQueue}`),
  );
}

export function registerWorkerCommand(command: Command): void {
  command
    .option('--port <n>', 'serve /readyz on this loopback port', parsePort)
    .option(
      '--metrics-port <n>',
      "serve Temporal's worker metrics on this loopback port",
      parsePort,
    )
    .option('--json', 'print the address as JSON')
    .action(runWorker);
}
