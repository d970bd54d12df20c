import * as z from 'zod';
import { ActionLimits } from '../../domain/bookings/action.js';
import { LocalDate, LocalTime, TimeRange } from '../../domain/bookings/slot.js';
import { Term } from '../../domain/bookings/term.js';
import { HotlineBoundaries } from '../../domain/hotlines/hotline-spec.js';
import { Field, FieldValues } from '../../domain/run-specs/fields.js';
import { Fact } from '../../domain/run-specs/run-spec.js';
import { Passages } from '../roles/inputs.js';

/** The part of the brief that is withheld until the callee's identity is confirmed. */
export const CallTask = z.object({
  purpose: z.string(),
  talking_points: z.array(z.string()),
  facts: z.array(Fact),
  agreement: z
    .object({
      what: z.string(),
      acceptable: z.array(TimeRange.extend({ in_words: z.string() })),
      window_end: z.string().nullable(),
      terms: z.array(Term).optional(),
      action: ActionLimits.optional(),
    })
    .nullable(),
  find_out: z.array(Field),
  callee_name: z.string().nullable(),
  variables: FieldValues,
  boundaries: HotlineBoundaries.optional(),
});
export type CallTask = z.infer<typeof CallTask>;

export const ModelBrief = z.object({
  direction: z.enum(['outbound', 'inbound']),
  language: z.string(),
  on_behalf_of: z.string(),
  callback_number: z.string().nullable(),
  today: LocalDate,
  local_time: z.string(),
  ask_for_person: z.string().nullable(),
  task: CallTask.nullable(),
});
export type ModelBrief = z.infer<typeof ModelBrief>;

/**
 * Each text part of a user message is one JSON-encoded item, so speech cannot forge another item.
 */
export const FeedItem = z.union([
  z.object({ knowledge: Passages }),
  z.object({ brief: ModelBrief }),
  z.object({
    heard: z.string(),
    sounds_like: z.enum(['voicemail', 'screener', 'menu', 'hold', 'emergency']).optional(),
    found: Passages.optional(),
  }),
  z.object({ said: z.string() }),
  z.object({ cut_off_after: z.string() }),
  z.object({
    event: z.enum([
      'silence',
      'machine_suspected',
      'identity_confirmed',
      'reply_broke_off',
      'line_dropped',
      'transfer_failed',
    ]),
  }),
]);
export type FeedItem = z.infer<typeof FeedItem>;

export const LOOKUP_TOOL_PREFIX = 'look_up_';

export const ToolResult = z.object({
  said: z.string().optional(),
  answer: z.unknown().optional(),
  found: Passages.optional(),
  error: z.string().optional(),
  objections: z.array(z.string()).optional(),
});
export type ToolResult = z.infer<typeof ToolResult>;

export const ReadBackInput = z.object({
  date: LocalDate.describe('YYYY-MM-DD.'),
  time: LocalTime.describe('Local start time, 24-hour HH:MM.'),
});

export const ReadBackActionInput = z.object({
  fee: z
    .number()
    .nonnegative()
    .describe('The total that they said the owner will be charged for it; 0 if they said none.'),
});

export const ReadBackResultInput = z.object({
  name: z.string().describe('Its name in find_out.'),
  value: z
    .union([z.number(), z.string().trim().min(1).max(100)])
    .describe(
      'Their last word on it: a number without units, a code as it is written, or a datetime as YYYY-MM-DDTHH:MM, with 23:59 for a day without an hour.',
    ),
});

export const ConfirmIdentityInput = z.object({
  quote: z.string().describe('Their exact words, from the last thing that you heard.'),
});

export const PressKeysInput = z.object({
  digits: z
    .string()
    .regex(/^[0-9w#*]{1,32}$/)
    .describe('0-9, # and *; w is half a second of pause.'),
});

export const WaitInput = z.object({
  reason: z
    .enum(['moment', 'hold', 'screener', 'recording'])
    .describe(
      'moment: the same person will be back, or has not finished. hold: you are queued or being put through, so someone else may answer. screener: you have answered a call screener. recording: an announcement or menu has more to say.',
    ),
});

export const EndCallInput = z.object({
  outcome: z
    .enum(['done', 'declined', 'wrong_person', 'menu_loop'])
    .default('done')
    .describe(
      'done: the purpose is met. declined: it cannot be met on this call, and nothing is agreed. wrong_person: the person or business that you need is not there. menu_loop: a menu leads nowhere.',
    ),
  goodbye: z
    .string()
    .max(400)
    .default('')
    .describe('Your last words, spoken in full before the line closes. No dates or times.'),
});
