import { randomUUID } from 'node:crypto';
import { activityInfo, ApplicationFailure } from '@temporalio/activity';
import { Client } from '@temporalio/client';
import { NativeConnection, Worker } from '@temporalio/worker';
import { expect, inject, onTestFinished, vi } from 'vitest';
import { createActivities, type Activities } from '../../../activities/index.js';
import { createLogger } from '../../../adapters/logging/logger.js';
import { installRuntime } from '../../../bootstrap/workers.js';
import type { SignalName, WorkflowType } from '../../../domain/common/workflow-signals.js';
import type { Deps } from '../../../services/common/deps.js';
import { listTimelineRows, listTimers } from './history.js';

export type ActivityMocks = {
  [Name in keyof Activities]?: (
    ...args: Parameters<Activities[Name]>
  ) => ReturnType<Activities[Name]> | Awaited<ReturnType<Activities[Name]>>;
};

/** The only argument of every workflow under test. */
export const ROW_ID = 'row_1';
/** A timer of this length never fires during a test, so only a signal ends the wait. */
export const HOUR_MS = 3600_000;

const taskQueue = `workflows-${randomUUID()}`;
const activityHandlers = new Map<string, (name: string, args: unknown[]) => unknown>();
let connection: NativeConnection;
let client: Client;
let worker: Worker;
let workerRun: Promise<void>;

export async function startWorker() {
  // Other test files in this process start Ringfence, which must find its own Runtime installed.
  installRuntime(createLogger('silent', process.stderr));
  connection = await NativeConnection.connect({ address: inject('sharedServers').temporalAddress });
  client = new Client({ connection });
  const activities = Object.keys(createActivities({} as Deps)).map((name) => [
    name,
    async (...args: unknown[]) =>
      activityHandlers.get(activityInfo().workflowExecution!.workflowId)!(name, args),
  ]);
  worker = await Worker.create({
    connection,
    taskQueue,
    workflowBundle: { codePath: 'dist/workflows.cjs' },
    activities: Object.fromEntries(activities),
  });
  workerRun = worker.run();
}

export async function stopWorker() {
  worker.shutdown();
  await workerRun;
  await connection.close();
}

/** A mock that returns `values` in order, and then repeats the last one. */
export const returnInOrder =
  <const Values extends unknown[]>(...values: Values) =>
  () =>
    (values.length > 1 ? values.shift() : values[0]) as Values[number];

/** A mock that fails without retries. A workflow handles that as it does exhausted retries. */
export const failWith = (code: string) => (): never => {
  throw ApplicationFailure.nonRetryable(code, code);
};

/** Starts a workflow on `mocks`. An activity without a mock succeeds and returns undefined. */
export async function startWorkflow<Type extends WorkflowType | 'review'>(
  type: Type,
  mocks: ActivityMocks,
) {
  const workflowId = `${type}/${randomUUID()}`;
  const calls: { name: string; args: unknown[] }[] = [];
  let takenCount = 0;
  activityHandlers.set(workflowId, (name, args) => {
    calls.push({ name, args });
    return mocks[name]?.(...args);
  });
  const handle = await client.workflow.start(type, { workflowId, taskQueue, args: [ROW_ID] });
  const fetchEvents = async () => (await handle.fetchHistory()).events ?? [];

  onTestFinished(async () => {
    if ((await handle.describe()).status.name === 'RUNNING') await handle.terminate();
    const unlabelledTimers = listTimers(await fetchEvents()).filter(({ summary }) => !summary);
    expect(unlabelledTimers, 'Every timer needs a summary for the Temporal UI').toEqual([]);
  });

  /** Idle means closed, or blocked on a signal or a timer. */
  const waitUntilIdle = () =>
    vi.waitUntil(
      async () => {
        const description = await handle.describe();
        const { pendingWorkflowTask, pendingActivities } = description.raw;
        return !pendingWorkflowTask && !pendingActivities?.length && description;
      },
      { timeout: 30_000, interval: 40 },
    );

  /** Waits until idle, and returns the names of the activities called since the previous take. */
  async function takeCalls() {
    await waitUntilIdle();
    const names = calls.slice(takenCount).map(({ name }) => name);
    takenCount = calls.length;
    return names;
  }

  return {
    handle,
    takeCalls,
    waitUntilIdle,
    /** Returns the activities that the signal causes. The workflow must be idle beforehand. */
    async sendSignal(name: SignalName<Type & WorkflowType>) {
      takenCount = calls.length;
      await handle.signal(name, ROW_ID);
      return takeCalls();
    },
    listArguments: (activity: keyof Activities) =>
      calls.filter(({ name }) => name === activity).map(({ args }) => args),
    getStatus: async () => (await waitUntilIdle()).status.name,
    hasContinuedAsNew: async () => (await waitUntilIdle()).runId !== handle.firstExecutionRunId,
    listTimers: async () => listTimers(await fetchEvents()),
    listTimelineRows: async () => listTimelineRows(await fetchEvents()),
    /** The retry limit that `activity` was scheduled with. 0 means unlimited. */
    getMaxAttempts: async (activity: keyof Activities) =>
      (await fetchEvents())
        .map((event) => event.activityTaskScheduledEventAttributes)
        .find((scheduled) => scheduled?.activityType?.name === activity)?.retryPolicy
        ?.maximumAttempts,
  };
}
