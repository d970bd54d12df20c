import type { Lexicon } from '../language/lexicon.js';
import { getWord, hasPauseBefore, isSentenceStart, type Token } from '../tokens.js';
import { parseCardinal, type ParsedNumber } from './cardinals.js';

/** A calendar date as it was said. Missing parts are resolved against the date of the call. */
export interface DateParts {
  day?: number;
  month?: number;
  year?: number;
  /** In years or months from the call: "next year", "of this month". */
  yearOffset?: number;
  monthOffset?: number;
  end: number;
}

const OFFSETS = new Map(Object.entries({ last: -1, this: 0, next: 1, este: 0, proximo: 1 }));
/** What may follow "the first" or "the second" when it is a date, and not an adjective. */
const WORD_AFTER_DAY =
  /^(?:of|at|in|and|or|to|so|but|then|now|instead|is|it|it's|that|that's|i|we|if|no|not|sorry|yes|yeah|sir|madam)$/;

export function skipWords(tokens: Token[], start: number, pattern: RegExp): number {
  let index = start;
  while (index < start + 3 && pattern.test(getWord(tokens, index))) index++;
  return index;
}

function parseOrdinal(tokens: Token[], index: number, lexicon: Lexicon): ParsedNumber | undefined {
  const word = getWord(tokens, index);
  if (/^\d\d?(?:st|nd|rd|th)$/.test(word)) return { value: parseInt(word), end: index + 1 };
  const value = lexicon.ordinals.get(word);
  if (value) return { value, end: index + 1 };
  const tens = word === 'twenty' ? 20 : word === 'thirty' ? 30 : 0;
  const units = tens && lexicon.ordinals.get(getWord(tokens, index + 1));
  return units && units < 10 ? { value: tens + units, end: index + 2 } : undefined;
}

function parseDay(tokens: Token[], index: number, lexicon: Lexicon): ParsedNumber | undefined {
  const day = parseOrdinal(tokens, index, lexicon) ?? parseCardinal(tokens, index, lexicon);
  return day && Number.isInteger(day.value) && day.value >= 1 && day.value <= 31 ? day : undefined;
}

/** Parses "2027", "two thousand twenty seven", "twenty twenty seven" or "next year". */
function parseYear(tokens: Token[], dateEnd: number, lexicon: Lexicon): Omit<DateParts, 'day'> {
  const start = skipWords(tokens, dateEnd, /^(?:of|in|de|del)$/);
  const yearOffset = OFFSETS.get(getWord(tokens, start));
  if (yearOffset !== undefined && /^(?:year|ano)$/.test(getWord(tokens, start + 1)))
    return { yearOffset, end: start + 2 };
  const first = parseCardinal(tokens, start, lexicon);
  if (first && first.value >= 1900 && first.value < 2100)
    return { year: first.value, end: first.end };
  const isCentury = first?.value === 19 || first?.value === 20;
  const second = isCentury && parseCardinal(tokens, skipWords(tokens, first.end, /^oh$/), lexicon);
  return second && second.value < 100
    ? { year: first.value * 100 + second.value, end: second.end }
    : { end: dateEnd };
}

/** Parses "2027-03-15", "3/15" and "15/3/27". */
function parseNumericDate(
  tokens: Token[],
  start: number,
  isMonthFirst: boolean,
): DateParts | undefined {
  const separator = tokens[start + 1]?.separator;
  if (separator !== '/' && separator !== '-') return undefined;
  const hasThirdPart = tokens[start + 2]?.separator === separator;
  const [first = 0, second = 0, third = 0] = [0, 1, 2].map((offset) =>
    Number(getWord(tokens, start + offset)),
  );
  if (!(first > 0 && second > 0 && second <= 31) || (separator === '-' && !hasThirdPart))
    return undefined;
  if (first > 1900 && hasThirdPart)
    return { year: first, month: second, day: third, end: start + 3 };
  if (first > 31) return undefined;
  const [month, day] =
    (isMonthFirst && first <= 12) || second > 12 ? [first, second] : [second, first];
  return hasThirdPart
    ? { month, day, year: third < 100 ? 2000 + third : third, end: start + 3 }
    : { month, day, end: start + 2 };
}

function parseMonthFirst(tokens: Token[], start: number, lexicon: Lexicon): DateParts | undefined {
  const month = lexicon.months.get(getWord(tokens, start));
  if (!month) return undefined;
  const dayIndex = skipWords(tokens, start + 1, /^(?:the|uh|um)$/);
  const day = parseDay(tokens, dayIndex, lexicon);
  return day && { month, day: day.value, ...parseYear(tokens, day.end, lexicon) };
}

function parseDayFirst(tokens: Token[], start: number, lexicon: Lexicon): DateParts | undefined {
  const day = parseDay(tokens, start, lexicon);
  if (!day) return undefined;
  const monthIndex = skipWords(tokens, day.end, /^(?:of|de|del|uh|um)$/);
  const monthToken = tokens[monthIndex];
  const isOrdinal = parseOrdinal(tokens, start, lexicon) !== undefined;
  const month =
    monthToken &&
    !isSentenceStart(monthToken) &&
    !monthToken.cue &&
    lexicon.months.get(monthToken.word);
  if (month && (isOrdinal || !hasPauseBefore(tokens, monthIndex)))
    return { month, day: day.value, ...parseYear(tokens, monthIndex + 1, lexicon) };
  const monthOffset = OFFSETS.get(getWord(tokens, monthIndex));
  if (monthOffset !== undefined && /^(?:month|mes)$/.test(getWord(tokens, monthIndex + 1)))
    return { day: day.value, monthOffset, end: monthIndex + 2 };
  const previousWord = getWord(tokens, start - 1);
  const isAfterWeekday = lexicon.weekdays.has(previousWord);
  const isDayAlone =
    lexicon.language === 'es'
      ? isAfterWeekday || previousWord === 'el' || previousWord === 'dia'
      : isOrdinal &&
        (isAfterWeekday ||
          day.value > 3 ||
          (previousWord === 'the' &&
            (hasPauseBefore(tokens, day.end) || WORD_AFTER_DAY.test(getWord(tokens, day.end)))));
  return isDayAlone && !/^(?:floor|street|avenue)$/.test(getWord(tokens, day.end))
    ? { day: day.value, end: day.end }
    : undefined;
}

/** Parses a day of the month, with its month and year if they are given. */
export function parseDateParts(
  tokens: Token[],
  start: number,
  lexicon: Lexicon,
  isMonthFirst: boolean,
): DateParts | undefined {
  return (
    parseNumericDate(tokens, start, isMonthFirst) ??
    parseMonthFirst(tokens, start, lexicon) ??
    parseDayFirst(tokens, start, lexicon)
  );
}
