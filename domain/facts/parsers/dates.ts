import type { Lexicon } from '../language/lexicon.js';
import { getWord, type Token } from '../tokens.js';
import { parseCardinal } from './cardinals.js';
import { parseDateParts, skipWords, type DateParts } from './date-parts.js';
import { scanMentions, type Mention } from './mention.js';

const DAY_MS = 86_400_000;
/** A date with no year that passed this recently may be meant, whatever the tense. */
const RECENT_DAY_COUNT = 45;

/** Dates are numbered in days since 1970-01-01. */
export interface DateContext {
  /** The local date of the call. If unknown, only a date with a year has a reading. */
  today: number | undefined;
  isMonthFirst: boolean;
  /** Whether the question or the answer is in the past tense. */
  allowsPast: boolean;
  /** The last date that was said with a month. "The 25th" after it is in that month. Mutated. */
  lastDate?: number | undefined;
}

interface ResolvedDate {
  days: number[];
  end: number;
  isWeak?: boolean;
}

export const toDayNumber = (isoDate: string): number => Date.parse(isoDate) / DAY_MS;
const toDate = (dayNumber: number): Date => new Date(dayNumber * DAY_MS);
export const getWeekday = (dayNumber: number): number => toDate(dayNumber).getUTCDay();

/** Returns an empty list for a day that the month lacks. `month` may overflow into another year. */
function buildDay(year: number, month: number, day: number): number[] {
  const dayNumber = Date.UTC(year, month - 1, day) / DAY_MS;
  return toDate(dayNumber).getUTCDate() === day ? [dayNumber] : [];
}

/** Picks the next of the ascending `candidates`, and the previous one if it can be meant. */
function selectNearest(candidates: number[], today: number, pastDayCount: number): number[] {
  const previous = candidates.findLast((day) => day < today && today - day <= pastDayCount);
  return [candidates.find((day) => day >= today), previous].filter((day) => day !== undefined);
}

function resolveParts(parts: DateParts, { today, allowsPast, lastDate }: DateContext): number[] {
  const { day = 0, month, year, yearOffset, monthOffset } = parts;
  if (month && month > 12) return [];
  if (month && year) return buildDay(year, month, day);
  if (today === undefined) return [];
  const base = toDate(month || monthOffset !== undefined ? today : (lastDate ?? today));
  const [baseYear, baseMonth] = [base.getUTCFullYear(), base.getUTCMonth() + 1];
  if (month && yearOffset !== undefined) return buildDay(baseYear + yearOffset, month, day);
  if (month) {
    const candidates = [-1, 0, 1].flatMap((offset) => buildDay(baseYear + offset, month, day));
    return selectNearest(candidates, today, allowsPast ? 366 : RECENT_DAY_COUNT);
  }
  if (monthOffset !== undefined) return buildDay(baseYear, baseMonth + monthOffset, day);
  const candidates = [-1, 0, 1].flatMap((offset) => buildDay(baseYear, baseMonth + offset, day));
  if (lastDate === undefined) return selectNearest(candidates, today, allowsPast ? 31 : 0);
  // After "May 28th", "the 2nd" is in June.
  return candidates.filter((candidate) => candidate > lastDate - 15).slice(0, 1);
}

/** Parses a weekday, with the day of the month that follows it. The two must agree. */
function parseWeekday(
  tokens: Token[],
  start: number,
  lexicon: Lexicon,
  context: DateContext,
): ResolvedDate | undefined {
  const weekday = lexicon.weekdays.get(getWord(tokens, start));
  if (weekday === undefined) return undefined;
  const partsIndex = skipWords(tokens, start + 1, /^(?:the|el|morning|afternoon|evening)$/);
  const parts = parseDateParts(tokens, partsIndex, lexicon, context.isMonthFirst);
  if (parts) {
    const days = resolveParts(parts, context).filter((day) => getWeekday(day) === weekday);
    return { days, end: parts.end };
  }
  const { today, allowsPast } = context;
  if (today === undefined) return { days: [], end: start + 1 };
  const upcoming = today + ((weekday - getWeekday(today) + 6) % 7) + 1;
  const inNextWeek = today - ((getWeekday(today) + 6) % 7) + 7 + ((weekday + 6) % 7);
  const nearbyText = [-3, -2, -1, 0, 1, 2, 3]
    .map((offset) => getWord(tokens, start + offset))
    .join(' ');
  const previousWord = getWord(tokens, start - 1);
  let days = allowsPast ? [upcoming, upcoming - 7] : [upcoming];
  if (/next week|proxima semana/.test(nearbyText)) days = [inNextWeek];
  else if (/^(?:next|proximo)$/.test(previousWord)) days = [upcoming, inNextWeek];
  else if (previousWord === 'last' || getWord(tokens, start + 1) === 'pasado')
    days = [upcoming - (upcoming - 7 === today ? 14 : 7)];
  return { days, end: start + 1 };
}

