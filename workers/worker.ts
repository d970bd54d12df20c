import { Worker, type NativeConnection } from '@temporalio/worker';
import { createActivities } from '../activities/index.js';
import type { Deps } from '../services/common/deps.js';

export interface WorkerOptions {
  connection: NativeConnection;
  namespace: string;
  taskQueue: string;
  /** Written by scripts/build.ts. */
  workflowBundlePath: string;
}

export function createWorker(
  { workflowBundlePath, ...temporal }: WorkerOptions,
  deps: Deps,
): Promise<Worker> {
  return Worker.create({
    ...temporal,
    workflowBundle: { codePath: workflowBundlePath },
    activities: createActivities(deps),
    // Most Goals are idle, and replaying a short history costs less than keeping them all.
    maxCachedWorkflows: 400,
    // How long a dead worker's workflows wait before another takes them.
    stickyQueueScheduleToStartTimeout: '3 seconds',
    shutdownGraceTime: '5 seconds',
  });
}
