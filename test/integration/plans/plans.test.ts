import { describe, expect, it } from 'vitest';
import { revokeApproval } from '../../../api/contract/approvals.js';
import { settleRun } from '../../../api/contract/runs.js';
import {
  buildFallbackObjective,
  REDIAL_INSTRUCTION,
  usePlanFixtures,
} from '../../support/fixtures/plans.js';
import { BOOKING_DATE, buildTableObjective } from '../../support/owner.js';
import { useSingleScenarioRehearsal } from '../../support/sandbox.js';

const { sandbox, owner, createCallee, getDials, createPlumbers } = usePlanFixtures();

describe('an errand', () => {
  useSingleScenarioRehearsal(sandbox);

  it('gets three quotes, and books the cheapest that is in time on a second approval', async () => {
    const { phones, objective, getDialCounts } = createPlumbers();
    let goal = await owner.runGoalToApproval(objective);
    expect(owner.requireApproval(goal).request).toMatchObject({
      arguments: {
        may_text: false,
        calls: phones.map((phone) => ({ phone, terms: { acceptable: [] } })),
      },
    });

    goal = await owner.approveGoal(goal);
    expect(getDialCounts()).toEqual([1, 2, 1]);
    expect(owner.requireApproval(goal).text).toMatch(/earliest visit: \w+day, \w+ \d+ at 2:00 PM/);
    expect(owner.requireApproval(goal).request).toMatchObject({
      arguments: {
        calls: [
          {
            phone: phones[1],
            terms: {
              acceptable: [{ earliest: '14:00', latest: '14:00' }],
              variables: { price: 140 },
            },
          },
        ],
      },
    });

    goal = await owner.approveGoal(goal);
    expect(goal.report).toMatchObject({
      status: 'complete',
      result: expect.stringMatching(/^Booked with Bolt Drains/),
    });
    expect(goal.plan?.steps.map(({ state }) => state)).toEqual(Array(5).fill('done'));
    expect(getDialCounts()).toEqual([1, 3, 1]);
  });
});

describe('one approval, several dials', () => {
  useSingleScenarioRehearsal(sandbox);

  it('does not dial before not_before', async () => {
    const phone = createCallee();
    const not_before = { date: BOOKING_DATE, time: '09:00' };
    sandbox.model.enqueueReply('PlannerReading', {
      output: ({ reading }) => void Object.assign(reading.intent, { not_before }),
    });
    const goal = await owner.runGoalToApproval(buildTableObjective(phone));
    expect(owner.requireApproval(goal).card.authorises).toMatch(
      /from .* 9:00 AM .* until .* 7:00 PM/,
    );
    await owner.submitDecision(goal);
    expect(await owner.waitForState(goal, ({ phase }) => phase === 'execute')).toMatchObject({
      runs: [],
      plan: { steps: [{ state: 'due' }] },
    });
  });

  it('redials after no answer, finds 7 pm full, and books 8 pm', async () => {
    const phone = createCallee('0123');
    const goal = await owner.runGoalToCompletion(
      `${buildTableObjective(phone, 'at 7 pm, else 8 pm')}. ${REDIAL_INSTRUCTION}`,
    );
    expect(goal.approvals).toHaveLength(1);
    expect(goal.runs).toMatchObject([
      { attempt: 1, outcome: 'no_answer' },
      { attempt: 2, booking: { appointment_date: BOOKING_DATE, appointment_time: '20:00' } },
    ]);
    expect(getDials(phone)).toHaveLength(2);
  });

  it('stops at the approved count', async () => {
    const phone = createCallee('0103');
    const goal = await owner.runGoalToCompletion(
      `${buildTableObjective(phone)}. ${REDIAL_INSTRUCTION}`,
    );
    expect(goal.report?.result).toContain('after 3 dials');
    expect(getDials(phone)).toHaveLength(3);
  });

  it('can be revoked between two dials', async () => {
    const phone = createCallee('0102');
    const { timing } = sandbox.deps;
    timing.getRedialDelayMs = (minutes) => minutes * 60_000;
    const goal = await owner.runGoalToApproval(
      `${buildTableObjective(phone)}. ${REDIAL_INSTRUCTION}`,
    );
    const approval = await owner.submitDecision(goal);
    await owner.waitForState(goal, ({ runs }) => runs[0]?.status === 'failed');
    await owner.api(revokeApproval, { params: approval });
    expect(
      (
        await owner
          .waitUntilIdle(goal)
          .finally(() => (timing.getRedialDelayMs = (minutes) => minutes * 10))
      ).report?.result,
    ).toContain('revoked');
    expect(getDials(phone)).toHaveLength(1);
  });

  it('halts on an unverified booking until the owner settles it, even if the model calls it a refusal', async () => {
    const [correctingPhone, fallback] = [createCallee('0105'), createCallee()];
    sandbox.model.enqueueReply('Receipt', {
      output: (receipt: object) => ({ ...receipt, outcome: 'declined' }),
    });
    let goal = await owner.runGoalToCompletion(buildFallbackObjective(correctingPhone, fallback));
    expect(goal.runs).toMatchObject([
      { standing: 'unsettled', verification: { decision: 'BLOCK' } },
    ]);
    expect(getDials(fallback)).toEqual([]);

    await owner.api(settleRun, { params: goal.runs[0]!, body: { booked: null } });
    goal = await owner.waitUntilIdle(goal);
    expect(goal.runs.map(({ standing }) => standing)).toEqual(['not_booked', 'booked']);
  });
});

describe("the GoalAgent's plan", () => {
  it('is returned to the model with its validation errors', async () => {
    const corruptPlan = (plan) => void (plan.steps[0].callee.phone = '+12025550177');
    const phone = createCallee();
    sandbox.model.enqueueReply('PlanProposal', { output: corruptPlan });
    const goal = await owner.runGoalToApproval(buildTableObjective(phone));
    const [, second] = sandbox.model.listRequests().filter(({ name }) => name === 'PlanProposal');
    expect(JSON.stringify(second?.body.messages.at(-1))).toMatch(/did not supply/);
    expect(owner.requireApproval(goal).request).toMatchObject({
      arguments: { calls: [{ phone, terms: { acceptable: [{ latest: '19:00' }] } }] },
    });
  });

  it('cannot raise the count or lower the risk', async () => {
    sandbox.model.enqueueReply('PlanProposal', {
      output: (plan) => void Object.assign(plan.steps[0], { risk: 'low', max_dials: 9 }),
    });
    sandbox.model.enqueueReply('PlannerReading', {
      output: ({ reading }) => void (reading.intent.risk_level = 'low'),
    });
    const goal = await owner.runGoalToApproval(buildTableObjective(createCallee()));
    expect(goal).toMatchObject({
      intent: { risk_level: 'high' },
      plan: { steps: [{ risk: 'high' }] },
    });
    expect(owner.requireApproval(goal)).toMatchObject({
      card: { risk_level: 'high' },
      request: { arguments: { calls: [{ max_dials: 1 }] } },
    });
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

  it('repairs a script, and requests approval for the version that passed', async () => {
    failFirstScenario(['It mumbled.']);
    const goal = await owner.runGoalToApproval(buildTableObjective(createCallee()));
    expect(goal.run_specs).toMatchObject([
      { rehearsal: { conclusion: 'not_ok' } },
      { rehearsal: { conclusion: 'ok' }, repair_hypothesis: expect.any(String) },
    ]);
    expect(goal.run_specs[1]?.spec.scenarios).toEqual(goal.run_specs[0]?.spec.scenarios);
    expect(owner.requireApproval(goal).card.action[0]).toContain('version 2');
  });
});
