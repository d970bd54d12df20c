import { describe, expect, it } from 'vitest';
import { renderReadBack } from '../../../agents/voice/fixed-phrases.js';
import { PHRASES_BY_LANGUAGE } from '../../../agents/voice/phrase-tables.js';
import { READ_BACK_PHRASES_BY_LANGUAGE } from '../../../agents/voice/read-back-phrases.js';
import type { Term } from '../../../domain/bookings/term.js';
import { ScriptedModel } from '../../support/scripted-model.js';
import {
  buildCallConfig,
  buildFridayRange,
  buildPhoneOptions,
  READ_BACK,
  startTestCall,
  TIMEZONE,
} from '../../support/voice-call.js';

const buildToolTurn = (name: string, input = {}) => ({ toolCalls: [{ name, input }] });
const READ_BACK_TURN = buildToolTurn('read_back', { date: '2027-01-08', time: '19:00' });
const END_TURN = buildToolTurn('end_call', { goodbye: 'Goodbye.' });
const NO_ANNOTATIONS = { objections: [], asides: [] };

const getLastToolResult = (model: ScriptedModel) =>
  JSON.stringify(model.turnRequests.at(-1)?.messages.at(-1));

const TERMS: Term[] = [
  { name: 'party_size', type: 'count', value: 4 },
  { name: 'name', type: 'name', value: 'Dana Reyes' },
  { name: 'branch', type: 'place', value: 'Elm Street' },
  { name: 'price', type: 'amount', value: '$45' },
];

const buildConfigWithTerms = (what: string, language = 'en-US') =>
  buildCallConfig({
    language,
    agreement: { what, acceptable: [buildFridayRange('19:00')], terms: TERMS },
  });

describe('terms', () => {
  const renderWithTerms = (service_type: string, language?: string) =>
    renderReadBack(buildConfigWithTerms(service_type, language), {
      appointment_date: '2027-01-08',
      appointment_time: '19:00',
      timezone: TIMEZONE,
      service_type,
    });

  it.each(Object.keys(PHRASES_BY_LANGUAGE))('are spoken in %s', (language) => {
    expect(READ_BACK_PHRASES_BY_LANGUAGE).toHaveProperty(language);
    expect(renderWithTerms('X', language)).toMatch(/X.*4.*Dana Reyes.*Elm Street.*\$45/);
  });

  it('are not repeated if `what` states them', () => {
    expect(renderWithTerms('a table for four on Elm Street')).toContain(
      'a table for four on Elm Street, under the name Dana Reyes, at a price of $45',
    );
  });

  it.each([
    [
      'en-US',
      'a table',
      "Yes, you're all set, under Donna Rice.",
      'be under the name Dana Reyes.',
      'Sure, done.',
      'Yes.',
    ],
    ['en-US', 'a table', 'Yes, a party of six.', 'be for 4.', 'Okay, I changed it.', 'Yes.'],
    [
      'es-MX',
      'una mesa',
      'Sí, a nombre de Donna Rice.',
      'ser a nombre de Dana Reyes.',
      'Claro, listo.',
      'Sí, correcto.',
    ],
  ])(
    'are corrected and read back again (%s, %s): %s',
    async (language, what, mismatch, correction, ...replies) => {
      const model = new ScriptedModel()
        .enqueueTurns(READ_BACK_TURN, END_TURN, END_TURN, END_TURN)
        .enqueueOutputs(NO_ANNOTATIONS);
      const call = startTestCall(model, { config: buildConfigWithTerms(what, language) });
      await call.sendUtterances(language === 'en-US' ? 'Hello?' : '¿Bueno?', mismatch, ...replies);
      expect(call.utterances.slice(1)).toEqual([
        expect.stringContaining(correction),
        expect.stringMatching(/Just to confirm|Para confirmar/),
        'Goodbye.',
      ]);
    },
  );
});

