// Parses times of day in English text. Shares no code with the gate's parser.
import { findDates } from './dates.js';
import { NUMBER_WORDS, padTwoDigits, parseCount } from './numbers.js';
import { findPhoneSpans, maskSpans, toSpan, type TextSpan } from './spans.js';

export interface TimeMatch extends TextSpan {
  /** HH:MM */
  time: string;
  /** False if AM or PM was guessed. */
  isCertain: boolean;
}

const MINUTE_WORDS: Record<string, number> = {
  five: 5,
  ten: 10,
  fifteen: 15,
  quarter: 15,
  twenty: 20,
  thirty: 30,
  half: 30,
  forty: 40,
  'forty five': 45,
};
const CLOCK_TIME = new RegExp(
  '(?<![\\w$£€#/:]|\\d[.,])(?:(?<named>noon|midday|midnight)|' +
    '(?:(?:a )?(?<offset>half|quarter|twenty|(?:ten|five)(?= past)) (?<direction>past|after|to) )?' +
    `(?<hour>\\d{1,2}|${NUMBER_WORDS.slice(1, 13).join('|')})` +
    '(?:(?:[:.h]|(?=\\d\\d ?[ap]m))(?<minute>[0-5]\\d)|[ -](?<words>fifteen|thirty|forty[ -]five))?' +
    "(?<oclock> ?o['’]?clock)?" +
    '(?: ?(?<half>[ap])(?:\\.m\\.?|m)| (?:in the|at) (?<part>morning|afternoon|evening|night))?' +
    '(?:-?ish)?)(?![\\w%/]|[.,]\\d)',
  'gi',
);
const CUE_BEFORE =
  /(?:\b(?:at|around|about|until|till?|by|before|after|between|from|try|make (?:it|that)|(?:it|time) to|instead of|have|do|than)|@) ?$/i;
const CUE_AFTER =
  /^ (?:works|would work|instead|is (?:full|free|fine|open|taken|booked|available|good)|tonight)/i;
const UNIT_AFTER =
  /^[ -]?(?:people|persons?|guests?|adults?|kids?|child|of\b|pax|min|hours?|hrs?|days?|weeks?|times|tries|dollars?|bucks|euros?|pounds?|tables?|seats?|more|left|in stock|[a-z]+ (?:st|street|ave|avenue|road|rd|lane)\b)/i;
const TIME_SEPARATOR =
  /^,? ?(?:and|to|or|until|till?|[-–]|(?:or )?else|otherwise|failing that,?|if not,?) ?(?:at |try )?$/i;

const RANGE_SEPARATOR = /and|to|til|[-–]/i;

interface TimeCandidate extends TextSpan {
  /** Minutes after midnight, or after 12 o'clock while AM or PM is unresolved. */
  minutes: number;
  isCertain: boolean;
  isTime: boolean;
}

function parseTimeCandidate(match: RegExpExecArray, text: string): TimeCandidate[] {
  const {
    named: namedTime,
    offset,
    direction,
    hour = '',
    minute,
    words: minuteWords,
    oclock,
    half: meridiem,
    part: dayPart,
  } = match.groups ?? {};
  const span = toSpan(match);
  if (namedTime)
    return [
      { ...span, minutes: /night/i.test(namedTime) ? 0 : 720, isCertain: true, isTime: true },
    ];
  // A capitalized number word before another capitalized word is a name, such as "Seven Seas".
  if (/^[A-Z][a-z]+$/.test(span.text) && /^ [A-Z][a-z]{2}/.test(text.slice(span.end))) return [];
  const hours = parseCount(hour);
  const statedPeriod = meridiem ?? dayPart;
  const followingText = text.slice(span.end);
  if (hours > 23 || (hours > 12 && !minute) || (!statedPeriod && UNIT_AFTER.test(followingText)))
    return [];
  const parseMinuteWord = (word = ''): number =>
    MINUTE_WORDS[word.toLowerCase().replace('-', ' ')] ?? 0;
  const minuteOffset =
    Number(minute ?? parseMinuteWord(minuteWords)) +
    parseMinuteWord(offset) * (/to/i.test(direction ?? '') ? -1 : 1);
  const is24Hour = hours > 12 || (hour.startsWith('0') && !statedPeriod);
  const isPm = !!statedPeriod && !/^(a|morning)$/i.test(statedPeriod);
  const hasTimeCue = CUE_BEFORE.test(text.slice(0, span.index)) || CUE_AFTER.test(followingText);
  return [
    {
      ...span,
      minutes: (is24Hour ? hours : (hours % 12) + (isPm ? 12 : 0)) * 60 + minuteOffset,
      isCertain: is24Hour || !!statedPeriod,
      isTime:
        !!(statedPeriod ?? minute ?? minuteWords ?? oclock ?? offset) ||
        (hasTimeCue && !/^one$/i.test(hour)) ||
        /\bat $/i.test(text.slice(0, span.index)),
    },
  ];
}

