import { describe, expect, it, onTestFinished } from 'vitest';
import { closeGoal } from '../../../api/contract/goals.js';
import { listPatterns, removePattern, savePattern } from '../../../api/contract/verification.js';
import { quarantineRestoredWork, unfreezeDialing } from '../../../services/operations/restore.js';
import { checkCall } from '../../../services/runs/check-call.js';
import { useSecondChannelFixtures } from '../../support/fixtures/second-channel.js';
import { buildCleaningObjective, buildTableObjective, waitUntil } from '../../support/owner.js';

const {
  sandbox,
  owner,
  createCallee,
  getDials,
  getTextsTo,
  createCorrectingCallee,
  runGoalUntilTexted,
} = useSecondChannelFixtures();

describe('after a BLOCK', () => {
  it.each(['sms_undelivered', 'landline'] as const)(
    'reports %s immediately, even without a status webhook',
    async (type) => {
      const phone = createCorrectingCallee();
      sandbox.carrier.injectFault({ type, phone });
      sandbox.carrier.injectFault({
        type: 'lose_webhook',
        webhooks: ['sms_status'],
        times: 'always',
        phone,
      });
      expect(
        (await owner.runGoalToCompletion(buildCleaningObjective(phone))).report?.result,
      ).toContain('could not be delivered');
    },
  );

  it("sends one text when the carrier's response is lost", async () => {
    const phone = createCallee('0105');
    sandbox.carrier.injectFault({ type: 'accept_then_reset', on: 'messages', phone });
    expect((await owner.runGoalToCompletion(buildCleaningObjective(phone))).report?.status).toBe(
      'complete',
    );
    expect(getTextsTo(phone)).toHaveLength(1);
  });

  it('tells the owner of a YES that comes after the Goal was closed, and of a correction after that', async () => {
    const phone = createCorrectingCallee();
    const goal = await runGoalUntilTexted(phone);
    await owner.api(closeGoal, { params: goal });
    await sandbox.carrier.simulateInboundSms(phone, 'YES');
    await owner.waitForState(goal, ({ messages }) =>
      /After the Goal was closed: Booked.*3:30 PM/.test(messages.at(-1)!.text),
    );
    await sandbox.carrier.simulateInboundSms(phone, 'sorry, I meant 4');
    await owner.waitForState(goal, ({ messages }) => messages.at(-1)!.text.includes('I meant 4'));
  });

  it('keeps one question open for a number', async () => {
    const phone = createCorrectingCallee();
    const first = await runGoalUntilTexted(phone);
    expect((await owner.runGoalToCompletion(buildCleaningObjective(phone))).runs).toMatchObject([
      { standing: 'unsettled', text_question: null },
    ]);
    await sandbox.carrier.simulateInboundSms(phone, 'Yes');
    expect((await owner.waitUntilIdle(first)).runs).toMatchObject([{ standing: 'booked' }]);
    expect(getTextsTo(phone)).toHaveLength(1);
  });

  it('requires a reply code after an expired question, and ignores a late YES without it', async () => {
    const phone = createCorrectingCallee();
    const { timing } = sandbox.deps;
    timing.textReplyTimeoutMs = 200;
    const unanswered = await owner
      .runGoalToCompletion(buildCleaningObjective(phone))
      .finally(() => (timing.textReplyTimeoutMs = 60_000));
    expect(unanswered.runs).toMatchObject([{ text_question: { status: 'expired' } }]);

    const second = await runGoalUntilTexted(phone, 2);
    await sandbox.carrier.simulateInboundSms(phone, 'YES');
    expect((await owner.waitUntilIdle(second)).runs).toMatchObject([{ booking: null }]);

    const third = await runGoalUntilTexted(phone, 3);
    await sandbox.carrier.simulateInboundSms(
      phone,
      /YES \d{4}/.exec(getTextsTo(phone)[2]!.body)![0],
    );
    expect((await owner.waitUntilIdle(third)).runs).toMatchObject([{ standing: 'booked' }]);
  });
});

it('saves a blocked call as a pattern with no name, number or date, which can be listed and removed', async () => {
  const { runs } = await owner.runGoalToCompletion(buildCleaningObjective(createCallee('0105')));
  const saveRunPattern = () =>
    owner.api(savePattern, { body: { run_id: runs[0]!.id, action: 'block' } });
  const [{ id, signs }] = await Promise.all([saveRunPattern(), saveRunPattern()]);
  expect(signs.join()).not.toMatch(/\d|maria|lopez|larkmoor/i);
  expect((await owner.api(listPatterns)).data).toMatchObject([{ id, action: 'block' }]);

  const phone = createCallee('0105');
  expect((await owner.runGoalToCompletion(buildCleaningObjective(phone))).runs).toMatchObject([
    { booking: null },
  ]);
  expect(getTextsTo(phone)).toEqual([]);
  expect(
    (await owner.runGoalToCompletion(buildTableObjective(createCallee()))).report?.status,
  ).toBe('complete');

  await owner.api(removePattern, { params: { id } });
  expect((await owner.api(listPatterns)).data).toEqual([]);
});

it('parks Runs and withdraws texts that a restored backup shows as in progress', async () => {
  const { store } = sandbox.deps;
  const [texted, ringing] = [createCorrectingCallee(), createCallee()];
  sandbox.carrier.injectFault({ type: 'keep_ringing', phone: ringing });
  const [textingGoal, ringingGoal] = await Promise.all([
    runGoalUntilTexted(texted),
    owner.runGoalToApproval(buildTableObjective(ringing)),
  ]);
  await owner.submitDecision(ringingGoal);
  const placed = await waitUntil(async () => {
    const [run] = await store.runs.listInteractive(ringingGoal.id);
    expect(run?.stage).toBe('placed');
    return run!;
  });

  onTestFinished(async () => void (await unfreezeDialing(sandbox.deps)));
  expect(await quarantineRestoredWork(sandbox.deps)).toMatchObject({
    parked_runs: 1,
    withdrawn_texts: 1,
  });

  await sandbox.carrier.simulateInboundSms(texted, 'YES');
  const { runs, messages } = await owner.waitUntilIdle(textingGoal);
  expect(runs).toMatchObject([
    { standing: 'unsettled', booking: null, text_question: { status: 'withdrawn' } },
  ]);
  expect(messages.map(({ text }) => text).join()).toContain('was closed: "YES"');

  // The carrier reports that the call has ended, which does not show what was agreed.
  sandbox.carrier.clearFaults();
  await waitUntil(() => expect(getDials(ringing)[0]?.status).toBe('completed'));
  await checkCall(sandbox.deps, placed.id);
  expect((await owner.getState(ringingGoal)).runs).toMatchObject([
    { status: 'parked', standing: null },
  ]);
});
