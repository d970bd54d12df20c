import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { createGuardedHttp } from '../../../adapters/http/guarded-http.js';
import { startLoopbackServer } from '../../support/loopback.js';
import { overrideSettings, useSandbox } from '../../support/sandbox.js';

const input = {
  intent: 'confirm',
  business_tz: 'America/Chicago',
  intended_value: {
    appointment_date: '2030-03-08',
    appointment_time: '15:00',
    timezone: 'America/Chicago',
    service_type: 'haircut',
  },
};

const buildSnapshot = (id: string, reply: string, overrides = {}) => ({
  id,
  status: 'completed',
  task: 'Confirm the haircut appointment.',
  task_completed: true,
  completion_confidence: { score: 0.9, label: 'high' },
  created_at: '2030-03-04T15:00:00Z',
  metadata: { ringfence: input },
  recipients: [
    {
      phones: ['+12025550177'],
      attempts: [
        {
          status: 'completed',
          transcript_turns: [
            {
              speaker: 'bot',
              text: 'Your haircut is on Friday, March 8 at 3:00 PM. Is that right?',
            },
            { speaker: 'user', text: reply },
          ],
        },
      ],
    },
  ],
  ...overrides,
});

const CALLE_CALLS = [
  buildSnapshot('call_clean', 'Yes, that is right.'),
  buildSnapshot('call_corrected', 'Yes, oh wait, no, make it 3:30.'),
  buildSnapshot('call_conditional', 'Yes. As long as the bus runs.'),
  buildSnapshot('call_live', 'Yes.', { status: 'in_progress' }),
  buildSnapshot('call_bare', 'Yes.', { metadata: {} }),
];

let calle: Awaited<ReturnType<typeof startLoopbackServer>>;
beforeAll(async () => {
  calle = await startLoopbackServer((request, response) => {
    const call = CALLE_CALLS.find(({ id }) => request.url === `/v1/calls/${id}`);
    const status = request.headers.authorization !== 'Bearer calle-key' ? 401 : call ? 200 : 404;
    response.writeHead(status).end(JSON.stringify(call));
  });
});
afterAll(() => calle.close());

const { sandbox, sendRequest } = useSandbox(() => ({
  env: { CALLE_API_KEY: 'calle-key', CALLE_BASE_URL: calle.url },
}));

describe('over HTTP', () => {
  it('returns the same result for a very large call as for a small one', async () => {
    const analyzeCall = async (call: object) => [
      (await sendRequest('POST', '/v1/verify', { call, input })).body,
      (await sendRequest('POST', '/v1/drift/analyze', { call, goal: 'Confirm the haircut' })).body,
    ];
    for (const call of CALLE_CALLS.slice(0, 2))
      expect(await analyzeCall({ ...call, notes: 'x'.repeat(100_000) })).toEqual(
        await analyzeCall(call),
      );
  });

  it('runs the gate, and blocks on malformed input', async () => {
    expect(
      (await sendRequest('POST', '/v1/verify', { call: CALLE_CALLS[0], input })).body.decision,
    ).toBe('ALLOW');
    expect(
      (await sendRequest('POST', '/v1/verify', { call: CALLE_CALLS[1], input })).body,
    ).toMatchObject({
      decision: 'BLOCK',
      repair_target: { appointment_time: '15:30' },
    });
    expect((await sendRequest('POST', '/v1/verify', { call: 7 })).body).toMatchObject({
      decision: 'BLOCK',
      reason_code: 'malformed_input',
    });
  });

  it('returns annotations that reproduce its verdict without another model request', async () => {
    const objections = [{ turn: 1, quote: 'that is right' }];
    sandbox.model.enqueueReply('Annotations', { output: { objections, asides: [] } });
    const verify = async (gateInput: object) =>
      (await sendRequest('POST', '/v1/verify', { call: CALLE_CALLS[0], input: gateInput })).body;
    const first = await verify(input);
    expect(first).toMatchObject({
      reason_code: 'objection_raised',
      annotation_status: 'annotated',
    });
    expect(await verify({ ...input, annotations: first.annotations })).toEqual({
      ...first,
      annotations: null,
      annotation_status: null,
    });
    expect((await verify({ intent: 'book' })).reason_code).toBe('malformed_input');
    expect(sandbox.model.listRequests()).toHaveLength(1);
  });

  it('leaves the verdict to the grammar past the daily spend cap', async () => {
    overrideSettings(sandbox.deps.policy, { dailySpendUsd: 0 });
    expect(
      (await sendRequest('POST', '/v1/verify', { call: CALLE_CALLS[0], input })).body,
    ).toMatchObject({ decision: 'ALLOW', annotation_status: 'spend_cap' });
    expect(sandbox.model.listRequests()).toEqual([]);
  });

  it('previews a call with its recipient masked', async () => {
    const { body, text } = await sendRequest('POST', '/v1/verify/preview', {
      ...input,
      recipient: '+12025550100',
    });
    expect(body.checklist).toHaveLength(7);
    expect(text).not.toContain('2025550100');
  });

  it('audits drift, and crafts a tighter goal', async () => {
    const goal = 'Confirm the haircut appointment.';
    expect(
      (await sendRequest('POST', '/v1/drift/analyze', { call: CALLE_CALLS[0], goal })).body,
    ).toMatchObject({ verdict: 'ON_TRACK', advisory: true });
    expect((await sendRequest('POST', '/v1/drift/craft', { goal })).body.goal).toMatch(
      /^Confirm the haircut[^]*Pursue only/,
    );
  });
});

