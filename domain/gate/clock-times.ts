import { isCardinal, getToken, getWord, type Token } from './tokens.js';
import { DAY_PARTS, LEADS, MONTHS, STREETS, WEEKDAYS, type Half } from './vocabulary/time.js';
import { COUNTED, createWordSet } from './vocabulary/words.js';

export const HALF_DAY = 720;

export interface Clock {
  /** Since midnight if `fixed`. Otherwise under 720, and the half of the day is open. */
  minutes: number;
  fixed: boolean;
}

export interface TimeMention {
  kind: 'time';
  start: Clock;
  end: Clock | null;
  /** A bare number that may just as well be a count: "yes, eight". */
  loose: boolean;
  /** It has am, pm, a colon or "o'clock", so it is nothing but a time. */
  isCertain: boolean;
  /** "Midnight on Friday" may be either end of Friday. */
  midnight: boolean;
  from: number;
  to: number;
}

interface ClockFace {
  hour: number;
  minute: number;
  /** Minutes to add once the half of the day is known: "quarter to one" is -15. */
  shift: number;
  /** Nothing but a time is said like this. */
  certain: boolean;
  twentyFourHour: boolean;
  to: number;
}

const PAST = createWordSet('past after');
const TO = createWordSet('to till before of');
const RANGE_LINKS = createWordSet('to till until through');
const HEDGED_ONE = createWordSet(
  'that this the good another which no any each every other nice great',
);
const AFTER_OFFERED_HOUR = createWordSet('works instead would suits sharp ish is');
export const CLOCK_OPENERS = createWordSet('noon midday midnight quarter half');

const createClockFace = (
  hour: number,
  minute: number,
  to: number,
  { shift = 0, certain = false, twentyFourHour = hour > 12 || hour === 0 }: Partial<ClockFace> = {},
): ClockFace | null =>
  hour >= 0 && hour < 24 && minute >= 0 && minute < 60
    ? {
        hour,
        minute,
        shift,
        certain,
        twentyFourHour,
        to,
      }
    : null;

/** "quarter past six", "ten to three", "half six" */
function readRelativeFace(tokens: Token[], index: number): ClockFace | null {
  const { word, value, form, pause } = getToken(tokens, index);
  const saidMinutes = getWord(tokens, index + 1) === 'minutes';
  const link = getWord(tokens, index + (saidMinutes ? 2 : 1));
  const linked = PAST.has(link) || TO.has(link);
  if (pause !== 'none' || (!linked && word !== 'half')) return null;
  const minutes = word === 'quarter' ? 15 : word === 'half' ? 30 : value;
  if (minutes < 1 || minutes > 30) return null;
  // "Two to four" and "from ten to three" are spans, and "five of seven" is a count.
  if (value > 0 && TO.has(link) && !saidMinutes) {
    const usual = form === 'spelled' && value % 5 === 0 && link !== 'of';
    if (!usual || getWord(tokens, index - 1) === 'from') return null;
  }
  const hourIndex = index + 1 + Number(saidMinutes) + Number(linked);
  const named = getToken(tokens, hourIndex);
  const isNoon = named.word === 'noon';
  if (!isNoon && !isCardinal(named)) return null;
  const shift = TO.has(link) ? -minutes : minutes;
  const read = createClockFace(isNoon ? 12 : named.value, 0, hourIndex + 1, {
    shift,
    certain: true,
  });
  return read && isNoon ? { ...read, twentyFourHour: true } : read;
}

function readFigures({ word }: Token, to: number): ClockFace | null {
  const [, hour, mark, minute] = /^(\d\d?)([:.]?)(\d\d)(?::00)?$/.exec(word) ?? [];
  const read = hour
    ? createClockFace(Number(hour), Number(minute), to, { certain: mark === ':' })
    : null;
  return read && /^0\d/.test(hour ?? '') ? { ...read, twentyFourHour: true } : read;
}

