import type { ClockInput } from '../../../agents/roles/inputs.js';
import type { TimeRange } from '../../../domain/bookings/slot.js';
import type { TaskIntent } from '../../../domain/goals/intent.js';
import { addDays, findDates, formatWeekdayAndDate, getWeekdayIndex } from '../dates.js';
import { COUNT_PATTERN, parseCount } from '../numbers.js';
import { maskSpans, type TextSpan } from '../spans.js';
import { findTimes, format12HourTime } from '../times.js';
import { findSpans } from '../words.js';

export interface DayRange extends Pick<TimeRange, 'date' | 'last_date'> {
  /** Set if the date was ambiguous. */
  alternativeDate?: string;
  /** Given only as a weekday. If its time has passed today, it means the following week. */
  isBareWeekday?: boolean;
}

export interface HourRange extends Pick<TimeRange, 'earliest' | 'latest'> {
  /** If absent, the range applies to every requested day. */
  onlyOnDate?: string;
  isGuessed?: boolean;
}

export interface RequestedSchedule {
  days: DayRange[];
  hours: HourRange[];
}

const ANY_TIME: HourRange = { earliest: '00:00', latest: '23:59' };
const PARTS_OF_DAY: [RegExp, HourRange][] = [
  [/(?<!good )\bmorning\b/i, { earliest: '08:00', latest: '12:00' }],
  [/(?<!good )\bafternoon\b/i, { earliest: '12:00', latest: '17:00' }],
  [/(?<!good )\bevening\b/i, { earliest: '17:00', latest: '21:00' }],
  [/\b(?:any ?time|whenever|all day)\b/i, ANY_TIME],
];

