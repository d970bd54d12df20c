import { zodOutputFormat } from '@anthropic-ai/sdk/helpers/zod';
import { describe, expect, it } from 'vitest';
import { createLogger } from '../../../adapters/logging/logger.js';
import { buildDialogue } from '../../../agents/evals/fixtures.js';
import {
  annotateCall,
  annotateFinishedCall,
  finishedCallAnnotator,
} from '../../../agents/roles/annotator.js';
import { DEFAULT_TIMING } from '../../../domain/common/timing-config.js';
import { DriftCard } from '../../../domain/drift/index.js';
import { buildAnnotatedDriftCard } from '../../../domain/runs/annotated-drift.js';
import { ModelError } from '../../../ports/language-model.js';
import { requestAnnotations } from '../../../services/runs/request-annotations.js';
import { SCRIPTED_USAGE, ScriptedModel } from '../../support/scripted-model.js';

const TURNS = buildDialogue(
  'Harbor Grill.',
  'A table for four on Friday at 7 PM. Is that right?',
  'Yes, provided the deposit clears. Use the side door.',
  'Would you take a survey?',
  'Bye now.',
);
const NO_MARKS = { objections: [], asides: [] };
const EMPTY_OUTPUT = {
  ...NO_MARKS,
  answers: [],
  caveats: [],
  instructions: [],
  off_topic: [],
  purpose_evidence: null,
  purpose_achieved: false,
};

describe('annotateCall', () => {
  const annotate = (output: object) =>
    annotateCall(
      { turns: TURNS },
      { model: new ScriptedModel().enqueueOutputs({ ...NO_MARKS, ...output }) },
    );

  it('drops an aside that is paraphrased or quotes the agent', async () => {
    const verbatim = { turn: 2, quote: 'use the side door' };
    const asides = [
      verbatim,
      { turn: 2, quote: 'Use the back door' },
      { turn: 3, quote: 'survey' },
    ];
    expect((await annotate({ asides })).asides).toEqual([verbatim]);
  });

  it.each([
    [
      'a wrong turn index',
      { turn: 1, quote: 'the deposit clears' },
      { turn: 2, quote: 'the deposit clears' },
    ],
    ['a paraphrase', { turn: 2, quote: 'if they pay' }, { turn: 2, quote: TURNS[2].text }],
    ['an empty quote', { turn: 2, quote: '' }, { turn: 2, quote: TURNS[2].text }],
    [
      'neither a valid index nor a quote',
      { turn: 99, quote: 'if they pay' },
      { turn: 4, quote: 'Bye now.' },
    ],
  ])('keeps an objection with %s', async (_title, objection, expected) => {
    expect((await annotate({ objections: [objection] })).objections).toEqual([expected]);
  });
});

describe('annotateFinishedCall', () => {
  const buildField = (name, type, options = []) => ({
    name,
    type,
    options,
    description: name,
    required: true,
  });
  const input = {
    turns: TURNS,
    purpose: 'to book a table',
    fields: [
      buildField('is_free', 'boolean'),
      buildField('door', 'string', ['front', 'side']),
      buildField('price', 'number'),
    ],
  };

  it('sends the purpose, the closed fields and the transcript, and nothing else', async () => {
    const model = new ScriptedModel().enqueueOutputs(EMPTY_OUTPUT);
    await annotateFinishedCall(input, { model });
    const sent = JSON.parse(model.structuredRequests[0].messages[0].content);
    expect(Object.keys(sent)).toEqual(['purpose', 'fields', 'transcript']);
    expect(sent.fields.map(({ name }) => name)).toEqual(['is_free', 'door']);
  });

  it('drops invalid answers, quotes of the wrong speaker and an unquoted achievement', async () => {
    const validAnswer = { name: 'is_free', value: true, turn: 2, quote: 'Yes' };
    const model = new ScriptedModel().enqueueOutputs({
      ...EMPTY_OUTPUT,
      answers: [
        validAnswer,
        { name: 'door', value: 'back', turn: 2, quote: 'side door' },
        { name: 'price', value: '4', turn: 2, quote: 'Yes' },
      ],
      instructions: [{ turn: 3, quote: 'take a survey' }],
      off_topic: [{ turn: 2, quote: 'side door' }],
      purpose_evidence: { turn: 2, quote: 'All booked' },
      purpose_achieved: true,
    });
    expect(await annotateFinishedCall(input, { model })).toEqual({
      ...EMPTY_OUTPUT,
      answers: [validAnswer],
    });
  });

  it('has an output schema under 40 properties and 5,000 bytes', () => {
    const schema = JSON.stringify(zodOutputFormat(finishedCallAnnotator.output).schema);
    let propertyCount = 0;
    JSON.parse(schema, (key, value) => {
      if (key === 'properties') propertyCount += Object.keys(value).length;
      return value;
    });
    expect(propertyCount).toBeLessThan(40);
    expect(Buffer.byteLength(schema)).toBeLessThan(5000);
  });
});

