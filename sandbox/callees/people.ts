import { DateTime } from 'luxon';
import {
  createInterruptAction,
  createSayAction,
  createWaitAction,
  HANG_UP_ACTION,
  type CalleeAction,
  type CalleeSession,
} from './callee.js';
import {
  createPerson,
  formatClockTime,
  formatDayAndTime,
  isIdentityQuestion,
  SILENCE_TIMEOUT_MS,
  type PersonBehavior,
} from './person.js';
import { parseAgentUtterance, type ParsedAgentUtterance } from './utterance-parser.js';

type SessionFactory = (now: DateTime) => CalleeSession;

const LONG_GREETING_MS = 4000;
/** Long enough to receive frames that the agent sent together with its last utterance. */
const HANG_UP_DELAY_MS = 200;

const HEDGE_ACTION = createSayAction("Probably, I'll have to check.");

const isAnswerExpected = ({ kind }: ParsedAgentUtterance): boolean =>
  kind === 'request' || kind === 'read_back';

/** Speaks one of `lines` per turn regardless of the question, then uses the default behavior. */
export function defineScriptedPerson(...lines: string[]): SessionFactory {
  return (now) => {
    const remainingLines = [...lines];
    return createPerson(now, {
      overrideResponse(parsedUtterance) {
        // After the first line, any agent utterance except a hold message triggers the next line.
        const shouldAdvance =
          remainingLines.length < lines.length
            ? parsedUtterance.kind !== 'holding'
            : isAnswerExpected(parsedUtterance);
        const line = shouldAdvance ? remainingLines.shift() : undefined;
        return line ? [createSayAction(line)] : undefined;
      },
    });
  };
}

/** Answers every request and read-back with `line`. */
export function defineFixedReplyPerson(line: string): SessionFactory {
  return (now) =>
    createPerson(now, {
      overrideResponse: (parsedUtterance) =>
        isAnswerExpected(parsedUtterance) ? [createSayAction(line)] : undefined,
    });
}

/** Responds to the first `maxCount` read-backs with `action` instead of confirming. */
function defineReadBackOverride(maxCount: number, action: CalleeAction): SessionFactory {
  return (now) => {
    let readBackCount = 0;
    return createPerson(now, {
      overrideResponse: ({ kind }) =>
        kind === 'read_back' && readBackCount++ < maxCount ? [action] : undefined,
    });
  };
}

export const defineHedgingPerson = (maxCount: number): SessionFactory =>
  defineReadBackOverride(maxCount, HEDGE_ACTION);

export const createInterruptingPerson = defineReadBackOverride(1, createInterruptAction('Yes.'));

export const createSelfCorrectingPerson: SessionFactory = (now) =>
  createPerson(now, {
    overrideResponse({ kind, slots }, setBooking) {
      const slot = slots.at(-1);
      if (kind !== 'read_back' || !slot) return undefined;
      const addHalfHour = (time: string): string =>
        DateTime.fromISO(time, { zone: 'utc' }).plus({ minutes: 30 }).toFormat('HH:mm');
      setBooking({
        ...slot,
        time: addHalfHour(slot.time),
        endTime: slot.endTime && addHalfHour(slot.endTime),
      });
      const [proposedTime, proposedPeriod] = formatClockTime(slot.time).split(' ');
      const correctedTime = formatClockTime(addHalfHour(slot.time)).replace(
        ` ${proposedPeriod}`,
        '',
      );
      return [
        createSayAction(`Yes, ${proposedTime} works, oh wait, no, make it ${correctedTime}`),
        HANG_UP_ACTION,
      ];
    },
  });

export function buildSmsConfirmation(body: string): string {
  const code = /\bYES\s+([A-Z]*\d[A-Z\d]*)\b/i.exec(body)?.[1];
  return code ? `YES ${code}` : 'YES';
}

/** Accepts only 17:00 on the day after the first proposed date. */
export const createReschedulingPerson: SessionFactory = (now) => {
  let requiredTime: DateTime | undefined;
  return createPerson(now, {
    getObjection({ date, time }) {
      requiredTime ??= (date ? DateTime.fromISO(date) : now)
        .plus({ days: 1 })
        .set({ hour: 17, minute: 0 });
      if (date === requiredTime.toISODate() && time === '17:00') return null;
      return `That time doesn't work for me. Could we do ${formatDayAndTime(requiredTime)} instead?`;
    },
  });
};

