import { describe, expect, it } from 'vitest';
import { editRunSpec } from '../../../api/contract/run-specs.js';
import { getRun, settleRun } from '../../../api/contract/runs.js';
import { createCallee as defineCallee, createSayAction } from '../../../sandbox/callees/index.js';
import { BOOKING_DATE, buildTableObjective } from '../../support/owner.js';
import { useSandbox } from '../../support/sandbox.js';

const { sandbox, owner, createCallee, getDials } = useSandbox();

const buildCancellationObjective = (phone: string) =>
  `Cancel my gym membership at Ironworks (${phone}) on behalf of Dana Reyes, with no fee above $50, and get a confirmation number`;

async function listAgentUtterances(run) {
  const { transcript } = await owner.api(getRun, { params: { id: run.id } });
  return transcript.filter(({ speaker }) => speaker === 'bot').map(({ text }) => text);
}

/** Answers the phone with the first of `lines`, and each agent utterance with the next. */
function createScriptedCallee(...lines: string[]) {
  const phone = createCallee();
  const takeLine = () => lines.splice(0, 1).map(createSayAction);
  sandbox.carrier.setCallee(
    phone,
    defineCallee(() => ({ greeting: takeLine(), respondToSpeech: takeLine })),
  );
  return phone;
}

describe('a cancellation', () => {
  it('is agreed within its fee limit, and creates no booking', async () => {
    let goal = await owner.runGoalToApproval(buildCancellationObjective(createCallee('0131')));
    expect(owner.requireApproval(goal).text).toContain(
      'It may agree to the cancellation of the gym membership, with no fee above $50, and nothing else. Its terms are name: Dana Reyes.',
    );

    goal = await owner.approveGoal(goal);
    expect(goal.runs).toMatchObject([
      {
        standing: 'agreed',
        may_book: false,
        booking: null,
        action: { max_fee: 50, fee: 25 },
        verification: { decision: 'ALLOW' },
        receipt: {
          fields: [{ name: 'confirmation_number', value: 'CX4821', status: 'confirmed' }],
        },
      },
    ]);
    expect(goal.report?.status).toBe('complete');
    expect(goal.report?.result).toContain(
      'Agreed with Ironworks: the cancellation of the gym membership, with a fee of $25 (confirmation number: CX4821).',
    );
    expect(goal.report?.text).not.toMatch(/book/i);
  });

  it('is not read back above its fee limit', async () => {
    const goal = await owner.runGoalToCompletion(buildCancellationObjective(createCallee('0132')));
    expect(goal.runs).toMatchObject([{ standing: 'not_agreed', action: { fee: null } }]);
    expect(goal.report).toMatchObject({
      status: 'blocked',
      result: expect.stringMatching(/nothing was agreed.*\$75/),
    });
    expect((await listAgentUtterances(goal.runs[0])).join()).not.toContain('Just to confirm');
  });

  it('stays unsettled after a hedge, and is not dialled again once the owner settles it', async () => {
    const hedge = "Probably, I'll have to check.";
    const phone = createScriptedCallee('Hello?', 'There is no fee.', hedge, hedge, hedge);
    let goal = await owner.runGoalToCompletion(buildCancellationObjective(phone));
    expect(goal.runs).toMatchObject([{ standing: 'unsettled' }]);
    expect(goal.report?.next_decision).toContain('whether it is agreed');

    goal = await owner.sendMessage(goal, 'try again');
    if (goal.waiting_for?.type === 'confirmation') goal = await owner.confirmGoal(goal);
    expect(goal.report?.next_decision).toContain('whether it is agreed');

    const params = { id: goal.runs[0].id };
    await expect(owner.api(settleRun, { params, body: { booked: null } })).rejects.toThrow(
      /agreed/,
    );
    await owner.api(settleRun, { params, body: { agreed: true } });
    goal = await owner.waitForState(goal, ({ report }) => report?.result.includes('Agreed with'));
    expect(goal.report).toMatchObject({
      status: 'partial',
      open_risks: expect.arrayContaining([expect.stringContaining('No confirmation number')]),
    });
    expect(getDials(phone)).toHaveLength(1);
  });
});

it('confirms the copay that a talkative pharmacy corrects', async () => {
  const goal = await owner.runGoalToCompletion(
    `Ask Corner Pharmacy (${createCallee('0133')}) whether my prescription is ready and what the copay is, on behalf of Dana Reyes`,
  );
  expect(goal.runs[0].receipt?.fields).toMatchObject([
    { name: 'ready', value: true, status: 'stated' },
    { name: 'copay', value: 15, status: 'confirmed' },
  ]);
  expect(goal.report?.status).toBe('complete');
  expect(goal.report?.text).toContain('Use the side door');
});

it('corrects a misheard name during the call, and then books', async () => {
  const goal = await owner.runGoalToCompletion(buildTableObjective(createCallee('0134')));
  expect((await listAgentUtterances(goal.runs[0])).slice(1, 4)).toEqual([
    expect.stringMatching(/^Just to confirm: a table for four, under the name Dana Reyes on/),
    'Sorry, one correction: it should be under the name Dana Reyes. Can you change that?',
    expect.stringMatching(/^Just to confirm/),
  ]);
  expect(goal.runs).toMatchObject([{ standing: 'booked' }]);
});

it('verifies a booking in Spanish', async () => {
  const phone = createScriptedCallee('¿Dígame?', 'Sí, tenemos mesa.', 'Sí, correcto.');
  let goal = await owner.runGoalToApproval(buildTableObjective(phone));
  // The fake model knows only English, so the judge, voice and receipt replies are scripted.
  const passRehearsal = (_, { transcript }) => ({
    verdict: 'pass',
    reason: 'Fine.',
    evidence: [{ turn: 0, quote: transcript[0].text }],
  });
  sandbox.model.enqueueReply('Judgement', { output: passRehearsal }, 10);
  const range = { date: BOOKING_DATE, last_date: BOOKING_DATE, earliest: '19:00', latest: '19:00' };
  const terms = [{ name: 'nombre', type: 'name', value: 'Dana Reyes' }];
  const agreement = { what: 'una mesa para cuatro', acceptable: [range], terms };
  await owner.api(editRunSpec, {
    params: goal,
    body: { based_on: 1, changes: { language: 'es-ES', agreement } },
  });
  goal = await owner.waitUntilIdle(goal);
  expect(owner.requireApproval(goal).text).not.toContain('cannot be verified');

  for (const block of [
    { type: 'text', text: 'Llamo para reservar una mesa para cuatro. ¿Es posible?' },
    { type: 'tool_use', name: 'read_back', input: { date: BOOKING_DATE, time: '19:00' } },
    { type: 'tool_use', name: 'end_call', input: { goodbye: 'Gracias. Adiós.' } },
  ] as const)
    sandbox.model.enqueueReply('voice', { blocks: [block] });
  const evidence = { turn: 4, quote: 'Sí, correcto' };
  sandbox.model.enqueueReply('Receipt', {
    output: (receipt: object) => ({ ...receipt, outcome: 'agreed', confidence: 'high', evidence }),
  });
  goal = await owner.approveGoal(goal);
  expect((await listAgentUtterances(goal.runs[0]))[1]).toMatch(
    /^Para confirmar: una mesa para cuatro, a nombre de Dana Reyes, el/,
  );
  expect(goal.runs).toMatchObject([{ standing: 'booked', booking: { appointment_time: '19:00' } }]);
});
