import { Info, type DateTime } from 'luxon';
import type { CalleeBooking } from './callee.js';

export interface ParsedAgentUtterance {
  text: string;
  kind: 'goodbye' | 'holding' | 'read_back' | 'request' | 'statement';
  /** Every time mentioned in `text`, in order of appearance. */
  slots: CalleeBooking[];
}

const HOUR_WORDS = 'one two three four five six seven eight nine ten eleven twelve'.split(' ');
const MINUTE_WORDS: Record<string, number> = { fifteen: 15, thirty: 30, 'forty-five': 45 };
const MONTHS = Info.months('long', { locale: 'en-US' }).map((name) => name.toLowerCase());
const WEEKDAYS = Info.weekdays('long', { locale: 'en-US' }).map((name) => name.toLowerCase());

const MONTH = MONTHS.join('|');
const DAY = '(\\d{1,2})(?:st|nd|rd|th)?';
const DATE = new RegExp(`\\b(${MONTH}) (?:the )?${DAY}\\b|\\b${DAY} (?:of )?(${MONTH})\\b`, 'g');
const RELATIVE_DAY = new RegExp(`\\b(today|tonight|tomorrow|${WEEKDAYS.join('|')})\\b`, 'g');
const CLOCK_TIME = new RegExp(
  `(?:\\b(at|between|from) )?(?<![$\\d:-])\\b(\\d{1,2}|${HOUR_WORDS.join('|')})` +
    `(?::(\\d\\d)| (${Object.keys(MINUTE_WORDS).join('|')}))?` +
    `(?: ?(am|pm|o'clock|in the (?:morning|afternoon|evening)))?\\b`,
  'g',
);

const READ_BACK = /just to confirm|(is|was) that (all )?(right|correct)|read (that|it) back/;
const REQUEST =
  /\?|\b(i'd|i would) like to\b|\bplease (tell|say|confirm)\b|\bcalling to (book|ask)/;
const GOODBYE = /\b(good-?bye|bye|take care|have a (\w+ ){1,2}(day|evening|night|one))\b/;
const HOLDING =
  /\b((one|a) (moment|second)|bear with me|hold on|please hold|let me (check|look)|while i (check|look))/;

export function parseAgentUtterance(text: string, now: DateTime): ParsedAgentUtterance {
  const normalizedText = text
    .toLowerCase()
    .replace(/’/g, "'")
    .replace(/\s+/g, ' ')
    .replace(/\b([ap])\.m\b\.?/g, '$1m')
    .replace(/\bnoon\b/g, '12 pm');
  return { text, kind: classifyUtterance(normalizedText), slots: findSlots(normalizedText, now) };
}

function classifyUtterance(normalizedText: string): ParsedAgentUtterance['kind'] {
  if (GOODBYE.test(normalizedText) && !normalizedText.includes('?')) return 'goodbye';
  if (READ_BACK.test(normalizedText)) return 'read_back';
  if (REQUEST.test(normalizedText)) return 'request';
  // Match `HOLDING` only in the last sentence: any later sentence is the awaited answer.
  return HOLDING.test(normalizedText.split(/[.!] (?=\S)/).at(-1) ?? '') ? 'holding' : 'statement';
}

function findSlots(normalizedText: string, now: DateTime): CalleeBooking[] {
  const dates = findDateMentions(normalizedText, now);
  const timeMatches = [...normalizedText.matchAll(CLOCK_TIME)];
  const slots: CalleeBooking[] = [];
  for (let matchIndex = 0; matchIndex < timeMatches.length; matchIndex++) {
    const [timeMatch, nextMatch] = [timeMatches[matchIndex]!, timeMatches[matchIndex + 1]];
    const [matchedText, preposition, , minutes, , period] = timeMatch;
    const separator = nextMatch
      ? normalizedText.slice(timeMatch.index + matchedText.length, nextMatch.index).trim()
      : '';
    const isWindowStart =
      (preposition === 'between' || preposition === 'from') && /^(and|to|until)$/.test(separator);
    // A number with no time marker is a party size, a day of the month or a price.
    if (!isWindowStart && preposition !== 'at' && !minutes && !period) continue;
    const time = parseClockTime(timeMatch);
    const endTime = isWindowStart && nextMatch ? parseClockTime(nextMatch) : null;
    if (isWindowStart) matchIndex++;
    const date =
      (dates.findLast(({ offset }) => offset < timeMatch.index) ?? dates[0])?.date ?? null;
    if (time) slots.push({ date, time, endTime });
  }
  return slots;
}

function parseClockTime([
  ,
  ,
  hourText = '',
  minuteDigits,
  minuteWords = '',
  period = '',
]: RegExpExecArray): string | null {
  const spokenHour = HOUR_WORDS.indexOf(hourText) + 1 || Number(hourText);
  const minute = Number(minuteDigits ?? MINUTE_WORDS[minuteWords] ?? 0);
  if (spokenHour > 23 || minute > 59) return null;
  // Without AM or PM, assume business hours: 9 to 11 are AM, and the rest PM.
  const isMorning =
    /am|morning/.test(period) ||
    (!/pm|afternoon|evening/.test(period) && spokenHour >= 9 && spokenHour < 12);
  const hour = spokenHour > 12 ? spokenHour : (spokenHour % 12) + (isMorning ? 0 : 12);
  return `${String(hour).padStart(2, '0')}:${String(minute).padStart(2, '0')}`;
}

function findDateMentions(
  normalizedText: string,
  now: DateTime,
): { offset: number; date: string | null }[] {
  const dates = [...normalizedText.matchAll(DATE)].map((match) => {
    const month = MONTHS.indexOf(match[1] ?? match[4] ?? '') + 1;
    const day = Number(match[2] ?? match[3]);
    // The agent's time zone may be one calendar day behind `now`.
    const earliestDate = now.minus({ days: 1 });
    const isPast = month * 100 + day < earliestDate.month * 100 + earliestDate.day;
    const date = earliestDate.set({ year: earliestDate.year + (isPast ? 1 : 0), month, day });
    return { offset: match.index, date: date.toISODate() };
  });
  if (dates.length > 0) return dates;
  return [...normalizedText.matchAll(RELATIVE_DAY)].map(({ 0: word, index }) => {
    const weekday = WEEKDAYS.indexOf(word) + 1;
    const dayOffset = weekday ? (weekday - now.weekday + 7) % 7 : Number(word === 'tomorrow');
    return { offset: index, date: now.plus({ days: dayOffset }).toISODate() };
  });
}
