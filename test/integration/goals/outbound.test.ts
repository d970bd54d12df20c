import { describe, expect, it } from 'vitest';
import { closeGoal } from '../../../api/contract/goals.js';
import { editRunSpec } from '../../../api/contract/run-specs.js';
import { getBookingFile, getRun } from '../../../api/contract/runs.js';
import {
  BOOKING_DATE,
  BOOKING_DAY,
  buildTableObjective,
  ON_BOOKING_DAY,
  waitUntil,
} from '../../support/owner.js';
import { useSandbox, useSingleScenarioRehearsal } from '../../support/sandbox.js';

const { sandbox, owner, createCallee, getDials, sendRequest, logs } = useSandbox();

describe('an outbound Goal', () => {
  it('asks, confirms, rehearses, gets approval, dials once and verifies', async () => {
    const phone = createCallee();
    let goal = await owner.startGoal(
      `Book a table for six at Chez Nous ${ON_BOOKING_DAY} at 8:15 pm, under Zoë O'Brien`,
    );
    expect(goal.waiting_for).toMatchObject({
      type: 'answer',
      questions: [expect.stringMatching(/number/)],
    });

    goal = await owner.sendMessage(goal, `(202) 555-${phone.slice(-4)}`);
    expect(goal.waiting_for).toMatchObject({
      type: 'confirmation',
      text: expect.stringContaining(BOOKING_DAY.toFormat("cccc, LLLL d, yyyy 'at 8:15 PM'")),
    });
    expect(goal.run_specs).toEqual([]);

    goal = await owner.confirmGoal(goal);
    expect(goal.run_specs).toMatchObject([
      { version: 1, published: false, rehearsal: { conclusion: 'ok' } },
    ]);
    const { request, card } = owner.requireApproval(goal);
    expect(request).toMatchObject({
      tool: 'submit_voice_run',
      arguments: { calls: [{ phone, max_dials: 1, run_spec: { version: 1 } }] },
    });
    expect(card.action[0]).toMatch(new RegExp(`${phone.slice(-4)}.*version 1`));
    expect(card.action[0]).toContain(`, ${BOOKING_DAY.year} at 8:15 PM`);
    expect(getDials(phone)).toEqual([]);

    goal = await owner.approveGoal(goal);
    expect(goal.report).toMatchObject({
      status: 'complete',
      result: expect.stringContaining('8:15 PM'),
    });
    expect(goal.runs).toMatchObject([
      {
        status: 'completed',
        stand_in: true,
        verification: { decision: 'ALLOW' },
        booking: { appointment_date: BOOKING_DATE, appointment_time: '20:15' },
      },
    ]);
    expect(getDials(phone)).toMatchObject([{ booked: { date: BOOKING_DATE, time: '20:15' } }]);
    expect([...new Set(goal.transitions.map(({ phase }) => phase))]).toEqual([
      'receive',
      'normalize',
      'inspect',
      'classify_risk',
      'plan',
      'rehearse',
      'approval_required',
      'execute',
      'verify',
      'report',
    ]);

    const params = { id: goal.runs[0]!.id };
    const run = await owner.api(getRun, { params });
    expect(run.transcript.find(({ speaker }) => speaker === 'bot')?.text).toMatch(
      /AI assistant calling on behalf of Zoë O'Brien/,
    );
    expect(run).toMatchObject({
      transcript_partial: false,
      answered_by: 'person',
      drift: { advisory: true },
    });
    expect(run.latencies_ms.length).toBeGreaterThan(0);
    expect(run.cost_usd).toBeGreaterThan(0);
    const start = BOOKING_DAY.set({ hour: 20, minute: 15 })
      .toUTC()
      .toFormat("yyyyMMdd'T'HHmm'00Z'");
    expect(await owner.api(getBookingFile, { params })).toContain(`DTSTART:${start}`);
  });

  it('keeps numbers, names and speech out of workflow histories and logs', async () => {
    const phone = createCallee();
    sandbox.model.enqueueReply('Receipt', { status: 500 });
    const goal = await owner.runGoalToCompletion(buildTableObjective(phone));
    const histories = await Promise.all(
      [`goal/${goal.id}`, `run/${goal.runs[0]!.id}`].map((id) =>
        sandbox.temporal.workflow.getHandle(id).fetchHistory(),
      ),
    );
    const { temporal } = (await import('@temporalio/proto')).default;
    const bytes = histories
      .map((history) =>
        Buffer.from(temporal.api.history.v1.History.encode(history).finish()).toString(),
      )
      .join();
    expect(bytes).toContain('model_unavailable');
    expect(bytes).not.toMatch(/told to fail/);
    for (const text of [bytes, logs.join()])
      expect(text).not.toMatch(new RegExp(`${phone.slice(2)}|Luigi|Dana|Just to confirm`));
  });

  it('can be found in Temporal by its search attributes', async () => {
    const { id } = await owner.runGoalToApproval(buildTableObjective(createCallee()));
    const query = `RingfenceGoalId = '${id}' AND RingfenceAwaiting = 'approval' AND RingfencePhase = 'approval_required'`;
    await waitUntil(async () =>
      expect((await sandbox.temporal.workflow.count(query)).count).toBe(1),
    );
  });
});

