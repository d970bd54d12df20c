import type { LookupFunction } from 'node:net';
import { describe, expect, it, onTestFinished } from 'vitest';
import { createGuardedHttp } from '../../../adapters/http/guarded-http.js';
import { createOwnerEndpoints } from '../../../adapters/http/owner-endpoints.js';
import { postWebhook } from '../../../adapters/http/webhook-sender.js';
import { createKey } from '../../../api/contract/accounts.js';
import * as api from '../../../api/contract/webhooks.js';
import { IDLE_SUBSCRIPTION, useWebhookFixtures } from '../../support/fixtures/webhooks.js';
import { startLoopbackServer } from '../../support/loopback.js';
import { BOOKING_DATE, buildCleaningObjective, waitUntil } from '../../support/owner.js';
import { createPublisher } from '../../support/published.js';

const { sandbox, owner, createCallee, sendRequest, logs, startReceiver, waitForFinalStatus } =
  useWebhookFixtures();

describe('events', () => {
  it('follow a Goal from its summary to a booking by text', async () => {
    const all = await startReceiver();
    const some = await startReceiver(['booking.verified']);
    const phone = createCallee('0105');
    const goal = await owner.runGoalToCompletion(buildCleaningObjective(phone));
    const commonFields = { goal_id: goal.id, run_id: goal.runs[0]!.id, phone, stand_in: true };
    const slot = { appointment_date: BOOKING_DATE, appointment_time: '15:30' };

    await waitUntil(() => {
      expect(all.getEvents('goal.awaiting_owner')).toEqual(
        expect.arrayContaining(
          ['summary', 'approval'].map((awaits) => ({
            goal_id: goal.id,
            objective: goal.objective,
            awaits,
          })),
        ),
      );
      expect(all.getEvents('run.finished')).toMatchObject([
        {
          ...commonFields,
          standing: 'texting',
          verification: { decision: 'BLOCK' },
          goal_run: null,
        },
      ]);
      expect(all.getEvents('text.settled')).toMatchObject([
        { ...commonFields, confirmed: true, slot },
      ]);
      expect(some.getEvents('booking.verified')).toMatchObject([
        { ...commonFields, via: 'text', slot },
      ]);
    });
    const staged = await owner.api(api.listDeliveries, { query: { webhook_id: some.params.id } });
    expect(staged.data.map(({ type }) => type)).toEqual(['booking.verified']);
    expect(logs.join()).not.toContain('whsec_');
  });

  it("carry a published Run as polling shows it, and only to its owner's webhooks", async () => {
    const publisher = createPublisher(owner);
    const goal = await publisher.createPublishedGoal();
    const hook = await startReceiver(['run.finished']);
    const body = { name: 'test', scopes: ['author' as const], owner_id: 'stranger' };
    const otherOwner = { authorization: `Bearer ${(await owner.api(createKey, { body })).secret}` };
    const [{ url }] = (await sendRequest('GET', '/v1/webhooks')).body.data;
    expect((await sendRequest('POST', '/v1/webhooks', { url }, otherOwner)).status).toBe(201);

    const run = await publisher.waitForOutcome(await publisher.submitRun(goal, createCallee()));
    expect(run.result).not.toBeNull();
    await waitUntil(() => expect(hook.requests).toHaveLength(1));
    expect(hook.getEvents('run.finished')).toEqual([expect.objectContaining({ goal_run: run })]);

    const delivery = `/v1/webhook_deliveries/${hook.requests[0]!.headers['webhook-id']}`;
    const webhook = `/v1/webhooks/${hook.params.id}`;
    for (const [method, path] of [
      ['GET', delivery],
      ['POST', `${delivery}/replay`],
      ['POST', `${webhook}/test`],
      ['POST', `${webhook}/replay`],
      ['DELETE', webhook],
    ] as const)
      expect([path, (await sendRequest(method, path, undefined, otherOwner)).status]).toEqual([
        path,
        404,
      ]);
    expect(
      (await sendRequest('GET', '/v1/webhook_deliveries', undefined, otherOwner)).body.data,
    ).toEqual([]);
  });
});

describe('a delivery', () => {
  it('is retried with increasing backoff, under one id', async () => {
    const hook = await startReceiver(IDLE_SUBSCRIPTION);
    hook.handler.respond = (response) => {
      if (hook.requests.length === 1) response.destroy();
      else if (hook.requests.length === 2) response.writeHead(302, { location: '/there' }).end();
      // A 200 response whose body never ends counts as delivered.
      else response.writeHead(200).write('ok');
    };
    const { id, status, attempts } = await waitForFinalStatus(await hook.sendTest());
    expect(status).toBe('delivered');
    expect(attempts).toMatchObject([
      { response_status: null, error: expect.stringContaining('closed') },
      { response_status: 302, error: expect.stringContaining('Redirects') },
      { response_status: 200, error: null },
    ]);
    const [first, second, third] = attempts.map(({ at }) => Date.parse(at));
    expect(second! - first!).toBeGreaterThanOrEqual(sandbox.deps.timing.initialRetryDelayMs);
    expect(third! - second!).toBeGreaterThanOrEqual(4 * sandbox.deps.timing.initialRetryDelayMs);
    expect(hook.requests.map(({ headers }) => headers['webhook-id'])).toEqual([id, id, id]);
    expect(hook.getEvents('webhook.test')).toHaveLength(3);
  });
});

describe('a private destination', () => {
  const lookupLoopback: LookupFunction = (_name, { all }, done) =>
    all ? done(null, [{ address: '127.0.0.1', family: 4 }]) : done(null, '127.0.0.1', 4);

  it('is refused, by address or by name, unless the operator allows it', async () => {
    let requests = 0;
    const server = await startLoopbackServer((_, response) => response.end(String(++requests)));
    onTestFinished(server.close);
    const guarded = createGuardedHttp({ allowedAddresses: [], lookup: lookupLoopback });
    const allowing = createGuardedHttp({
      allowedAddresses: ['127.0.0.0/8'],
      lookup: lookupLoopback,
    });
    const postTestEvent = (client: typeof guarded, url: string) =>
      postWebhook(client, { url, secret: 'whsec_c2VjcmV0' }, { id: 'msg_1', body: '{}' });
    const byName = `http://receiver.test:${server.port}`;

    for (const url of [server.url, byName, byName.replace('http', 'https')]) {
      expect([await guarded.isBlockedUrl(url), await allowing.isBlockedUrl(url)]).toEqual([
        true,
        false,
      ]);
      expect((await postTestEvent(guarded, url)).error).toContain(
        'RINGFENCE_ALLOWED_PRIVATE_ADDRESSES',
      );
    }
    expect(requests).toBe(0);
    expect(await postTestEvent(allowing, byName)).toMatchObject({
      response_status: 200,
      error: null,
    });

    const originalClient = sandbox.deps.ownerEndpoints;
    onTestFinished(() => void (sandbox.deps.ownerEndpoints = originalClient));
    sandbox.deps.ownerEndpoints = createOwnerEndpoints(guarded);
    expect(await sendRequest('POST', '/v1/webhooks', { url: byName })).toMatchObject({
      status: 400,
      body: { error: { message: expect.stringContaining('RINGFENCE_ALLOWED_PRIVATE_ADDRESSES') } },
    });
  });
});
