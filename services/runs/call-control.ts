import { addMilliseconds } from '../../domain/common/date-time.js';
import { findNumberRestriction, getNextCallingTime } from '../../domain/runs/calling-policy.js';
import {
  isTerminalCallStatus,
  type CallInstruction,
  type CarrierCallStatus,
} from '../../ports/carrier.js';
import type { Run } from '../../prisma/repositories/run-row.js';
import type { CoreDeps, Deps } from '../common/deps.js';
import { signalRuns } from '../common/outbox.js';
import { getRunTimeZones } from './dial-run.js';
import { cancelRuns } from './end-run.js';
import type { RunWithRelations } from './run-queries.js';

/** A call that keeps losing its voice session is ended. */
const MAX_SESSIONS = 5;
/** Otherwise the carrier would keep retrying a session that never opens, with the callee in silence. */
const MAX_FAILED_SESSIONS = 3;
/** A call that was dialled in time may ring for this long before it is answered. */
const MAX_RINGING_MS = 2 * 60_000;

export const HANG_UP: CallInstruction = { type: 'hang_up' };

/** Starts a voice session: when the call is answered, after a lost session, or after a failed transfer. */
export function connectAgent(
  { model }: Deps,
  run: RunWithRelations,
  { afterFailedTransfer = false } = {},
): CallInstruction {
  if (run.cancelRequested || run.session >= MAX_SESSIONS) return HANG_UP;
  model.warmUp();
  return {
    type: 'connect_agent',
    runToken: run.token,
    session: run.session,
    spec: run.runSpec.spec,
    afterFailedTransfer,
  };
}

/** A call that waited in the carrier's queue can ring long after its claim was checked. */
async function isStillAllowed(deps: Deps, run: RunWithRelations): Promise<boolean> {
  if (await deps.store.suppressions.has(run.ownerId, run.phone)) return false;
  const rangAt = addMilliseconds(deps.clock.now(), -MAX_RINGING_MS);
  if (run.claimedAt && run.claimedAt >= rangAt) return true;
  const zones = await getRunTimeZones(deps, run);
  return rangAt < run.deadline && getNextCallingTime(rangAt, zones, deps.policy.hours) <= rangAt;
}

export async function handleCallAnswered(
  deps: Deps,
  run: RunWithRelations,
): Promise<CallInstruction> {
  if (run.session > 0 || (await isStillAllowed(deps, run))) return connectAgent(deps, run);
  await cancelRuns(deps, { id: run.id }, { hangUp: true });
  return HANG_UP;
}

export async function handleTransferRequested(
  deps: Deps,
  run: RunWithRelations,
): Promise<CallInstruction> {
  const { carrier, policy, store } = deps;
  const phone = run.runSpec.spec.transfer?.phone;
  if (
    !phone ||
    findNumberRestriction(phone, policy.allowedCountries) ||
    (await store.suppressions.has(run.ownerId, phone))
  )
    return connectAgent(deps, run, { afterFailedTransfer: true });
  return { type: 'transfer', runToken: run.token, phone, callerId: carrier.fromNumber };
}

export async function handleSessionFailed(
  deps: Deps,
  run: RunWithRelations,
): Promise<CallInstruction> {
  // No speech is lost if no session has opened yet.
  await deps.store.runs.recordFailedSession(run.id, { hasGap: run.session > 0 });
  return run.failedSessionCount < MAX_FAILED_SESSIONS && !run.notes?.ending
    ? connectAgent(deps, run)
    : HANG_UP;
}

/** Stores a status callback. A terminal status signals the workflow, which then asks the carrier. */
export async function recordCallStatus(
  deps: CoreDeps,
  run: Run,
  sequence: number,
  status: CarrierCallStatus,
): Promise<void> {
  const { store, clock } = deps;
  const addEvent = (): Promise<boolean> =>
    store.runs.addCarrierEvent(run.id, sequence, status, clock.now());
  if (!isTerminalCallStatus(status)) return void (await addEvent());
  await store.transaction(async () => {
    if (await addEvent()) await signalRuns(deps, [run], 'callChanged');
  });
}
