import { describe, expect, it } from 'vitest';
import { editRunSpec } from '../../../api/contract/run-specs.js';
import { useCallFixtures } from '../../support/fixtures/calls.js';
import { buildTableObjective } from '../../support/owner.js';

const { sandbox, owner, createCallee, getDials, runCall } = useCallFixtures();

describe('call outcomes', () => {
  it.each([
    ['a two-level menu and hold', '0106'],
    ['a four-second greeting', '0110'],
    ['an interrupted read-back', '0114'],
  ])('books despite %s', async (_, character) => {
    const { run, dial } = await runCall(character);
    expect(run).toMatchObject({
      answered_by: 'person',
      verification: { decision: 'ALLOW' },
      booking: { appointment_time: '19:00' },
    });
    expect(dial).toMatchObject({ booked: { time: '19:00' }, errors: [] });
  });

  it('leaves the voicemail of the RunSpec', async () => {
    expect(
      (await runCall('0104', { voicemail: 'Please ring back about a table.' })).agentSpeech,
    ).toContain('ring back about a table');
  });
});

describe('a failure during the call', () => {
  it('resumes the same call when the socket drops, and marks the transcript partial', async () => {
    sandbox.carrier.injectFault({ type: 'cut_socket', afterTurns: 2 });
    const { run } = await runCall('0100');
    expect(run).toMatchObject({
      transcript_partial: true,
      booking: null,
      verification: { reason_code: 'transcript_partial' },
    });
    expect(run.transcript.at(-1)?.text).toMatch(/goodbye|bye/i);
  });

  it('ends politely when the model is down', async () => {
    const phone = createCallee();
    const goal = await owner.runGoalToApproval(buildTableObjective(phone));
    sandbox.model.enqueueReply('voice', { status: 500 }, 100);
    expect((await owner.approveGoal(goal)).runs).toMatchObject([
      { detail_code: 'model_failed', booking: null },
    ]);
    expect(
      getDials(phone)[0]?.speech.findLast(({ speaker }) => speaker === 'agent')?.heard,
    ).toMatch(/goodbye/i);
  });
});

describe('RunSpec options', () => {
  it('returns to the callee when the transfer is unanswered', async () => {
    const phone = createCallee('0102');
    const { run } = await runCall('0117', { transfer: { phone, when: 'They ask for a person' } });
    expect(run.detail_code).not.toBe('transferred');
    expect(run.transcript_partial).toBe(false);
    expect(sandbox.carrier.listCalls().filter(({ to }) => to === phone)).toHaveLength(1);
  });

  it('warns on the approval when the gate cannot verify the language', async () => {
    const goal = await owner.runGoalToApproval(buildTableObjective(createCallee()));
    sandbox.model.enqueueReply(
      'Judgement',
      {
        output: (_, { transcript }) => ({
          verdict: 'pass',
          reason: 'Fine.',
          evidence: [{ turn: 0, quote: transcript[0].text }],
        }),
      },
      10,
    );
    await owner.api(editRunSpec, {
      params: goal,
      body: { based_on: 1, changes: { language: 'fr-FR' } },
    });
    expect(owner.requireApproval(await owner.waitUntilIdle(goal)).text).toContain(
      'fr-FR cannot be verified',
    );
  });
});
