import { buildGateInput, computeVerdict, type FinishedCall } from './booking-status.js';
import type { Slot } from './slot.js';

/**
 * Whether the callee disputed something other than the time. A text states only `slot`, so a YES to
 * it would book despite a wrong name or an unmet condition.
 */
export function hasDisputeBeyondTime(call: FinishedCall, slot: Slot): boolean {
  const readBack = call.notes?.read_back ?? slot;
  // Assumes a claim, because `claim_absent` takes precedence over the transcript's reason.
  const claimedCall: FinishedCall = { ...call, receipt: { outcome: 'agreed', confidence: 'high' } };
  const { reason_code } = computeVerdict(claimedCall, {
    ...buildGateInput(call, slot),
    annotations: undefined,
  });
  const isSameStart =
    slot.appointment_date === readBack.appointment_date &&
    slot.appointment_time === readBack.appointment_time;
  return reason_code === 'term_mismatch' || (isSameStart && !!call.annotations?.objections.length);
}
