import { addMilliseconds } from '../../domain/common/date-time.js';
import type { SignalName, WorkflowType } from '../../domain/common/workflow-signals.js';
import type { Envelope } from '../../prisma/repositories/outbox.js';
import type { RunRef } from '../../prisma/repositories/run-row.js';
import type { CoreDeps } from './deps.js';

interface WorkflowSignal<Type extends WorkflowType> {
  id: string;
  signal: SignalName<Type>;
  /** The id of the row that the signal is about. Defaults to `id`. */
  subject?: string;
  goalId?: string;
}

const OUTBOX_TOPIC = 'outbox';

/** Call it in the transaction that stores the change, so that both commit or neither does. */
export async function enqueueSignals<Type extends WorkflowType>(
  { store, clock }: CoreDeps,
  type: Type,
  signals: WorkflowSignal<Type>[],
): Promise<void> {
  if (signals.length === 0) return;
  await store.outbox.add(
    signals.map((signal) => ({ type, ...signal, subject: signal.subject ?? signal.id })),
    clock.now(),
  );
  store.notify(OUTBOX_TOPIC);
}

export function signalGoal(
  deps: CoreDeps,
  goalId: string,
  signal: SignalName<'goal'>,
  subject?: string,
): Promise<void> {
  return enqueueSignals(deps, 'goal', [{ id: goalId, goalId, signal, subject }]);
}

export function signalRuns(
  deps: CoreDeps,
  runs: RunRef[],
  signal: SignalName<'run'>,
): Promise<void> {
  return enqueueSignals(
    deps,
    'run',
    runs.map(({ id, goalId }) => ({ id, goalId, signal })),
  );
}

export function subscribeToOutbox({ store }: CoreDeps, listener: () => void): () => void {
  return store.subscribe(OUTBOX_TOPIC, listener);
}

/**
 * Leases up to `limit` rows, sends them, and returns their count. A row whose `send` fails, or whose
 * process dies, is leased again after `leaseMs`.
 */
export async function dispatchOutbox(
  { store, clock }: CoreDeps,
  { limit, leaseMs }: { limit: number; leaseMs: number },
  send: (envelope: Envelope) => Promise<void>,
): Promise<number> {
  const now = clock.now();
  const rows = await store.outbox.lease(limit, now, addMilliseconds(now, leaseMs));
  const results = await Promise.allSettled(rows.map(({ envelope }) => send(envelope)));
  await store.outbox.delete(
    rows.filter((_, index) => results[index]?.status === 'fulfilled').map(({ id }) => id),
  );
  const failure = results.find((result) => result.status === 'rejected');
  if (failure) throw failure.reason;
  return rows.length;
}
