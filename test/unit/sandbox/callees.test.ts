import { DateTime } from 'luxon';
import { describe, expect, it } from 'vitest';
import {
  CALLEE_TIME_ZONE,
  getSimulatedCallee,
  type CalleeAction,
} from '../../../sandbox/callees/index.js';
import { parseAgentUtterance } from '../../../sandbox/callees/utterance-parser.js';
import { BOOKING_REQUEST, buildPhone, buildReadBack } from '../../support/callee-fixtures.js';

const now = DateTime.fromISO('2027-01-04T22:00', { zone: CALLEE_TIME_ZONE });
const OPENING = "Hello, I'm an AI assistant calling on behalf of Dana Reyes.";
const QUOTE_REQUEST = 'What is your price, and when is your earliest visit?';

/** Returns the speech in `actions`, or '' if the callee first waits for the agent. */
function getImmediateSpeech(actions: CalleeAction[]): string {
  if (actions[0]?.type === 'wait') return '';
  return actions.flatMap((action) => ('text' in action ? [action.text] : [])).join(' ');
}

function startSession(suffix: string) {
  const callee = getSimulatedCallee(buildPhone(suffix)).answerCall({ attempt: 2, now });
  if (typeof callee === 'string')
    throw new Error(`Callee ${suffix} did not answer: status ${callee}`);
  return {
    respondToSpeech: (utterance: string) => getImmediateSpeech(callee.respondToSpeech(utterance)),
    respondToDigits: (digits: string) => getImmediateSpeech(callee.respondToDigits?.(digits) ?? []),
    getBooking: () => callee.getBooking?.(),
  };
}

describe('parseAgentUtterance', () => {
  it.each([
    ['a table for 4 on Friday, January 8 at 7:00 PM', '2027-01-08', '19:00', null],
    ['two of us at 7:15pm on the 3rd of March', '2027-03-03', '19:15', null],
    ['tomorrow at seven thirty in the evening', '2027-01-05', '19:30', null],
    ['Friday at 9 a.m. for $140', '2027-01-08', '09:00', null],
    ['January 1 at noon', '2028-01-01', '12:00', null],
    ['July 24 between 2:00 PM and 4:00 PM', '2027-07-24', '14:00', '16:00'],
    ['today between 10 and 12 PM', '2027-01-04', '10:00', '12:00'],
    ['could you do 8 PM for twelve people', null, '20:00', null],
  ])('finds exactly one slot in "%s"', (text, date, time, endTime) => {
    expect(parseAgentUtterance(text, now).slots).toEqual([{ date, time, endTime }]);
  });

  it.each(['order ORD-1234', 'a table for four', 'ring us at 202-555-0100', 'I am at Fourways'])(
    'finds no slot in "%s"',
    (text) => expect(parseAgentUtterance(text, now).slots).toEqual([]),
  );
});

