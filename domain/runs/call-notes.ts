import * as z from 'zod';
import { Usage, ZERO_USAGE } from '../accounts/model-usage.js';
import { Slot } from '../bookings/slot.js';

export const AnsweredBy = z.enum(['person', 'voicemail', 'screener', 'menu', 'fax', 'uncertain']);
export type AnsweredBy = z.infer<typeof AnsweredBy>;

/** Why the agent ended the call. */
export const HangupReason = z.enum([
  'done',
  'voicemail',
  'fax',
  'menu_loop',
  'wrong_person',
  'opted_out',
  'urgent',
  'transferred',
  'silence',
  'limit_reached',
  'model_failed',
]);
export type HangupReason = z.infer<typeof HangupReason>;

export const CallerMessage = z.object({
  name: z.string().max(120).nullable().describe('Their name, if they gave one.'),
  callback: z.string().max(120).nullable().describe('Null for the number that they call from.'),
  text: z.string().min(1).max(1000).describe('What they need, with any order number or detail.'),
});
export type CallerMessage = z.infer<typeof CallerMessage>;

/** `phrase` is the action with its terms and `fee`, exactly as it was spoken. */
const ActionReadBack = z.object({ phrase: z.string(), fee: z.number() });
export type ActionReadBack = z.infer<typeof ActionReadBack>;

/** The Voice Agent's call state. Together with the transcript, it is enough to resume the call. */
export const CallNotes = z.object({
  answered_by: AnsweredBy.default('uncertain'),
  /** Null while the call is in progress, and if the remote party hung up first. */
  ending: HangupReason.nullable().default(null),
  identity_confirmed: z.boolean().default(false),
  opted_out: z.boolean().default(false),
  urgent: z.boolean().default(false),
  /** The slot of the most recent code-generated read-back. */
  read_back: Slot.nullable().default(null),
  /** The most recent code-generated read-back of an action. */
  read_back_action: ActionReadBack.nullable().default(null),
  /** The agent asked the callee to correct a term, and has not read the agreement back since. */
  correction_pending: z.boolean().default(false),
  /** The name of the result field in each read-back of a value, in order. */
  read_back_fields: z.array(z.string()).default([]),
  /** `end_call` was refused once because a required value had not been read back. */
  reminded_of_fields: z.boolean().default(false),
  /** How many times the agent asked again because the gate had not yet allowed the agreement. */
  asked_again: z.int().default(0),
  transfer_failed: z.boolean().default(false),
  /** The number of reconnections after a lost WebSocket. Each can leave a transcript gap. */
  drops: z.int().default(0),
  /** Hotline calls only: the ids of the cited knowledge entries, then the unanswered questions. */
  sources: z.array(z.string()).default([]),
  unanswered: z.array(z.string()).default([]),
  /** Hotline calls only: the figures in look-up responses, which are not stored themselves. */
  lookup_figures: z.array(z.string()).default([]),
  /** Set after a hotline call: the figures that the agent said and its sources lack. */
  unsourced_figures: z.array(z.string()).default([]),
  messages: z.array(CallerMessage).default([]),
  /** From the end of each callee turn to the first token of the reply. */
  latencies_ms: z.array(z.number()).default([]),
  usage: Usage.default(ZERO_USAGE),
});
export type CallNotes = z.infer<typeof CallNotes>;
