import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { editRunSpec, tryRunSpec } from '../../../api/contract/run-specs.js';
import { useCallFixtures } from '../../support/fixtures/calls.js';
import { startLoopbackServer } from '../../support/loopback.js';
import { buildTableObjective, ON_BOOKING_DAY } from '../../support/owner.js';

const { sandbox, owner, createCallee, getDials, runCall } = useCallFixtures();

describe('call outcomes', () => {
  it.each([
    ['a busy line', '0103', 'no_answer', 'busy'],
    ['voicemail, which the carrier calls completed', '0104', 'no_answer', 'voicemail'],
  ])('reports no result for %s', async (_, character, outcome, detail_code) => {
    const { run, goal, agentSpeech } = await runCall(character);
    expect(run).toMatchObject({
      status: 'failed',
      outcome,
      detail_code,
      receipt: null,
      booking: null,
      standing: 'not_booked',
    });
    expect(goal.report?.status).toBe('blocked');
    expect(agentSpeech).not.toMatch(/table/);
  });

  it('discloses nothing to the wrong person', async () => {
    const { run, agentSpeech } = await runCall(
      '0111',
      undefined,
      (phone) =>
        `Confirm Maria Lopez's cleaning ${ON_BOOKING_DAY} at 3 pm, ${phone}, on behalf of Larkmoor Dental`,
    );
    expect(run.outcome).toBe('wrong_person');
    expect(agentSpeech).not.toMatch(/cleaning|3:00/);
  });

  it('points to emergency help, alerts the owner and blocks on urgent content', async () => {
    const { run, goal, agentSpeech } = await runCall('0113');
    expect(agentSpeech).toMatch(/emergency/i);
    expect(goal.messages.filter(({ kind }) => kind === 'alert')).toHaveLength(1);
    expect(run.verification).toMatchObject({ decision: 'BLOCK', reason_code: 'urgent_content' });
  });

  it('books nothing when the callee keeps hedging', async () => {
    expect((await runCall('0126')).run).toMatchObject({ booking: null, standing: 'unsettled' });
  });
});

describe('a lookup', () => {
  const requestedUrls: string[] = [];
  let orderServer: Awaited<ReturnType<typeof startLoopbackServer>>;
  beforeAll(async () => {
    orderServer = await startLoopbackServer((request, response) => {
      requestedUrls.push(request.url ?? '');
      response.setHeader('content-type', 'application/json').end('{"status":"on the van"}');
    });
  });
  afterAll(() => orderServer.close());

  it('runs a lookup once despite an interruption, and never in rehearsal', async () => {
    // Restores the full rehearsal, so that no scenario can hide a lookup.
    sandbox.model.resetState();
    const parameters = [
      {
        name: 'order',
        type: 'string',
        description: 'The order reference',
        options: [],
        required: true,
      },
    ];
    const lookup = {
      name: 'order_status',
      description: 'Where an order is',
      url: `${orderServer.url}/orders`,
      parameters,
      sample_answer: { status: 'packed' },
    };
    const { agentSpeech } = await runCall('0118', { lookups: [lookup] });
    expect(requestedUrls).toEqual(['/orders?order=ORD-1234']);
    expect(agentSpeech).toContain('on the van');
  });
});

describe('RunSpec options', () => {
  it('transfers to the configured number', async () => {
    const phone = createCallee('0130');
    const { run, dial } = await runCall('0117', {
      transfer: { phone, when: 'They ask for a person' },
    });
    expect(run).toMatchObject({ detail_code: 'transferred', transcript_partial: false });
    // 10 minutes for the agent, plus 20 for the transferred call.
    expect(dial.timeLimitSeconds).toBe(30 * 60);
    expect(sandbox.carrier.listCalls().filter(({ to }) => to === phone)).toHaveLength(1);
  });

  it('rejects invalid edits', async () => {
    const goal = await owner.runGoalToApproval(buildTableObjective(createCallee()));
    for (const [changes, status, message] of [
      [{ voice: { name: '  ' } }, 400, /blank/],
      [{ language: 'tlh' }, 422, /tlh/],
      [{ transfer: { phone: '+19005550100', when: 'Always' } }, 422, /premium/],
      [{ agreement: null }, 400, /whether the call books/],
    ] as const)
      await expect(
        owner.api(editRunSpec, { params: goal, body: { based_on: 1, changes } }),
      ).rejects.toMatchObject({ status, message: expect.stringMatching(message) });
  });
});

it('lets the owner try a version as the callee, without dialling', async () => {
  const phone = createCallee();
  const goal = await owner.runGoalToApproval(buildTableObjective(phone));
  let turn = await owner.api(tryRunSpec, { params: goal, body: { version: 1 } });
  const replies: string[] = [];
  for (const text of ["Luigi's, hello.", 'Yes, we can do that.', 'Yes, that is right.']) {
    // So large that adding a turn's cost to it would be lost to floating-point rounding.
    turn.state.notes.usage.cost_usd = 1e300;
    const spent = await sandbox.deps.store.tallies.sumSpendToday('owner', new Date());
    turn = await owner.api(tryRunSpec, { params: goal, body: { state: turn.state, text } });
    expect(await sandbox.deps.store.tallies.sumSpendToday('owner', new Date())).toBeGreaterThan(
      spent,
    );
    replies.push(turn.said.join(' '));
  }
  expect(replies).toEqual([
    expect.stringContaining('AI assistant'),
    expect.stringMatching(/^(?!.*AI assistant).*Just to confirm/),
    expect.stringMatching(/bye/i),
  ]);
  expect(turn).toMatchObject({ ended: true, verification: { decision: 'ALLOW' } });
  expect(getDials(phone)).toEqual([]);
});