function readFace(tokens: Token[], index: number): ClockFace | null {
  const first = getToken(tokens, index);
  if (first.word === 'noon' || first.word === 'midday' || first.word === 'midnight') {
    return createClockFace(first.word === 'midnight' ? 0 : 12, 0, index + 1, {
      certain: true,
      twentyFourHour: true,
    });
  }
  const relative = readRelativeFace(tokens, index);
  if (relative) return relative;
  if (first.form === 'figures' || first.value >= 100) return readFigures(first, index + 1);
  if (!isCardinal(first)) return null;

  const [second, third] = [getToken(tokens, index + 1), getToken(tokens, index + 2)];
  const hour = first.value;
  if (first.pause === 'none') {
    if (second.word === 'hundred')
      return createClockFace(hour, 0, index + 2, { twentyFourHour: true });
    if (['oh', 'o', 'zero'].includes(second.word) && isCardinal(third) && third.value < 10) {
      return createClockFace(hour, third.value, index + 3);
    }
    const isMinute = isCardinal(second) && (second.value >= 10 || /^0\d$/.test(second.word));
    if (isMinute && (second.pause !== 'none' || !COUNTED.has(third.word))) {
      return createClockFace(hour, second.value, index + 2);
    }
  }
  return createClockFace(hour, 0, index + 1);
}

export function toHalfDay(minutes: number, half: Half): number {
  const early = minutes % HALF_DAY;
  const afterNoon = half === 'pm' || (half === 'night' && early >= 5 * 60);
  return afterNoon ? early + HALF_DAY : early;
}

function parseHalfDay(tokens: Token[], index: number): { half: Half; to: number } | null {
  const cue = DAY_PARTS.match(tokens, index);
  return cue && cue.kind !== 'greeting' ? { half: cue.kind, to: cue.to } : null;
}

interface Reading extends Clock {
  certain: boolean;
  /** More than a bare hour. */
  detailed: boolean;
  to: number;
}

function readClock(tokens: Token[], index: number): Reading | null {
  const read = readFace(tokens, index);
  if (!read) return null;
  let { to, certain, twentyFourHour } = read;
  if (getWord(tokens, to) === 'o' && getWord(tokens, to + 1) === 'clock')
    [to, certain] = [to + 2, true];
  else if (getWord(tokens, to) === 'oclock') [to, certain] = [to + 1, true];
  if (read.hour === 12 && ['noon', 'midday'].includes(getWord(tokens, to))) {
    [to, certain, twentyFourHour] = [to + 1, true, true];
  }
  if (read.twentyFourHour && to - index > 1 && getWord(tokens, to) === 'hours') to++;

  const stopped = getToken(tokens, to - 1).pause === 'stop';
  const after = stopped ? null : parseHalfDay(tokens, to);
  // "Evening 6:30", but not "good evening, 6:30".
  const greeted = DAY_PARTS.match(tokens, index - 2)?.kind === 'greeting';
  const led =
    !greeted &&
    !COUNTED.has(getWord(tokens, to)) &&
    getWord(tokens, index - 1).length > 2 &&
    getToken(tokens, index - 1).pause === 'none';
  const half = after?.half ?? (led ? parseHalfDay(tokens, index - 1)?.half : undefined);
  const onFace = (read.hour * 60 + read.minute + read.shift + 2 * HALF_DAY) % (2 * HALF_DAY);
  const isFixed = half ? read.hour > 12 : twentyFourHour;
  if (read.hour > 12 && half === 'am') return null;
  return {
    minutes: isFixed ? onFace : half ? toHalfDay(onFace, half) : onFace % HALF_DAY,
    fixed: isFixed || half !== undefined,
    certain: certain || half !== undefined,
    detailed: read.to - index > 1 || !isCardinal(getToken(tokens, index)),
    to: after?.to ?? to,
  };
}

function classifyLead(tokens: Token[], index: number): 'count' | 'offer' | null {
  if (getToken(tokens, index - 1).pause === 'stop') return null;
  const cues = [
    LEADS.match(tokens, Math.max(index - 2, 0)),
    LEADS.match(tokens, Math.max(index - 1, 0)),
  ];
  return cues.find((cue) => cue?.to === index)?.kind ?? null;
}

