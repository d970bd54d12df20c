// Parses dates in English text. Shares no code with the gate's parser.
import { COUNT_PATTERN, padTwoDigits, parseCount } from './numbers.js';
import { findPhoneSpans, maskSpans, toSpan, type TextSpan } from './spans.js';

export interface DateMatch extends TextSpan {
  /** YYYY-MM-DD */
  date: string;
  /** Set if the text is ambiguous: 03/04, or a weekday that does not match its date. */
  alternativeDate?: string;
}

const WEEKDAYS = ['sun', 'mon', 'tue', 'wed', 'thu', 'fri', 'sat'];
const MONTHS = 'jan feb mar apr may jun jul aug sep oct nov dec'.split(' ');
const SHORT_DAY = '(?:sun|mon|tues?|weds?|thur?s?|fri|sat)';
/** Matches an abbreviation only in a date context, to exclude names such as "Sun Li". */
const WEEKDAY =
  '(?:(?:sun|mon|tues|wednes|thurs|fri|satur)day|' +
  `(?<=^|\\b(?:on|this|next|by|or|try) )${SHORT_DAY}|` +
  `${SHORT_DAY}(?=\\.?,? (?:at |@ ?)?(?:\\d|noon|night|morning|afternoon|evening|[a-z]{3,9} \\d)))`;
const MONTH =
  '(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)';
const NOT_FOLLOWED_BY_TIME = '(?![:.]\\d|\\s*[ap]\\.?m\\b)';

const toUtcDate = (date: string): Date => new Date(`${date}T00:00:00Z`);
export const getWeekdayIndex = (date: string): number => toUtcDate(date).getUTCDay();
export const addDays = (date: string, days: number): string =>
  new Date(toUtcDate(date).getTime() + days * 86_400_000).toISOString().slice(0, 10);

/** Without `year`, returns the next occurrence of `month` and `day` on or after `today`. */
function resolveCalendarDate(
  today: string,
  month: number,
  day: number,
  year?: string,
): string | undefined {
  const thisYear = Number(today.slice(0, 4));
  const years = year ? [Number(year.padStart(4, '20'))] : [thisYear, thisYear + 1];
  return years
    .map((candidate) => `${candidate}-${padTwoDigits(month)}-${padTwoDigits(day)}`)
    .find((date) => toUtcDate(date).getUTCDate() === day && (year || date >= today));
}

function findNextWeekday(today: string, name: string, qualifier = ''): string {
  const dayOffset = (WEEKDAYS.indexOf(name.slice(0, 3)) - getWeekdayIndex(today) + 7) % 7;
  if (!qualifier.includes('week'))
    return addDays(today, dayOffset || (qualifier === 'next' ? 7 : 0));
  const nextMonday = findNextWeekday(today, 'mon', 'next');
  return findNextWeekday(nextMonday, name);
}

function findNextDayOfMonth(today: string, day: number): string | undefined {
  const upcomingDates = Array.from({ length: 62 }, (_, days) => addDays(today, days));
  return upcomingDates.find((date) => date.endsWith(`-${padTwoDigits(day)}`));
}

const parseMonth = (name = ''): number => MONTHS.indexOf(name.slice(0, 3)) + 1;

type CaptureGroups = (string | undefined)[];
type DateFormat = [
  pattern: RegExp,
  parseGroups: (groups: CaptureGroups, today: string) => CaptureGroups,
];

/** Prefixes `pattern` with an optional weekday, which is capture group 1. */
const buildDatePattern = (pattern: string): RegExp =>
  new RegExp(`\\b(?:(?:(?:this|next) )?(${WEEKDAY})\\.?,?\\s+)?${pattern}`, 'gi');
const YEAR = '(?:,?\\s+(20\\d\\d)\\b)?';

