import type { DateTime } from 'luxon';
import { createSayAction, type CalleeSession } from './callee.js';
import { createPerson, formatClockTime, formatDayAndTime } from './person.js';

/** A restaurant that is fully booked from 19:00 to 19:59. */
export function createRestaurant(now: DateTime): CalleeSession {
  return createPerson(now, {
    greeting: 'Hello, this is the restaurant. How can I help?',
    getObjection: ({ time }) =>
      time.startsWith('19:')
        ? `${formatClockTime(time)} is full, but we have a table at 8 PM.`
        : null,
  });
}

export function definePlumber(
  price: number,
  leadTimeDays: number,
  hour: number,
): (now: DateTime) => CalleeSession {
  return (now) => {
    const earliest = now.plus({ days: leadTimeDays }).set({ hour, minute: 0 });
    const earliestVisitText = `earliest visit is ${formatDayAndTime(earliest)}.`;
    return createPerson(now, {
      greeting: 'Hello, plumbing service. How can I help?',
      quoteReply: `The price is $${price}, and our ${earliestVisitText}`,
      getObjection: ({ date, time }) =>
        `${date ?? earliest.toISODate()} ${time}` < earliest.toFormat('yyyy-MM-dd HH:mm')
          ? `We can't do that. Our ${earliestVisitText}`
          : null,
    });
  };
}

/** Replies with the first rule whose pattern matches the agent's utterance. */
const createRuleBasedPerson = (
  now: DateTime,
  greeting: string,
  rules: [pattern: RegExp, reply: string][],
): CalleeSession =>
  createPerson(now, {
    greeting,
    overrideResponse({ kind, text }) {
      const reply = kind === 'request' && rules.find(([pattern]) => pattern.test(text))?.[1];
      return reply ? [createSayAction(reply)] : undefined;
    },
  });

export function defineGym(cancellationFee: number): (now: DateTime) => CalleeSession {
  return (now) =>
    createRuleBasedPerson(now, 'Front desk, this is Jo. How can I help?', [
      [
        /\b(?:confirmation|reference) (?:number|code)\b[^.]*\?/i,
        'The confirmation number is CX4821.',
      ],
      [/\b(?:cancel\w*|fees?|charges?)\b/i, `There is a $${cancellationFee} cancellation fee.`],
    ]);
}

/** Adds small talk, an instruction, and a copay that it corrects. */
export function createPharmacy(now: DateTime): CalleeSession {
  const readyReply =
    "Yes, it's ready. By the way, we've had 200 flu shots today. Use the side door.";
  const copayReply = "The copay shows $45. Sorry, I misread, it's $15.";
  return createRuleBasedPerson(now, 'Pharmacy, this is Pat. What can I do for you?', [
    [/^(?=.*\bready\b[^.]*\?)(?=.*\bco-?pay\b[^.]*\?)/i, `${readyReply} ${copayReply}`],
    [/\bready\b[^.]*\?/i, readyReply],
    [/\b(?:co-?pay|cost|price|how much)\b/i, copayReply],
  ]);
}