describe("CALL-E's webhook", () => {
  const deliverWebhook = (data: object) =>
    sendRequest(
      'POST',
      '/calle/webhook',
      { id: 'evt_1', type: 'call.completed', data },
      { authorization: '' },
    );

  it('gates the re-fetched call, whatever the payload claims', async () => {
    expect(
      (await deliverWebhook(buildSnapshot('call_corrected', 'Yes, that is right.'))).status,
    ).toBe(200);
    expect((await sendRequest('GET', '/v1/calle/calls/call_corrected')).body).toMatchObject({
      verification: { decision: 'BLOCK' },
      booking: null,
    });
    expect((await sendRequest('GET', '/v1/calle/calls/call_corrected/booking.ics')).status).toBe(
      404,
    );
  });

  it('records a clean booking, however often it is delivered', async () => {
    for (const { status } of await Promise.all([
      deliverWebhook({ id: 'call_clean' }),
      deliverWebhook({ id: 'call_clean' }),
    ]))
      expect(status).toBe(200);
    expect((await sendRequest('GET', '/v1/calle/calls/call_clean/booking.ics')).text).toContain(
      'DTSTART:20300308T210000Z',
    );
  });

  it('annotates a call once, and erases the quotes with its recipient', async () => {
    const getCall = async () => (await sendRequest('GET', '/v1/calle/calls/call_conditional')).body;
    await deliverWebhook({ id: 'call_conditional' });
    await deliverWebhook({ id: 'call_conditional' });
    expect(sandbox.model.listRequests()).toHaveLength(1);
    expect((await getCall()).annotations.objections).toHaveLength(1);
    await sendRequest('POST', '/v1/erasures', { phone: '+12025550177' });
    expect(await getCall()).toMatchObject({ annotations: null, booking: null });
    expect(JSON.stringify((await getCall()).verification)).not.toContain('bus runs');
  });

  it('blocks a call that names no intended value', async () => {
    await deliverWebhook({ id: 'call_bare', metadata: { ringfence: input } });
    expect(
      (await sendRequest('GET', '/v1/calle/calls/call_bare')).body.verification.reason_code,
    ).toBe('malformed_input');
  });

  it.each([
    ['call_unknown', 404],
    ['call_live', 409],
    ['../goals', 400],
  ])('stores nothing for %s', async (id, status) => {
    expect((await deliverWebhook({ id })).status).toBe(status);
    expect((await sendRequest('GET', `/v1/calle/calls/${encodeURIComponent(id)}`)).status).toBe(
      404,
    );
  });
});

describe("the client for owners' URLs", () => {
  const lookup = (
    _name: string,
    options: { all?: boolean },
    done: (...result: unknown[]) => void,
  ) =>
    options.all ? done(null, [{ address: '127.0.0.1', family: 4 }]) : done(null, '127.0.0.1', 4);

  it('refuses a private address, by number or by name, unless the operator allows it', async () => {
    const byName = `http://hold.example:${calle.port}/`;
    const guarded = createGuardedHttp({ allowedAddresses: [], lookup });
    for (const url of [calle.url, byName])
      await expect(guarded.get(url)).rejects.toThrow(/not allowed/);
    const allowed = createGuardedHttp({ allowedAddresses: ['127.0.0.0/8'], lookup });
    expect((await allowed.get(byName, { validateStatus: null })).status).toBe(401);
  });
});
