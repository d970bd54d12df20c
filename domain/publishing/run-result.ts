import { isSlotAcceptable } from '../bookings/slot.js';
import { isTranscriptPartial, type RunSnapshot } from '../plans/plan-snapshot.js';
import type { RunSpec } from '../run-specs/run-spec.js';
import { getReceiptValues } from '../runs/receipt.js';
import { describeCallEnd, type Outcome } from '../runs/run.js';
import {
  getGoalRunStatus,
  replaceIdPrefix,
  type GoalRun,
  type RunError,
  type RunResult,
} from './goal-run.js';
import { getGoalSchemas, getSchemaValidator, requireTemplate } from './goal-schemas.js';

const ERROR_CODES: Record<Exclude<Outcome, 'answered'>, RunError['code']> = {
  no_answer: 'no_answer',
  wrong_person: 'no_answer',
  call_failed: 'call_failed',
  not_allowed: 'call_failed',
  unknown: 'call_failed',
  canceled: 'canceled',
  timed_out: 'timed_out',
};

const buildErrorResult = (
  code: RunError['code'],
  message: string,
  detail_code: string | null = null,
): RunResult => ({
  result: null,
  error: { code, message, detail_code },
});

type FinishedRun = Pick<
  RunSnapshot,
  | 'stage'
  | 'answeredAt'
  | 'transcriptFinalized'
  | 'transcriptHasGap'
  | 'outcome'
  | 'detail'
  | 'terms'
  | 'receipt'
  | 'verdict'
  | 'booking'
>;

/** Returns an error result if `claimsAgreement` contradicts the verdict or the proposed time. */
function findAgreementError(
  { verdict, booking, terms }: FinishedRun,
  claimsAgreement: boolean,
): RunResult | null {
  const allowedBooking = verdict?.decision === 'ALLOW' && booking;
  const isProposedSlot =
    allowedBooking && isSlotAcceptable(booking.slot, terms.acceptable.slice(0, 1));
  if (!claimsAgreement) {
    return isProposedSlot
      ? buildErrorResult(
          'result_invalid',
          'The transcript shows an agreement that the result does not.',
          'claim_parse_mismatch',
        )
      : null;
  }
  if (!allowedBooking)
    return buildErrorResult(
      'result_invalid',
      'The transcript does not prove the agreement.',
      verdict?.reason_code ?? null,
    );
  return isProposedSlot
    ? null
    : buildErrorResult(
        'result_invalid',
        'Another time than the one proposed was agreed.',
        'time_changed',
      );
}

/** The API result of a Run. It uses the gate's verdict, so a later SMS reply never changes it. */
export function computeRunResult(run: FinishedRun, spec: RunSpec): RunResult {
  const { outcome, detail, receipt } = run;
  if (run.stage !== 'done' || !outcome) return { result: null, error: null };
  if (outcome !== 'answered') {
    const message = describeCallEnd({ outcome, detail }).replace(/^./, (letter) =>
      letter.toUpperCase(),
    );
    return buildErrorResult(
      ERROR_CODES[outcome],
      `${message}.`,
      outcome === 'wrong_person' ? outcome : detail,
    );
  }
  if (detail === 'opted_out')
    return buildErrorResult('declined', 'The callee asked not to be called again.', detail);
  if (detail === 'urgent')
    return buildErrorResult(
      'result_invalid',
      'The callee said something urgent.',
      'urgent_content',
    );
  if (isTranscriptPartial(run))
    return buildErrorResult(
      'result_invalid',
      'The line dropped, so part of the call is missing.',
      'transcript_partial',
    );
  if (!receipt) return buildErrorResult('result_failed', 'The transcript could not be read.');

  const result = getReceiptValues(receipt);
  const isUnverified = (field: string): boolean =>
    receipt.unverified.some(({ name }) => name === field);
  // A required field with an "unknown" option takes that value when the call gave none.
  for (const { name, required, options } of spec.result_fields) {
    if (required && options.includes('unknown') && !isUnverified(name)) result[name] ??= 'unknown';
  }
  const { agreed_when } = requireTemplate(spec);
  const claimsAgreement = agreed_when?.values.some((value) => value === result[agreed_when.field]);
  // The value of an unverified outcome field is gone, so the receipt's outcome shows the claim.
  const hasRejectedClaim =
    agreed_when &&
    isUnverified(agreed_when.field) &&
    receipt.outcome === 'agreed' &&
    run.verdict?.decision !== 'ALLOW';
  const agreementError =
    agreed_when && findAgreementError(run, !!(claimsAgreement || hasRejectedClaim));
  if (agreementError) return agreementError;
  // Validates a copy: the validator applies schema defaults, which must not reach the result.
  const hasRequiredFields = spec.result_fields.every(
    ({ name, required }) => !required || name in result,
  );
  if (hasRequiredFields && getSchemaValidator(getGoalSchemas(spec).result_schema)({ ...result }))
    return { result, error: null };
  if (receipt.outcome === 'declined') return buildErrorResult('declined', 'The callee declined.');
  return hasRequiredFields
    ? buildErrorResult('result_invalid', 'The result does not fit the schema.', 'schema_mismatch')
    : buildErrorResult(
        'result_unavailable',
        'The call did not settle every required field.',
        'required_field_missing',
      );
}

type StoredRun = FinishedRun & {
  id: string;
  goalId: string;
  runSpec: { id: string; version: number; spec: RunSpec };
  createdAt: Date;
  endedAt: Date | null;
};

export function toGoalRunResponse(run: StoredRun): GoalRun {
  const { id, version, spec } = run.runSpec;
  return {
    object: 'goal_run',
    id: replaceIdPrefix('rgrp', run.id),
    goal_id: run.goalId,
    run_id: run.id,
    run_spec: { id, version },
    status: getGoalRunStatus(run),
    ...computeRunResult(run, spec),
    created_at: run.createdAt.toISOString(),
    completed_at: run.stage === 'done' ? (run.endedAt?.toISOString() ?? null) : null,
  };
}
