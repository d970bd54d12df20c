import { gzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { createApp } from '../../../api/app.js';
import { ROUTES } from '../../../api/routes/index.js';
import { Scope } from '../../../domain/accounts/scope.js';
import { issueApiKey } from '../../../services/accounts/api-keys.js';
import { startLoopbackServer } from '../../support/loopback.js';
import { buildTableObjective, TIME_ZONE } from '../../support/owner.js';
import { useSandbox, useSingleScenarioRehearsal } from '../../support/sandbox.js';

const { sandbox, owner, createCallee, sendRequest } = useSandbox({
  env: { RINGFENCE_ALLOWED_PRIVATE_ADDRESSES: '127.0.0.1' },
});
useSingleScenarioRehearsal(sandbox);

const createAuthHeaders = async (ownerId: string, scopes: Scope[]) => ({
  authorization: `Bearer ${(await issueApiKey(sandbox.deps, ownerId, 'test', scopes)).secret}`,
});

describe.each(ROUTES.map(({ endpoint }) => endpoint))(
  '$method $path',
  ({ method, path, scopes }) => {
    const url = path.replace(/:\w+/g, 'none');

    it('needs a valid key with one of its scopes', async () => {
      expect(
        (await sendRequest(method, url, undefined, { authorization: '' })).body.error.code,
      ).toBe('unauthorized');
      expect(
        (await sendRequest(method, url, undefined, { authorization: 'Bearer rf_wrong' })).status,
      ).toBe(401);
      const others = Scope.options.filter((scope) => !scopes.includes(scope));
      expect(
        (await sendRequest(method, url, undefined, await createAuthHeaders('owner', others)))
          .status,
      ).toBe(403);
    });
  },
);

it("hides another owner's resources, and forbids a run key to cancel an interactive Run", async () => {
  const finished = await owner.runGoalToCompletion(buildTableObjective(createCallee()));
  const goal = await owner.runGoalToApproval(buildTableObjective(createCallee()));
  const { id: approval, digest } = owner.requireApproval(goal);
  const conversation = (await sendRequest('POST', '/v1/conversations', { timezone: TIME_ZONE }))
    .body.id;
  const run = finished.runs[0]!.id;
  const otherOwner = await createAuthHeaders('stranger', Scope.options);

  const requests: [string, string, object?][] = [
    ['GET', `/v1/goals/${goal.id}/state`],
    ['POST', `/v1/goals/${goal.id}/messages`, { text: 'hello' }],
    ['POST', `/v1/goals/${goal.id}/confirm`],
    ['POST', `/v1/goals/${goal.id}/close`],
    ['POST', `/v1/goals/${goal.id}/run_specs`, { based_on: 1, changes: {} }],
    ['POST', `/v1/goals/${goal.id}/try`],
    ['GET', `/v1/approvals/${approval}`],
    ['POST', `/v1/approvals/${approval}`, { decision: 'approve', digest }],
    ['POST', `/v1/approvals/${approval}/revoke`],
    ['GET', `/v1/runs/${run}`],
    ['GET', `/v1/runs/${run}/booking.ics`],
    ['POST', `/v1/runs/${run}/cancel`],
    ['POST', `/v1/runs/${run}/settle`, { booked: null }],
    ['POST', `/v1/runs/${run}/accept_suggestion`],
    ['POST', '/v1/patterns', { run_id: run, action: 'block' }],
    ['GET', `/v1/conversations/${conversation}`],
    ['POST', `/v1/conversations/${conversation}/messages`, { text: 'hello' }],
  ];
  for (const [method, path, body] of requests)
    expect([path, (await sendRequest(method, path, body, otherOwner)).status]).toEqual([path, 404]);
  for (const list of [
    'goal_states',
    'approvals',
    'runs',
    `runs?goal_id=${finished.id}`,
    'conversations',
  ]) {
    expect((await sendRequest('GET', `/v1/${list}`, undefined, otherOwner)).body.data).toEqual([]);
  }
  expect((await owner.getState(goal)).waiting_for).toEqual(goal.waiting_for);

  const runKeyHeaders = await createAuthHeaders('owner', ['run']);
  expect(
    (await sendRequest('POST', `/v1/runs/${run}/cancel`, undefined, runKeyHeaders)).status,
  ).toBe(403);
});

describe('bad input', () => {
  it.each([
    ['no objective', { timezone: TIME_ZONE }, 400, /objective/],
    ['a blank objective', { objective: '  ', timezone: TIME_ZONE }, 400, /objective/],
    ['an unknown zone', { objective: 'x', timezone: 'Mars/Olympus' }, 400, /IANA/],
    ['an unknown field', { objective: 'x', timezone: TIME_ZONE, phone: '1' }, 400, /phone/],
    ['a long objective', { objective: 'x'.repeat(8001), timezone: TIME_ZONE }, 400, /8000/],
    ['a NUL character', { objective: 'a\0b', timezone: TIME_ZONE }, 400, /NUL/],
    ['broken JSON', '{"objective":', 400, /JSON/],
    ['deep nesting', `${'['.repeat(200_000)}${']'.repeat(200_000)}`, 400, /deeper than the limit/],
    ['a body past the limit', JSON.stringify({ objective: 'x'.repeat(2 ** 21) }), 413, /limit/],
  ])('is rejected with its cause: %s', async (_, body, status, cause) => {
    expect(await sendRequest('POST', '/v1/goals', body)).toMatchObject({
      status,
      body: {
        error: { code: 'invalid_request', message: expect.stringMatching(cause), details: {} },
      },
    });
  });

  it.each([
    '/v1/goals/%00/state',
    '/v1/goals/%E0%A4/state',
    '/v1/runs?limit=0',
    '/v1/runs?after=%00',
  ])('is a 400 at %s', async (path) => {
    expect((await sendRequest('GET', path)).status).toBe(400);
  });
});

describe('Idempotency-Key', () => {
  const postGoal = (objective: string, key: string) =>
    sendRequest(
      'POST',
      '/v1/goals',
      { objective, timezone: TIME_ZONE },
      { 'idempotency-key': key },
    );

  it('creates one Goal for concurrent duplicates, and marks the replays', async () => {
    const responses = await Promise.all(
      Array.from({ length: 8 }, () => postGoal('Book a table', 'duplicate')),
    );
    expect(new Set(responses.map(({ status, body }) => `${status} ${body.id}`)).size).toBe(1);
    expect(responses.filter(({ headers }) => headers.has('idempotent-replayed'))).toHaveLength(7);
  });

  it('creates one webhook for duplicates that validate its URL concurrently', async () => {
    const headers = {
      ...(await createAuthHeaders('duplicate', ['author'])),
      'idempotency-key': 'duplicate',
    };
    const responses = await Promise.all(
      Array.from({ length: 4 }, () =>
        sendRequest('POST', '/v1/webhooks', { url: sandbox.url }, headers),
      ),
    );
    const { data } = (await sendRequest('GET', '/v1/webhooks', undefined, headers)).body;
    expect(responses.map(({ body }) => body.id)).toEqual(Array(4).fill(data[0].id));
    expect([data.length, responses.filter(({ body }) => body.secret).length]).toEqual([1, 1]);
  });

  it('rejects a key reused with another request, unless the first request failed', async () => {
    expect((await postGoal('', 'reused')).status).toBe(400);
    expect((await postGoal('Book a table', 'reused')).status).toBe(201);
    expect(await postGoal('Book a haircut', 'reused')).toMatchObject({
      status: 409,
      body: { error: { code: 'idempotency_conflict' } },
    });
  });
});

it('pages through a list without a gap or a repeat', async () => {
  const headers = await createAuthHeaders('pager', ['author']);
  const createdIds: string[] = [];
  for (let count = 0; count < 5; count++)
    createdIds.unshift(
      (
        await sendRequest(
          'POST',
          '/v1/goals',
          { objective: 'Book a table', timezone: TIME_ZONE },
          headers,
        )
      ).body.id,
    );
  const listedIds: string[] = [];
  for (let after: string | null = ''; after !== null;) {
    const { body } = await sendRequest(
      'GET',
      `/v1/goal_states?limit=2${after && `&after=${after}`}`,
      undefined,
      headers,
    );
    listedIds.push(...body.data.map(({ id }: { id: string }) => id));
    after = body.next_cursor;
  }
  expect(listedIds).toEqual(createdIds);
});

it('refuses a small body that inflates past the limit', async () => {
  const body = gzipSync(JSON.stringify({ objective: 'x'.repeat(2 ** 26) }));
  const headers = { authorization: `Bearer ${sandbox.apiKey}`, 'content-encoding': 'gzip' };
  expect((await fetch(`${sandbox.url}/v1/goals`, { method: 'POST', body, headers })).status).toBe(
    413,
  );
});

it('rate-limits each key separately', async () => {
  const app = await startLoopbackServer(createApp({ ...sandbox.deps, requestsPerMinute: 2 }));
  const [busy, quiet] = [
    await createAuthHeaders('owner', ['run']),
    await createAuthHeaders('owner', ['run']),
  ];
  const statuses = [];
  for (const headers of [busy, busy, busy, quiet])
    statuses.push((await fetch(`${app.url}/v1/runs`, { headers })).status);
  app.close();
  expect(statuses).toEqual([200, 200, 429, 200]);
});

it('marks sandbox responses with a header', async () => {
  expect((await sendRequest('GET', '/healthz')).headers.get('ringfence-stand-in')).toBe(
    'model, carrier',
  );
});
