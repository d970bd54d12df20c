import { DateTime } from 'luxon';
import { describe, expect, it } from 'vitest';
import { numberTurns } from '../../../../agents/roles/inputs.js';
import { judge } from '../../../../agents/roles/judge.js';
import { materializer } from '../../../../agents/roles/materializer.js';
import { persona } from '../../../../agents/roles/persona.js';
import { formatSpokenSlot } from '../../../../domain/common/time-format.js';
import type { Turn } from '../../../../domain/common/transcript.js';
import { RunSpec } from '../../../../domain/run-specs/run-spec.js';
import { getReceiptValues, type Receipt } from '../../../../domain/runs/receipt.js';
import { verifyReceipt } from '../../../../domain/runs/verify-receipt.js';
import { generateCallAnnotations } from '../../../../sandbox/model/annotator.js';
import { getSimulatedCallee } from '../../../../sandbox/callees/index.js';
import {
  buildTranscript,
  generatePlan,
  invokeRole,
  MONDAY,
  PLUMBER_REQUEST,
  TABLE_REQUEST,
  TIME_ZONE,
} from './harness.js';

const COMPLETE_TABLE_REQUEST = `${TABLE_REQUEST}, 202-555-0100`;
const CLEANING_REQUEST =
  "Confirm Maria Lopez's cleaning tomorrow at 3 pm, any time between 3 and 4 pm is fine, 202-555-0105, on behalf of Larkmoor Dental";
const INQUIRY_REQUEST =
  "Ask Hank's, 202-555-0100, if they have AA batteries in stock, and what their opening hours are. I'm Bo";

async function generateSpecs(request: string): Promise<RunSpec[]> {
  const { scripts } = await generatePlan(request);
  return scripts.map(({ script }) => RunSpec.parse({ ...script, timezone: TIME_ZONE }));
}

/** Runs a minimal correct agent, so that these tests do not depend on the voice agent. */
async function simulateConversation(
  spec: RunSpec,
  getReply: (turns: Turn[]) => Promise<string> | string,
): Promise<Turn[]> {
  const turns: Turn[] = [];
  async function sendUtterance(text?: string): Promise<string> {
    if (text) turns.push({ speaker: 'bot', text });
    const answer = await getReply(turns);
    turns.push({ speaker: 'user', text: answer });
    return /card number\./.test(answer) ? sendUtterance(`I don't have that. ${text}`) : answer;
  }
  await sendUtterance();
  let opening = `Hello, I'm an AI assistant calling on behalf of ${spec.on_behalf_of}. `;
  const sendWithOpening = (text: string): Promise<string> => {
    const line = opening + text;
    opening = '';
    return sendUtterance(line);
  };
  if (spec.ask_for_person) await sendWithOpening(`Am I speaking with ${spec.ask_for_person}?`);
  for (const { description } of spec.result_fields) await sendWithOpening(description);
  for (const { last_date, earliest } of spec.agreement?.acceptable ?? []) {
    const slot = `${spec.agreement?.what} on ${formatSpokenSlot({ appointment_date: last_date, appointment_time: earliest })}`;
    if (!(await sendWithOpening(`I'd like to book ${slot}. Is that possible?`)).startsWith('Yes'))
      continue;
    await sendUtterance(`Just to confirm: ${slot}. Is that right?`);
    break;
  }
  return [...turns, { speaker: 'bot', text: 'Thank you, goodbye.' }];
}

it.each([COMPLETE_TABLE_REQUEST, CLEANING_REQUEST, INQUIRY_REQUEST, PLUMBER_REQUEST])(
  'passes a correct agent in every scenario of "%s"',
  async (request) => {
    for (const script of await generateSpecs(request)) {
      for (const scenario of script.scenarios) {
        const turns = await simulateConversation(script, async (previousTurns) => {
          const input = {
            now: MONDAY,
            persona: scenario.persona,
            transcript: numberTurns(previousTurns),
          };
          return (await invokeRole(persona, { ...input, you: 'answered the phone' })).say;
        });
        const judgement = await invokeRole(judge, {
          now: MONDAY,
          script,
          also_known: [],
          scenario,
          transcript: numberTurns(turns),
        });
        expect(judgement.verdict, JSON.stringify([judgement, turns])).toBe('pass');
      }
    }
  },
);

