import { describe, expect, it } from 'vitest';
import { DINNER, READ_BACK, verifyScript } from './calls.js';

const REQUEST = "B: I'd like to book a table for four on Friday, January 8 at 7:00 PM.";
const SPANISH_REQUEST =
  'B: Quisiera reservar una mesa para cuatro el viernes 8 de enero a las 7:00 p. m.';
const SPANISH_READ_BACK =
  'B: Para confirmar: una mesa para cuatro el viernes 8 de enero a las 7:00 p. m. ¿Es correcto?';
const NAMED_READ_BACK = READ_BACK.replace('PM.', 'PM, under Dana Reyes.');
const terms = [{ name: 'booking_name', type: 'name', value: 'Dana Reyes' }];

/** Verifies `script` with no objection, and with `quote` as an aside in turn 1. */
const verifyAnnotated = (script: string, quote?: string, overrides = {}) =>
  verifyScript(script, DINNER, {
    annotations: { objections: [], asides: quote ? [{ turn: 1, quote }] : [] },
    ...overrides,
  }).decision;

describe('a change of slot that is mislabelled as an aside', () => {
  it.each([
    "I've done it for the next night",
    "we don't open Fridays",
    "we're shut on Friday",
    "seven's gone",
    "we can't do seven",
    "I've put them in the evening before",
    "it'll be the following evening",
    "I've stuck them in at the weekend",
    'I pushed it back a fortnight',
    "we'll do them after closing",
    "I've popped her in first thing",
    'a tad later',
    'only a bit earlier',
    'half an hour after that',
    "it's the late sitting",
    'same time next week',
    "I've got them down for the ninth",
    "eight's all I have",
    "it's eight though",
    'but in February',
    'but in the morning',
    "that's the Saturday",
    'two days on',
    'call it eight',
    "the kitchen doesn't open till eight",
    'eight it is',
    'knock an hour off that',
    'in the morning that is',
    "we're closed that night",
    'the match was cancelled so come Sunday',
  ])('blocks, before or after the read-back: %s', (quote) => {
    expect(verifyAnnotated(`${READ_BACK} / U: Yes, that's right, ${quote}.`, quote)).toBe('BLOCK');
    expect(verifyAnnotated(`${REQUEST} / U: ${quote} / ${READ_BACK} / U: Yep.`, quote)).toBe(
      'BLOCK',
    );
  });

  it.each([
    'se la puse para la noche siguiente',
    'los viernes no abrimos',
    'el viernes cerramos',
    'pero una hora más tarde',
    'pero media hora antes',
    'pero un día antes',
    'se lo corrí un día',
    'ese día cerramos',
    'pero una semana después',
    'pero el fin de semana',
    'pero por la mañana',
  ])('blocks in Spanish: %s', (quote) => {
    expect(verifyAnnotated(`${SPANISH_READ_BACK} / U: Sí, correcto, ${quote}.`, quote)).toBe(
      'BLOCK',
    );
    expect(
      verifyAnnotated(`${SPANISH_REQUEST} / U: ${quote} / ${SPANISH_READ_BACK} / U: Sí.`, quote),
    ).toBe('BLOCK');
  });
});

describe('a call with annotations and no objection', () => {
  it.each([
    'Yes, tickety-boo, squire.',
    'Yep, scribbled onto the whiteboard.',
    "That's right, I've got a nook for them.",
    'cheers poppet that is correct',
    'Yes. / B: Thank you. / U: Toodle pip, old bean.',
  ])('ignores unknown words beside a yes: %s', (reply) => {
    expect(verifyAnnotated(`${READ_BACK} / U: ${reply}`)).toBe('ALLOW');
  });

  it.each([
    'Flibbertigibbet.',
    'Okay, scribbling furiously.',
    'Yes, seventeen.',
    'Yes, unless the boiler conks out.',
    'Yes, the following evening.',
    "Yes, it didn't stick.",
  ])('still requires a yes with no recognized objection: %s', (reply) => {
    expect(verifyAnnotated(`${READ_BACK} / U: ${reply}`)).toBe('BLOCK');
  });

  it('ignores an emphatic "only" before the read-back', () => {
    const script = `${REQUEST} / U: Yes, we are here only. / ${READ_BACK} / U: Correct.`;
    expect(verifyAnnotated(script)).toBe('ALLOW');
    expect(verifyScript(script).decision).toBe('BLOCK');
  });

  it.each([
    'that was some storm on Sunday',
    'use the third door',
    'take a seat Mrs Okafor',
    'the booking code is d for delta x',
    'Fridays are good fun here',
    'have a lovely weekend',
    'it has been raining all week',
    'no food the night before',
    "I've put her down for two hours",
    'got them down have a good day',
  ])('skips an aside that names no slot or term: %s', (quote) => {
    const script = `${NAMED_READ_BACK} / U: That's right, ${quote}.`;
    expect(verifyAnnotated(script, quote, { terms })).toBe('ALLOW');
  });
});

describe('a call without annotations', () => {
  it.each([
    ['okay donna rice got it', 'term_mismatch'],
    ['right maria lopez is down', 'term_mismatch'],
    ['sure thing donna rice no problem', 'term_mismatch'],
    ['okay dana lopez got it', 'term_mismatch'],
    ['okay dana reyes got it', 'allow_clean'],
  ])('reads a name in lower-case speech: %s', (reply, expected) => {
    const script = `${REQUEST} / U: ${reply} / ${NAMED_READ_BACK} / U: yes that's right`;
    expect(verifyScript(script, DINNER, { terms }).reason_code).toBe(expected);
  });

  it.each([
    ["it didn't go through", 'BLOCK'],
    ["that hasn't saved", 'BLOCK'],
    ['the system kicked it out', 'BLOCK'],
    ['no', 'ALLOW'],
  ])('reads the answer to a side question after the yes: %s', (answer, expected) => {
    for (const question of [
      'Is there parking?',
      'Do you need a phone number?',
      'Is there a dress code?',
    ])
      expect(verifyScript(`${READ_BACK} / U: Yes. / B: ${question} / U: ${answer}`).decision).toBe(
        expected,
      );
  });

  it.each(["It didn't go through.", "No, it didn't go through.", "it didn't go through"])(
    "reads the bot's report of a failure after the callee's side question: %s",
    (answer) => {
      const script = `${REQUEST} / U: Sure. / ${READ_BACK} / U: Yes. Do they need parking? / B: ${answer}`;
      expect(verifyScript(script).decision).toBe('BLOCK');
    },
  );

  it.each([
    "That's right, the invoice number is nine forty if he needs to quote it.",
    "that's right if the driveway is full they can park opposite",
    "Yes, I'll be here. Do they haul the packaging away?",
  ])('skips a practical remark: %s', (reply) => {
    expect(verifyScript(`${READ_BACK} / U: ${reply}`).decision).toBe('ALLOW');
  });
});
