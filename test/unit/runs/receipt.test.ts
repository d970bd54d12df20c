import { describe, expect, it } from 'vitest';
import { formatFactForReadBack } from '../../../domain/facts/index.js';
import type { Field, Scalar } from '../../../domain/run-specs/fields.js';
import { getReceiptValues, Receipt } from '../../../domain/runs/receipt.js';
import { verifyReceipt } from '../../../domain/runs/verify-receipt.js';
import { buildTurns, STARTED_AT, TIMEZONE } from '../facts/dialogues.js';

const buildField = (name: string, type: Field['type'], options: string[] = []): Field => ({
  name,
  type,
  description: '',
  options,
  required: true,
});
const COPAY = buildField('copay', 'number');
const READY = buildField('ready', 'boolean');
const READY_AT = buildField('ready_at', 'datetime');
const NOTE = buildField('note', 'string');
const DRAFT = {
  outcome: 'answered',
  evidence: null,
  offered_time: null,
  confidence: 'high',
  summary: 'They answered.',
} as const;

function verifyClaim(field: Field, value: Scalar, script: string, options = {}) {
  const { turn = 1, reading = null, language = 'en-US', agreedWhen } = options;
  const turns = buildTurns(script);
  const claim = { name: field.name, value, turn, quote: options.quote ?? turns[turn]!.text };
  const call = { turns, startedAt: STARTED_AT, timezone: TIMEZONE, language, agreedWhen };
  return verifyReceipt({ ...DRAFT, fields: [claim] }, [field], call, reading);
}

/** Returns the status of a verified field, or the reason of an unverified one. */
function getOutcome(...args: Parameters<typeof verifyClaim>) {
  const { fields, unverified } = verifyClaim(...args);
  return fields[0]?.status ?? unverified[0]?.reason;
}

const buildReading = (name: string, value: string | boolean, quote: string) => ({
  reading: { answers: [{ name, value, turn: 1, quote }], objections: [] },
});

describe('a pharmacy call with a correction', () => {
  const script =
    "Is it ready, and what is the copay? | It's not ready yet. Copay shows $45… I misread, it's $15";

  it('stores no value for the corrected copay', () => {
    expect(verifyClaim(COPAY, 45, script, { quote: 'Copay shows $45' })).toMatchObject({
      fields: [],
      unverified: [{ name: 'copay', status: 'unverified', reason: 'corrected' }],
      unsupported: ['copay'],
    });
    expect(getOutcome(COPAY, 15, script)).toBe('stated');
  });

  it("accepts a yes or no only with the annotator's agreement", () => {
    const reading = buildReading('ready', false, 'not ready yet');
    expect(getOutcome(READY, true, script, reading)).toBe('readers_disagree');
    expect(getOutcome(READY, false, script, reading)).toBe('stated');
    expect(getOutcome(READY, false, script)).toBe('no_second_reading');
    expect(getOutcome(READY, true, script, buildReading('ready', true, 'all done'))).toBe(
      'no_second_reading',
    );
  });
});