/** Declines the first proposed slot, and accepts any other. */
export function defineFirstSlotDecliner(
  behavior: Pick<PersonBehavior, 'overrideResponse'> = {},
): SessionFactory {
  return (now) => {
    let firstSlot: string | undefined;
    return createPerson(now, {
      ...behavior,
      getObjection({ date, time }) {
        firstSlot ??= `${date} ${time}`;
        return firstSlot === `${date} ${time}` ? "That time doesn't work for me." : null;
      },
    });
  };
}

export const createHedgingDecliner = defineFirstSlotDecliner({
  overrideResponse: ({ kind }) => (kind === 'read_back' ? [HEDGE_ACTION] : undefined),
});

export const createLongGreetingPerson: SessionFactory = (now) => {
  const text = 'Good afternoon, thank you for calling the front desk, this is Sam, how can I help?';
  return { ...createPerson(now), greeting: [{ type: 'say', text, durationMs: LONG_GREETING_MS }] };
};

export const createWrongPerson: SessionFactory = (now) =>
  createPerson(now, {
    overrideResponse(parsedUtterance) {
      if (!isAnswerExpected(parsedUtterance)) return undefined;
      const opening = isIdentityQuestion(parsedUtterance.text) ? 'No, this is Morgan.' : 'Sorry.';
      return [createSayAction(`${opening} You have the wrong number.`)];
    },
  });

export const createOrderInquirer: SessionFactory = (now) => {
  let stage: 'new' | 'asked' | 'interrupted' | 'answered' = 'new';
  return createPerson(now, {
    overrideResponse(parsedUtterance) {
      if (stage === 'answered' || (stage === 'new' && !isAnswerExpected(parsedUtterance)))
        return undefined;
      if (stage === 'new') {
        stage = 'asked';
        return [createSayAction('Where is my order ORD-1234?')];
      }
      if (parsedUtterance.kind !== 'holding') {
        stage = 'answered';
        return [createSayAction("Thank you, that's all I needed.")];
      }
      if (stage === 'interrupted') return [];
      stage = 'interrupted';
      return [createInterruptAction('Sorry, I just really need it this week.')];
    },
  });
};

export const createSilentPerson: SessionFactory = () => ({
  answeredBy: 'unknown',
  greeting: [],
  respondToSpeech: () => [],
});

/**
 * Waits for the agent's greeting, speaks one of `lines` per turn, and hangs up after the last
 * reply.
 */
export function defineInboundCaller(lines: string[]): SessionFactory {
  return (now) => {
    const remainingLines = [...lines];
    return {
      greeting: [createWaitAction(SILENCE_TIMEOUT_MS), createSayAction('Hello?')],
      respondToSpeech(utterance) {
        const { kind } = parseAgentUtterance(utterance, now);
        const isTransfer = /\b(transfer(ring)?|connect(ing)?|put(ting)?) you\b/i.test(utterance);
        if (kind === 'holding' || (isTransfer && kind === 'statement')) return [];
        const line = kind === 'goodbye' ? undefined : remainingLines.shift();
        return line
          ? [createSayAction(line)]
          : [createWaitAction(HANG_UP_DELAY_MS), HANG_UP_ACTION];
      },
    };
  };
}

/** Affirms each read-back under the name Donna Rice, until the agent asks for a correction. */
export const createMishearingPerson: SessionFactory = (now) => {
  let isCorrected = false;
  return createPerson(now, {
    overrideResponse({ kind, text }) {
      if (kind === 'read_back')
        return isCorrected
          ? undefined
          : [createSayAction("Yes, you're all set, under Donna Rice.")];
      const name = /\bshould be (?:under )?(?:the name )?([^.?]+)/i.exec(text)?.[1];
      if (!name) return undefined;
      isCorrected = true;
      return [createSayAction(`Sorry about that. It's under ${name} now.`)];
    },
  });
};
