import type { ReasonCode } from '../bookings/verdict.js';
import type { CandidateSlots, SlotValue } from './candidate-slots.js';
import { readDay } from './days.js';
import type { Mention } from './mentions.js';

export interface BlockReason {
  code: ReasonCode;
  detail: string;
}

const DAY_BLOCK_REASONS = {
  ambiguous: {
    code: 'relative_date_ambiguity',
    detail: 'The day that was read back can mean more than one date.',
  },
  contradictory: {
    code: 'weekday_contradiction',
    detail: 'The read-back names a date that does not exist, or not on that weekday.',
  },
  several: { code: 'multiple_targets', detail: 'The bot named more than one day.' },
} satisfies Record<string, BlockReason>;

export const isBlockReason = (reading: SlotValue | BlockReason): reading is BlockReason =>
  'code' in reading;

export const isFull = (stated: Mention[]): boolean =>
  stated.some(({ time }) => time) && stated.some(({ dates }) => dates.length > 0);

/** Returns the single value in `stated`, or the reason that there is none. Updates `candidates`. */
export function parseReadBack(
  stated: Mention[],
  candidates: CandidateSlots,
): SlotValue | BlockReason {
  const dates = stated.flatMap((mention) => mention.dates);
  const day = readDay(dates, candidates.now, candidates.day);
  const sharedHalf = stated.findLast(({ time, half }) => half && !time)?.half ?? null;
  const times = stated.flatMap(({ time, half }) => {
    if (!time) return [];
    candidates.applyMention({ dates: [], time, half: half ?? sharedHalf });
    return candidates.time ?? [];
  });
  candidates.day = day ?? candidates.day;

  const time = times.at(-1);
  if (times.some(({ start, end }) => start !== time?.start || end !== time.end)) {
    return { code: 'multiple_targets', detail: 'The bot named more than one time.' };
  }
  if (day?.fault) return DAY_BLOCK_REASONS[day.fault];
  if (!time || day?.days[0] === undefined) {
    return {
      code: 'partial_readback',
      detail: `The last read-back left out the ${time ? 'date' : 'time'}.`,
    };
  }
  if (!time.isUnambiguous) {
    return {
      code: 'ambiguous_time',
      detail: 'The time that was read back can mean more than one moment.',
    };
  }
  return { day: day.days[0], start: time.start, end: time.end };
}

export const BLOCK_REASONS = {
  noYes: { code: 'no_explicit_confirmation', detail: 'The last read-back got no yes.' },
  otherQuestion: {
    code: 'no_explicit_confirmation',
    detail: 'The bot asked something else as well.',
  },
  notBooked: { code: 'no_explicit_confirmation', detail: 'Nobody said that the time was booked.' },
  toFailedCheck: {
    code: 'booking_failed',
    detail: 'After the yes, the bot said that it was not booked.',
  },
  amended: { code: 'partial_readback', detail: 'The yes was to a change, with no full read-back.' },
  corrected: {
    code: 'self_correction',
    detail: 'The callee corrected the time, and nobody confirmed it.',
  },
  recording: { code: 'machine_answered', detail: 'Only a recording spoke.' },
} satisfies Record<string, BlockReason>;
