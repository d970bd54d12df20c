import type { ClockInput } from '../../../agents/roles/inputs.js';
import { formatWeekdayAndDate } from '../dates.js';
import type { ParsedRequest } from './parsed-request.js';
import { listFutureRanges } from './schedule.js';

export type MissingField = 'unclear' | 'thing' | 'number' | 'day' | 'time' | 'party' | 'name';

/** Matches the start of each question that the planner asks. */
export const PLANNER_QUESTION =
  /What is the phone number|What are the names|Do you mean|What day|What time|How many people|What name|On whose behalf|What (?:should|shall) I/;

/** Returns questions for at most two missing fields, in priority order. */
export function listOpenQuestions(
  parsedRequest: ParsedRequest,
  now: ClockInput,
): [MissingField, string][] {
  const { subject, callees, days, hours } = parsedRequest;
  const isBooking = !!subject && subject.action !== 'ask';
  const namesWithoutPhone = callees.filter(({ phone }) => !phone).map(({ name }) => name);
  const ambiguousDay = days.find(({ alternativeDate }) => alternativeDate);
  const needsHour =
    isBooking &&
    hours.length === 0 &&
    !subject.rankBy &&
    days.every((day) => day.date === day.last_date);
  const hasTimePassed = days.length > 0 && listFutureRanges(parsedRequest, now).length === 0;
  const phoneQuestion =
    subject?.rankBy && callees.length < 2 && namesWithoutPhone.length === 0
      ? 'What are the names and phone numbers of the businesses to compare?'
      : `What is the phone number ${namesWithoutPhone.length > 0 ? `of ${namesWithoutPhone.join(' and of ')}` : 'to call'}, with its area code?`;
  const questions: [MissingField, unknown, string][] = [
    [
      'unclear',
      parsedRequest.ambiguousNumber,
      `Do you mean ${parsedRequest.ambiguousNumber} people, or ${parsedRequest.ambiguousNumber} o'clock?`,
    ],
    [
      'thing',
      isBooking && !subject.service,
      'What shall I book: a table, a haircut, something else?',
    ],
    [
      'number',
      callees.length < (subject?.rankBy ? 2 : 1) || namesWithoutPhone.length > 0,
      `${parsedRequest.hasInvalidPhone ? 'That number does not look valid. ' : ''}${phoneQuestion}`,
    ],
    [
      'day',
      isBooking && ambiguousDay,
      `Do you mean ${formatWeekdayAndDate(ambiguousDay?.date ?? now.date)} or ${formatWeekdayAndDate(ambiguousDay?.alternativeDate ?? now.date)}?`,
    ],
    ['day', isBooking && hasTimePassed, 'That time has passed. What day and time would you like?'],
    [
      'day',
      isBooking && days.length === 0 && !needsHour,
      subject?.rankBy ? 'What day must they come by?' : 'What day would you like?',
    ],
    [
      'time',
      needsHour && !hasTimePassed,
      days.length === 0 ? 'What day and time would you like?' : 'What time would you like?',
    ],
    [
      'party',
      isBooking &&
        subject.action === 'book' &&
        subject.service === 'table' &&
        !parsedRequest.partySize,
      'How many people is the table for?',
    ],
    [
      'name',
      !parsedRequest.ownerName,
      isBooking && !subject.person
        ? 'What name should the booking be under?'
        : 'On whose behalf am I calling?',
    ],
  ];
  return questions
    .flatMap(([field, isMissing, question]): [MissingField, string][] =>
      isMissing ? [[field, question]] : [],
    )
    .slice(0, 2);
}