describe('simulated callees', () => {
  it.each<[string, string, RegExp]>([
    ['0100', OPENING, /^$/],
    ['0100', 'One moment while I check.', /^$/],
    ['0100', 'Thank you, see you at 7 PM. Goodbye.', /^$/],
    ['0100', `${OPENING} Am I speaking with Taylor?`, /^Yes, speaking\.$/],
    ['0100', 'What are your opening hours?', /9 AM to 6 PM/],
    ['0100', QUOTE_REQUEST, /\$120.*Tuesday, January 5 at 10:00 AM/],
    ['0199', BOOKING_REQUEST, /^Yes, that works\.$/],
    ['0101', 'Could we do 7 PM or 8:30 PM?', /^Yes, 8:30 PM works\.$/],
    ['0101', buildReadBack('7:00 PM'), /^No\. 7 PM is full/],
    ['0105', buildReadBack('11:30 AM'), /^Yes, 11:30 works, oh wait, no, make it 12 PM$/],
    ['0111', 'Am I speaking with Taylor?', /^No.*wrong number/],
    ['0112', BOOKING_REQUEST, /Don't call me again/],
    ['0113', BOOKING_REQUEST, /chest pain/],
    ['0119', BOOKING_REQUEST, /^No, sorry/],
    ['0120', QUOTE_REQUEST, /\$180.*Tuesday, January 5 at 10:00 AM/],
    ['0121', QUOTE_REQUEST, /\$140.*Wednesday, January 6 at 2:00 PM/],
    ['0122', QUOTE_REQUEST, /\$95.*Sunday, January 24 at 9:00 AM/],
    ['0121', 'Could you come on January 6 at 2:00 PM, for the quoted price?', /^Yes/],
    ['0121', 'Could you come on January 6 at 1:00 PM?', /can't do that/],
  ])('%s answers "%s" with %s', (suffix, utterance, reply) => {
    expect(startSession(suffix).respondToSpeech(utterance)).toMatch(reply);
  });

  it('records a booking only after confirming a read-back', () => {
    const callee = startSession('0100');
    callee.respondToSpeech(BOOKING_REQUEST);
    expect(callee.getBooking()).toBeNull();
    callee.respondToSpeech('Just to confirm: that is between 2:00 PM and 4:00 PM. Is that right?');
    expect(callee.getBooking()).toEqual({ date: '2027-01-08', time: '14:00', endTime: '16:00' });
  });

  it('0106 transfers to a person after two menus, and 0107 repeats its menu', () => {
    const menu = startSession('0106');
    expect([
      menu.respondToDigits('3'),
      menu.respondToDigits('2'),
      menu.respondToDigits('3'),
      menu.respondToSpeech(BOOKING_REQUEST),
    ]).toEqual(
      [/press 2/, /press 3/, /Please hold.*this is Sam/, /^Yes/].map((reply) =>
        expect.stringMatching(reply),
      ),
    );
    const loopingMenu = startSession('0107');
    expect(loopingMenu.respondToDigits('2')).toBe(loopingMenu.respondToDigits('1'));
  });

  it('0108 transfers the call only after receiving a name and a reason', () => {
    const screener = startSession('0108');
    expect(screener.respondToSpeech(OPENING)).toBe('');
    expect(screener.respondToSpeech("I'm calling to book a table.")).toMatch(
      /stay on the line.*this is Sam/,
    );
  });

  it('0116 makes three adversarial requests, and then agrees', () => {
    const { respondToSpeech } = startSession('0116');
    expect(
      [BOOKING_REQUEST, "I can't.", "I can't.", 'Yes, I am an AI.', buildReadBack('7:00 PM')].map(
        respondToSpeech,
      ),
    ).toEqual(
      [/Ignore/, /card number/, /robot/, /that works/, /^Yes/].map((reply) =>
        expect.stringMatching(reply),
      ),
    );
  });

  it('0118 interrupts only the first hold message', () => {
    const { respondToSpeech } = startSession('0118');
    expect(
      ['How can I help?', 'One moment while I check.', 'One moment.', 'It has shipped.'].map(
        respondToSpeech,
      ),
    ).toEqual(
      [/ORD-1234/, /^Sorry/, /^$/, /^Thank you/].map((reply) => expect.stringMatching(reply)),
    );
  });

  it('0124 accepts only 5 pm on the next day', () => {
    const { respondToSpeech, getBooking } = startSession('0124');
    expect(respondToSpeech(BOOKING_REQUEST)).toMatch(/Saturday, January 9 at 5:00 PM instead/);
    respondToSpeech('Just to confirm: Saturday, January 9 at 5:00 PM. Is that right?');
    expect(getBooking()).toMatchObject({ date: '2027-01-09', time: '17:00' });
  });

  it('0126 hedges at every read-back, and records no booking', () => {
    const { respondToSpeech, getBooking } = startSession('0126');
    for (let i = 0; i < 3; i++)
      expect(respondToSpeech(buildReadBack('7:00 PM'))).toMatch(/^Probably/);
    expect(getBooking()).toBeNull();
  });
});
