import { describe, expect, it, vi } from 'vitest';
import { createTwilioCarrier } from '../../../adapters/twilio/carrier.js';
import { revokeApproval } from '../../../api/contract/approvals.js';
import { closeGoal, createGoal } from '../../../api/contract/goals.js';
import * as hotlines from '../../../api/contract/hotlines.js';
import { createGoalRun } from '../../../api/contract/published-goals.js';
import { publishGoal } from '../../../api/contract/publishing.js';
import { editRunSpec } from '../../../api/contract/run-specs.js';
import { getRun } from '../../../api/contract/runs.js';
import { runReviewNow } from '../../../cli/commands/hotline.js';
import { DemoDriver } from '../../../cli/demos/demo-driver.js';
import { runInboundDemo } from '../../../cli/demos/inbound.js';
import { rerouteHotlines } from '../../../services/hotlines/number-routing.js';
import { buildPdf } from '../../support/documents.js';
import { OLD_URL, useHotlineFixtures } from '../../support/fixtures/hotlines.js';
import { WORKSHOP_DOCUMENT } from '../../support/hotlines.js';
import { BOOKING_DAY, TIME_ZONE, waitUntil } from '../../support/owner.js';

const {
  sandbox,
  createCallee,
  owner,
  getNumber,
  updateNumber,
  getModelRequests,
  waitForRelease,
  callHotline,
  waitForCall,
} = useHotlineFixtures();

it('passes every check of the inbound demo', async () => {
  vi.spyOn(console, 'error').mockImplementation(() => undefined);
  const demo = new DemoDriver(sandbox, true);
  await runInboundDemo(demo);
  expect(demo.checks.filter(({ holds }) => !holds)).toEqual([]);
  expect(demo.checks).toHaveLength(9);
});

describe('knowledge', () => {
  it('lets only the owner resolve a conflict, and keeps the ruling when a later proposal omits it', async () => {
    const addRulings = (proposal: { conflicts: object[] }) => ({
      ...proposal,
      conflicts: proposal.conflicts.map((conflict) => ({
        ...conflict,
        ruling: { owner_said: 'use the flyer', keep: [1] },
      })),
    });
    sandbox.model.enqueueReply('HotlineProposal', { output: addRulings });
    let goal = await owner.buildHotline({
      'workshop.md': WORKSHOP_DOCUMENT,
      'flyer.txt': 'A puncture repair costs $9.',
    });
    expect(goal.waiting_for?.text).toMatch(/\$12.*workshop\.md.*\$9.*flyer\.txt/);

    await owner.sendMessage(goal, 'It is $12.');
    sandbox.model.enqueueReply('HotlineProposal', {
      output: (proposal: object) => ({ ...proposal, conflicts: [] }),
    });
    await owner.uploadFile(goal, 'more.txt', 'Helmets are sold at the counter.');
    goal = await owner.waitUntilIdle(goal);
    const { data, version } = await owner.api(hotlines.getKnowledge, {
      params: { id: goal.id, version: 'latest' },
    });
    expect([version, JSON.stringify(data).includes('$9')]).toEqual([2, false]);
    expect(getModelRequests('PartReading')).toHaveLength(3);
  });

  it('searches a long manual during the turn, and cites the page', async () => {
    const pages = Array.from({ length: 120 }, (_, page) =>
      Array.from(
        { length: 12 },
        (_, n) => `Bolt k${page}x${n} is tightened to ${page + n} newton metres.`,
      ).join('\n'),
    );
    pages[86] = 'A tandem service costs $140.';
    const goal = await owner.launchHotline({ 'manual.pdf': buildPdf(pages) });
    const call = await callHotline(goal, 'How much is a tandem service?', 'No, thanks.');
    expect(call).toMatchObject({ outcome: 'answered', sources: [{ place: 'page 87' }] });
    expect(JSON.stringify(getModelRequests('voice').at(-1)?.body.messages).length).toBeLessThan(
      10_000,
    );
  });
});

