import type { Lexicon } from '../language/lexicon.js';
import { getWord, hasPauseBefore, type Token } from '../tokens.js';
import { parseCardinal, type ParsedNumber } from './cardinals.js';
import { skipWords } from './date-parts.js';
import { scanMentions, type Mention } from './mention.js';

const FRACTIONS = new Map(Object.entries({ half: 30, quarter: 15, media: 30, cuarto: 15 }));
const DAY_PERIODS = new Map([
  ...['am', 'morning', 'manana'].map((word) => [word, 0] as const),
  ...['pm', 'afternoon', 'evening', 'night', 'tonight', 'tarde', 'noche'].map(
    (word) => [word, 12] as const,
  ),
]);
/** With no "am" or "pm", an earlier hour is in the afternoon. */
const EARLIEST_MORNING_HOUR = 7;

function parseMinutes(tokens: Token[], index: number, lexicon: Lexicon): ParsedNumber | undefined {
  if (
    hasPauseBefore(tokens, index) ||
    (tokens[index]?.separator === '-' && /^\d/.test(getWord(tokens, index)))
  )
    return undefined;
  const start = skipWords(tokens, index, /^(?:oh|y)$/);
  const fraction = FRACTIONS.get(getWord(tokens, start));
  if (fraction) return { value: fraction, end: start + 1 };
  const minutes = parseCardinal(tokens, start, lexicon);
  return minutes && minutes.value < 60 ? minutes : undefined;
}

function parseClockTime(tokens: Token[], start: number, lexicon: Lexicon): Mention | undefined {
  const word = getWord(tokens, start);
  if (/^(?:noon|midday|mediodia)$/.test(word)) return { start, end: start + 1, readings: ['720'] };
  const fraction = FRACTIONS.get(word);
  const hourIndex = fraction ? skipWords(tokens, start + 1, /^(?:past|after|to)$/) : start;
  const hour = parseCardinal(tokens, hourIndex, lexicon);
  if (!hour || hour.value > 23 || !Number.isInteger(hour.value)) return undefined;
  const minutes = fraction ? undefined : parseMinutes(tokens, hour.end, lexicon);
  const minuteOffset = fraction
    ? fraction * (getWord(tokens, start + 1) === 'to' ? -1 : 1)
    : (minutes?.value ?? 0);
  const numberEnd = minutes?.end ?? hour.end;
  const periodIndex = skipWords(tokens, numberEnd, /^(?:o'clock|in|the|this|at|de|por|la)$/);
  const periodOffset = DAY_PERIODS.get(getWord(tokens, periodIndex));
  const isExplicit =
    periodOffset !== undefined ||
    tokens[hour.end]?.separator === ':' ||
    getWord(tokens, numberEnd) === "o'clock";
  if (
    !isExplicit &&
    !fraction &&
    !/^(?:at|by|after|for|till|until|las|la)$/.test(getWord(tokens, start - 1))
  )
    return undefined;
  let hours = [hour.value];
  if (hour.value <= 12 && periodOffset !== undefined) hours = [(hour.value % 12) + periodOffset];
  else if (hour.value < 12)
    hours = hour.value < EARLIEST_MORNING_HOUR ? [hour.value + 12] : [hour.value, hour.value + 12];
  return {
    start,
    end: periodOffset === undefined ? numberEnd : periodIndex + 1,
    readings: hours.map((value) => String(value * 60 + minuteOffset)),
    isWeak: !isExplicit,
  };
}

/** Finds times of day, in minutes since midnight. One with no clock marker ("at five") is weak. */
export const findClockTimes = (tokens: Token[], lexicon: Lexicon): Mention[] =>
  scanMentions(tokens.length, (start) => parseClockTime(tokens, start, lexicon));
