import { addMilliseconds } from '../../domain/common/date-time.js';
import type { Deps } from '../common/deps.js';
import { confirmCallId } from './call-identity.js';
import { getCallProgress, type CallProgress } from './call-progress.js';
import { claimDial, releaseDialClaim } from './claim-dial.js';
import { endRun } from './end-run.js';
import { getRun, type RunWithRelations } from './run-queries.js';

const MAX_UNSENT_ATTEMPTS = 8;

export const getRunTimeZones = (
  { phoneDirectory }: Deps,
  { phone, runSpec }: RunWithRelations,
): Promise<string[]> => phoneDirectory.getTimeZones(phone, runSpec.spec.timezone);

/** Sends one dial request if it obtains the claim, and none otherwise, so it is safe to retry. */
export async function dialRun(deps: Deps, runId: string): Promise<CallProgress> {
  const { carrier, policy, timing, clock } = deps;
  const callsAllDay = policy.hours.until - policy.hours.from === 24;
  const zones = callsAllDay ? [] : await getRunTimeZones(deps, await getRun(deps, runId));
  const claim = await claimDial(deps, runId, zones);
  if (!claim) return getCallProgress(deps, runId);

  const { run, timeLimitSeconds } = claim;
  const result = await carrier.dial({ to: run.phone, runToken: run.token, timeLimitSeconds });
  deps.log.info({ runId, outcome: result.outcome }, 'dialled');
  if (result.outcome === 'accepted') {
    if (await confirmCallId(deps, run, result.id))
      return { stage: 'placed', recheckMs: timing.pollIntervalMs };
  } else if (result.outcome === 'unsent' && run.unsentAttemptCount < MAX_UNSENT_ATTEMPTS) {
    await releaseDialClaim(
      deps,
      run,
      addMilliseconds(clock.now(), timing.initialRetryDelayMs * 2 ** run.unsentAttemptCount),
    );
  } else if (result.outcome !== 'unknown') {
    const detail = result.outcome === 'rejected' ? result.detail : 'carrier_unavailable';
    await endRun(deps, runId, 'fail', { outcome: 'call_failed', detail });
  }
  // After an unknown outcome the Run stays in `dialing`, and `checkCall` reconciles it.
  return getCallProgress(deps, runId);
}
