import * as z from 'zod';
import type { Turn } from '../common/transcript.js';
import type { RunSpec } from '../run-specs/run-spec.js';
import type { CallNotes } from './call-notes.js';

/** `RUN_TRANSITIONS` lists the allowed changes. */
export const RunStage = z.enum([
  'queued',
  'admitted',
  'dialing',
  'placed',
  'parked',
  'ended',
  'done',
]);
export type RunStage = z.infer<typeof RunStage>;

export const UNDIALLED_STAGES: RunStage[] = ['queued', 'admitted'];
export const ACTIVE_CALL_STAGES: RunStage[] = ['dialing', 'placed'];

export const RunSource = z.enum(['interactive', 'published', 'inbound']);
export type RunSource = z.infer<typeof RunSource>;

export const Outcome = z.enum([
  'answered',
  'no_answer',
  'wrong_person',
  'call_failed',
  'canceled',
  'timed_out',
  'not_allowed',
  'unknown',
]);
export type Outcome = z.infer<typeof Outcome>;

/** How a call ended. `detail` is a short code. */
export interface CallEnd {
  outcome: Outcome;
  detail: string | null;
}

/**
 * The result of a call that could agree to a time (`booked`, `not_booked`) or to an action (`agreed`,
 * `not_agreed`). Only the two negative values allow a retry.
 */
export const BookingStatus = z.enum([
  'booked',
  'not_booked',
  'agreed',
  'not_agreed',
  'texting',
  'unsettled',
]);
export type BookingStatus = z.infer<typeof BookingStatus>;

export const RunStatus = z.enum([
  'queued',
  'in_progress',
  'parked',
  'completed',
  'failed',
  'canceled',
]);
export type RunStatus = z.infer<typeof RunStatus>;

export function getRunStatus({
  stage,
  outcome,
}: {
  stage: RunStage;
  outcome: Outcome | null;
}): RunStatus {
  if (UNDIALLED_STAGES.includes(stage)) return 'queued';
  if (stage === 'parked') return 'parked';
  if (stage !== 'done') return 'in_progress';
  if (outcome === 'answered') return 'completed';
  return outcome === 'canceled' ? 'canceled' : 'failed';
}

const END_BY_CARRIER_STATUS: Record<string, CallEnd> = {
  busy: { outcome: 'no_answer', detail: 'busy' },
  'no-answer': { outcome: 'no_answer', detail: 'no_human_answered' },
  canceled: { outcome: 'canceled', detail: null },
  failed: { outcome: 'call_failed', detail: 'carrier_failed' },
};

/** The carrier also reports `completed` for voicemail, so the transcript decides the outcome. */
export function classifyCallEnd(
  carrierStatus: string,
  turns: Turn[],
  notes: CallNotes | null,
): CallEnd {
  if (!turns.some(({ speaker }) => speaker === 'user')) {
    const silenceDetail = notes?.answered_by === 'fax' ? 'fax' : 'nobody_spoke';
    // Null `notes` means that no voice session connected, so a person may have answered.
    const connectedEnd: CallEnd = notes
      ? {
          outcome: 'no_answer',
          detail: notes.answered_by === 'voicemail' ? 'voicemail' : silenceDetail,
        }
      : { outcome: 'call_failed', detail: 'agent_not_connected' };
    return END_BY_CARRIER_STATUS[carrierStatus] ?? connectedEnd;
  }
  if (notes?.ending === 'wrong_person') return { outcome: 'wrong_person', detail: null };
  const machineType = ['voicemail', 'fax', 'menu', 'screener'].find(
    (kind) => kind === notes?.answered_by,
  );
  if (machineType) return { outcome: 'no_answer', detail: machineType };
  return { outcome: 'answered', detail: notes?.ending === 'done' ? null : (notes?.ending ?? null) };
}

/** Reserved for the model's turns, the receipt and the annotations, until the actual usage is known. */
const MODEL_ALLOWANCE_USD = 0.25;

/** Carriers bill each started minute. */
export const computeCarrierCost = (seconds: number, usdPerMinute: number): number =>
  Math.ceil(seconds / 60) * usdPerMinute;

/** The extra call duration allowed for the conversation after a transfer. */
const TRANSFER_SECONDS = 20 * 60;

type CallDurationLimits = Pick<RunSpec, 'max_seconds' | 'transfer'>;

/** The time limit that the carrier enforces on an outbound call. */
export const getMaxCallSeconds = ({ max_seconds, transfer }: CallDurationLimits): number =>
  max_seconds + (transfer ? TRANSFER_SECONDS : 0);

export const computeMaxCallCost = (spec: CallDurationLimits, usdPerMinute: number): number =>
  computeCarrierCost(getMaxCallSeconds(spec), usdPerMinute) + MODEL_ALLOWANCE_USD;

const DETAIL_DESCRIPTIONS: Record<string, string> = {
  busy: 'the line was busy',
  voicemail: 'voicemail answered',
  fax: 'a fax answered',
  menu: 'the phone menu led to nobody',
  screener: 'a call screener answered, and nobody picked up',
  nobody_spoke: 'the call connected, but nobody spoke',
  agent_not_connected:
    'the call connected, but the agent could not join it (run `ringfence doctor`)',
  carrier_unavailable: 'the carrier would not take the call',
  invalid_number: 'the number is not a valid one',
  restricted_number: 'emergency, short-code and premium numbers are never called',
  country_not_allowed: "the number's country is not among RINGFENCE_ALLOWED_COUNTRIES",
  do_not_call: 'the number is on your do-not-call list',
  number_cap: 'the number has had its limit of calls for the day',
  spend_cap: 'the approved spend is used up',
  no_authority: 'its approval no longer holds',
  erased: 'its record is erased',
};

const OUTCOME_DESCRIPTIONS: Record<Outcome, string> = {
  answered: 'the call was answered',
  no_answer: 'nobody answered',
  wrong_person: 'someone else answered',
  call_failed: 'the call failed',
  canceled: 'the call was canceled',
  timed_out: 'the call could not be placed before its deadline',
  not_allowed: 'the call is not allowed',
  unknown: 'it is not known whether the call was placed',
};

export function describeCallEnd({ outcome, detail }: CallEnd): string {
  const carrierErrorCode = detail?.match(/^twilio_(\d+)$/)?.[1];
  if (carrierErrorCode) return `Twilio refused the call with error ${carrierErrorCode}`;
  return DETAIL_DESCRIPTIONS[detail ?? ''] ?? OUTCOME_DESCRIPTIONS[outcome];
}
