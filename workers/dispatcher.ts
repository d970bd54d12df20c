import {
  WorkflowExecutionAlreadyStartedError,
  type Client,
  type WorkflowStartOptions,
} from '@temporalio/client';
import { subscribeToAdmission } from '../services/common/admission-wakeup.js';
import type { Deps } from '../services/common/deps.js';
import { dispatchOutbox, subscribeToOutbox } from '../services/common/outbox.js';
import type { Envelope } from '../services/common/records.js';
import { admitRuns } from '../services/runs/admit-runs.js';
import { startLoop, type Loop } from './loop.js';
import { buildStartOptions, toWorkflowTarget } from './start-options.js';

const BATCH_SIZE = 50;
/**
 * An unacknowledged row is redelivered after this long, such as after a crash or a Temporal outage.
 */
const LEASE_MS = 5000;

/** Returns false if the workflow id is already in use, by a running or completed workflow. */
const isAccepted = (request: Promise<unknown>): Promise<boolean> =>
  request.then(
    () => true,
    (error: unknown) => {
      if (error instanceof WorkflowExecutionAlreadyStartedError) return false;
      throw error;
    },
  );

/** Uses signal-with-start, so rows may be delivered in any order and more than once. */
async function deliverEnvelope(
  { workflow }: Client,
  taskQueue: string,
  envelope: Envelope,
): Promise<void> {
  const { type, signal, subject } = envelope;
  const options: WorkflowStartOptions = {
    ...buildStartOptions(taskQueue, toWorkflowTarget(envelope)),
    workflowIdReusePolicy: 'ALLOW_DUPLICATE_FAILED_ONLY',
  };
  // An admitted Run rarely has a workflow yet, and an eager start skips the task queue.
  const started =
    signal === 'admitted' &&
    (await isAccepted(workflow.start(type, { ...options, requestEagerStart: true })));
  // A rejection means that the workflow has completed, so the signal is obsolete.
  if (!started)
    await isAccepted(workflow.signalWithStart(type, { ...options, signal, signalArgs: [subject] }));
}

/** Turns outbox rows into workflow starts and signals. */
export function startDispatcher(client: Client, taskQueue: string, deps: Deps): Loop {
  const sendEnvelope = (envelope: Envelope): Promise<void> =>
    client.withDeadline(Date.now() + LEASE_MS, () => deliverEnvelope(client, taskQueue, envelope));
  return startLoop({
    name: 'outbox',
    minIntervalMs: 5,
    log: deps.log,
    onWake: (listener) => subscribeToOutbox(deps, listener),
    async step() {
      const rowCount = await dispatchOutbox(
        deps,
        { limit: BATCH_SIZE, leaseMs: LEASE_MS },
        sendEnvelope,
      );
      return rowCount === BATCH_SIZE ? 0 : undefined;
    },
  });
}

/** Admits queued Runs as lines become free, so that no workflow has to poll for one. */
export function startAdmission(deps: Deps): Loop {
  return startLoop({
    name: 'admission',
    minIntervalMs: 50,
    log: deps.log,
    onWake: (listener) => subscribeToAdmission(deps, listener),
    step: () => admitRuns(deps),
  });
}
