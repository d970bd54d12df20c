import { en, type ParsedComponents, type ParsedResult } from 'chrono-node';
import { DateTime } from 'luxon';
import * as z from 'zod';
import { truncateText } from './truncate.js';

export interface ParsedTime {
  date: string;
  time: string;
  /** The end time, if the text gives a window. */
  end?: string;
}

/** The date order and clock format of a file, inferred from its other values. */
export const TimeNotation = z.object({
  dayFirst: z.boolean().optional(),
  clock24: z.boolean().optional(),
});
export type TimeNotation = z.infer<typeof TimeNotation>;

export class TimeParseError extends Error {}

/** A date without a year, up to this many days ago, is treated as past and not as next year's. */
const RECENT_PAST_DAYS = 14;
const MAX_TEXT_LENGTH = 200;
const NUMERIC_DATE = /(?<![\d:./-])(\d\d?)([/.-])(\d\d?)(?:\2(\d{4}|\d\d)|(?<=\/\d\d?))(?![\d:/])/;
const WEEKDAY = /\b(mon|tue|wed|thu|fri|sat|sun)(?:[a-z]*day|s|rs?)?\b/i;
const INEXACT = /\b(after|before|by|around|about|since|or)\b|[~?]/i;
/** chrono would parse the start of "11-1 PM" as 11 PM. */
const ACROSS_NOON =
  /(?<=(?:from|at|,|\d) )(1[01]|0?\d)((?::\d\d)?)( ?(?:[-–]|to) ?(\d\d?)(?::\d\d)? ?pm)/i;
const FILLER = /\b(on|at|from|between|the|of)\b|[\s,.@()]/gi;

/**
 * Infers the notation from a column's `texts` and the owner's `configured` values. Conflicting
 * evidence leaves `dayFirst` undefined.
 */
export function inferTimeNotation(texts: string[], configured: TimeNotation = {}): TimeNotation {
  const orders = new Set(configured.dayFirst === undefined ? [] : [configured.dayFirst]);
  for (const text of texts) {
    const [, first, , second] = NUMERIC_DATE.exec(text) ?? [];
    if (Number(first) > 12 !== Number(second) > 12) orders.add(Number(first) > 12);
  }
  const hasMatch = (pattern: RegExp): boolean => texts.some((text) => pattern.test(text));
  // In a column that has 14:00, 9:30 means 09:30, but 2:30 probably lacks its PM.
  const clock24 =
    hasMatch(/(?<![\d:])(1[3-9]|2[0-3]):\d\d/) && !hasMatch(/\d ?[ap]\.?m\b|(?<![\d:])[1-6]:\d\d/i);
  return {
    dayFirst: orders.size === 1 ? orders.has(true) : undefined,
    clock24: configured.clock24 ?? clock24,
  };
}

function throwParseError(text: string, reason: string): never {
  throw new TimeParseError(`"${text}" ${reason}`);
}

/** Replaces a numeric month with its name, because chrono would guess the order of 03/04. */
function replaceNumericMonth(text: string, { dayFirst }: TimeNotation): string {
  return text.replace(
    NUMERIC_DATE,
    (numericDate, first: string, _separator, second: string, year?: string) => {
      const [a, b] = [Number(first), Number(second)];
      const isDayFirst = a > 12 || (b <= 12 && (dayFirst ?? (a === b ? true : null)));
      if (isDayFirst === null)
        throwParseError(
          text,
          `could mean two dates: write ${numericDate} as YYYY-MM-DD, or name the month.`,
        );
      const month =
        DateTime.utc(2000, isDayFirst ? b : a, { locale: 'en-US' }).monthLong ??
        throwParseError(text, 'is no date.');
      return `${month} ${isDayFirst ? a : b}${year ? `, ${year.padStart(4, '20')}` : ''},`;
    },
  );
}

function parseEntireText(text: string, now: DateTime, notation: TimeNotation): ParsedResult {
  const normalizedText = replaceNumericMonth(text.replace(/\s+/g, ' '), notation)
    .replace(/\bbetween (.+?) and /i, 'from $1 to ')
    .replace(/\b([ap])\.m\.?/gi, '$1m')
    .replace(/\b(\d\d?)\.(\d\d)\b(?![.\d])/g, '$1:$2')
    .replace(ACROSS_NOON, (range, hour: string, minutes: string, rest: string, endHour: string) =>
      Number(hour) % 12 > Number(endHour) % 12 ? `${hour}${minutes} am${rest}` : range,
    );
  if (INEXACT.test(normalizedText)) throwParseError(text, 'is not one date and time.');
  const [result, ...others] = en.casual.parse(normalizedText, {
    instant: now.toJSDate(),
    timezone: now.offset,
  });
  if (!result || others.length > 0) return throwParseError(text, 'is not one date and time.');
  const rest = normalizedText.replace(result.text, '').replace(FILLER, '');
  if (rest) throwParseError(text, 'has more in it than a date and time.');
  return result;
}

