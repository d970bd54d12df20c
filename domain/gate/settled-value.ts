import type { Slot } from '../bookings/slot.js';
import type { Turn } from '../common/transcript.js';
import { formatIsoDate, formatIsoTime, toLocalMoment } from './calendar.js';
import type { SlotValue } from './candidate-slots.js';
import { Conversation } from './conversation.js';
import { parseUtterances } from './utterances.js';

export interface CallContext {
  /** When the call began, as an ISO timestamp with an offset. */
  started_at: string;
  timezone: string;
  service_type: string;
  /** A BCP 47 tag. Without it, the language is detected from the bot's words. */
  language?: string;
}

export function toSlot(
  { day, start, end }: SlotValue,
  { timezone, service_type }: Pick<Slot, 'timezone' | 'service_type'>,
): Slot {
  const window = end === null ? {} : { appointment_end_time: formatIsoTime(end) };
  return {
    appointment_date: formatIsoDate(day),
    appointment_time: formatIsoTime(start),
    ...window,
    timezone,
    service_type,
  };
}

/** The one value that the conversation ended on, confirmed or not. Null if it was turned down. */
export function settledValue(turns: Turn[], context: CallContext): Slot | null {
  const call = new Conversation(
    parseUtterances(turns, context.language),
    toLocalMoment(context.started_at, context.timezone),
  );
  const value =
    call.agreement?.value ?? (call.refused ? null : call.candidates.getLikeliestValue());
  return value && toSlot(value, context);
}
