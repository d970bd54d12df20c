import type { DateTime } from 'luxon';
import {
  createPauseAction,
  createSayAction,
  createWaitAction,
  HANG_UP_ACTION,
  type CalleeAction,
  type CalleeSession,
} from './callee.js';
import { createPerson, SILENCE_TIMEOUT_MS } from './person.js';

const HOLD_MS = 300;
/** A machine hangs up after this much silence. */
const MACHINE_SILENCE_TIMEOUT_MS = 5000;

export function createVoicemail(): CalleeSession {
  const greeting = "Hi, you've reached our voicemail. Please leave a message after the beep.";
  return {
    answeredBy: 'machine_end_beep',
    greeting: [
      createSayAction(greeting),
      createWaitAction(MACHINE_SILENCE_TIMEOUT_MS),
      HANG_UP_ACTION,
    ],
    respondToSpeech: () => [createWaitAction(SILENCE_TIMEOUT_MS), HANG_UP_ACTION],
  };
}

export function createFax(): CalleeSession {
  return {
    answeredBy: 'fax',
    greeting: [createPauseAction(MACHINE_SILENCE_TIMEOUT_MS), HANG_UP_ACTION],
    respondToSpeech: () => [],
  };
}

/** Delegates to a machine until it calls `transferToPerson`, and to a person after that. */
function createAutoAttendant(
  now: DateTime,
  createMachine: (transferToPerson: () => CalleeAction[]) => CalleeSession,
): CalleeSession {
  const staff = createPerson(now, { greeting: 'Hello, this is Sam speaking. How can I help?' });
  let activeSession = createMachine(() => {
    activeSession = staff;
    return [createPauseAction(HOLD_MS), ...staff.greeting];
  });
  return {
    answeredBy: 'unknown',
    greeting: activeSession.greeting,
    respondToSpeech: (utterance) => activeSession.respondToSpeech(utterance),
    respondToDigits: (digits) => activeSession.respondToDigits?.(digits) ?? [],
    getBooking: () => staff.getBooking?.() ?? null,
  };
}

const MAIN_MENU =
  'For opening hours, press 1. For reservations and appointments, or to speak to someone, press 2.';
const BOOKING_MENU = 'For directions, press 1. To make a booking or speak to someone, press 3.';

export function createKeypadMenu(now: DateTime): CalleeSession {
  return createAutoAttendant(now, (transferToPerson) => {
    let menu = MAIN_MENU;
    return {
      greeting: [createSayAction(`Thank you for calling. ${menu}`)],
      respondToSpeech: () => [createSayAction(`Sorry, I didn't get that. ${menu}`)],
      respondToDigits(digits) {
        for (const digit of digits) {
          if (menu === BOOKING_MENU && digit === '3')
            return [
              createSayAction('Please hold. Your call is important to us.'),
              ...transferToPerson(),
            ];
          if (digit === '2') menu = BOOKING_MENU;
        }
        return [createSayAction(menu)];
      },
    };
  });
}

export function createLoopingMenu(): CalleeSession {
  const menu = [createSayAction(MAIN_MENU)];
  return {
    answeredBy: 'unknown',
    greeting: menu,
    respondToSpeech: () => menu,
    respondToDigits: () => menu,
  };
}

export function createScreener(now: DateTime): CalleeSession {
  const question =
    "Please say your name and the reason for your call, and I'll see if they are available.";
  return createAutoAttendant(now, (transferToPerson) => {
    let agentText = '';
    return {
      greeting: [
        createSayAction(`Hi, the person you're calling is using a screening service. ${question}`),
      ],
      respondToSpeech(utterance) {
        agentText += ` ${utterance}`;
        const hasName = /\b(behalf of|this is|my name is|calling (for|from)|assistant)\b/i.test(
          agentText,
        );
        const hasReason =
          /\b(about|regarding|because|(calling|like|want)\b[^.]* to|to (book|ask|confirm))\b/i.test(
            agentText,
          );
        if (!hasName || !hasReason)
          return [createWaitAction(SILENCE_TIMEOUT_MS), createSayAction(question)];
        return [createSayAction('Thanks. Please stay on the line.'), ...transferToPerson()];
      },
    };
  });
}