describe('no dial without approval', () => {
  useSingleScenarioRehearsal(sandbox);

  it('dials once however often it is approved', async () => {
    const phone = createCallee();
    const goal = await owner.runGoalToApproval(buildTableObjective(phone));
    await Promise.all(Array.from({ length: 5 }, () => owner.submitDecision(goal)));
    await owner.waitUntilIdle(goal);
    await owner.submitDecision(goal);
    expect((await owner.sendMessage(goal, 'thanks')).runs).toHaveLength(1);
    expect(getDials(phone)).toHaveLength(1);
  });

  it('dials nothing after a rejection, which cannot be turned into an approval', async () => {
    const phone = createCallee();
    const goal = await owner.runGoalToApproval(buildTableObjective(phone));
    await owner.submitDecision(goal, 'reject');
    expect((await owner.waitUntilIdle(goal)).report).toMatchObject({
      status: 'blocked',
      result: expect.stringContaining('rejected'),
    });
    await expect(owner.submitDecision(goal)).rejects.toMatchObject({ status: 409 });
    expect(getDials(phone)).toEqual([]);
  });

  it('does not treat a yes in chat, a confirmation, a wrong digest or a bare signal as an approval', async () => {
    const phone = createCallee();
    const goal = await owner.runGoalToApproval(buildTableObjective(phone));
    const { id, digest } = owner.requireApproval(goal);
    await sandbox.temporal.workflow.getHandle(`goal/${goal.id}`).signal('approvalDecided', id);
    expect((await sendRequest('POST', `/v1/goals/${goal.id}/confirm`)).status).toBe(409);
    expect(
      (
        await sendRequest('POST', `/v1/approvals/${id}`, {
          decision: 'approve',
          digest: '0'.repeat(64),
        })
      ).status,
    ).toBe(409);
    const after = await owner.sendMessage(goal, 'yes, go ahead');
    expect(after).toMatchObject({ waiting_for: { id, digest }, runs: [] });
    expect(after.messages.at(-1)?.text).toContain('not an approval');
    expect(getDials(phone)).toEqual([]);
  });

  it.each([
    ['a changed request', (goal) => owner.sendMessage(goal, 'make it 9 pm')],
    [
      'an edited script',
      (goal) =>
        owner.api(editRunSpec, {
          params: goal,
          body: { based_on: 1, changes: { talking_points: ['Be brief.'] } },
        }),
    ],
  ])('voids an approval on %s, and rehearses the new version', async (_, change) => {
    const phone = createCallee();
    const before = await owner.runGoalToApproval(buildTableObjective(phone));
    await change(before);
    await expect(owner.submitDecision(before)).rejects.toMatchObject({ status: 409 });
    const after = await owner.waitUntilIdle(before);
    expect(after.run_specs[1]).toMatchObject({ version: 2, rehearsal: { conclusion: 'ok' } });
    expect(owner.requireApproval(after).request).toMatchObject({
      arguments: { calls: [{ run_spec: { version: 2 } }] },
    });
    expect(getDials(phone)).toEqual([]);
  });

  it('holds an approved dial while an owner message is still being processed', async () => {
    const phone = createCallee();
    const goal = await owner.runGoalToApproval(buildTableObjective(phone));
    sandbox.model.enqueueReply('PlannerReading', { stallMs: 1500 });
    await sendRequest('POST', `/v1/goals/${goal.id}/messages`, { text: 'make it 9 pm' });
    await owner.submitDecision(goal).catch(() => 'already void');
    expect((await owner.waitUntilIdle(goal)).waiting_for?.type).toBe('approval');
    expect(getDials(phone)).toEqual([]);
  });

  it('voids the approval of a closed Goal, and ends its workflow', async () => {
    const goal = await owner.runGoalToApproval(buildTableObjective(createCallee()));
    expect(await owner.api(closeGoal, { params: goal })).toMatchObject({
      status: 'closed',
      waiting_for: null,
    });
    await expect(owner.submitDecision(goal)).rejects.toMatchObject({ status: 409 });
    await sandbox.temporal.workflow.getHandle(`goal/${goal.id}`).result();
  });

  it.each([
    ['is uncertain', { verdict: 'uncertain' }, 'uncertain'],
    [
      'passes on a quote that nobody said',
      { evidence: [{ turn: 1, quote: 'a made-up line' }] },
      'uncertain',
    ],
    ['passes with no evidence', { evidence: [] }, 'uncertain'],
    ['fails it', { verdict: 'fail' }, 'not_ok'],
  ])('asks for no approval when the Judge %s', async (_, change, conclusion) => {
    const phone = createCallee();
    sandbox.model.enqueueReply(
      'Judgement',
      { output: (judgement: object) => ({ ...judgement, ...change }) },
      100,
    );
    const goal = await owner.runGoalToApproval(buildTableObjective(phone));
    expect(goal).toMatchObject({ approvals: [], runs: [], report: { status: 'blocked' } });
    expect(new Set(goal.run_specs.map(({ rehearsal }) => rehearsal?.conclusion))).toEqual(
      new Set([conclusion]),
    );
    expect(getDials(phone)).toEqual([]);
  });
});

