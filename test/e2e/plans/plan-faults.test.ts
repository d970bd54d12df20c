import { describe, expect, it } from 'vitest';
import { createConversation, sendChatMessage } from '../../../api/contract/conversations.js';
import { editRunSpec } from '../../../api/contract/run-specs.js';
import { settleRun } from '../../../api/contract/runs.js';
import {
  buildFallbackObjective,
  REDIAL_INSTRUCTION,
  usePlanFixtures,
} from '../../support/fixtures/plans.js';
import { BOOKING_DATE, buildTableObjective, TIME_ZONE, waitUntil } from '../../support/owner.js';
import { useSingleScenarioRehearsal } from '../../support/sandbox.js';

const { sandbox, owner, createCallee, getDials, createPlumbers } = usePlanFixtures();

describe('an errand', () => {
  useSingleScenarioRehearsal(sandbox);

  it('continues with the other callees when one never answers, and reports it', async () => {
    const { phones, objective } = createPlumbers(['0120', '0102', '0122']);
    const goal = await owner.approveGoal(await owner.runGoalToCompletion(objective));
    expect(goal.runs.filter(({ booking }) => booking)).toMatchObject([{ phone: phones[0] }]);
    expect(goal.report?.result).toMatch(/Bolt Drains.*nobody answered, after 2 dials/);
  });

  it('keeps the quotes, and is partial, when the booking is rejected', async () => {
    const quoted = await owner.runGoalToCompletion(createPlumbers().objective);
    await owner.submitDecision(quoted, 'reject');
    expect((await owner.waitUntilIdle(quoted)).report).toMatchObject({
      status: 'partial',
      result: expect.stringContaining('price: 140'),
    });
  });

  it('is never complete on a quote that nobody said', async () => {
    const falsifyPrice = ({ fields }: { fields: { name: string }[] }) =>
      void Object.assign(fields.find(({ name }) => name === 'price') ?? {}, {
        quote: 'it is free of charge',
      });
    sandbox.model.enqueueReply('Receipt', { output: falsifyPrice }, 10);
    const goal = await owner.runGoalToCompletion(
      createPlumbers(['0120', '0120', '0122']).objective,
    );
    expect(goal).toMatchObject({
      report: { status: 'blocked' },
      approvals: [{ status: 'approved' }],
    });
    expect(goal.runs.map(({ receipt }) => receipt?.unsupported)).toEqual(Array(3).fill(['price']));
  });
});

it('accepts no result from a call whose connection dropped', async () => {
  const phone = createCallee('0120');
  sandbox.carrier.injectFault({ type: 'cut_socket', phone });
  const goal = await owner.runGoalToCompletion(
    `Ask Ace Plumbing (${phone}) the price. My name is Dana Reyes.`,
  );
  expect(goal.report).toMatchObject({
    status: 'blocked',
    result: expect.stringContaining('line dropped'),
  });
});

