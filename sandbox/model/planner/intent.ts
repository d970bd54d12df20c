import type { ClockInput } from '../../../agents/roles/inputs.js';
import type { TaskIntent } from '../../../domain/goals/intent.js';
import { addDays, formatWeekdayAndDate } from '../dates.js';
import { format12HourTime } from '../times.js';
import { capitalizeFirstLetter, formatList } from '../words.js';
import type { ParsedRequest } from './parsed-request.js';
import { describeTimeRanges, listFutureRanges, toRequestedSchedule } from './schedule.js';
import {
  describeService,
  maskPhonesAndTimes,
  parsePartySize,
  parseSubject,
  type RequestSubject,
} from './subject.js';

const COMPARISON_REDIAL = { max_dials: 2, every_minutes: 20, until: null };

function describeGoal(
  subject: RequestSubject,
  parsedRequest: ParsedRequest,
  { contacts, times }: Pick<TaskIntent, 'contacts' | 'times'>,
): string {
  const { action, service, person, topics, rankBy } = subject;
  const names = contacts.map(({ name }) => name);
  const phrases = formatList(topics.map(({ phrase }) => phrase));
  const timePhrase = describeTimeRanges(times.slice(0, 4));
  if (rankBy || action === 'ask') {
    const deadline = times.at(-1)?.last_date;
    const deadlineClause = deadline ? ` who can come by ${formatWeekdayAndDate(deadline)}` : '';
    const selectionClause = rankBy
      ? `, and ${action === 'book' ? 'book' : 'find'} the ${rankBy}${deadlineClause}`
      : '';
    return `Ask ${formatList(names)} ${phrases.startsWith('whether') ? '' : 'for '}${phrases}${selectionClause}.`;
  }
  const questionClause =
    phrases && `, and ask ${phrases.startsWith('whether') ? '' : 'for '}${phrases}`;
  const locationPhrase = names.map((name) => `at ${name}`).join(', or else ');
  if (action === 'book')
    return `Book ${describeService(service, parsedRequest.partySize)} ${locationPhrase} ${timePhrase}, under ${parsedRequest.ownerName}${questionClause}.`;
  const appointment = person ? `${person}'s ${service}` : `my ${service} ${locationPhrase}`;
  return `${capitalizeFirstLetter(action)} ${appointment} ${action === 'move' ? timePhrase.replace(/^on/, 'to') : timePhrase}${questionClause}.`;
}

/** Moves an expired `redial.until` to the next occurrence of the same time of day. */
function advanceRedialDeadline(
  redial: ParsedRequest['redial'],
  now: ClockInput,
): TaskIntent['redial'] {
  const until = redial?.until;
  if (!until || `${until.date} ${until.time}` > `${now.date} ${now.time}`) return redial ?? null;
  return {
    ...redial,
    until: { ...until, date: addDays(now.date, Number(until.time <= now.time)) },
  };
}

/** Requires that `listOpenQuestions(parsedRequest, now)` is empty. */
export function toTaskIntent(
  subject: RequestSubject,
  parsedRequest: ParsedRequest,
  now: ClockInput,
): TaskIntent {
  const isBooking = subject.action !== 'ask';
  const defaultName = subject.service === 'table' ? 'the restaurant' : 'the business';
  const contacts = parsedRequest.callees.flatMap(({ name, phone }, index, callees) =>
    phone
      ? [
          {
            name:
              name?.slice(0, 120) ?? (callees.length > 1 ? `Business ${index + 1}` : defaultName),
            phone,
          },
        ]
      : [],
  );
  const times = isBooking || subject.rankBy ? listFutureRanges(parsedRequest, now) : [];
  const serviceDescription = describeService(subject.service, parsedRequest.partySize);
  const usesDefaultRedial =
    parsedRequest.redial === undefined && contacts.length > 1 && (!!subject.rankBy || !isBooking);
  const guessedHours =
    times.length > 0 ? parsedRequest.hours.filter((hours) => hours.isGuessed) : [];
  return {
    goal: describeGoal(subject, parsedRequest, { contacts, times }).slice(0, 1000),
    deliverables: [
      ...subject.topics.map(({ phrase }) => capitalizeFirstLetter(phrase)),
      ...(isBooking ? [`A confirmed time for ${serviceDescription}`] : []),
    ],
    constraints: [
      ...(isBooking && parsedRequest.partySize ? [`Party size: ${parsedRequest.partySize}`] : []),
      ...Object.entries(parsedRequest.details).map(([label, value]) =>
        `${label}: ${value}`.slice(0, 1000),
      ),
    ],
    success_criteria: [
      ...subject.topics.map(({ phrase }) => `They say ${phrase}.`),
      ...(isBooking ? ['They say yes to a read-back of the day and time.'] : []),
    ],
    assumptions: [
      ...(guessedHours.length > 0
        ? [
            `I took the time to be ${formatList(guessedHours.map(({ earliest }) => format12HourTime(earliest)))}.`,
          ]
        : []),
      ...(usesDefaultRedial
        ? ['Whoever does not answer is rung once more, 20 minutes later.']
        : []),
    ],
    risk_level: isBooking ? 'high' : 'medium',
    approval_boundaries: [
      isBooking ? 'Agreeing to any other time' : 'Booking or ordering anything',
      'Paying, or giving card details',
    ],
    on_behalf_of: parsedRequest.ownerName ?? '',
    contacts,
    may_book: isBooking,
    times,
    redial: usesDefaultRedial
      ? COMPARISON_REDIAL
      : advanceRedialDeadline(parsedRequest.redial, now),
    may_text: parsedRequest.mayText,
    owner_language: 'en',
  };
}

/** The inverse of `toTaskIntent`, used to edit an intent or to plan its calls. */
export function toParsedRequest(intent: TaskIntent): ParsedRequest {
  const { contacts, on_behalf_of, goal } = intent;
  const person = contacts.find(
    ({ name }) => goal.includes(`${name}'s `) && !goal.includes(`at ${name}`),
  );
  // Mask names, so that "Book Nook" is not parsed as a booking verb.
  const sentence = [
    ...contacts.filter((contact) => contact !== person).map(({ name }) => name),
    `under ${on_behalf_of}`,
  ].reduce((maskedGoal, name) => maskedGoal.replaceAll(` ${name}`, ' ¦'), goal);
  const details = intent.constraints.flatMap((constraint): [string, string][] => {
    const [, label, value] = /^(?!Party size:)([\w ]{1,40}): (.+)/.exec(constraint) ?? [];
    return label && value ? [[label, value]] : [];
  });
  return {
    ...toRequestedSchedule(intent.times),
    subject: parseSubject(sentence),
    partySize:
      Number(/Party size: (\d+)/.exec(intent.constraints.join())?.[1]) ||
      parsePartySize(maskPhonesAndTimes(sentence)),
    ownerName: on_behalf_of,
    callees: contacts,
    redial: intent.redial ?? undefined,
    mayText: intent.may_text,
    details: Object.fromEntries(details),
  };
}