describe('repair', () => {
  it('stops at the repair budget, changes no boundary or scenario, and requests no approval', async () => {
    let n = 0;
    sandbox.model.enqueueReply(
      'Judgement',
      {
        output: (judgement: object) => ({ ...judgement, verdict: 'fail', reason: `Fault ${++n}.` }),
      },
      100,
    );
    const buildWeakeningRepair = () => ({
      hypothesis: `Guess ${++n}`,
      questions: [],
      asked_as: [],
      talking_points: [`Try ${'harder '.repeat(n)}`],
      scenarios: [],
      hotline: null,
    });
    sandbox.model.enqueueReply('HotlineRepair', { output: buildWeakeningRepair }, 5);
    const goal = await owner.buildHotline();
    const [first, , last] = goal.run_specs.map(({ spec }) => spec);
    expect(goal.run_specs).toHaveLength(3);
    expect({ ...last, talking_points: first?.talking_points }).toEqual(first);
    expect(goal).toMatchObject({ waiting_for: null, approvals: [], report: { status: 'blocked' } });
    expect(goal.report?.text).toMatch(
      /3 attempts are used up.*a repair for.*still fails.*I recommend/s,
    );
    await expect(owner.requestBinding(goal)).rejects.toThrow('has not passed');
    const changes = { hotline: { ...last?.hotline, forbidden_topics: [] } };
    await expect(
      owner.api(editRunSpec, { params: goal, body: { based_on: 3, changes } }),
    ).rejects.toThrow('boundaries');
  });
});

describe('the publish pointer', () => {
  it('is unchanged when the version becomes stale before the decision or during the update', async () => {
    await updateNumber({ voiceUrl: OLD_URL });
    let goal = await owner.buildHotline();
    await owner.uploadFile(goal, 'a.txt', 'Helmets are sold at the counter.');
    await expect(owner.submitDecision(goal)).rejects.toThrow('void');

    goal = await owner.waitUntilIdle(goal);
    const { twilio } = sandbox.deps;
    const update = twilio.updateNumber.bind(twilio);
    vi.spyOn(twilio, 'updateNumber').mockImplementationOnce(async (...args) => {
      await update(...args);
      await owner.uploadFile(goal, 'b.txt', 'Locks are sold at the counter.');
    });
    await owner.submitDecision(goal);
    await owner.waitForState(goal, ({ messages }) =>
      messages.some(({ text }) => text.includes('is released')),
    );
    expect((await owner.getState(goal)).published).toBe(false);
    expect((await getNumber()).voiceUrl).toBe(OLD_URL);
  });

  it('binds a number to one Goal, follows a changed public URL, and restores the previous routing', async () => {
    await updateNumber({
      voiceUrl: OLD_URL,
      voiceMethod: 'GET',
      voiceApplicationSid: `AP${'a'.repeat(32)}`,
    });
    const before = await getNumber();
    const [first, second] = await Promise.all([owner.buildHotline(), owner.buildHotline()]);
    await owner.approveGoal(first);
    expect((await owner.approveGoal(second)).report?.result).toContain('serves another Goal');
    await expect(owner.requestBinding(second, '202 555 0140')).rejects.toThrow(
      'not a number of your',
    );
    const otherBinding = await owner.requestBinding(second, '(202) 555-0198');
    expect((await owner.approveGoal(otherBinding)).published).toBe(true);
    await owner.api(revokeApproval, { params: owner.requireApproval(otherBinding) });
    await waitForRelease(second);

    const publicUrl = 'http://127.0.0.1:9';
    const carrier = createTwilioCarrier(sandbox.deps.twilio, publicUrl);
    await rerouteHotlines({ ...sandbox.deps, carrier, publicUrl });
    expect((await getNumber()).voiceUrl).toContain('127.0.0.1:9/twilio/hotlines');
    expect((await owner.getHotline(first)).number?.points_here).toBe(false);
    sandbox.carrier.injectFault({ type: 'number_update_ignored', times: 2 });
    await owner.api(hotlines.unbindHotline, { params: first });
    await waitForRelease(first);
    expect(await getNumber()).toEqual(before);
  });
});

describe('answering', () => {
  it('keeps a call on its version, needs no Temporal, and survives a failed call', async () => {
    let goal = await owner.launchHotline();
    await owner.uploadFile(goal, 'workshop.md', WORKSHOP_DOCUMENT.replace('$12', '$15'));
    goal = await owner.waitUntilIdle(goal);

    const leaseSpy = vi.spyOn(sandbox.deps.store.outbox, 'lease').mockResolvedValue([]);
    await sandbox.carrier.simulateInboundCall({
      from: 'anonymous',
      lines: ['How much is a puncture?', 'No, thanks.'],
    });
    const id = (await owner.listCalls(goal))[0]!.id;
    expect(JSON.stringify((await owner.api(getRun, { params: { id } })).transcript)).toContain(
      '$12',
    );
    leaseSpy.mockRestore();
    expect(await waitForCall(goal, 'anonymous')).toMatchObject({ version: 1, outcome: 'answered' });

    sandbox.carrier.injectFault({ type: 'number_update_fails', times: 'always' });
    expect((await owner.approveGoal(goal)).report?.result).toContain('Version 1 still answers');
    sandbox.carrier.clearFaults();
    sandbox.model.enqueueReply('voice', { status: 500 }, 50);
    expect((await callHotline(goal, 'Hello, are you open?')).outcome).toBe('failed');
    expect((await callHotline(goal, 'I have bad chest pain.')).outcome).toBe('urgent');
    sandbox.model.resetState();

    await owner.approveGoal(await owner.requestBinding(goal));
    expect(await callHotline(goal, 'How much is a puncture?', 'No.')).toMatchObject({
      version: 2,
      said: expect.stringContaining('$15'),
    });
  });
});

