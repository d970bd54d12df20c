import { DateTime } from 'luxon';
import {
  createSayAction,
  createWaitAction,
  HANG_UP_ACTION,
  type CalleeAction,
  type CalleeBooking,
  type CalleeSession,
} from './callee.js';
import { parseAgentUtterance, type ParsedAgentUtterance } from './utterance-parser.js';

/** How long a person waits for agent output before speaking again or hanging up. */
export const SILENCE_TIMEOUT_MS = 2000;

export interface PersonBehavior {
  greeting?: string;
  /** Returns the spoken reason for declining `slot`, or null to accept it. */
  getObjection?(slot: CalleeBooking): string | null;
  /** The reply to any question about price or availability. */
  quoteReply?: string;
  /** Called for every utterance except a goodbye. Returns undefined to use the default response. */
  overrideResponse?(
    parsedUtterance: ParsedAgentUtterance,
    setBooking: (slot: CalleeBooking) => void,
  ): CalleeAction[] | undefined;
}

const IDENTITY_QUESTION = /\b(am i (speaking|talking)|(speak|talk) (with|to)|have i reached)\b/i;
const IDENTITY_QUESTION_BY_NAME = /\b[Ii]s (this|that) [A-Z]/;
const PRICE_QUESTION = /\b(prices?|costs?|charge|rates?|fees?|quote|how much)\b/i;
const AVAILABILITY_QUESTION =
  /\b(earliest|soonest|how soon|next available|(when|what times?) (can|could))\b/i;
const HOURS_QUESTION = /\b(hours|(you|they) (open|close)|(opening|closing) times?)\b/i;
const OPEN_QUESTION = /(^|[.,!?] )(what|when|where|which|who|why|how)\b[^.?!]*\?/i;

export const isIdentityQuestion = (text: string): boolean =>
  IDENTITY_QUESTION.test(text) || IDENTITY_QUESTION_BY_NAME.test(text);

/** Answers questions, and accepts any slot for which `behavior.getObjection` returns null. */
export function createPerson(now: DateTime, behavior: PersonBehavior = {}): CalleeSession {
  let booking: CalleeBooking | null = null;
  let lastMentionedDate: string | null = null;

  function answerReadBack({ text, slots }: ParsedAgentUtterance): string {
    // A time in the read-back of a result value is no booking.
    const slot = text.includes('read that back:') ? undefined : slots.at(-1);
    const objection = slot && behavior.getObjection?.(slot);
    if (objection) return `No. ${objection}`;
    booking = slot ?? booking;
    return "Yes, that's right.";
  }

  function answerProposal(slots: CalleeBooking[]): string {
    const objections = slots.map((slot) => behavior.getObjection?.(slot) ?? null);
    const acceptedSlot = slots[objections.indexOf(null)];
    if (!acceptedSlot) return `I'm sorry. ${objections[0]}`;
    return slots.length === 1
      ? 'Yes, that works.'
      : `Yes, ${formatClockTime(acceptedSlot.time)} works.`;
  }

  function answerRequest({ text, slots }: ParsedAgentUtterance): string {
    const [isPriceQuestion, isAvailabilityQuestion] = [
      PRICE_QUESTION.test(text),
      AVAILABILITY_QUESTION.test(text),
    ];
    const isQuoteRequest =
      slots.length === 0
        ? isPriceQuestion || isAvailabilityQuestion
        : isPriceQuestion && isAvailabilityQuestion;
    if (behavior.quoteReply && isQuoteRequest) return behavior.quoteReply;
    const tomorrow = now.plus({ days: 1 }).set({ hour: 10, minute: 0 });
    const answers = [
      isIdentityQuestion(text) && 'Yes, speaking.',
      slots.length > 0 && answerProposal(slots),
      isPriceQuestion && slots.length === 0 && 'The price is $120.',
      isAvailabilityQuestion &&
        slots.length === 0 &&
        `The earliest is ${formatDayAndTime(tomorrow)}.`,
      HOURS_QUESTION.test(text) && "We're open from 9 AM to 6 PM, Monday to Saturday.",
    ].filter(Boolean);
    if (answers.length > 0) return answers.join(' ');
    if (/anything else/i.test(text)) return "No, that's all, thank you.";
    if (OPEN_QUESTION.test(text)) return "I don't know, I'm afraid.";
    return text.includes('?') ? 'Yes.' : 'Sure, go ahead.';
  }

  return {
    greeting: [createSayAction(behavior.greeting ?? 'Hello?')],
    getBooking: () => booking,
    respondToSpeech(utterance) {
      const parsedUtterance = parseAgentUtterance(utterance, now);
      // A time without a date ("And at 8?") refers to the last date mentioned.
      for (const slot of parsedUtterance.slots) lastMentionedDate = slot.date ??= lastMentionedDate;
      if (parsedUtterance.kind === 'goodbye')
        return [createWaitAction(SILENCE_TIMEOUT_MS), HANG_UP_ACTION];
      const overrideActions = behavior.overrideResponse?.(
        parsedUtterance,
        (slot) => (booking = slot),
      );
      if (overrideActions) return overrideActions;
      switch (parsedUtterance.kind) {
        case 'holding':
          return [];
        case 'statement':
          return [createWaitAction(SILENCE_TIMEOUT_MS), createSayAction('Okay.')];
        case 'read_back':
          return [createSayAction(answerReadBack(parsedUtterance))];
        case 'request':
          return [createSayAction(answerRequest(parsedUtterance))];
      }
    },
  };
}

/** Formats "19:00" as "7 PM", and "19:30" as "7:30 PM". */
export function formatClockTime(time: string): string {
  const parsedTime = DateTime.fromISO(time, { zone: 'utc', locale: 'en-US' });
  return parsedTime.toFormat(parsedTime.minute ? 'h:mm a' : 'h a');
}

/** Example: "Friday, January 8 at 7:00 PM". */
export function formatDayAndTime(dateTime: DateTime): string {
  return dateTime.setLocale('en-US').toFormat("cccc, LLLL d 'at' h:mm a");
}