describe('one approval, several dials', () => {
  useSingleScenarioRehearsal(sandbox);

  it('holds a redial while a message in chat is still being routed', async () => {
    const phone = createCallee('0102');
    const conversation = await owner.api(createConversation, { body: { timezone: TIME_ZONE } });
    const goal = await owner.runGoalToApproval(
      `${buildTableObjective(phone)}. ${REDIAL_INSTRUCTION}`,
    );
    sandbox.carrier.injectFault({ type: 'keep_ringing', phone });
    await owner.submitDecision(goal);
    await waitUntil(() => expect(getDials(phone)).toHaveLength(1));
    sandbox.model.enqueueReply('MainMove', {
      stallMs: 3000,
      output: { action: 'pass_on', goal_id: goal.id, reply: '' },
    });
    await owner.api(sendChatMessage, { params: conversation, body: { text: 'cancel' } });
    sandbox.carrier.clearFaults();
    await owner.waitForState(goal, ({ status }) => status === 'closed');
    expect(getDials(phone)).toHaveLength(1);
  });

  it.each([
    ['19:00', 'complete'],
    ['19:30', 'blocked'],
  ])(
    'does not book again when a call of the previous Plan is settled as booked at %s',
    async (time, status) => {
      const phone = createCallee('0105');
      const blocked = await owner.runGoalToCompletion(buildTableObjective(phone));
      const goal = await owner.sendMessage(blocked, 'try again');
      await owner.api(settleRun, {
        params: goal.runs[0]!,
        body: { booked: { date: BOOKING_DATE, time } },
      });
      expect(await owner.waitUntilIdle(goal)).toMatchObject({
        report: { status },
        approvals: [{}],
      });
    },
  );

  it('does not redial after the deadline', async () => {
    const phone = createCallee('0102');
    const { timing } = sandbox.deps;
    timing.getRedialDelayMs = (minutes) => minutes * timing.approvalTtlMs;
    const goal = await owner
      .runGoalToCompletion(`${buildTableObjective(phone)}. ${REDIAL_INSTRUCTION}`)
      .finally(() => (timing.getRedialDelayMs = (minutes) => minutes * 10));
    expect(goal.report?.result).toContain('before the deadline');
    expect(getDials(phone)).toHaveLength(1);
  });

  it('stops when the approved spend is used up', async () => {
    const phone = createCallee('0102');
    const { policy } = sandbox.deps;
    const goal = await owner.runGoalToApproval(buildTableObjective(phone));
    policy.usdPerMinute *= 10;
    const done = await owner.approveGoal(goal).finally(() => (policy.usdPerMinute /= 10));
    expect(done.report?.result).toContain('spend');
    expect(getDials(phone)).toEqual([]);
  });

  it.each([
    ['0100', [1, 0]],
    ['0119', [1, 1]],
  ])('tries the fallback only after a clear refusal (%s)', async (character, counts) => {
    const phones = [createCallee(character), createCallee()];
    const goal = await owner.runGoalToCompletion(buildFallbackObjective(phones[0]!, phones[1]!));
    expect(goal).toMatchObject({ report: { status: 'complete' }, approvals: [{}] });
    expect(phones.map((phone) => getDials(phone).length)).toEqual(counts);

    // A later edit of the script must not request approval to book the other restaurant too.
    const changes = { talking_points: ['Be brief.'] };
    await owner.api(editRunSpec, { params: goal, body: { based_on: 1, changes } });
    expect(await owner.waitUntilIdle(goal)).toMatchObject({
      report: { status: 'complete' },
      approvals: [{}],
    });
  });

  it('does not redial after the owner settled a booking at another time', async () => {
    const phone = createCallee('0105');
    const goal = await owner.runGoalToCompletion(buildFallbackObjective(phone, createCallee()));
    await owner.api(settleRun, {
      params: goal.runs[0]!,
      body: { booked: { date: BOOKING_DATE, time: '22:15' } },
    });
    await owner.waitUntilIdle(goal);
    const changes = { talking_points: ['Be brief.'] };
    await owner.api(editRunSpec, { params: goal, body: { based_on: 1, changes } });
    expect((await owner.waitUntilIdle(goal)).approvals).toHaveLength(1);
  });
});

describe('repair', () => {
  const failFirstScenario = (reasons: string[]) =>
    sandbox.model.enqueueReply(
      'Judgement',
      {
        output(judgement, { scenario }) {
          firstScenarioName ??= scenario.name;
          return scenario.name === firstScenarioName && reasons.length > 0
            ? { ...judgement, verdict: 'fail', reason: reasons.shift() }
            : judgement;
        },
      },
      100,
    );
  let firstScenarioName: string | undefined;
  let repairCount = 0;
  const useDistinctHypotheses = () =>
    sandbox.model.enqueueReply(
      'ScriptRepair',
      {
        output: (repair) => ({
          ...repair,
          hypothesis: `Cause ${++repairCount}`,
          talking_points: [`Attempt ${repairCount}`],
        }),
      },
      100,
    );

  it.each([
    [['One.', 'Two.', 'Three.', 'Four.'], 3, /3 attempts/],
    [['Same.', 'Same.', 'Same.'], 2, /same way twice/],
  ])('opens the circuit breaker after %j', async (reasons, versions, expectedReason) => {
    failFirstScenario([...reasons]);
    useDistinctHypotheses();
    const goal = await owner.runGoalToApproval(buildTableObjective(createCallee()));
    expect(goal.run_specs).toHaveLength(versions);
    expect(goal).toMatchObject({
      approvals: [],
      report: { status: 'blocked', result: expect.stringMatching(expectedReason) },
    });
  });

  it('does not retry a repair hypothesis', async () => {
    failFirstScenario(['One.', 'Two.', 'Three.']);
    sandbox.model.enqueueReply(
      'ScriptRepair',
      {
        output: (repair) => ({
          ...repair,
          hypothesis: 'Too curt.',
          talking_points: [`Attempt ${++repairCount}`],
        }),
      },
      100,
    );
    const goal = await owner.runGoalToApproval(buildTableObjective(createCallee()));
    expect(goal.run_specs).toHaveLength(2);
    expect(goal.report?.result).toContain('no new way');
  });
});
