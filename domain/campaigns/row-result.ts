import { isSlotAcceptable } from '../bookings/slot.js';
import { describeRun } from '../goals/report.js';
import type { RunSnapshot } from '../plans/plan-snapshot.js';
import { computeRunResult } from '../publishing/run-result.js';
import type { FieldValues } from '../run-specs/fields.js';
import type { RunSpec } from '../run-specs/run-spec.js';
import type { Outcome } from '../runs/run.js';
import type { RowStatus } from './campaign.js';

export interface RowResult {
  status: RowStatus;
  note: string | null;
  newTime: string | null;
  result: FieldValues | null;
}

export const ROW_STATUS_BY_OUTCOME: Record<Exclude<Outcome, 'answered'>, RowStatus> = {
  no_answer: 'no_answer',
  wrong_person: 'no_answer',
  call_failed: 'failed',
  not_allowed: 'failed',
  unknown: 'failed',
  canceled: 'canceled',
  timed_out: 'too_late',
};

/** Derives a row's status from its latest Run. `confirmed` and `rescheduled` require a booking. */
export function computeRowResult(run: RunSnapshot, spec: RunSpec): RowResult {
  const { booking, bookingStatus, outcome, receipt } = run;
  const { result, error } = computeRunResult(run, spec);
  const buildRowResult = (
    status: RowStatus,
    note = error?.message ?? null,
    newTime: string | null = null,
  ): RowResult => ({ status, note, newTime, result });

  if (booking) {
    const { appointment_date, appointment_time } = booking.slot;
    if (!isSlotAcceptable(booking.slot, run.terms.acceptable.slice(0, 1))) {
      const rescheduled = buildRowResult(
        'rescheduled',
        describeRun(run),
        `${appointment_date} ${appointment_time}`,
      );
      return { ...rescheduled, result: null };
    }
    const isDisputed =
      booking.via === 'transcript' && error?.detail_code === 'claim_parse_mismatch';
    return isDisputed ? buildRowResult('needs_review') : buildRowResult('confirmed', null);
  }
  if (!outcome)
    return buildRowResult('needs_review', 'It is not known whether the call was placed.');
  if (bookingStatus === 'texting') return buildRowResult('calling', describeRun(run));
  if (run.detail === 'urgent') return buildRowResult('needs_review');
  if (bookingStatus === 'unsettled') return buildRowResult('needs_review', describeRun(run));
  if (run.detail === 'no_authority') return buildRowResult('canceled');
  if (outcome !== 'answered') return buildRowResult(ROW_STATUS_BY_OUTCOME[outcome]);
  if (receipt?.offered_time && spec.agreement) {
    const requestedTime = receipt.offered_time.value.replace('T', ' ');
    return buildRowResult(
      'new_time_requested',
      'They asked for another time, which is not booked.',
      requestedTime,
    );
  }
  if (bookingStatus === 'not_booked' || error?.code === 'declined')
    return buildRowResult('declined');
  return buildRowResult(result ? 'answered' : 'needs_review');
}