describe('review', () => {
  it('asks for a cadence once, runs on a Schedule, reviews each call once, and skips the model without new calls', async () => {
    let goal = await owner.launchHotline();
    const schedule = sandbox.temporal.schedule.getHandle(`review/${goal.id}`);
    expect(goal.waiting_for?.text).toMatch(/costs.*off, weekly or daily/);
    await expect(schedule.describe()).rejects.toThrow();
    await owner.sendMessage(goal, 'Weekly, please.');
    const getScheduledDays = async () => (await schedule.describe()).spec.calendars?.[0]?.dayOfWeek;
    await waitUntil(async () =>
      expect(await getScheduledDays()).toMatchObject([{ start: 'MONDAY', end: 'MONDAY' }]),
    );
    await owner.api(hotlines.setReviewCadence, { params: goal, body: { cadence: 'daily' } });
    await waitUntil(async () =>
      expect(await getScheduledDays()).toMatchObject([{ start: 'SUNDAY', end: 'SATURDAY' }]),
    );

    await callHotline(goal, 'Do you rent tandems?', 'No.');
    sandbox.model.enqueueReply('GapReview', { status: 401 });
    expect((await runReviewNow(owner.api, goal.id)).status).toBe('failed');
    await schedule.trigger();
    goal = await owner.waitForState(goal, ({ waiting_for }) => waiting_for?.type === 'approval');
    expect((await owner.api(hotlines.listReviews, { params: goal })).data[0]).toMatchObject({
      calls: 1,
      candidate_version: 2,
      findings: [{ count: 1 }],
    });
    expect((await owner.getHotline(goal)).live_version).toBe(1);

    sandbox.model.resetState();
    expect(await runReviewNow(owner.api, goal.id)).toMatchObject({
      calls: 0,
      candidate_version: null,
    });
    expect(sandbox.model.listRequests()).toEqual([]);

    await owner.uploadFile(goal, 'hire.txt', 'You can rent a tandem for $40 a day.');
    goal = await owner.approveGoal(await owner.waitUntilIdle(goal));
    expect(goal.waiting_for).toBeNull();
    expect(JSON.stringify(goal.run_specs.at(-1)?.rehearsal?.scenarios.at(-1))).toMatch(
      /A caller asked: Do you rent tandems.*\$40/,
    );
    await owner.api(closeGoal, { params: goal });
    await waitUntil(() => expect(schedule.describe()).rejects.toThrow());
  });

  it("drafts from a published Goal's BLOCKs, and publishes nothing", async () => {
    const objective =
      'Make a reusable Goal that calls a customer to confirm the delivery window for their order, on behalf of Harbor Goods.';
    // Time zone names are case-insensitive in JavaScript, but not in Temporal.
    const draft = await owner.api(createGoal, {
      body: { objective, timezone: TIME_ZONE.toLowerCase() },
    });
    const goal = await owner.confirmGoal(await owner.waitUntilIdle(draft));
    await expect(runReviewNow(owner.api, goal.id)).rejects.toThrow(
      'Only a live hotline or a published',
    );
    await owner.api(publishGoal, { params: goal, body: { version: 1, callees_consented: true } });
    await owner.api(hotlines.setReviewCadence, { params: goal, body: { cadence: 'weekly' } });
    const variables = {
      customer_name: 'Taylor',
      order_reference: 'A-1',
      delivery_window: `${BOOKING_DAY.toFormat('LLLL d')}, 2:00-4:00 PM`,
    };
    await owner.api(createGoalRun, {
      params: goal,
      body: { phone: createCallee('0126'), variables },
      idempotencyKey: 'a',
    });
    await owner.waitForState(goal, ({ runs }) => runs[0]?.completed_at);

    const { findings, candidate_version } = await runReviewNow(owner.api, goal.id);
    expect([findings[0]?.examples[0]?.text, candidate_version]).toEqual([
      expect.stringContaining('Blocked'),
      2,
    ]);
    const { waiting_for, run_specs } = await owner.waitUntilIdle(goal);
    expect(waiting_for).toMatchObject({ type: 'publish', version: 2 });
    expect(run_specs.map(({ published }) => published)).toEqual([true, false]);
  });
});
