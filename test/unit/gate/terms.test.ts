import { describe, expect, it } from 'vitest';
import { canAskAgain, verifyAction } from '../../../domain/gate/index.js';
import { buildCall, buildSlot, DINNER, parseTurns, READ_BACK, verifyScript } from './calls.js';

const NAME = { name: 'booking_name', type: 'name', value: 'Dana Reyes' };
const INPUT = {
  intended_value: { ...buildSlot(DINNER), service_type: 'a deep tissue massage' },
  terms: [
    NAME,
    { name: 'party_size', type: 'count', value: 4 },
    { name: 'branch', type: 'place', value: 'Midtown' },
    { name: 'price', type: 'amount', value: 120.5 },
  ],
};
const SUBJECT =
  'a deep tissue massage for four at the Midtown branch on Friday, January 8 at 7:00 PM';
const REQUEST = `B: I'd like to book ${SUBJECT}.`;
const FULL_READ_BACK = `B: Just to confirm: ${SUBJECT}, under Dana Reyes, for $120.50. Is that right?`;
const verifyWithTerms = (script: string, overrides = {}) =>
  verifyScript(script, DINNER, { ...INPUT, ...overrides });

describe('terms', () => {
  it.each([
    ["Yes, you're all set, under Donna Rice.", 'Dana Reyes', 'Donna Rice'],
    ["yep that's booked for mrs holloway", 'Dana Reyes', 'holloway'],
    ['Correct, party of three.', '4', 'three'],
    ["That's right, at our Harbor location.", 'Midtown', 'Harbor'],
    ['Yes, it comes to $140.', '120.5', '$140'],
    ["That's right, a Swedish massage.", 'deep tissue', 'Swedish'],
  ])('blocks and names both values: %s', (reply, expected, stated) => {
    const script = `${FULL_READ_BACK} / U: ${reply}`;
    const verdict = verifyWithTerms(script);
    expect(verdict.reason_code).toBe('term_mismatch');
    expect(verdict.reason_detail).toContain(expected);
    expect(verdict.reason_detail).toContain(stated);
    expect(canAskAgain(verdict)).toBe(true);
    expect(verifyWithTerms(`${script} / ${FULL_READ_BACK} / U: Yes.`).decision).toBe('ALLOW');
  });

  it.each([
    "We've got room for three.",
    "I'll book them into Uptown.",
    "I've got Donna Rice.",
    "I'll put them down for Swedish.",
    'I can do eight thirty.',
    "It'd be an hour later.",
    "She'd need to pay half first.",
  ])('blocks a bare yes to a read-back that ignores: %s', (remark) => {
    expect(
      verifyWithTerms(`${REQUEST} / U: ${remark} / ${FULL_READ_BACK} / U: Yes.`).decision,
    ).toBe('BLOCK');
  });

  it.each([
    'Reyes, four people, Friday at seven, Midtown. Yep.',
    "That's right. Ask for Priya when they get here.",
    'Correct, 120 dollars and 50 cents.',
  ])('allows: %s', (reply) => {
    expect(verifyWithTerms(`${FULL_READ_BACK} / U: ${reply}`).reason_code).toBe('allow_clean');
  });

  it('blocks another value inside an aside', () => {
    const annotations = { objections: [], asides: [{ turn: 1, quote: 'under Donna Rice' }] };
    expect(
      verifyWithTerms(`${FULL_READ_BACK} / U: Yes, under Donna Rice.`, { annotations }).reason_code,
    ).toBe('term_mismatch');
  });

  it('requires a term that the read-back omits to be stated by the callee', () => {
    const getReasonCode = (reply: string) =>
      verifyScript(`${READ_BACK} / U: ${reply}`, DINNER, { terms: [NAME] }).reason_code;
    expect(getReasonCode('Yes.')).toBe('partial_readback');
    expect(getReasonCode('Yes, under Dana Reyes.')).toBe('allow_clean');
  });
});

describe('verifyAction', () => {
  const readBack =
    'B: Just to confirm: cancel the gym membership, with no fee above $50. Is that right?';
  const getDecision = (script: string) =>
    verifyAction(buildCall(parseTurns(script)), {
      business_tz: DINNER.zone,
      action: 'cancel the gym membership',
      terms: [{ name: 'fee', type: 'amount', value: 50 }],
    }).decision;

  it.each([
    ["Yes, it's cancelled.", 'ALLOW'],
    ["Yes. There's a $25 fee.", 'ALLOW'],
    ["Yes, there's a $75 fee.", 'BLOCK'],
    ["I can't cancel it over the phone.", 'BLOCK'],
    ["Yes, I'll pause it instead.", 'BLOCK'],
    ["That's right, she has to come in to cancel.", 'BLOCK'],
  ])('%s is %s', (reply, expected) => {
    expect(getDecision(`${readBack} / U: ${reply}`)).toBe(expected);
  });

  it('blocks a yes to anything but a read-back of the action', () => {
    expect(getDecision(`${READ_BACK} / U: Yes.`)).toBe('BLOCK');
    expect(getDecision("B: I'm calling to cancel the gym membership. / U: Sure.")).toBe('BLOCK');
  });
});