/** Ordered from most to least specific. Each format's matches are masked for later formats. */
const DATE_FORMATS: DateFormat[] = [
  [
    buildDatePattern('(\\d{4})-(\\d\\d)-(\\d\\d)(?:T|\\b)'),
    ([, year, month, day], today) => [resolveCalendarDate(today, Number(month), Number(day), year)],
  ],
  [
    buildDatePattern(
      `(${MONTH})\\.?\\s+(?:the )?(\\d{1,2})(?:st|nd|rd|th)?\\b${NOT_FOLLOWED_BY_TIME}${YEAR}`,
    ),
    ([, month, day, year], today) => [
      resolveCalendarDate(today, parseMonth(month), Number(day), year),
    ],
  ],
  [
    buildDatePattern(`(?:the )?(?<!:)(\\d{1,2})(?:st|nd|rd|th)?\\s+(?:of )?(${MONTH})\\b${YEAR}`),
    ([, day, month, year], today) => [
      resolveCalendarDate(today, parseMonth(month), Number(day), year),
    ],
  ],
  [
    buildDatePattern('(?!24/7\\b)(\\d{1,2})/(\\d{1,2})(?:/(\\d{4}|\\d\\d))?\\b'),
    ([, first, second, year], today) => [
      resolveCalendarDate(today, Number(first), Number(second), year),
      resolveCalendarDate(today, Number(second), Number(first), year),
    ],
  ],
  [
    buildDatePattern(
      '(?:the )?(\\d{1,2})(?:st|nd|rd|th)\\b(?! (?:st|ave|floor|birthday|anniv|time))',
    ),
    ([, day], today) => [findNextDayOfMonth(today, Number(day))],
  ],
  [
    new RegExp(
      `\\b()(?:(this coming|this|coming|next week,?(?: on)?|next) )?(${WEEKDAY})\\b(?!['’])( (?:of )?next week)?`,
      'gi',
    ),
    ([, prefix, name = '', suffix], today) => [findNextWeekday(today, name, suffix ?? prefix)],
  ],
  [/\b(?:the )?day after tomorrow\b/gi, (_, today) => [addDays(today, 2)]],
  [/\b(?:tomm?orr?ow|tmrw?)\b/gi, (_, today) => [addDays(today, 1)]],
  [/\b(?:today|tonight|tonite|this (?:morning|afternoon|evening))\b/gi, (_, today) => [today]],
  [/\byesterday\b/gi, (_, today) => [addDays(today, -1)]],
  [
    new RegExp(`\\b()(?:with)?in (?:the next )?(${COUNT_PATTERN}|a) (day|week)s?\\b`, 'gi'),
    ([, count = '', unit], today) => [
      addDays(today, (count === 'a' ? 1 : parseCount(count)) * (unit === 'week' ? 7 : 1)),
    ],
  ],
];

/**
 * Returns dates in order of appearance. A weekday alone means its next occurrence, including
 * `today`.
 */
export function findDates(text: string, today: string): DateMatch[] {
  let remainingText = maskSpans(text, findPhoneSpans(text));
  const dateMatches: DateMatch[] = [];
  for (const [pattern, parseGroups] of DATE_FORMATS) {
    const matches = [...remainingText.matchAll(pattern)];
    remainingText = maskSpans(remainingText, matches.map(toSpan));
    for (const match of matches) {
      const groups: CaptureGroups = match
        .slice(1)
        .map((group: string | undefined) => group?.toLowerCase());
      const candidateDates = [...new Set(parseGroups(groups, today))].filter(
        (date) => date !== undefined,
      );
      const weekday = groups[0];
      const consistentDates = candidateDates.filter(
        (date) => !weekday || weekday.startsWith(WEEKDAYS[getWeekdayIndex(date)] ?? ''),
      );
      const [date, alternativeDate] =
        weekday && consistentDates.length === 0
          ? [candidateDates[0], findNextWeekday(today, weekday)]
          : consistentDates;
      if (date)
        dateMatches.push({ ...toSpan(match), date, ...(alternativeDate && { alternativeDate }) });
    }
  }
  return dateMatches.sort((a, b) => a.index - b.index);
}

const DAY_FORMAT = new Intl.DateTimeFormat('en-US', {
  weekday: 'long',
  month: 'long',
  day: 'numeric',
  timeZone: 'UTC',
});

/** Example: "Friday, January 8". */
export const formatWeekdayAndDate = (date: string): string => DAY_FORMAT.format(toUtcDate(date));
