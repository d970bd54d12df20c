import * as z from 'zod';
import { Slot } from '../../domain/bookings/slot.js';
import { Verdict } from '../../domain/bookings/verdict.js';
import { Annotations } from '../../domain/common/annotations.js';
import { DriftCard } from '../../domain/drift/card.js';
import { Pattern } from '../../domain/gate/input.js';
import { PreviewInput } from '../../domain/gate/preview-input.js';
import { AnnotationStatus } from '../../domain/runs/call-annotations.js';
import {
  ANY_SCOPE,
  createListSchema,
  defineEndpoint,
  OkResponse,
  OWNER_SCOPES,
  OwnerText,
  Timestamp,
} from './endpoint.js';

const ProviderCall = z
  .unknown()
  .describe('A call with its transcript, in any shape that `ringfence verify` reads.');

const annotationFields = {
  annotations: Annotations.nullable().describe(
    "The annotator's marks. As `input.annotations`, they reproduce the verdict.",
  ),
  annotation_status: AnnotationStatus.nullable().describe('Null if the annotator was not asked.'),
};

export const verifyTranscript = defineEndpoint({
  method: 'POST',
  path: '/v1/verify',
  summary:
    "Run the gate on any call, with the annotator and the owner's patterns. Malformed input is BLOCK",
  scopes: ANY_SCOPE,
  body: z.object({ call: ProviderCall.optional(), input: z.unknown().optional() }),
  response: Verdict.extend(annotationFields),
});

export const previewVerification = defineEndpoint({
  method: 'POST',
  path: '/v1/verify/preview',
  summary: 'The task, result schema and checklist for a call that is yet to be placed',
  scopes: ANY_SCOPE,
  body: PreviewInput,
  response: z.looseObject({}),
});

export const auditTranscript = defineEndpoint({
  method: 'POST',
  path: '/v1/drift/analyze',
  summary: 'Audit whether a call kept to its goal (heuristic and advisory)',
  scopes: ANY_SCOPE,
  body: z.object({ call: ProviderCall, goal: OwnerText }),
  response: DriftCard,
});

export const craftTighterGoal = defineEndpoint({
  method: 'POST',
  path: '/v1/drift/craft',
  summary: 'Write a tighter goal',
  scopes: ANY_SCOPE,
  body: z.object({ goal: OwnerText, call: ProviderCall.optional() }),
  response: z.object({ goal: z.string() }),
});

export const PatternResponse = Pattern.extend({ id: z.string(), created_at: Timestamp });
export type PatternResponse = z.infer<typeof PatternResponse>;

export const savePattern = defineEndpoint({
  method: 'POST',
  path: '/v1/patterns',
  summary:
    'Save what the gate caught in a call, so that later calls like it are never just believed',
  scopes: OWNER_SCOPES,
  body: z.strictObject({ run_id: z.string(), action: Pattern.shape.action }),
  status: 201,
  response: PatternResponse,
});

export const listPatterns = defineEndpoint({
  method: 'GET',
  path: '/v1/patterns',
  summary: 'List the saved patterns',
  scopes: OWNER_SCOPES,
  response: createListSchema(PatternResponse),
});

export const removePattern = defineEndpoint({
  method: 'DELETE',
  path: '/v1/patterns/:id',
  summary: 'Remove a pattern',
  scopes: ['approve'],
  response: OkResponse,
});

export const getCalleCall = defineEndpoint({
  method: 'GET',
  path: '/v1/calle/calls/:id',
  summary: 'The verdict on a call that CALL-E placed',
  scopes: ANY_SCOPE,
  response: z.object({
    id: z.string(),
    verification: Verdict,
    drift: DriftCard,
    booking: Slot.nullable(),
    ...annotationFields,
  }),
});

export const getCalleBookingFile = defineEndpoint({
  method: 'GET',
  path: '/v1/calle/calls/:id/booking.ics',
  summary: 'The verified booking of a call that CALL-E placed, as a calendar file',
  scopes: ANY_SCOPE,
  contentType: 'text/calendar',
  response: z.string(),
});
