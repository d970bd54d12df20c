import * as z from 'zod';
import { Slot, TimeZone } from '../bookings/slot.js';
import { Term } from '../bookings/term.js';
import { ReasonCode } from '../bookings/verdict.js';
import { Annotations } from '../common/annotations.js';
import { isSign } from './signs.js';

export const MAX_SIGNS = 4;
const MAX_TERMS = 50;

const Instant = z.iso.datetime({ offset: true });

/** The signs of a blocked call. They come from the vocabulary, never from the transcript. */
export const Pattern = z.object({
  action: z.enum(['force_sms', 'block']),
  /** Why the call that it was learned from was blocked. */
  reason_code: ReasonCode,
  /** A later call matches when it shows every one of these. */
  signs: z
    .array(z.string().refine(isSign, 'Expected a sign that the grammar knows'))
    .min(1)
    .max(MAX_SIGNS),
});
export type Pattern = z.infer<typeof Pattern>;

export const Hold = z.object({
  id: z.string().optional(),
  expires_at: Instant.optional(),
  recheck: z
    .object({ status: z.enum(['held', 'lost', 'expired', 'failed']), checked_at: Instant })
    .optional(),
});
export type Hold = z.infer<typeof Hold>;

export const GateInput = z.object({
  intent: z.string().min(1).describe('What the call was for: book, confirm or reschedule.'),
  business_tz: TimeZone,
  intended_value: Slot.describe('The value that would be written.'),
  hold: Hold.optional().describe('The resource held for this booking, if the owner holds one.'),
  now: Instant.optional().describe('The moment against which the hold is judged.'),
  patterns: z.array(Pattern).optional(),
  language: z.string().optional().describe('The language of the call, as a BCP 47 tag.'),
  terms: z
    .array(Term)
    .max(MAX_TERMS)
    .optional()
    .describe('The parts of the agreement other than its time.'),
  annotations: Annotations.optional().describe("The annotator's quotes of the callee."),
});
export type GateInput = z.infer<typeof GateInput>;

/** The input for an agreement that has no time, such as a cancellation. */
export const ActionInput = GateInput.pick({
  business_tz: true,
  terms: true,
  annotations: true,
  language: true,
}).extend({
  action: z
    .string()
    .trim()
    .min(1)
    .max(1000)
    .describe('A phrase that the read-back contains verbatim.'),
});
export type ActionInput = z.infer<typeof ActionInput>;
