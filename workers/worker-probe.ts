import { setTimeout as sleep } from 'node:timers/promises';
import type { Client, WorkflowHandleWithFirstExecutionRunId } from '@temporalio/client';

/** No release defines this workflow type: a worker that takes its task only fails that task. */
const PROBE_TYPE = 'upgradeProbe';
const POLL_INTERVAL_MS = 200;
const VISIBILITY_TIMEOUT_MS = 60_000;

export interface WorkerProbeOptions {
  taskQueue: string;
  /** The minimum time for which to watch for a worker before `work` starts. */
  probeDurationMs: number;
}

/** Maps each worker's identity to the time of its last poll for a workflow task. */
async function getLastPollTimes(client: Client, taskQueue: string): Promise<Map<string, string>> {
  const { pollers } = await client.workflowService.describeTaskQueue({
    namespace: client.options.namespace,
    taskQueue: { name: taskQueue },
  });
  return new Map(
    pollers.map(({ identity, lastAccessTime }) => [identity ?? '', JSON.stringify(lastAccessTime)]),
  );
}

async function isListed(
  client: Client,
  { firstExecutionRunId }: WorkflowHandleWithFirstExecutionRunId,
): Promise<boolean> {
  return (await client.workflow.count(`RunId = "${firstExecutionRunId}"`)).count > 0;
}

/**
 * Runs `work`, and throws if a worker polls `taskQueue` before or during it. Temporal lists a dead
 * worker as a poller for minutes, so this starts a probe workflow: an idle worker takes its task, and
 * a busy one advances its poll time. `work` starts only once the probe appears in the workflow list,
 * so that the list has had time to show what the last worker started.
 */
export async function withWorkersStopped<T>(
  client: Client,
  { taskQueue, probeDurationMs }: WorkerProbeOptions,
  work: () => Promise<T>,
): Promise<T> {
  const initialPollTimes = await getLastPollTimes(client, taskQueue);
  const probe = await client.workflow.start(PROBE_TYPE, {
    taskQueue,
    workflowId: `${PROBE_TYPE}/${taskQueue}`,
    // Both options clean up a probe that a crash left behind.
    workflowIdConflictPolicy: 'TERMINATE_EXISTING',
    workflowExecutionTimeout: '1 hour',
  });

  async function assertNoWorker(): Promise<void> {
    const { events } = await probe.fetchHistory();
    const pollTimes = await getLastPollTimes(client, taskQueue);
    const [identity] = [
      ...(events ?? []).flatMap(
        (event) => event.workflowTaskStartedEventAttributes?.identity ?? [],
      ),
      ...[...pollTimes.keys()].filter((key) => pollTimes.get(key) !== initialPollTimes.get(key)),
    ];
    if (identity === undefined) return;
    throw new Error(
      `Worker ${identity} is still polling the task queue ${taskQueue}, and would run the restarted workflows with the previous release's code. Stop every worker, then run this again. The APIs can stay up.`,
    );
  }

  try {
    const startedAt = Date.now();
    while (Date.now() - startedAt < probeDurationMs || !(await isListed(client, probe))) {
      if (Date.now() - startedAt > VISIBILITY_TIMEOUT_MS) {
        throw new Error(
          `Temporal's workflow list is more than ${VISIBILITY_TIMEOUT_MS / 1000} s behind. Run this again once it has caught up.`,
        );
      }
      await sleep(POLL_INTERVAL_MS);
      await assertNoWorker();
    }
    const result = await work();
    await assertNoWorker();
    return result;
  } finally {
    // If this fails, the execution timeout ends the probe.
    await probe.terminate('The probe has finished.').catch(() => undefined);
  }
}