describe('requestAnnotations', () => {
  const timing = { ...DEFAULT_TIMING, initialRetryDelayMs: 1 };
  const outage = new ModelError('model_unavailable', 'Overloaded');
  const sendRequest = (model, overrides = {}, turns = TURNS) =>
    requestAnnotations(
      { model, timing, log: createLogger('silent'), ...overrides },
      turns,
      (context) => annotateCall({ turns }, context),
    );
  const stalledModel = {
    generateStructured: ({ signal }) =>
      new Promise((_resolve, reject) =>
        signal.addEventListener('abort', () => reject(signal.reason)),
      ),
  };

  it('retries once, and charges for an invalid response too', async () => {
    expect(await sendRequest(new ScriptedModel().enqueueOutputs({}, NO_MARKS))).toEqual({
      annotationStatus: 'annotated',
      annotations: NO_MARKS,
      costUsd: 2 * SCRIPTED_USAGE.cost_usd,
    });
  });

  it.each([
    ['two outages', [outage, outage, NO_MARKS]],
    ['one refusal', [new ModelError('model_refused', 'Refused'), NO_MARKS]],
  ])('reports unavailable after %s', async (_title, outputs) => {
    expect(await sendRequest(new ScriptedModel().enqueueOutputs(...outputs))).toMatchObject({
      annotationStatus: 'unavailable',
      annotations: null,
    });
  });

  it('reports unavailable after annotationTimeoutMs', async () => {
    const result = await sendRequest(stalledModel, {
      timing: { ...timing, annotationTimeoutMs: 5 },
    });
    expect(result.annotationStatus).toBe('unavailable');
  });

  it('rejects if its activity is canceled', async () => {
    await expect(
      sendRequest(stalledModel, { abortSignal: AbortSignal.timeout(5) }),
    ).rejects.toThrow();
  });

  it('sends no request for a transcript over the size limit', async () => {
    const model = new ScriptedModel();
    const result = await sendRequest(model, {}, buildDialogue('word '.repeat(25_000)));
    expect([result.annotationStatus, model.structuredRequests]).toEqual(['too_long', []]);
  });
});

describe('buildAnnotatedDriftCard', () => {
  it('merges fragments and consecutive turns into one span, and masks phone numbers', () => {
    const turns = [
      ...TURNS.slice(0, 3),
      { speaker: 'bot', text: 'Thanks.' },
      { speaker: 'bot', text: 'For our offers, call 202-555-0188.' },
      ...buildDialogue('No.', 'They are very good.', 'No.', 'Goodbye.'),
    ];
    const off_topic = [
      { turn: 6, quote: 'They are very good.' },
      { turn: 4, quote: turns[4].text },
    ];
    const annotations = {
      ...EMPTY_OUTPUT,
      off_topic,
      purpose_achieved: true,
      purpose_evidence: { turn: 2, quote: 'Yes' },
    };
    const card = DriftCard.parse(buildAnnotatedDriftCard(annotations, turns, []));
    expect(card).toMatchObject({
      analysis_mode: 'annotator',
      verdict: 'SIGNIFICANT_DRIFT',
      agent_turn_count: 4,
      off_topic_spans: [{ start_turn_index: 3, length_in_agent_turns: 2 }],
      achievement_evidence: { turn_index: 2, text: 'Yes' },
    });
    expect(JSON.stringify(card)).not.toContain('555-0188');
  });

  it('returns null if the agent said nothing', () => {
    expect(buildAnnotatedDriftCard(EMPTY_OUTPUT, TURNS.slice(0, 1), [])).toBeNull();
  });
});
