import * as z from 'zod';
import { Usage } from '../../domain/accounts/model-usage.js';
import { Action } from '../../domain/bookings/action.js';
import { LocalDate, LocalTime, Slot } from '../../domain/bookings/slot.js';
import { TextStatus } from '../../domain/bookings/text-status.js';
import { Verdict } from '../../domain/bookings/verdict.js';
import { Turn } from '../../domain/common/transcript.js';
import { DriftCard } from '../../domain/drift/card.js';
import { RunSpecRef } from '../../domain/run-specs/run-spec.js';
import { AnnotationStatus, CallAnnotations } from '../../domain/runs/call-annotations.js';
import { AnsweredBy } from '../../domain/runs/call-notes.js';
import { Receipt } from '../../domain/runs/receipt.js';
import { BookingStatus, Outcome, RunSource, RunStatus } from '../../domain/runs/run.js';
import {
  ANY_SCOPE,
  createListSchema,
  defineEndpoint,
  PaginationQuery,
  Timestamp,
} from './endpoint.js';

export { FACT_REASON_DESCRIPTIONS, type FactStatus } from '../../domain/facts/fact-status.js';
export { MISSING_ANNOTATION_NOTICES } from '../../domain/runs/call-annotations.js';

export const RunResponse = z.object({
  id: z.string(),
  goal_id: z.string(),
  source: RunSource,
  step_id: z.string().nullable(),
  attempt: z.int(),
  run_spec: RunSpecRef,
  title: z.string().describe("Its script's title."),
  timezone: z.string(),
  may_book: z.boolean(),
  phone: z.string(),
  callee_name: z.string().nullable(),
  status: RunStatus,
  outcome: Outcome.nullable(),
  /** The reason for `outcome` or, while the Run is queued, what it is waiting for. */
  detail_code: z.string().nullable(),
  summary: z.string().nullable(),
  not_before: Timestamp.nullable(),
  receipt: Receipt.nullable(),
  verification: Verdict.nullable(),
  standing: BookingStatus.nullable(),
  booking: Slot.extend({ via: z.string() }).nullable(),
  action: Action.extend({
    fee: z.number().nullable().describe('The fee that was agreed, if the gate verified it.'),
  })
    .nullable()
    .describe('The action that the call may agree to. `standing` says whether it did.'),
  text_question: z
    .object({ status: TextStatus, slot: Slot, reply: z.string().nullable() })
    .nullable(),
  cost_usd: z.number().nullable(),
  stand_in: z.boolean(),
  created_at: Timestamp,
  completed_at: Timestamp.nullable(),
});
export type RunResponse = z.infer<typeof RunResponse>;

export const RunDetail = RunResponse.extend({
  transcript: z.array(Turn),
  transcript_partial: z.boolean(),
  answered_by: AnsweredBy.nullable(),
  annotations: CallAnnotations.nullable(),
  annotation_status: AnnotationStatus.nullable().describe('Null if the annotator was not asked.'),
  drift: DriftCard.nullable(),
  suggested_goal: z.string().nullable(),
  latencies_ms: z.array(z.number()),
  usage: Usage.nullable(),
  seconds: z.number().nullable(),
});
export type RunDetail = z.infer<typeof RunDetail>;

export const listRuns = defineEndpoint({
  method: 'GET',
  path: '/v1/runs',
  summary: 'List calls, newest first',
  scopes: ANY_SCOPE,
  query: PaginationQuery.extend({ goal_id: z.string().optional() }),
  response: createListSchema(RunResponse),
});

export const getRun = defineEndpoint({
  method: 'GET',
  path: '/v1/runs/:id',
  summary: 'A call with its transcript, annotations, verdict, drift card and cost',
  scopes: ANY_SCOPE,
  response: RunDetail,
});

export const cancelRun = defineEndpoint({
  method: 'POST',
  path: '/v1/runs/:id/cancel',
  summary: 'Cancel a queued call, or hang up a live one',
  scopes: ANY_SCOPE,
  response: RunResponse,
});

export const settleRun = defineEndpoint({
  method: 'POST',
  path: '/v1/runs/:id/settle',
  summary: 'Say what became of an unverified agreement or a dial of unknown fate',
  scopes: ['approve'],
  body: z
    .strictObject({
      booked: z
        .strictObject({ date: LocalDate, time: LocalTime })
        .nullable()
        .optional()
        .describe('Null if nothing is booked.'),
      agreed: z.boolean().optional().describe('Instead of `booked`, if the Run has an `action`.'),
    })
    .refine(
      ({ booked, agreed }) => (booked === undefined) !== (agreed === undefined),
      'Expected exactly one of booked and agreed',
    ),
  response: RunResponse,
});

export const getBookingFile = defineEndpoint({
  method: 'GET',
  path: '/v1/runs/:id/booking.ics',
  summary: "A call's verified booking, as a calendar file",
  scopes: ANY_SCOPE,
  contentType: 'text/calendar',
  response: z.string(),
});
