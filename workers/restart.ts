import {
  ScheduleNotFoundError,
  WorkflowNotFoundError,
  type Client,
  type WorkflowExecutionDescription,
} from '@temporalio/client';
import { buildWorkflowId, SIGNALS } from '../domain/common/workflow-signals.js';
import type { UnfinishedWorkflow } from '../services/common/records.js';
import {
  buildStartOptions,
  GOAL_ID_ATTRIBUTE,
  toWorkflowTarget,
  type WorkflowTarget,
} from './start-options.js';

const BATCH_SIZE = 50;

/** Temporal's lists are eventually consistent, so a listed item may no longer exist. */
function ignoreNotFound(error: unknown): undefined {
  if (!(error instanceof WorkflowNotFoundError || error instanceof ScheduleNotFoundError))
    throw error;
}

async function mapInBatches<Item, Result>(
  items: Item[],
  mapItem: (item: Item) => Promise<Result>,
): Promise<Result[]> {
  const results: Result[] = [];
  for (let offset = 0; offset < items.length; offset += BATCH_SIZE)
    results.push(...(await Promise.all(items.slice(offset, offset + BATCH_SIZE).map(mapItem))));
  return results;
}

/** Each restarted `reviews` workflow recreates its Schedule, if its row still asks for one. */
async function deleteSchedules(client: Client, taskQueue: string): Promise<void> {
  for await (const { scheduleId } of client.schedule.list()) {
    const schedule = client.schedule.getHandle(scheduleId);
    await schedule
      .describe()
      .then(({ action }) => (action.taskQueue === taskQueue ? schedule.delete() : undefined))
      .catch(ignoreNotFound);
  }
}

async function listRunningWorkflowIds(client: Client, taskQueue: string): Promise<string[]> {
  const workflowIds = [];
  const query = `TaskQueue = ${JSON.stringify(taskQueue)} AND ExecutionStatus = "Running"`;
  for await (const { workflowId } of client.workflow.list({ query })) workflowIds.push(workflowId);
  return workflowIds;
}

/** One request terminates a running workflow and starts its replacement, so a crash loses neither. */
async function startReplacements(
  client: Client,
  taskQueue: string,
  targets: WorkflowTarget[],
): Promise<void> {
  await mapInBatches(targets, (target) =>
    client.workflow.start(target.type, {
      ...buildStartOptions(taskQueue, target),
      workflowIdReusePolicy: 'ALLOW_DUPLICATE',
      workflowIdConflictPolicy: 'TERMINATE_EXISTING',
    }),
  );
}

/**
 * After a restore, workflows are ahead of the database: some refer to rows that no longer exist, and
 * some have completed for rows that are unfinished again. Workflows hold no state of their own, so
 * this terminates them all and starts one for each unfinished row.
 */
export async function restartWorkflowsAfterRestore(
  client: Client,
  taskQueue: string,
  unfinished: UnfinishedWorkflow[],
): Promise<void> {
  await deleteSchedules(client, taskQueue);
  await mapInBatches(await listRunningWorkflowIds(client, taskQueue), (workflowId) =>
    client.workflow
      .getHandle(workflowId)
      .terminate('The database was restored from a backup.')
      .catch(ignoreNotFound),
  );
  await startReplacements(client, taskQueue, unfinished.map(toWorkflowTarget));
}

/** Reads by id, which is strongly consistent, unlike the list. */
async function findRunningWorkflow(
  client: Client,
  workflowId: string,
): Promise<WorkflowExecutionDescription | undefined> {
  const description = await client.workflow.getHandle(workflowId).describe().catch(ignoreNotFound);
  return description?.status.name === 'RUNNING' ? description : undefined;
}

/** Returns undefined for a workflow type that is not one of ours. */
function toRestartTarget(description: WorkflowExecutionDescription): WorkflowTarget | undefined {
  const { workflowId, type } = description;
  const goalId = description.typedSearchAttributes.get(GOAL_ID_ATTRIBUTE);
  // A Schedule appends a timestamp to the workflow id, so the id does not give the argument.
  if (type === 'review' && goalId) return { workflowId, type, id: goalId, goalId };
  if (!(type in SIGNALS)) return undefined;
  return { workflowId, type, id: workflowId.slice(`${type}/`.length), goalId };
}

/** With a wrong `taskQueue`, the restart would move every workflow to a queue that no worker polls. */
async function assertSameTaskQueue(
  client: Client,
  taskQueue: string,
  { workflowId }: WorkflowTarget,
): Promise<void> {
  const actual = (await findRunningWorkflow(client, workflowId))?.taskQueue ?? taskQueue;
  if (actual === taskQueue) return;
  throw new Error(
    `Workflow ${workflowId} is on the task queue ${actual}, not ${taskQueue}. Set RINGFENCE_TASK_QUEUE to the workers' value.`,
  );
}

/**
 * Gives an empty history to every running workflow, and starts one for each unfinished row that has
 * none. Writes nothing to the database, and is safe to repeat. A signal that an old workflow had not
 * handled is not lost, because every workflow begins by reading its row. Returns the number started.
 */
export async function restartWorkflowsAfterUpgrade(
  client: Client,
  taskQueue: string,
  { unfinished, queuedRunIds }: { unfinished: UnfinishedWorkflow[]; queuedRunIds: string[] },
): Promise<number> {
  const targets = unfinished.map(toWorkflowTarget);
  if (targets[0]) await assertSameTaskQueue(client, taskQueue, targets[0]);
  await deleteSchedules(client, taskQueue);

  // A workflow can be running without an unfinished row. The two kinds that will be signalled again
  // are also looked up by id, in case the list lags: a deferred Run, and `reviews` with no cadence.
  const otherIds = new Set([
    ...(await listRunningWorkflowIds(client, taskQueue)),
    ...queuedRunIds.map((id) => buildWorkflowId('run', id)),
    ...unfinished.flatMap(({ type, id }) =>
      type === 'goal' ? buildWorkflowId('reviews', id) : [],
    ),
  ]);
  for (const { workflowId } of targets) otherIds.delete(workflowId);
  const otherTargets = await mapInBatches([...otherIds], async (workflowId) => {
    const description = await findRunningWorkflow(client, workflowId);
    return description && toRestartTarget(description);
  });

  const allTargets = [...targets, ...otherTargets.filter((target) => target !== undefined)];
  await startReplacements(client, taskQueue, allTargets);
  return allTargets.length;
}
