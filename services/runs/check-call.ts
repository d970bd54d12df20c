import { setTimeout as sleep } from 'node:timers/promises';
import { addMilliseconds } from '../../domain/common/date-time.js';
import { getNextCallingTime } from '../../domain/runs/calling-policy.js';
import { ACTIVE_CALL_STAGES, classifyCallEnd, type CallEnd } from '../../domain/runs/run.js';
import { isTerminalCallStatus, type CarrierCall } from '../../ports/carrier.js';
import type { Run } from '../../prisma/repositories/run-row.js';
import type { CoreDeps, Deps } from '../common/deps.js';
import { inferCallId } from './call-identity.js';
import { getCallProgress, getMsSinceClaim, type CallProgress } from './call-progress.js';
import { getRunTimeZones } from './dial-run.js';
import { endRun } from './end-run.js';
import { parkRun } from './finish-run.js';
import { getRun, type RunWithRelations } from './run-queries.js';

const CLOCK_SKEW_MS = 30_000;
/** Allows for ringing and a slow carrier, beyond the queue timeout and the call's time limit. */
const OVERDUE_MARGIN_MS = 5 * 60_000;
const FINALIZE_POLL_INTERVAL_MS = 25;

/** Reads the call's state from the carrier. A webhook only triggers this check. */
export async function checkCall(deps: Deps, runId: string): Promise<CallProgress> {
  const run = await getRun(deps, runId);
  const isActive = ACTIVE_CALL_STAGES.includes(run.stage);
  if (run.carrierCallId && (isActive || run.stage === 'parked'))
    await trackCall(deps, run, run.carrierCallId);
  else if (isActive) await reconcileDial(deps, run);
  return getCallProgress(deps, runId);
}

/** The workflow polls again soon, so a failed request is only logged. */
function logCarrierError({ log }: Deps, runId: string): (error: unknown) => null {
  return (error) => {
    log.warn({ err: error, runId }, 'carrier request failed');
    return null;
  };
}

/**
 * The carrier's call list is eventually consistent, so no match does not permit a redial. Parks the
 * Run after `reconcileTimeoutMs`.
 */
async function reconcileDial(deps: Deps, run: Run): Promise<void> {
  const since = addMilliseconds(run.claimedAt ?? run.createdAt, -CLOCK_SKEW_MS);
  const calls = await deps.carrier
    .listCallsTo(run.phone, since)
    .catch(logCarrierError(deps, run.id));
  await inferCallId(deps, run.id, calls?.map(({ id }) => id) ?? []);
  if (getMsSinceClaim(deps, run) > deps.timing.reconcileTimeoutMs) await parkRun(deps, run);
}

async function trackCall(deps: Deps, run: RunWithRelations, carrierCallId: string): Promise<void> {
  const { carrier, timing } = deps;
  const call = await carrier.findCall(carrierCallId).catch(logCarrierError(deps, run.id));
  // An inferred call may not be this Run's, so it neither ends the Run nor is hung up.
  if (call && isTerminalCallStatus(call.status)) {
    if (!run.callIdInferred) await recordCallEnd(deps, run, call);
    else if (getMsSinceClaim(deps, run) > timing.reconcileTimeoutMs) await parkRun(deps, run);
    return;
  }
  if (call && !run.callIdInferred && (await hasLostAuthority(deps, run, call)))
    await carrier.endCall(call).catch(logCarrierError(deps, run.id));

  const maxDurationMs =
    timing.carrierQueueTimeoutMs + run.runSpec.spec.max_seconds * 1000 + OVERDUE_MARGIN_MS;
  // A transferred call may outlast the agent's time limit.
  const isTransferred = call?.status === 'in-progress' && run.notes?.ending === 'transferred';
  if (getMsSinceClaim(deps, run) > maxDurationMs && !isTransferred) await parkRun(deps, run);
}

async function hasLostAuthority(
  deps: Deps,
  run: RunWithRelations,
  call: CarrierCall,
): Promise<boolean> {
  if (run.cancelRequested) return true;
  if (call.status !== 'queued') return false;
  const now = deps.clock.now();
  return (
    now >= run.deadline ||
    getMsSinceClaim(deps, run) > deps.timing.carrierQueueTimeoutMs ||
    getNextCallingTime(now, await getRunTimeZones(deps, run), deps.policy.hours) > now ||
    deps.store.suppressions.has(run.ownerId, run.phone)
  );
}

async function waitForFinalTranscript(
  { store, clock, timing }: CoreDeps,
  initial: Run,
): Promise<Run> {
  const deadline = addMilliseconds(clock.now(), timing.finalizeTimeoutMs);
  let run = initial;
  while (run.session > 0 && !run.transcriptFinalized && clock.now() < deadline) {
    await sleep(FINALIZE_POLL_INTERVAL_MS);
    run = await store.runs.get(run.id);
  }
  return run;
}

async function recordCallEnd(deps: CoreDeps, staleRun: Run, call: CarrierCall): Promise<void> {
  const { store } = deps;
  // A voice session may have opened or finished during the carrier request.
  const run = await waitForFinalTranscript(
    deps,
    call.status === 'completed' ? await store.runs.get(staleRun.id) : staleRun,
  );
  if (run.carrierCallId !== call.id) return;
  const turns = run.session > 0 ? await store.transcripts.listTurns(run.id) : [];
  let callEnd: CallEnd = classifyCallEnd(call.status, turns, run.notes);
  if (run.cancelRequested && !run.notes?.ending) callEnd = { outcome: 'canceled', detail: null };
  else if (callEnd.outcome === 'canceled')
    callEnd = { outcome: 'timed_out', detail: 'carrier_queue' };
  await endRun(deps, run.id, 'endCall', callEnd, call.durationSeconds);
}
