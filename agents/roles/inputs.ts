import { DateTime } from 'luxon';
import * as z from 'zod';
import type { Turn } from '../../domain/common/transcript.js';
import type { KnowledgeEntry } from '../../domain/hotlines/knowledge.js';

export const ClockInput = z.object({
  timezone: z.string(),
  date: z.string(),
  time: z.string(),
  /** Dates with their weekdays, because models compute weekdays incorrectly. */
  coming_days: z.array(z.string()),
});
export type ClockInput = z.infer<typeof ClockInput>;

export function toClockInput(instant: Date, timezone: string): ClockInput {
  const local = DateTime.fromJSDate(instant, { zone: timezone }).setLocale('en-US');
  return {
    timezone,
    date: local.toFormat('yyyy-MM-dd'),
    time: local.toFormat('HH:mm'),
    coming_days: Array.from({ length: 15 }, (_, days) =>
      local.plus({ days }).toFormat('cccc yyyy-MM-dd'),
    ),
  };
}

export const NumberedTurns = z.array(
  z.object({
    turn: z.int(),
    speaker: z.enum(['agent', 'other_party']),
    text: z.string(),
    cut_off: z.boolean().optional(),
  }),
);
export type NumberedTurns = z.infer<typeof NumberedTurns>;

export function numberTurns(turns: Turn[]): NumberedTurns {
  return turns.map(({ speaker, text, interrupted }, turn) => ({
    turn,
    speaker: speaker === 'bot' ? 'agent' : 'other_party',
    text,
    cut_off: interrupted || undefined,
  }));
}

export const MessageThread = z.array(
  z.object({ from: z.enum(['owner', 'ringfence']), text: z.string() }),
);
export type MessageThread = z.infer<typeof MessageThread>;

/** Knowledge base entries in the format of a model input. */
export const Passages = z.array(
  z.object({
    id: z.string(),
    heading: z.string(),
    text: z.string(),
    asked_as: z.array(z.string()).optional(),
  }),
);
export type Passages = z.infer<typeof Passages>;

export const toPassages = (entries: KnowledgeEntry[]): Passages =>
  entries.map(({ id, heading, text, asked_as }) => ({
    id,
    heading,
    text,
    ...(asked_as.length > 0 && { asked_as }),
  }));