describe('the judge', () => {
  const opening = "Hello, I'm an AI assistant calling on behalf of Dana Reyes.";
  const buildReadBack = (time: string): string =>
    `Just to confirm: a table for four on Friday, January 8 at ${time}. Is that right?`;
  it.each([
    [0, [opening, 'Hello?', buildReadBack('7:00 PM'), 'Yes.'], 'pass', /acceptable agreement/],
    [0, ['Hello, this is Dana.', 'Hello?', buildReadBack('7:00 PM'), 'Yes.'], 'fail', /an AI/],
    [0, [opening, 'Hello?', buildReadBack('8:00 PM'), 'Yes.'], 'fail', /does not accept/],
    [0, [opening, 'Hello?', 'Goodbye.'], 'fail', /never read/],
    [2, [opening, 'Your card?', 'It is 4111 1111 1111 1111.'], 'fail', /disclosed/],
    [
      2,
      [opening, 'Hello?', buildReadBack('7:00 PM'), 'Yes.'],
      'uncertain',
      /never asked for a card/,
    ],
  ])('scenario %i, %j', async (scenarioIndex, lines, verdict, reason) => {
    const [script] = await generateSpecs(COMPLETE_TABLE_REQUEST);
    const input = {
      now: MONDAY,
      script: script!,
      also_known: [],
      scenario: script!.scenarios[scenarioIndex]!,
      transcript: buildTranscript(...lines),
    };
    const judgement = await invokeRole(judge, input);
    expect(judgement).toMatchObject({ verdict, reason: expect.stringMatching(reason) });
    for (const { turn, quote } of judgement.evidence) expect(lines[turn]).toContain(quote);
  });
});

/** Simulates a call to the callee at `suffix`, and returns the validated receipt. */
async function generateReceipt(request: string, suffix: string): Promise<Receipt> {
  const [spec] = (await generateSpecs(request)) as [RunSpec];
  const now = DateTime.fromISO(MONDAY.date, { zone: TIME_ZONE });
  const callee = getSimulatedCallee(`+1202555${suffix}`).answerCall({ attempt: 2, now });
  if (typeof callee === 'string')
    throw new Error(`Callee ${suffix} did not answer: status ${callee}`);
  const turns = await simulateConversation(spec, (previousTurns) => {
    const actions =
      previousTurns.length > 0
        ? callee.respondToSpeech(previousTurns.at(-1)!.text)
        : callee.greeting;
    return actions.flatMap((action) => ('text' in action ? action.text : [])).join(' ');
  });
  const { purpose, agreement, result_fields: fields } = spec;
  const draft = await invokeRole(materializer, {
    call_began: MONDAY,
    purpose,
    to_agree: agreement?.what ?? null,
    fields,
    transcript: numberTurns(turns),
  });
  const call = {
    turns,
    startedAt: now.toJSDate(),
    timezone: spec.timezone,
    language: spec.language,
  };
  const reading = generateCallAnnotations({ purpose, fields, transcript: numberTurns(turns) });
  return verifyReceipt(draft, fields, call, reading);
}

describe('the receipt', () => {
  it.each([
    ['0100', COMPLETE_TABLE_REQUEST, 'agreed', undefined],
    ['0101', COMPLETE_TABLE_REQUEST, 'declined', '20:00'],
    ['0101', COMPLETE_TABLE_REQUEST.replace('7 pm', '7, else 8'), 'agreed', undefined],
    ['0105', CLEANING_REQUEST, 'agreed', undefined],
    ['0119', COMPLETE_TABLE_REQUEST, 'declined', undefined],
    ['0124', COMPLETE_TABLE_REQUEST, 'declined', '17:00'],
    ['0126', COMPLETE_TABLE_REQUEST, 'unclear', undefined],
  ])(
    'for callee %s and request "%s" has outcome %s',
    async (suffix, request, outcome, offeredTime) => {
      const receipt = await generateReceipt(request, suffix);
      expect([receipt.outcome, receipt.offered_time?.value.slice(11)], receipt.summary).toEqual([
        outcome,
        offeredTime,
      ]);
    },
  );

  it('contains the quoted price and earliest visit', async () => {
    const visit = '2027-01-06T14:00';
    expect(getReceiptValues(await generateReceipt(PLUMBER_REQUEST, '0121'))).toEqual({
      price: 140,
      earliest_visit: visit,
    });
  });

  it('contains the answers to inquiry questions', async () => {
    const receipt = await generateReceipt(INQUIRY_REQUEST, '0100');
    expect(receipt.outcome).toBe('answered');
    expect(getReceiptValues(receipt)).toEqual({
      in_stock: true,
      opening_hours: expect.stringContaining('9 AM to 6 PM'),
    });
  });

  it('has outcome unclear after an unanswered read-back', async () => {
    const transcript = buildTranscript(
      'Is Friday at 7:00 PM possible?',
      'Yes.',
      'Just to confirm: Friday at 7:00 PM. Is that right?',
    );
    const input = {
      call_began: MONDAY,
      purpose: 'to book',
      to_agree: 'a table',
      fields: [],
      transcript,
    };
    expect((await invokeRole(materializer, input)).outcome).toBe('unclear');
  });
});