it.each<[Field, Scalar, string, string]>([
  [COPAY, 12.5, 'How much? | 12 dollars and 50 cents', 'stated'],
  [COPAY, 1, 'How much? | The price is $140.', 'different_value'],
  [COPAY, '140', 'How much? | The price is $140.', 'invalid_value'],
  [COPAY, 15, "The copay? | Fifteen. | What is the deductible? | Actually, it's 500.", 'stated'],
  [
    COPAY,
    15,
    'The copay? | Fifteen. | When do you close? | At six. Oh, and the copay is twenty.',
    'corrected',
  ],
  [READY_AT, '2027-03-05T14:30', 'When? | Friday at two thirty.', 'stated'],
  [READY_AT, '2027-03-05T15:30', 'When? | Friday at two thirty.', 'different_value'],
  [READY_AT, '2027-03-04T14:30', 'When? | Friday at two thirty.', 'different_value'],
  [READY_AT, '2027-03-02T23:59', 'When? | Tomorrow.', 'stated'],
  [READY_AT, '2027-03-01T16:00', 'When? | It will be ready at 4 PM.', 'stated'],
  [READY_AT, '2027-03-02T16:00', 'When? | It will be ready at 4 PM.', 'not_said'],
  [NOTE, 'Friday, March 5 at 3:00 PM', 'Does that work? | No, can we do Friday at 3 PM?', 'stated'],
  [NOTE, 'side door on Elm', 'Where? | Come to the side door on Elm Street.', 'stated'],
  [NOTE, 'front door', 'Where? | Come to the side door.', 'not_said'],
  [NOTE, 'side door', "Where? | Don't use the side door.", 'negated'],
  [NOTE, '9 AM to 5 PM', 'Your hours? | We are open 9 AM to 6 PM.', 'not_said'],
  [NOTE, 'Dr. Patel', 'Who? | I think it is Dr. Patel.', 'hedged'],
  [
    buildField('order_number', 'string'),
    'AB-1234',
    'The order? | A B one two four three.',
    'different_value',
  ],
])('judges %o = %j after "%s" as %s', (field, value, script, expected) => {
  expect(getOutcome(field, value, script)).toBe(expected);
});

it.each([
  ['a quote that nobody said', { quote: 'it is free of charge' }],
  ["the agent's own words", { turn: 0 }],
])('drops a value that cites %s', (_, options) => {
  expect(getOutcome(COPAY, 140, 'Is it $140? | It is $140.', options)).toBe('quote_not_found');
});

it('leaves a claimed agreement to the gate, unless the annotator disagrees', () => {
  const field = buildField('outcome', 'string', ['confirmed', 'declined']);
  const agreedWhen = { field: 'outcome', values: ['confirmed'] };
  const script = 'Does Friday work? | Yes.';
  expect(getOutcome(field, 'confirmed', script, { agreedWhen })).toBe('stated');
  expect(getOutcome(field, 'declined', script, { agreedWhen })).toBe('no_second_reading');
  expect(
    getOutcome(field, 'confirmed', script, {
      agreedWhen,
      ...buildReading('outcome', 'declined', 'Yes'),
    }),
  ).toBe('readers_disagree');
});

it('does not confirm a value by a yes that the annotator marked as an objection', () => {
  const script = 'The copay? | $15. | $15, correct? | Yes, with a coupon.';
  const reading = { answers: [], objections: [{ turn: 3, quote: 'with a coupon' }] };
  expect(getOutcome(COPAY, 15, script, { reading })).toBe('stated');
});

it('verifies no figure in a language whose negation it cannot read', () => {
  expect(getOutcome(COPAY, 45, "Combien ? | Ce n'est pas 45.", { language: 'fr-FR' })).toBe(
    'unsupported_language',
  );
});

describe.each([
  ['en-US', 'Is that right? | Yes.'],
  ['es-MX', '¿Es correcto? | Sí, correcto.'],
])('a read-back in %s', (language, ending) => {
  it.each<[Field, Scalar]>([
    [COPAY, 12.5],
    [COPAY, 1250],
    [buildField('refills', 'integer'), 1],
    [buildField('confirmation_number', 'string'), 'AOI-0Y7A'],
    [buildField('phone', 'string'), '+14155550100'],
    [buildField('email', 'string'), 'a.b_c-7@mail.example.co.uk'],
    [buildField('due', 'string'), '2027-05-01'],
    [READY_AT, '2027-03-05T09:05'],
    [READY_AT, '2027-03-05T23:59'],
  ])('confirms %o = %j', (field, value) => {
    const script = `${formatFactForReadBack(field, value, language)}. ${ending}`;
    expect(getOutcome(field, value, script, { language })).toBe('confirmed');
  });
});

it('opens a receipt of release 0.1.0 with its results and no status', () => {
  const receipt = Receipt.parse({
    ...DRAFT,
    fields: [{ name: 'copay', value: 15, turn: 1, quote: '$15' }],
    unsupported: [],
  });
  expect(getReceiptValues(receipt)).toEqual({ copay: 15 });
  expect(receipt).toMatchObject({ fields: [{ status: null }], unverified: [] });
});