/** Picks AM or PM, whichever is closer to `referenceMinutes`. Never picks a time before 06:00. */
const resolveHalfDay = (minutes: number, referenceMinutes: number): number =>
  minutes >= 360 && referenceMinutes - minutes <= 360 ? minutes : minutes + 720;

/** With this reference, 8 to 11 resolve to AM, and 12 to 7 resolve to PM. */
const DEFAULT_REFERENCE_TIME = '13:59';

/**
 * Returns times in order of appearance; "between 6 and 8 pm" yields two. A time without AM or PM
 * resolves to the value closest to the adjacent times in `text`, or else to `referenceTime`
 * (HH:MM).
 */
export function findTimes(text: string, referenceTime?: string): TimeMatch[] {
  const maskedText = maskSpans(text, [...findPhoneSpans(text), ...findDates(text, '2000-01-01')]);
  const candidates = [...maskedText.matchAll(CLOCK_TIME)].flatMap((match) =>
    parseTimeCandidate(match, maskedText),
  );
  const getSeparatorAfter = (position: number): string =>
    maskedText.slice(candidates[position]?.end, candidates[position + 1]?.index);
  const isLinkedToNext = (position: number): boolean =>
    !!candidates[position + 1] && position >= 0 && TIME_SEPARATOR.test(getSeparatorAfter(position));
  candidates.forEach((candidate, position) => {
    const isCount = /\b(for|of) $/i.test(maskedText.slice(0, candidate.index));
    const precedesTime =
      isLinkedToNext(position) &&
      (candidates[position + 1]?.isTime || /else/i.test(getSeparatorAfter(position)));
    candidate.isTime ||=
      (precedesTime && !isCount) ||
      (isLinkedToNext(position - 1) && !!candidates[position - 1]?.isTime);
  });

  const eveningReference = /\b(tonight|evening|night|dinner)\b/i.test(text) ? '18:00' : undefined;
  const morningReference = /(?<!good )\b(morning|breakfast)\b/i.test(text) ? '08:00' : undefined;
  const [hours = 0, minutes = 0] = (
    eveningReference ??
    morningReference ??
    referenceTime ??
    DEFAULT_REFERENCE_TIME
  )
    .split(':')
    .map(Number);
  const times: TimeMatch[] = [];
  let previous: TimeCandidate | undefined;
  for (const [position, candidate] of candidates.entries()) {
    if (!candidate.isTime) continue;
    const next =
      isLinkedToNext(position) && candidates[position + 1]?.isCertain
        ? candidates[position + 1]
        : undefined;
    const anchor = next ?? previous;
    if (!candidate.isCertain) {
      candidate.minutes = resolveHalfDay(
        candidate.minutes,
        anchor?.minutes ?? hours * 60 + minutes,
      );
      // A range's start precedes its end: "9 to 5 pm" starts at 09:00, and "9 to 7" ends at 19:00.
      const isRangeStart = (startPosition: number): boolean =>
        isLinkedToNext(startPosition) && RANGE_SEPARATOR.test(getSeparatorAfter(startPosition));
      if (next && isRangeStart(position) && candidate.minutes > next.minutes)
        candidate.minutes %= 720;
      if (previous && isRangeStart(position - 1) && candidate.minutes < previous.minutes)
        candidate.minutes += 720;
      candidate.isCertain = !!(anchor?.isCertain ?? eveningReference ?? morningReference);
    }
    previous = candidate;
    const { index, end, isCertain } = candidate;
    const minuteOfDay = (candidate.minutes + 1440) % 1440;
    const time = `${padTwoDigits(Math.floor(minuteOfDay / 60))}:${padTwoDigits(minuteOfDay % 60)}`;
    times.push({ index, end, text: candidate.text, time, isCertain });
  }
  return times;
}

/** Formats "19:00" as "7:00 PM". */
export function format12HourTime(time: string): string {
  const hours = Number(time.slice(0, 2));
  return `${hours % 12 || 12}:${time.slice(3, 5)} ${hours < 12 ? 'AM' : 'PM'}`;
}
