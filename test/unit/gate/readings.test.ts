import { describe, expect, it } from 'vitest';
import { maskNumbers, maskPhone } from '../../../domain/common/masking.js';
import {
  knowsLanguage,
  mayHaveAgreed,
  readReply,
  settledValue,
  soundsUrgent,
} from '../../../domain/gate/index.js';
import { DINNER, parseTurns, READ_BACK } from './calls.js';

const CONTEXT = { started_at: DINNER.started, timezone: DINNER.zone, service_type: 'table' };
const ASKED =
  "U: Casa Lume, hello. / B: I'd like to book a table for four on Friday, January 8 at 7:00 PM.";
const PUT_OFF = 'B: Thank you. I will check with the guest and call back.';

describe('settledValue', () => {
  it.each([
    [`${ASKED} / U: 7 is full, we have 8.`, '20:00'],
    [`${ASKED} / U: Not at seven, but I could do a quarter to nine. / ${PUT_OFF}`, '20:45'],
    [`${ASKED} / U: Let me see, for four? / B: Yes.`, '19:00'],
    [`${ASKED} / U: Sorry, we're full.`, undefined],
    ['U: Hello? / B: Hello.', undefined],
  ])('%s', (script, time) => {
    expect(settledValue(parseTurns(script), CONTEXT)?.appointment_time).toBe(time);
  });
});

describe('mayHaveAgreed', () => {
  it.each([
    `${ASKED} / U: 7 is full, we have 8. / ${PUT_OFF} / U: Okay, no problem, bye.`,
    `${ASKED} / U: Sorry, 7:00 PM is full. We have 8:00 PM, would that work? / B: I can't accept that without checking with the guest. Goodbye.`,
    `${ASKED} / U: Sure, let me check. / B: Thank you. / U: I'm afraid we're fully booked. / B: Thank you anyway. Goodbye. / U: Bye.`,
    `${ASKED} / U: We could do eight. / ${PUT_OFF}`,
    `${ASKED} / U: No, sorry. / B: Is anything free between 6:30 PM and 7:30 PM? / U: Nothing at all.`,
    `${READ_BACK} / U: Yes. / B: Thanks. / U: Oh wait, sorry, we're full. / B: I understand.`,
    `U: You've reached Casa Lume, leave a message. / B: Please call us back about Friday at 7 PM.`,
    'U: Hello? / B: Hello, is this Casa Lume? / U: Wrong number.',
    `${ASKED} / U: Sure, what name? / B: Reyes. / U: Seven is full, would eight work? / ${PUT_OFF}`,
    ASKED,
  ])('is false for: %s', (script) => {
    expect(mayHaveAgreed(parseTurns(script), CONTEXT)).toBe(false);
  });

  it.each([
    `${ASKED} / U: Sure.`,
    `${ASKED} / U: Probably.`,
    `${ASKED} / U: Righty-ho, squire.`,
    `${ASKED} / U: Sí, claro.`,
    `${ASKED} / U: Sorry, what name? / B: Reyes. / U: Okay, thanks.`,
    `${ASKED} / U: No, that's fine.`,
    `${ASKED} / U: Yes, but the patio is full.`,
    `${ASKED} / U: Seven is full, I've put you down for eight. / ${PUT_OFF}`,
    `${ASKED} / U: 7 is full, we have 8. / B: We'll take it.`,
    `${ASKED} / U: 7 is full, we have 8. / ${PUT_OFF} / U: I'll hold it for you.`,
    `${ASKED} / U: We're full, but I can squeeze you in.`,
    `${ASKED} / U: Yes. / B: Could we have 8 PM instead? / U: Sorry, eight is full.`,
    `${ASKED} / U: Yes. / B: Is there parking? / U: Sorry, the car park is closed.`,
    `${ASKED} / U: Yes. / B: Could we sit outside? / U: Sorry, that's not possible.`,
    `${ASKED} / U: Yes. / ${PUT_OFF}`,
    `${ASKED} / U: Hmm. / B: Great, you're booked.`,
    `${READ_BACK} / U: Yes, oh, make it seven thirty.`,
    `B!: Just to confirm: a table for four on Fri / U: Yes, yes, you're all set.`,
  ])('is true for: %s', (script) => {
    expect(mayHaveAgreed(parseTurns(script), CONTEXT)).toBe(true);
  });
});

describe('readReply', () => {
  it.each([
    [
      'yes',
      ['YES', 'y', 'Yes please!', 'ok', '👍🏽', 'No problem, see you then', 'Confirmed, thanks'],
    ],
    ['no', ['NO', 'n', 'No thanks', "Sorry, I can't make it", 'cancel']],
    [
      'unclear',
      [
        '',
        '?',
        'yes?',
        'yes but 4pm',
        'Yes 3:30',
        'maybe',
        'yes no',
        'who is this',
        'oui',
        'YES IF I CAN',
        'no idea',
      ],
    ],
  ])('reads %s', (expected, texts) => {
    expect(texts.filter((text) => readReply(text) !== expected)).toEqual([]);
  });
});

describe('soundsUrgent', () => {
  it.each([
    "I can't breathe",
    "my dad's collapsed and he's not breathing",
    'she took an overdose',
    'no, I have chest pain',
    "I don't know if it is a heart attack",
    'this is an emergency',
  ])('flags: %s', (text) => expect(soundsUrgent(text)).toBe(true));
  it.each([
    'I need a dentist appointment',
    'no chest pain',
    "it's not an emergency",
    'my emergency contact is Ana',
    'If this is a medical emergency, hang up and dial 911.',
    'Elm Urgent Care, hello',
  ])('does not flag: %s', (text) => expect(soundsUrgent(text)).toBe(false));
});

it('supports English and Spanish only', () => {
  expect(['en', 'en-IN', 'EN-gb', 'es-MX', 'fr', 'enm', ''].map(knowsLanguage)).toEqual([
    true,
    true,
    true,
    true,
    false,
    false,
    false,
  ]);
});

describe('masking', () => {
  it('keeps the last digits of a phone number', () => {
    expect([maskPhone('+12025550100'), maskPhone('911')]).toEqual(['+1••••••0100', '•••']);
  });

  it.each([
    ['call (202) 555-0100 at 7:30', 'call ••••••0100 at 7:30'],
    ['+44 20 7946 0958', '+4•••••••0958'],
    ['card 4111 1111 1111 1111', 'card ••••••••••••1111'],
    ['555-0100 19:30', '•••••00 19:30'],
    ['ana.reyes@example.com', '•••@•••'],
    ['five five five oh one four five', '•••'],
  ])('hides %s', (text, masked) => expect(maskNumbers(text)).toBe(masked));

  it.each([
    '2027-01-08 19:00',
    '1/8/2027 at 7:00-9:00',
    '$1,250,000.00 for 4',
    'January 8 2027 7:00 PM',
  ])('leaves %s', (text) => {
    expect(maskNumbers(text)).toBe(text);
  });
});