/** A count, a price, an address or part of a phone number. */
function isOtherNumber(tokens: Token[], index: number, { to, detailed }: Reading): boolean {
  const next = getToken(tokens, to);
  if (
    classifyLead(tokens, index) === 'count' &&
    (!detailed || getWord(tokens, index - 1) !== 'for')
  )
    return true;
  if (!detailed && getToken(tokens, index).value > 12 && classifyLead(tokens, index) !== 'offer') {
    // Only "730" could still be a time.
    if (getToken(tokens, index).value < 100) return true;
  }
  if (getToken(tokens, to - 1).pause !== 'none') return false;
  if (COUNTED.has(next.word) || next.word === 'point') return true;
  if (next.word === 'of' && ['us', 'you', 'them'].includes(getWord(tokens, to + 1))) return true;
  if (next.word === 'at' && !detailed && readClock(tokens, to + 1)) return true;
  if (WEEKDAYS.has(next.word) || MONTHS.has(next.word)) return false;
  const isName =
    next.capital && (classifyLead(tokens, index) === 'offer' || getToken(tokens, index).value > 12);
  const unbroken = next.pause === 'none' && !['at', 'on', 'in', 'is'].includes(next.word);
  return isName || (unbroken && [1, 2].some((gap) => STREETS.has(getWord(tokens, to + gap))));
}

/** Four or more numbers in a row are being dictated. Gives the end of the run. */
export function findDictationEnd(tokens: Token[], index: number): number | null {
  let end = index;
  for (; ; end++) {
    const token = getToken(tokens, end);
    if (!isCardinal(token) && !(end > index && ['oh', 'double'].includes(token.word))) break;
  }
  return end - index >= 4 && !parseHalfDay(tokens, end) ? end : null;
}

/** Gives an open end of a span the half of the day that makes the span shortest. */
function closeSpan(start: Clock, end: Clock): [Clock, Clock] {
  const length = (end.minutes - start.minutes + 2 * HALF_DAY) % HALF_DAY;
  const fixed = (minutes: number): Clock => ({
    minutes: (minutes + 2 * HALF_DAY) % (2 * HALF_DAY),
    fixed: true,
  });
  if (start.fixed === end.fixed) return [start, end];
  return start.fixed ? [start, fixed(start.minutes + length)] : [fixed(end.minutes - length), end];
}

/** The time, or span of times, that starts at a token. `moving` reads "from 2 to 4" as two times. */
export function readTime(tokens: Token[], index: number, moving: boolean): TimeMention | null {
  const first = getToken(tokens, index);
  if (first.form === 'word' ? !CLOCK_OPENERS.has(first.word) : first.form === 'ordinal')
    return null;
  const clock = readClock(tokens, index);
  if (!clock) return null;
  const before = getWord(tokens, index - 1);
  const link = getWord(tokens, clock.to);
  const midnight = first.word === 'midnight';

  const spans = before === 'between' ? link === 'and' || link === 'to' : RANGE_LINKS.has(link);
  const other = spans || link === 'or' ? readClock(tokens, clock.to + 1) : null;
  const paired = other !== null && (other.certain || !isOtherNumber(tokens, clock.to + 1, other));
  if (other && !paired && !clock.certain) return null;
  if (paired && spans && (!moving || before === 'between')) {
    const [start, end] = closeSpan(clock, other);
    const from = before === 'between' ? index - 1 : index;
    return {
      kind: 'time',
      start,
      end,
      loose: false,
      isCertain: true,
      midnight,
      from,
      to: other.to,
    };
  }

  if (!clock.certain && isOtherNumber(tokens, index, clock)) return null;
  const offered =
    paired ||
    classifyLead(tokens, index) === 'offer' ||
    before === 'or' ||
    (moving && before === 'to') ||
    (AFTER_OFFERED_HOUR.has(link) && getToken(tokens, clock.to - 1).pause === 'none');
  const bare = !clock.certain && !clock.detailed;
  if (bare && first.word === 'one') {
    const counts = ['have', 'got', 'only'].includes(before) || link === 'of';
    if (!offered || counts || HEDGED_ONE.has(before)) return null;
  }
  // "At 1760" is more often a place than a time, and "4.50" a price.
  const figures = first.value >= 100 || (first.form === 'figures' && !offered);
  const loose = !clock.certain && (figures || (bare && (!offered || first.value > 12)));
  return {
    kind: 'time',
    start: clock,
    end: null,
    loose,
    isCertain: clock.certain,
    midnight,
    from: index,
    to: clock.to,
  };
}
