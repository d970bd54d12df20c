import * as z from 'zod';
import { Action } from '../bookings/action.js';
import { LocalDate, LocalTime, TimeRange } from '../bookings/slot.js';
import { HotlineBoundaries } from '../hotlines/hotline-spec.js';
import { E164, Script } from '../run-specs/run-spec.js';

export const GoalKind = z.enum(['outbound', 'reusable', 'inbound']);
export type GoalKind = z.infer<typeof GoalKind>;

export const Risk = z.enum(['low', 'medium', 'high']);
export type Risk = z.infer<typeof Risk>;

export const Contact = z.object({
  name: z.string().min(1).max(120),
  phone: E164,
});
export type Contact = z.infer<typeof Contact>;

const MAX_DIALS_PER_STEP = 5;

const Redial = z.object({
  max_dials: z.int().min(1).max(MAX_DIALS_PER_STEP).describe('Per number, the first included.'),
  every_minutes: z.int().min(1).max(1440),
  until: z.object({ date: LocalDate, time: LocalTime }).nullable(),
});

const SentenceList = z.array(z.string().max(1000)).max(20);

const HotlineTerms = HotlineBoundaries.extend({
  transfer_phone: E164.nullable().describe('The person to hand over to; null to take messages.'),
  answer_on: E164.nullable().describe('The number that callers dial, if the owner named one.'),
  language: Script.shape.language,
});

/** The owner's request in structured form, which the owner confirms. */
export const TaskIntent = z.object({
  goal: z.string().min(1).max(1000).describe("One sentence, in the owner's language."),
  deliverables: SentenceList,
  constraints: SentenceList.describe('Every detail and limit that the owner gave.'),
  success_criteria: SentenceList,
  assumptions: SentenceList.describe('Reversible choices that you made instead of asking.'),
  risk_level: Risk,
  approval_boundaries: SentenceList.describe('What must not happen without asking the owner.'),
  on_behalf_of: z.string().min(1).max(120).describe("The owner's or business's name, as typed."),
  contacts: z.array(Contact).max(10).describe('Whom to call.'),
  may_book: z.boolean().describe('True only if the owner asked to book, move or confirm a time.'),
  times: z.array(TimeRange).max(20).describe('Times the owner accepts, most preferred first.'),
  action: Action.optional().describe('Only if the owner asked for a change that has no time.'),
  not_before: z
    .object({ date: LocalDate, time: LocalTime })
    .optional()
    .describe('Only if the owner wants no call made before a certain moment.'),
  redial: Redial.nullable().describe('Ringing again when nobody answers; null for one dial.'),
  may_text: z.boolean().describe('False if the owner wants no text message sent to the callee.'),
  owner_language: z.string().min(2).max(10).describe('Language the owner writes in, such as en.'),
  hotline: HotlineTerms.optional().describe('For an inbound Goal, and no other.'),
});
export type TaskIntent = z.infer<typeof TaskIntent>;