function parseRelativeDay(
  tokens: Token[],
  start: number,
  lexicon: Lexicon,
  { today }: DateContext,
): ResolvedDate | undefined {
  const word = getWord(tokens, start);
  const buildDate = (offset: number, length: number): ResolvedDate => ({
    days: today === undefined ? [] : [today + offset],
    end: start + length,
    isWeak: offset === 0,
  });
  if (word === 'pasado' && getWord(tokens, start + 1) === 'manana') return buildDate(2, 2);
  if (word === 'day' && /^(?:after|before)$/.test(getWord(tokens, start + 1))) {
    const offset = lexicon.relativeDays.get(getWord(tokens, start + 2));
    if (offset) return buildDate(offset * 2, 3);
  }
  if (word === 'this' && /^(?:morning|afternoon|evening)$/.test(getWord(tokens, start + 1)))
    return buildDate(0, 2);
  const offset = lexicon.relativeDays.get(word);
  // "La mañana" is the morning.
  return offset === undefined || getWord(tokens, start - 1) === 'la'
    ? undefined
    : buildDate(offset, 1);
}

/** Parses "in two weeks", "three days ago" and "a week from Friday". */
function parseOffset(
  tokens: Token[],
  start: number,
  lexicon: Lexicon,
  context: DateContext,
): ResolvedDate | undefined {
  const count =
    getWord(tokens, start) === 'a'
      ? { value: 1, end: start + 1 }
      : parseCardinal(tokens, start, lexicon);
  const period = count && lexicon.periods.get(getWord(tokens, count.end));
  if (!count || !period || context.today === undefined) return undefined;
  const dayCount = count.value * period;
  const [previousWord, nextWord] = [getWord(tokens, start - 1), getWord(tokens, count.end + 1)];
  const baseIndex = skipWords(tokens, count.end + 1, /^(?:from|on|this)$/);
  const base =
    parseRelativeDay(tokens, baseIndex, lexicon, context) ??
    parseWeekday(tokens, baseIndex, lexicon, context);
  if (base && tokens[baseIndex]?.separator === ' ')
    return { days: base.days.map((day) => day + dayCount), end: base.end };
  if (nextWord === 'ago' || previousWord === 'hace')
    return { days: [context.today - dayCount], end: count.end + 1 };
  const isFromToday =
    /^(?:in|en)$/.test(previousWord) ||
    getWord(tokens, baseIndex) === 'now' ||
    getWord(tokens, start - 2) === 'dentro';
  return isFromToday ? { days: [context.today + dayCount], end: count.end + 1 } : undefined;
}

/** Parses "the last day of March" and "the last day of the month". */
function parseMonthEnd(
  tokens: Token[],
  start: number,
  lexicon: Lexicon,
  { today }: DateContext,
): ResolvedDate | undefined {
  if (
    getWord(tokens, start) !== 'last' ||
    getWord(tokens, start + 1) !== 'day' ||
    today === undefined
  )
    return undefined;
  const index = skipWords(tokens, start + 2, /^(?:of|the|this)$/);
  const [year, currentMonth] = [toDate(today).getUTCFullYear(), toDate(today).getUTCMonth() + 1];
  const month =
    getWord(tokens, index) === 'month' ? currentMonth : lexicon.months.get(getWord(tokens, index));
  if (!month) return undefined;
  return {
    days: [Date.UTC(year + Number(month < currentMonth), month, 0) / DAY_MS],
    end: index + 1,
  };
}

/** Finds dates. Each reading is a day number, as from `toDayNumber`. */
export function findDates(tokens: Token[], lexicon: Lexicon, context: DateContext): Mention[] {
  return scanMentions(tokens.length, (start) => {
    const parts = parseDateParts(tokens, start, lexicon, context.isMonthFirst);
    const date: ResolvedDate | undefined = parts
      ? { days: resolveParts(parts, context), end: parts.end }
      : (parseWeekday(tokens, start, lexicon, context) ??
        parseOffset(tokens, start, lexicon, context) ??
        parseRelativeDay(tokens, start, lexicon, context) ??
        parseMonthEnd(tokens, start, lexicon, context));
    if (!date) {
      const word = getWord(tokens, start);
      const isMonth = lexicon.months.has(word) && word !== 'may';
      return isMonth || /^20\d\d$/.test(word)
        ? { start, end: start + 1, readings: [], isWeak: true }
        : undefined;
    }
    if (tokens.slice(start, date.end).some(({ word }) => lexicon.months.has(word)))
      context.lastDate = date.days[0];
    return { start, end: date.end, readings: date.days.map(String), isWeak: date.isWeak ?? false };
  });
}
