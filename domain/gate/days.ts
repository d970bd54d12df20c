import { toDayNumber, toDateParts, getWeekday, type LocalMoment } from './calendar.js';
import type { DatePiece } from './date-words.js';

export interface DayReading {
  /** Every day that the words may mean, the likeliest first. None if they contradict each other. */
  days: number[];
  fault: 'ambiguous' | 'contradictory' | 'several' | null;
}

/** Until this hour, "tomorrow" may mean the day that has just begun. */
const EARLY_MORNING_END = 4 * 60;
const SUNDAY = 6;

function resolveDate(today: number, month: number, date: number, year?: number): number[] {
  if (month < 1 || month > 12) return [];
  const thisYear = toDateParts(today).year;
  const days = (year ? [year] : [thisYear, thisYear + 1]).map((item) =>
    toDayNumber(item, month, date),
  );
  const day = days.find((item) => item !== null && (year !== undefined || item >= today));
  return day == null ? [] : [day];
}

function resolveDayOfMonth(today: number, date: number, monthsAhead?: number): number[] {
  const now = toDateParts(today);
  const day = toDayNumber(now.year, now.month + (monthsAhead ?? Number(date < now.date)), date);
  return day === null ? [] : [day];
}

function resolveWeekday(
  weekday: number,
  which: 'plain' | 'this' | 'next',
  today: number,
): number[] {
  const ahead = (weekday - getWeekday(today) + 7) % 7;
  const coming = today + ahead;
  if (ahead === 0) return { plain: [today + 7, today], this: [today], next: [today + 7] }[which];
  if (which !== 'next') return [coming];
  // "The next one to come" and "next week's" are the same day once this week's has passed.
  const settled = weekday < getWeekday(today) && getWeekday(today) !== SUNDAY && ahead > 2;
  return settled ? [coming] : [coming + 7, coming];
}

function resolveDatePiece(piece: DatePiece, now: LocalMoment): number[] {
  const today = now.day;
  switch (piece.by) {
    case 'date':
      return piece.month
        ? resolveDate(today, piece.month, piece.date, piece.year)
        : resolveDayOfMonth(today, piece.date, piece.monthsAhead);
    case 'figures': {
      const { first, second, year } = piece;
      const both = [
        ...resolveDate(today, first, second, year),
        ...resolveDate(today, second, first, year),
      ];
      return [...new Set(both)];
    }
    case 'offset': {
      const day = today + piece.days;
      return piece.days > 0 && now.minutes < EARLY_MORNING_END ? [day, day - 1] : [day];
    }
    case 'weekday':
      return resolveWeekday(piece.weekday, piece.which, today);
    case 'week': {
      // On a Sunday, some people are already in the new week.
      const length = getWeekday(today) === SUNDAY ? 14 : 7;
      return Array.from(
        { length },
        (_, index) => today - getWeekday(today) + 7 * piece.weeks + index,
      );
    }
    case 'vague':
      return [];
  }
}

/** Whether these words could be said of that day. */
export function isDayMatch(piece: DatePiece, day: number, now: LocalMoment): boolean {
  if (piece.by === 'weekday' && piece.which === 'plain') return getWeekday(day) === piece.weekday;
  if (piece.by === 'date' && !piece.month && piece.monthsAhead === undefined) {
    return toDateParts(day).date === piece.date;
  }
  if (piece.by === 'vague' && piece.nextYear)
    return toDateParts(day).year === toDateParts(now.day).year + 1;
  return resolveDatePiece(piece, now).includes(day);
}

function getPrecision(piece: DatePiece): number {
  if (piece.by === 'date') return piece.month ? 6 : 3;
  return { figures: 5, offset: 4, week: 2, weekday: 1, vague: 0 }[piece.by];
}

/**
 * The day that some pieces name together. A bare "Thursday" or "the 12th" means the day that
 * is already under discussion, if it fits.
 */
export function readDay(
  pieces: DatePiece[],
  now: LocalMoment,
  earlier: DayReading | null,
): DayReading | null {
  const [lead] = pieces.toSorted((item, other) => getPrecision(other) - getPrecision(item));
  if (!lead) return null;
  const definite = pieces.filter((piece) => piece.by !== 'vague');
  const isMatchForAll = (day: number): boolean =>
    definite.every((piece) => isDayMatch(piece, day, now));
  const isDated = lead.by === 'date' || lead.by === 'figures';
  if (lead.by === 'vague' || (definite.length < pieces.length && !isDated)) {
    return { days: [], fault: 'ambiguous' };
  }

  const refersBack = getPrecision(lead) <= 3 && earlier !== null;
  const inherited = refersBack ? earlier.days.filter(isMatchForAll) : [];
  const days = inherited.length > 0 ? inherited : resolveDatePiece(lead, now).filter(isMatchForAll);
  if (days.length === 0) {
    const several = definite.some((piece) => piece !== lead && piece.by === lead.by);
    return { days, fault: several ? 'several' : 'contradictory' };
  }
  // After "the week after next", a bare weekday no longer means the coming one.
  const isUnanchored =
    lead.by === 'weekday' &&
    earlier?.fault === 'ambiguous' &&
    (earlier.days.length === 0 || inherited.length === earlier.days.length);
  return { days, fault: days.length > 1 || isUnanchored ? 'ambiguous' : null };
}
