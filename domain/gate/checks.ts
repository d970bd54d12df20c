import type { Slot } from '../bookings/slot.js';
import type { Check, ReasonCode } from '../bookings/verdict.js';
import type { CallSnapshot } from '../common/call-snapshot.js';
import { isSameZone } from './calendar.js';
import type { GateInput, Pattern } from './input.js';

/** A check, with the reason that it gives for a BLOCK if it failed. */
export interface CheckResult extends Check {
  code?: ReasonCode;
}

export const passCheck = (id: Check['id'], detail: string, turns: number[] = []): CheckResult => ({
  id,
  outcome: 'pass',
  detail,
  turns,
});
export const failCheck = (
  id: Check['id'],
  code: ReasonCode,
  detail: string,
  turns: number[] = [],
): CheckResult => ({ id, outcome: 'fail', detail, turns, code });
export const buildNotReachedCheck = (id: Check['id']): CheckResult => ({
  id,
  outcome: 'not_reached',
  detail: 'An earlier check left nothing to check.',
  turns: [],
});

const RECHECK_FRESH_SECONDS = 60;
const CLOCK_SKEW_SECONDS = 5;
const TRUSTED_CONFIDENCE = ['high', 'very_high', 'very high', 'medium', 'moderate'];

export function checkClaim({
  status,
  task_completed,
  confidence,
  partial,
}: CallSnapshot): CheckResult {
  if (status !== 'completed')
    return failCheck('E1', 'call_not_completed', 'The call\'s status is not "completed".');
  if (task_completed !== true)
    return failCheck('E1', 'claim_absent', 'The call does not claim its task done.');
  if (!TRUSTED_CONFIDENCE.includes(confidence ?? '')) {
    return failCheck('E1', 'claim_low_confidence', 'The claim comes with low confidence, or none.');
  }
  if (partial) return failCheck('E1', 'transcript_partial', 'The transcript is incomplete.');
  return passCheck('E1', `The call claims its task done, with ${confidence} confidence.`);
}

export function formatSlot(slot: Slot): string {
  const end = slot.appointment_end_time ? `–${slot.appointment_end_time}` : '';
  return `${slot.appointment_date} ${slot.appointment_time}${end} ${slot.timezone}`;
}

export function checkMatch(said: Slot, intended: Slot, turns: number[]): CheckResult {
  const same =
    said.appointment_date === intended.appointment_date &&
    said.appointment_time === intended.appointment_time &&
    said.appointment_end_time === intended.appointment_end_time &&
    isSameZone(said.timezone, intended.timezone);
  if (same) return passCheck('E3', 'That is the value to be written.', turns);
  const detail = `The call says ${formatSlot(said)}, but ${formatSlot(intended)} would be written.`;
  return failCheck('E3', 'claim_parse_mismatch', detail, turns);
}

export function checkHold({ hold, now }: Pick<GateInput, 'hold' | 'now'>): CheckResult {
  if (!hold) return { id: 'E6', outcome: 'not_applicable', detail: 'No hold is named.', turns: [] };
  const { recheck, expires_at } = hold;
  if (recheck?.status === 'lost')
    return failCheck('E6', 'slot_lost', 'The re-check found the slot taken.');
  const isExpired =
    now !== undefined && expires_at !== undefined && Date.parse(expires_at) <= Date.parse(now);
  if (isExpired || recheck?.status === 'expired')
    return failCheck('E6', 'hold_expired', 'The hold has expired.');
  if (!recheck) return failCheck('E6', 'hold_unverified', 'The hold was not re-checked.');
  if (recheck.status === 'failed')
    return failCheck('E6', 'hold_unverified', 'The re-check failed.');
  if (!now)
    return failCheck('E6', 'hold_unverified', 'Without "now", the age of the re-check is unknown.');
  const age = (Date.parse(now) - Date.parse(recheck.checked_at)) / 1000;
  if (age > RECHECK_FRESH_SECONDS || age < -CLOCK_SKEW_SECONDS) {
    return failCheck(
      'E6',
      'hold_unverified',
      `The re-check is not from the last ${RECHECK_FRESH_SECONDS} seconds.`,
    );
  }
  return passCheck('E6', 'A fresh re-check shows the hold in place.');
}

export function checkPatterns(patterns: Pattern[], signs: Set<string>): CheckResult {
  const matching = patterns.filter((pattern) => pattern.signs.every((sign) => signs.has(sign)));
  const pattern = matching.find(({ action }) => action === 'block') ?? matching[0];
  if (!pattern) return passCheck('E7', 'No learned pattern matches.');
  const code = pattern.action === 'block' ? 'fixture_block' : 'fixture_force_sms';
  return failCheck('E7', code, `The call matches a learned pattern: ${pattern.signs.join(', ')}.`);
}
