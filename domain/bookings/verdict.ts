import * as z from 'zod';
import { Slot } from './slot.js';

export const Check = z.object({
  id: z.enum(['E1', 'E2', 'E3', 'E4', 'E5', 'E6', 'E7']),
  outcome: z.enum(['pass', 'fail', 'not_applicable', 'not_reached']),
  detail: z.string(),
  /** Indexes of the transcript turns that decide the check. */
  turns: z.array(z.number().int()),
});
export type Check = z.infer<typeof Check>;

export const ReasonCode = z.enum([
  'allow_clean',
  'call_not_completed',
  'claim_absent',
  'claim_low_confidence',
  'transcript_partial',
  'self_correction',
  'multi_time_mention',
  'relative_date_ambiguity',
  'no_parseable_target',
  'multiple_targets',
  'claim_parse_mismatch',
  'no_explicit_confirmation',
  'slot_lost',
  'hold_expired',
  'fixture_block',
  'fixture_force_sms',
  'malformed_input',
  'unsupported_language',
  'urgent_content',
  'partial_readback',
  'hedged_reply',
  'unrecognised_reply',
  'declined',
  'retracted',
  'booking_failed',
  'waitlisted',
  'machine_answered',
  'wrong_person',
  'weekday_contradiction',
  'ambiguous_time',
  'other_time_zone',
  'daylight_saving_change',
  'hold_unverified',
  'term_mismatch',
  'objection_raised',
]);
export type ReasonCode = z.infer<typeof ReasonCode>;

export const Verdict = z.object({
  decision: z.enum(['ALLOW', 'BLOCK']),
  reason_code: ReasonCode,
  reason_detail: z.string(),
  /** On BLOCK, the value that the callee most likely meant, to confirm on a second channel. */
  repair_target: Slot.nullable(),
  /** True if the call claimed success and the transcript does not support the claim. */
  ghost_booking_prevented: z.boolean(),
  checks: z.array(Check),
});
export type Verdict = z.infer<typeof Verdict>;