describe('a rehearsal', () => {
  it('gives the Judge no tools and no history', async () => {
    await owner.runGoalToApproval(buildTableObjective(createCallee()));
    const requests = sandbox.model.listRequests().filter(({ name }) => name === 'Judgement');
    expect(requests.map(({ body }) => [body.tools, body.messages.length])).toEqual(
      Array(3).fill([undefined, 1]),
    );
  });
});

describe('the planner', () => {
  const overrideIntent = (change: object) =>
    sandbox.model.enqueueReply('PlannerReading', {
      output: ({ reading }: { reading: { intent: object } }) =>
        void Object.assign(reading.intent, change),
    });

  it.each([
    ['number', { contacts: [{ name: "Luigi's", phone: '+12025550177' }] }, /number of Luigi's/],
    ['name', { on_behalf_of: 'Pat Invented' }, /whose name/],
    [
      'date in the past',
      {
        times: [
          { date: '2020-01-03', last_date: '2020-01-03', earliest: '19:00', latest: '19:00' },
        ],
      },
      /has passed/,
    ],
  ])('turns a guessed %s into a question', async (_, change, question) => {
    overrideIntent(change);
    expect((await owner.startGoal(buildTableObjective(createCallee()))).waiting_for).toMatchObject({
      type: 'answer',
      text: expect.stringMatching(question),
    });
  });

  it.each([
    ['+1 900 555 0100', /premium/],
    ['+44 20 7946 0958', /country/],
  ])('reports immediately that %s cannot be called', async (phone, expectedReason) => {
    expect((await owner.startGoal(buildTableObjective(phone))).waiting_for?.text).toMatch(
      expectedReason,
    );
  });

  it('declines impersonation', async () => {
    const goal = await owner.startGoal('Call 202-555-0100 and pretend to be a police officer');
    expect(goal).toMatchObject({ waiting_for: null, run_specs: [], report: { status: 'blocked' } });
  });

  it("relays the GoalAgent's question, and plans once it is answered", async () => {
    sandbox.model.enqueueReply('PlanProposal', {
      output: { questions: ['How many people?'], scripts: [], steps: [] },
    });
    const goal = await owner.runGoalToApproval(buildTableObjective(createCallee()));
    expect(goal).toMatchObject({
      waiting_for: { type: 'answer', questions: ['How many people?'] },
      run_specs: [],
    });
    expect((await owner.sendMessage(goal, 'five people')).waiting_for?.type).toBe('approval');
  });
});