function resolveDate(text: string, start: ParsedComponents, today: DateTime): DateTime {
  const weekday = WEEKDAY.exec(text)?.[1]?.toLowerCase();
  const matchesWeekday = (day: DateTime): boolean =>
    day.setLocale('en-US').weekdayShort?.toLowerCase() === weekday;
  if (!start.isCertain('day')) {
    const next = [1, 2, 3, 4, 5, 6].map((days) => today.plus({ days })).find(matchesWeekday);
    return next && !/\b(next|last)\b/i.test(text)
      ? next
      : throwParseError(text, 'does not say which day: give the date.');
  }
  const [month, day] = [start.get('month') ?? 0, start.get('day') ?? 0];
  const years = start.isCertain('year')
    ? [start.get('year') ?? 0]
    : [today.year - 1, today.year, today.year + 1];
  const candidates = years.map((year) => DateTime.utc(year, month, day));
  const date =
    candidates.find((candidate) => candidate >= today.minus({ days: RECENT_PAST_DAYS })) ??
    candidates.at(-1);
  if (!date?.isValid) return throwParseError(text, 'is no date.');
  if (weekday && !matchesWeekday(date))
    throwParseError(
      text,
      `has the wrong weekday: that date is a ${date.setLocale('en-US').weekdayLong}.`,
    );
  return date;
}

function resolveTimeOfDay(
  text: string,
  { start, end }: ParsedResult,
  { clock24 }: TimeNotation,
): { start: number; end?: number } {
  if (!start.isCertain('hour')) throwParseError(text, 'has no time of day.');
  const toMinuteOfDay = (part: ParsedComponents): number =>
    (part.get('hour') ?? 0) * 60 + (part.get('minute') ?? 0);
  const hasMeridiem = /\d ?[ap]m?\b|noon|midday|midnight/i.test(
    text.replace(/\b([ap])\.m\.?/gi, '$1m'),
  );
  const hasTwoDigitHour =
    /(?<![\d:])\d\d[:.]\d\d(?![./-]\d{4})/.test(text) &&
    !/(?<![\d:./-])\d[:.]\d\d(?![./]\d)/.test(text);
  if (!hasMeridiem && !hasTwoDigitHour && !clock24 && toMinuteOfDay(end ?? start) < 13 * 60)
    throwParseError(text, 'does not say AM or PM.');
  return { start: toMinuteOfDay(start), end: end ? toMinuteOfDay(end) : undefined };
}

/** Parses text such as "July 24, 2:00-4:00 PM". Throws `TimeParseError` if it is ambiguous. */
export function parseTimeText(
  text: string,
  now: Date,
  zone: string,
  notation: TimeNotation = {},
): ParsedTime {
  if (text.length > MAX_TEXT_LENGTH)
    throwParseError(`${truncateText(text, 20)}…`, 'is too long for a date and time.');
  const local = DateTime.fromJSDate(now, { zone });
  const result = parseEntireText(text, local, notation);
  const day = resolveDate(text, result.start, DateTime.utc(local.year, local.month, local.day));
  const timeOfDay = resolveTimeOfDay(text, result, notation);
  const isSameDay = !result.end || result.end.get('day') === result.start.get('day');
  if (timeOfDay.end !== undefined && (!isSameDay || timeOfDay.end <= timeOfDay.start))
    throwParseError(text, 'does not end later on the day that it starts.');

  // "Tomorrow" inherits the reference offset, so only an explicit offset selects another zone.
  const hasExplicitZone =
    result.start.isCertain('timezoneOffset') &&
    /(?:\dZ|[+-]\d\d:?\d\d|\b[A-Z]{1,4}T|UTC)\)?$/.test(text.trim());
  const offset = result.start.get('timezoneOffset') ?? 0;
  const toZonedTime = (minutes: number): DateTime => {
    const wallClockTime = day.plus({ minutes });
    if (hasExplicitZone) return wallClockTime.minus({ minutes: offset }).setZone(zone);
    const zonedTime = wallClockTime.setZone(zone, { keepLocalTime: true });
    const isUnambiguous =
      zonedTime.hour === wallClockTime.hour && zonedTime.getPossibleOffsets().length === 1;
    return isUnambiguous
      ? zonedTime
      : throwParseError(text, `falls where the clocks change in ${zone}.`);
  };
  const start = toZonedTime(timeOfDay.start);
  if (start <= local) throwParseError(text, 'has passed.');
  const end =
    timeOfDay.end === undefined ? undefined : toZonedTime(timeOfDay.end).toFormat('HH:mm');
  return { date: start.toFormat('yyyy-MM-dd'), time: start.toFormat('HH:mm'), ...(end && { end }) };
}
