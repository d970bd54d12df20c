import { fileURLToPath } from 'node:url';
import { NativeConnection, Worker } from '@temporalio/worker';
import { createActivities } from '../../activities/index.js';
import type { Instance } from '../../bootstrap/instance.js';
import type { Env } from '../../bootstrap/settings.js';
import { Teardown } from '../../bootstrap/teardown.js';
import { isTerminalCallStatus, type CarrierCallStatus } from '../../ports/carrier.js';
import { enqueueSignals } from '../../services/common/outbox.js';
import { serveParentRpc } from '../support/child.js';
import { startInstance } from '../support/instance.js';

const teardown = new Teardown();

/**
 * Routes Runs to the baseline workflow on a default worker, and signals it on every status
 * callback.
 */
async function installBaselineWorkflow(
  { deps, temporal }: Instance,
  address: string | undefined,
): Promise<void> {
  const taskQueue = 'baseline-workflow';
  const connection = await NativeConnection.connect({ address });
  teardown.add(() => connection.close());
  const workflowsPath = fileURLToPath(new URL('baseline-workflow.ts', import.meta.url));
  const worker = await Worker.create({
    connection,
    taskQueue,
    workflowsPath,
    activities: createActivities(deps),
  });
  const running = worker.run();
  teardown.add(() => (worker.shutdown(), running));

  const { workflow } = temporal;
  const start = workflow.start.bind(workflow);
  const signalWithStart = workflow.signalWithStart.bind(workflow);
  workflow.start = ((type: string, options: Parameters<typeof start>[1]) =>
    start(type, { ...options, taskQueue, requestEagerStart: false })) as typeof start;
  workflow.signalWithStart = ((type: string, options: Parameters<typeof signalWithStart>[1]) =>
    signalWithStart(
      type,
      type === 'run' ? { ...options, taskQueue } : options,
    )) as typeof signalWithStart;

  const { store } = deps;
  const addCarrierEvent = store.runs.addCarrierEvent.bind(store.runs);
  store.runs.addCarrierEvent = (runId, sequence, status, receivedAt) =>
    store.transaction(async () => {
      if (!isTerminalCallStatus(status as CarrierCallStatus))
        await enqueueSignals(deps, 'run', [
          { id: runId, signal: 'callProgressed' as 'callChanged' },
        ]);
      return addCarrierEvent(runId, sequence, status, receivedAt);
    });
}

let instance: Instance;

export const rpcMethods = serveParentRpc(
  {
    async start(env: Env, isBaseline: boolean): Promise<{ url: string; apiKey: string }> {
      instance = await startInstance(env, teardown);
      // Use the real carrier's poll interval: the sandbox's shorter one would add load.
      instance.deps.timing.pollIntervalMs = 15_000;
      if (isBaseline) await installBaselineWorkflow(instance, env.TEMPORAL_ADDRESS);
      return { url: instance.url, apiKey: instance.apiKey };
    },
    async countHistoryEvents(runId: string): Promise<number> {
      const workflow = instance.temporal.workflow.getHandle(`run/${runId}`);
      await workflow.result();
      return (await workflow.describe()).historyLength;
    },
  },
  () => teardown.run(),
);