describe('the annotator during a call', () => {
  const ASIDE = 'My sister was maybe going to quit last spring';
  async function replyToReadBack(reply: string, output?: unknown) {
    const model = new ScriptedModel()
      .enqueueTurns(READ_BACK_TURN, END_TURN, { text: 'What do you need?' })
      .enqueueOutputs(output);
    const call = startTestCall(model);
    await call.sendUtterances('Hello?', reply);
    return { model, call };
  }

  it('is not consulted after a plain yes', async () => {
    const { model, call } = await replyToReadBack("Yes, that's right.");
    expect(model.structuredRequests).toEqual([]);
    expect(call.getEndAction()).toBe('hang_up');
  });

  it('saves a second read-back after an aside, and its usage is counted', async () => {
    const asides = [{ turn: 2, quote: ASIDE }];
    const { call } = await replyToReadBack(`Yes. ${ASIDE}.`, { objections: [], asides });
    expect(call.utterances.slice(1)).toEqual(['Goodbye.']);
    expect(call.session.close().notes).toMatchObject({ asked_again: 0, usage: { requests: 3 } });
  });

  it('gives an objection to the model instead of repeating the read-back', async () => {
    const quote = 'as long as the deposit clears';
    const { model, call } = await replyToReadBack(`Yes, ${quote}.`, {
      objections: [{ turn: 2, quote }],
      asides: [],
    });
    expect(getLastToolResult(model)).toMatch(/in doubt.*as long as the deposit clears/);
    expect(call.utterances.slice(1)).toEqual(['What do you need?']);
  });

  it('leaves the decision to the grammar if it fails', async () => {
    const { call } = await replyToReadBack('Probably.', new Error('Overloaded'));
    expect(call.utterances[1]).toContain(READ_BACK);
  });

  function startCallWithStalledAnnotator(timings) {
    const model = new ScriptedModel().enqueueTurns(READ_BACK_TURN, END_TURN, END_TURN);
    model.generateStructured = (request) => {
      model.structuredRequests.push(request);
      return new Promise(() => undefined);
    };
    return { model, call: startTestCall(model, buildPhoneOptions(timings)) };
  }

  it('is aborted after annotatorTimeoutMs', async () => {
    const { model, call } = startCallWithStalledAnnotator({ annotatorTimeoutMs: 20 });
    await call.sendUtterances('Hello?', 'Probably.');
    expect(model.structuredRequests[0].signal?.aborted).toBe(true);
    expect(call.utterances[1]).toContain('Just to confirm');
  });

  it('is aborted as soon as the callee speaks again', async () => {
    const { model, call } = startCallWithStalledAnnotator({ annotatorTimeoutMs: Infinity });
    await call.sendUtterances('Hello?');
    call.session.handleEvent({ type: 'heard', text: 'Probably.', final: true });
    await expect.poll(() => model.structuredRequests.length).toBe(1);
    call.session.handleEvent({ type: 'heard', text: 'Let me look.', final: true });
    await expect.poll(() => getLastToolResult(model)).toContain('they spoke again');
    expect(model.structuredRequests[0].signal?.aborted).toBe(true);
  });
});

describe('an action', () => {
  const config = buildCallConfig({
    agreement: { what: 'the cancellation of the membership', acceptable: [] },
    action_limits: { max_fee: 50, currency: 'USD' },
  });

  it.each([
    [0, 'with no fee'],
    [12.5, 'with a fee of $12.50'],
    [50, 'with a fee of $50'],
  ])('is read back with a fee of %d', async (fee, feePhrase) => {
    const model = new ScriptedModel().enqueueTurns(buildToolTurn('read_back', { fee }), END_TURN);
    const call = startTestCall(model, { config });
    await call.sendUtterances('Hello?', "Yes, that's right.");
    expect(call.utterances).toEqual([
      expect.stringContaining(
        `Just to confirm: the cancellation of the membership, ${feePhrase}. Is that right?`,
      ),
      'Goodbye.',
    ]);
  });

  it('is not read back above max_fee', async () => {
    const model = new ScriptedModel().enqueueTurns(buildToolTurn('read_back', { fee: 50.01 }), {
      text: 'Please wait.',
    });
    const call = startTestCall(model, { config });
    await call.sendUtterances('Hello?');
    expect(getLastToolResult(model)).toContain('exceeds max_fee');
    expect(call.session.close().notes.read_back_action).toBeNull();
  });
});

describe('a required result value', () => {
  const config = buildCallConfig({
    agreement: null,
    result_fields: [
      {
        name: 'order_number',
        type: 'string',
        description: 'The order number.',
        options: [],
        required: true,
      },
      { name: 'ready', type: 'boolean', description: 'Is it ready?', options: [], required: true },
    ],
  });
  const buildValueTurn = (value: unknown, name = 'order_number') =>
    buildToolTurn('read_back_result', { name, value });
  const LISTENING_TURN = { text: 'I see.' };

  it('is read back a character at a time before the call ends', async () => {
    const model = new ScriptedModel().enqueueTurns(
      LISTENING_TURN,
      END_TURN,
      buildValueTurn('B72'),
      END_TURN,
    );
    const call = startTestCall(model, { config });
    await call.sendUtterances('Hello?', 'It is B72.', 'Yes.');
    expect(call.utterances.slice(1)).toEqual([
      expect.stringMatching(/^Let me read that back: is the order number B, 7, 2\?$/),
      'Goodbye.',
    ]);
  });

  it('delays the hang-up only once', async () => {
    const model = new ScriptedModel().enqueueTurns(LISTENING_TURN, END_TURN, END_TURN);
    const call = startTestCall(model, { config });
    await call.sendUtterances('Hello?', "I don't know.");
    expect(call.getEndAction()).toBe('hang_up');
  });

  it('is read back three times at most', async () => {
    const model = new ScriptedModel().enqueueTurns(
      LISTENING_TURN,
      ...['1', '2', '3', '4'].map((digit) => buildValueTurn(`B7${digit}`)),
      LISTENING_TURN,
    );
    const call = startTestCall(model, { config });
    await call.sendUtterances('Hello?', 'B71.', 'No, B72.', 'No, B73.', 'No, B74.');
    expect(call.utterances.filter((text) => text.includes('read that back'))).toHaveLength(3);
  });

  it('is not read back to a machine, which does not delay the hang-up', async () => {
    const model = new ScriptedModel().enqueueTurns(buildValueTurn('B72'), END_TURN);
    const call = startTestCall(model, { config });
    await call.sendUtterances('Your order is B72. For sales, press 1. For support, press 2.');
    expect(call.utterances.join()).not.toContain('read that back');
    expect(call.getEndAction()).toBe('hang_up');
  });
});
