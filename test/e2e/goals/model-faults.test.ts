import { describe, expect, it } from 'vitest';
import { buildTableObjective, TIME_ZONE } from '../../support/owner.js';
import { useSandbox } from '../../support/sandbox.js';

const { sandbox, owner, createCallee, getDials } = useSandbox();

describe('an outbound Goal', () => {
  it.each([
    ['confirming the suggestion', (goal) => owner.confirmGoal(goal)],
    ['one sentence', (goal) => owner.sendMessage(goal, 'try 8 pm')],
  ])(
    'reports an unavailable time, and calls again after %s and a new approval',
    async (_, continueGoal) => {
      const phone = createCallee('0101');
      let goal = await owner.runGoalToCompletion(buildTableObjective(phone));
      expect(goal.report?.status).toBe('blocked');
      expect(goal.waiting_for).toMatchObject({
        type: 'confirmation',
        text: expect.stringMatching(/7:00 PM is full.*8:00 PM/),
      });

      goal = await continueGoal(goal);
      expect(goal.run_specs.map(({ rehearsal }) => rehearsal?.conclusion)).toEqual(['ok', 'ok']);
      expect(getDials(phone)).toHaveLength(1);
      goal = await owner.approveGoal(goal);
      expect(goal.runs.map(({ booking }) => booking?.appointment_time)).toEqual([
        undefined,
        '20:00',
      ]);

      expect((await owner.sendMessage(goal, "that's all, close it")).status).toBe('closed');
    },
  );
});

describe('a failing model', () => {
  it('reprocesses a message that failed, once the owner agrees to retry', async () => {
    const goal = await owner.runGoalToApproval(buildTableObjective(createCallee()));
    sandbox.model.enqueueReply('PlannerReading', { status: 401 });
    await owner.sendMessage(goal, 'make it 9 pm');
    sandbox.model.enqueueReply('PlannerReading', { output: { reading: { is: 'agreement' } } });
    expect(owner.requireApproval(await owner.sendMessage(goal, 'yes')).text).toContain('9:00 PM');
  });

  it.each([
    [1, /Shall I try 8:00 PM/],
    [100, /Tell me what to change/],
  ])('does not withhold the report (%i failures)', async (failureCount, decision) => {
    sandbox.model.enqueueReply('Suggestion', { status: 529 }, failureCount);
    expect(
      (await owner.runGoalToCompletion(buildTableObjective(createCallee('0101')))).report
        ?.next_decision,
    ).toMatch(decision);
  });

  it('is retried without notifying the owner', async () => {
    sandbox.model.enqueueReply('PlannerReading', { status: 529 });
    sandbox.model.enqueueReply('PlanProposal', { raw: '{"' });
    sandbox.model.enqueueReply('Judgement', { stopReason: 'max_tokens' });
    const goal = await owner.runGoalToApproval(buildTableObjective(createCallee()));
    expect(goal).toMatchObject({
      waiting_for: { type: 'approval' },
      report: null,
      timezone: TIME_ZONE,
    });
    expect(goal.messages.filter(({ kind }) => ['report', 'alert'].includes(kind))).toEqual([]);
  });

  it.each(['PlannerReading', 'PlanProposal', 'PersonaLine'])(
    'produces one report and can be retried when %s fails',
    async (role) => {
      sandbox.model.enqueueReply(role, { status: 401 }, 100);
      let goal = await owner.startGoal(buildTableObjective(createCallee()));
      if (!goal.report) goal = await owner.confirmGoal(goal);
      expect(goal.waiting_for).toMatchObject({
        type: 'confirmation',
        about: 'retry',
        text: expect.stringContaining('ringfence doctor'),
      });
      expect(goal.messages.filter(({ kind }) => kind === 'report')).toHaveLength(1);

      sandbox.model.resetState();
      while (goal.waiting_for?.type === 'confirmation') goal = await owner.confirmGoal(goal);
      expect(goal.waiting_for?.type).toBe('approval');
    },
  );
});