/** False for a rejected value, such as the 7 in "8 instead of 7" or "7 is full". */
const isRequestedValue = (text: string, { index, end }: TextSpan): boolean =>
  !/(?:instead of|rather than|(?<!if )\bnot|can['’]?t (?:do|make)) (?:on |at )?$/i.test(
    text.slice(0, index),
  ) &&
  (/\bif $/i.test(text.slice(0, index)) ||
    !/^ (?:is|was) (?:full|taken|no good|too)|^ (?:doesn|won)['’]?t work/i.test(text.slice(end)));

function parseDayRanges(text: string, today: string): (DayRange & TextSpan)[] {
  let days: (DayRange & TextSpan)[] = [];
  for (const match of findDates(text, today).filter((span) => isRequestedValue(text, span))) {
    const precedingText = text.slice(0, match.index);
    const previousRange = days.at(-1);
    const separator = precedingText.slice(previousRange?.end);
    const day = {
      ...match,
      last_date: match.date,
      isBareWeekday: /^(?!to|tm|yes)[a-z]+$/i.test(match.text),
    };
    if (
      previousRange &&
      (/^ ?(?:to|through|until|[-–]) ?$/i.test(separator) ||
        (separator === ' and ' && /between $/i.test(text.slice(0, previousRange.index))))
    ) {
      previousRange.last_date =
        match.date < previousRange.date ? addDays(match.date, 7) : match.date;
    } else if (
      /\b(?:by|before|until|no later than) $/i.test(precedingText) ||
      /^within/i.test(match.text)
    ) {
      const isInclusive = !/(?<!or )before $/i.test(precedingText) || match.date === today;
      days.push({
        ...day,
        date: today,
        last_date: addDays(match.date, isInclusive ? 0 : -1),
        isBareWeekday: false,
      });
    } else {
      days = /\b(?:or|else|otherwise|and|if|failing)\b|^, $/i.test(separator)
        ? [...days, day]
        : [day];
    }
  }
  const [week] = findSpans(text, /\b(?:this|next) week(?:end)?\b/gi);
  if (days.length > 0 || !week) return days;
  const isNext = /next/i.test(week.text);
  const sunday = addDays(today, ((7 - getWeekdayIndex(today)) % 7) + (isNext ? 7 : 0));
  const firstDate = addDays(sunday, /end/i.test(week.text) ? -1 : -6);
  return [{ ...week, date: firstDate < today ? today : firstDate, last_date: sunday }];
}

function parseHourRanges(
  text: string,
  knownHours: HourRange | undefined,
  referenceTime?: string,
): (HourRange & TextSpan)[] {
  const hours: (HourRange & TextSpan)[] = [];
  const times = findTimes(
    text,
    knownHours?.earliest === '00:00' ? referenceTime : (knownHours?.earliest ?? referenceTime),
  );
  for (const match of times.filter((span) => isRequestedValue(text, span))) {
    const { time } = match;
    const precedingText = text.slice(0, match.index);
    const previousRange = hours.at(-1);
    const separator = precedingText.slice(previousRange?.end);
    const exactTime = {
      ...match,
      earliest: time,
      latest: time,
      isGuessed: !match.isCertain && !knownHours,
    };
    const isRangeEnd =
      /^ ?(?:to|until|till?|and before|but before|[-–]) ?$/i.test(separator) ||
      (separator === ' and ' && /between $/i.test(text.slice(0, previousRange?.index)));
    if (previousRange && isRangeEnd) {
      previousRange.latest = time > previousRange.earliest ? time : ANY_TIME.latest;
    } else if (/\b(?:until|till?|before|by|up to|no later than) $/i.test(precedingText)) {
      const start = (previousRange ?? knownHours)?.earliest;
      hours.push({ ...exactTime, earliest: start && start < time ? start : ANY_TIME.earliest });
    } else if (
      /\b(?:after|no earlier than) $/i.test(precedingText) ||
      /^ (?:or later|onwards?)/i.test(text.slice(match.end))
    ) {
      hours.push({ ...exactTime, latest: ANY_TIME.latest });
    } else {
      hours.push(exactTime);
    }
  }
  return hours;
}

/** Days and hours found in `text` each replace the corresponding part of `knownSchedule`. */
export function parseSchedule(
  text: string,
  knownSchedule: RequestedSchedule,
  today: string,
  referenceTime?: string,
): RequestedSchedule {
  const days = parseDayRanges(text, today);
  const hours = parseHourRanges(text, knownSchedule.hours[0], referenceTime);
  if (hours.length === 0) {
    const dayPartHours = PARTS_OF_DAY.find(([pattern]) => pattern.test(text))?.[1];
    const retainedHours = knownSchedule.hours.map((range) =>
      days.length > 0 ? { ...range, onlyOnDate: undefined } : range,
    );
    return {
      days: days.length > 0 ? days : knownSchedule.days,
      hours: dayPartHours ? [dayPartHours] : retainedHours,
    };
  }
  // "Friday at 7 or Saturday at 8" pairs each day with a time; "Friday or Saturday at 7" does not.
  const areDaysFirst = (days[0]?.index ?? 0) < (hours[0]?.index ?? 0);
  const pairedHours = hours.map((hour) => ({
    ...hour,
    onlyOnDate: (areDaysFirst
      ? days.findLast((day) => day.index < hour.index)
      : days.find((day) => day.index > hour.index)
    )?.date,
  }));
  const isPaired =
    days.length > 1 &&
    days.every(({ date }) => pairedHours.some(({ onlyOnDate }) => onlyOnDate === date));
  const shouldAppend =
    days.length === 0 && /\b(?:also|too|as well)\b|^(?:or|else|otherwise)\b/i.test(text);
  return {
    days: days.length > 0 ? days : knownSchedule.days,
    hours: [...(shouldAppend ? knownSchedule.hours : []), ...(isPaired ? pairedHours : hours)],
  };
}

export const toRequestedSchedule = (times: TimeRange[]): RequestedSchedule => ({
  days: [...new Map(times.map(({ date, last_date }) => [date, { date, last_date }])).values()],
  hours: times.map(({ date, earliest, latest }) => ({ earliest, latest, onlyOnDate: date })),
});

/** Returns the acceptable time ranges that end after `now`. */
export function listFutureRanges({ days, hours }: RequestedSchedule, now: ClockInput): TimeRange[] {
  const ranges = days.flatMap((day) => {
    const applicableHours = (hours.length > 0 ? hours : [ANY_TIME]).filter(
      ({ onlyOnDate }) => !onlyOnDate || onlyOnDate === day.date,
    );
    const hasPassed = (lastDate: string, latest: string): boolean =>
      `${lastDate} ${latest}` <= `${now.date} ${now.time}`;
    const dayOffset =
      day.isBareWeekday && applicableHours.every(({ latest }) => hasPassed(day.last_date, latest))
        ? 7
        : 0;
    const [date, last_date] = [addDays(day.date, dayOffset), addDays(day.last_date, dayOffset)];
    return applicableHours
      .filter(({ latest }) => !hasPassed(last_date, latest))
      .map(({ earliest, latest }) => ({ date, last_date, earliest, latest }));
  });
  return [...new Map(ranges.map((range) => [JSON.stringify(range), range])).values()].slice(0, 20);
}

export function describeTimeRanges(ranges: TimeRange[]): string {
  const phrases = ranges.map(({ date, last_date, earliest, latest }) => {
    const days =
      date === last_date
        ? `on ${formatWeekdayAndDate(date)}`
        : `from ${formatWeekdayAndDate(date)} to ${formatWeekdayAndDate(last_date)}`;
    if (earliest === latest) return [days, `at ${format12HourTime(earliest)}`];
    if (latest === ANY_TIME.latest)
      return [
        days,
        earliest === ANY_TIME.earliest ? 'at any time' : `after ${format12HourTime(earliest)}`,
      ];
    return [
      days,
      earliest === ANY_TIME.earliest
        ? `by ${format12HourTime(latest)}`
        : `between ${format12HourTime(earliest)} and ${format12HourTime(latest)}`,
    ];
  });
  return phrases
    .map(([days, hours], index) => (days === phrases[index - 1]?.[0] ? hours : `${days} ${hours}`))
    .join(', or else ');
}

const REDIAL_REQUEST = new RegExp(
  `\\b(?:if (?:nobody|no[ -]?one|they (?:don['’]?t|do not)) (?:answer|pick)|if (?:there['’]?s |there is )?no answer|if (?:it['’]?s|it is|they['’]?re|the line is) busy|` +
    `redial|keep (?:trying|calling|ringing)|every (?:${COUNT_PATTERN} ?min|(?:half |${COUNT_PATTERN} )?(?:an )?hour)|${COUNT_PATTERN} (?:times|attempts|tries)|twice)`,
  'i',
);

/**
 * Parses the redial policy. `remainingText` has its numbers masked, so that they are not parsed as
 * appointment times.
 */
export function parseRedialPolicy(
  text: string,
  now: ClockInput,
): { redial?: TaskIntent['redial']; remainingText: string } {
  if (
    /\b(?:don['’]?t|do not|never|no) (?:redial|(?:ring|call) again)|\bonly (?:call |ring )?once\b/i.test(
      text,
    )
  )
    return { redial: null, remainingText: text };
  const startIndex = text.search(REDIAL_REQUEST);
  const intervalMatch = new RegExp(
    `\\b(?:every|after|in) (?:(${COUNT_PATTERN}) ?|(half) )?(?:an )?(min|hour)\\w*`,
    'i',
  ).exec(text);
  const countMatch = new RegExp(
    `\\b(?:(${COUNT_PATTERN}) (more )?(?:times|attempts|tries|calls|dials)|twice|once more)\\b`,
    'i',
  ).exec(text);
  if (
    startIndex < 0 ||
    !(intervalMatch ?? countMatch ?? /again|redial|retry|keep/i.exec(text.slice(startIndex)))
  )
    return { remainingText: text };

  const deadlineIndex =
    startIndex +
    text.slice(startIndex).search(/(?<!any ?time )\b(?:until|till|stop at|give up at) |$/i);
  const [until] = findTimes(text.slice(deadlineIndex)).filter(
    ({ index }) => index <= 'give up at '.length,
  );
  const intervalMinutes =
    (intervalMatch?.[2] ? 0.5 : parseCount(intervalMatch?.[1] ?? '1')) *
    (/hour/i.test(intervalMatch?.[3] ?? '') ? 60 : 1);
  const dialCount = countMatch?.[1] ? parseCount(countMatch[1]) + Number(!!countMatch[2]) : 2;
  const clampCount = (value: number, maxCount: number): number =>
    Math.min(Math.max(value, 1), maxCount);
  const spans = [
    ...[intervalMatch, countMatch].flatMap((match) =>
      match ? [{ index: match.index, end: match.index + match[0].length }] : [],
    ),
    ...(until
      ? [
          {
            index: deadlineIndex,
            end:
              deadlineIndex +
              until.end +
              (/^ (?:today|tonight|tomorrow)/i.exec(text.slice(deadlineIndex + until.end))?.[0]
                .length ?? 0),
          },
        ]
      : []),
  ];
  const isTomorrow =
    until && (until.time <= now.time || /^ tomorrow/i.test(text.slice(deadlineIndex + until.end)));
  return {
    redial: {
      max_dials: countMatch ? clampCount(dialCount, 5) : 3,
      every_minutes: intervalMatch ? clampCount(intervalMinutes, 1440) : 20,
      until: until ? { date: addDays(now.date, isTomorrow ? 1 : 0), time: until.time } : null,
    },
    remainingText: maskSpans(text, spans),
  };
}
