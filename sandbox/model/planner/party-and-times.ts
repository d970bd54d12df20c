import type { ClockInput } from '../../../agents/roles/inputs.js';
import { formatWeekdayAndDate } from '../dates.js';
import { COUNT_PATTERN, parseCount } from '../numbers.js';
import { maskSpans } from '../spans.js';
import { findTimes } from '../times.js';
import { findSpans } from '../words.js';
import type { ParsedRequest } from './parsed-request.js';
import type { MissingField } from './questions.js';
import { parseSchedule } from './schedule.js';
import { maskPhonesAndTimes, parsePartySize, PARTY_SIZE, type RequestSubject } from './subject.js';

const MAX_PARTY_SIZE = 60;
const STANDALONE_NUMBER = new RegExp(
  `(?<![\\w$'’:/-])${COUNT_PATTERN}(?![\\w'’:/-]| (?:\\p{Lu}|min|hour))`,
  'gu',
);
const NUMBER_ONLY_MESSAGE = new RegExp(
  `^(?:(?:ok|actually|no|yes),? )?(?:make (?:it|that) )?(${COUNT_PATTERN})(?:,? please| instead)?\\W*$`,
  'i',
);

function getMealReferenceTime(text: string, subject?: RequestSubject): string | undefined {
  if (/\b(?:breakfast|brunch)\b/i.test(text)) return '09:00';
  if (/\blunch\b/i.test(text)) return '12:30';
  return subject?.service === 'table' ? '16:30' : undefined;
}

/** Rewrites "6" as "for 6" (party size) or "at 6" (hour), if the context shows which is meant. */
function disambiguateNumber(
  parsedRequest: ParsedRequest,
  text: string,
  askedFields: MissingField[],
  ambiguousNumber?: number,
): string {
  if (
    ambiguousNumber &&
    !findTimes(text).length &&
    !new RegExp(`\\b${COUNT_PATTERN}\\b`, 'i').test(text)
  ) {
    if (/people|party|guests|first/i.test(text)) return `for ${ambiguousNumber}`;
    if (/clock|time|pm|second/i.test(text)) return `at ${ambiguousNumber}`;
  }
  const number = parseCount(NUMBER_ONLY_MESSAGE.exec(text)?.[1] ?? '');
  if (number < 1 || number > MAX_PARTY_SIZE) return text;
  const [wasPartySizeAsked, wasTimeAsked] = [
    askedFields.includes('party'),
    askedFields.includes('time'),
  ];
  if (wasPartySizeAsked !== wasTimeAsked) return `${wasPartySizeAsked ? 'for' : 'at'} ${number}`;
  if (parsedRequest.subject?.service !== 'table') return `at ${number}`;
  if (number < 5 || number > 12) return `for ${number}`;
  parsedRequest.ambiguousNumber = number;
  return '';
}

export function extractPartySizeAndTimes(
  parsedRequest: ParsedRequest,
  message: string,
  askedFields: MissingField[],
  previousRequest: ParsedRequest,
  now: ClockInput,
): string {
  const text = disambiguateNumber(
    parsedRequest,
    message,
    askedFields,
    previousRequest.ambiguousNumber,
  );
  const textWithoutTimes = maskPhonesAndTimes(text);
  const remainingText = maskSpans(textWithoutTimes, findSpans(textWithoutTimes, PARTY_SIZE));
  const standaloneNumbers = findSpans(remainingText, STANDALONE_NUMBER);
  const statedPartySize = parsedRequest.subject?.rankBy
    ? undefined
    : parsePartySize(textWithoutTimes);
  const sizeSpan =
    askedFields.includes('party') && !statedPartySize ? standaloneNumbers.pop() : undefined;
  const hourSpan =
    askedFields.includes('time') && findTimes(text).length === 0 ? standaloneNumbers[0] : undefined;
  parsedRequest.partySize =
    (sizeSpan && parseCount(sizeSpan.text)) || statedPartySize || parsedRequest.partySize;

  // Once either the party size or the time is given, `ambiguousNumber` is the other one.
  const unassignedNumber =
    askedFields.includes('party') &&
    askedFields.includes('time') &&
    !text.endsWith(` ${previousRequest.ambiguousNumber}`)
      ? previousRequest.ambiguousNumber
      : undefined;
  const standaloneHour =
    hourSpan?.text ??
    (parsedRequest.partySize && findTimes(text).length === 0 ? unassignedNumber : undefined);
  const ambiguousDay = previousRequest.days.find(({ alternativeDate }) => alternativeDate);
  const selectedDate = [ambiguousDay?.date, ambiguousDay?.alternativeDate].find(
    (date, position) =>
      date &&
      new RegExp(
        `\\b(?:${position ? 'second|latter' : 'first|former'}|${formatWeekdayAndDate(date).split(' ')[1]})\\b`,
        'i',
      ).test(text),
  );
  if (selectedDate) parsedRequest.days = [{ date: selectedDate, last_date: selectedDate }];
  parsedRequest.referenceTime =
    getMealReferenceTime(text, parsedRequest.subject) ?? previousRequest.referenceTime;
  Object.assign(
    parsedRequest,
    parseSchedule(
      standaloneHour ? `${text}; at ${standaloneHour}` : text,
      parsedRequest,
      now.date,
      parsedRequest.referenceTime,
    ),
  );
  if (parsedRequest.hours.length > 0) parsedRequest.partySize ??= unassignedNumber;
  return maskSpans(
    remainingText,
    [sizeSpan, hourSpan].filter((span) => !!span),
  );
}
