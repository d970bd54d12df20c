import { spawn } from 'node:child_process';
import type { ServerResponse } from 'node:http';
import { describe, expect, it, onTestFinished } from 'vitest';
import { resolvePackagePath } from '../../../adapters/package-files.js';
import * as api from '../../../api/contract/webhooks.js';
import { MAX_DELIVERY_ATTEMPTS } from '../../../domain/webhooks/webhook.js';
import { getSimulatedCallee } from '../../../sandbox/callees/index.js';
import { findFreePort } from '../../../scripts/free-port.js';
import { getPageCode } from '../../support/docs.js';
import { IDLE_SUBSCRIPTION, useWebhookFixtures } from '../../support/fixtures/webhooks.js';
import { buildCleaningObjective, waitUntil } from '../../support/owner.js';
import { runCli } from '../../support/program.js';

const {
  sandbox,
  owner,
  createCallee,
  cwd,
  registerWebhook,
  startReceiver,
  waitForDelivery,
  waitForFinalStatus,
} = useWebhookFixtures();

describe('events', () => {
  it('report urgent content', async () => {
    const hook = await startReceiver(['goal.awaiting_owner']);
    const goal = await owner.runGoalToCompletion(buildCleaningObjective(createCallee('0113')));
    await waitUntil(() =>
      expect(hook.getEvents('goal.awaiting_owner')).toContainEqual(
        expect.objectContaining({ goal_id: goal.id, awaits: 'urgent' }),
      ),
    );
  });

  it('report a NO by text, and no booking', async () => {
    const hook = await startReceiver(['text.settled', 'booking.verified']);
    const phone = createCallee();
    sandbox.carrier.setCallee(phone, { answerCall: getSimulatedCallee('+12025550105').answerCall });
    await owner.submitDecision(await owner.runGoalToApproval(buildCleaningObjective(phone)));
    await waitUntil(() =>
      expect(sandbox.carrier.listMessages().map(({ to }) => to)).toContain(phone),
    );
    await sandbox.carrier.simulateInboundSms(phone, 'NO');
    await waitUntil(() =>
      expect(hook.getEvents('text.settled')).toMatchObject([{ confirmed: false, status: 'no' }]),
    );
    expect((await owner.api(api.listDeliveries)).data).toHaveLength(1);
  });
});

describe('a delivery', () => {
  it('fails after MAX_ATTEMPTS, and can then be replayed', async () => {
    const hook = await startReceiver(IDLE_SUBSCRIPTION);
    hook.respondWith(500);
    let delivery = await hook.sendTest();
    const params = { id: delivery.id };
    // Later backoff intervals exceed the test timeout, so a replay triggers each further attempt.
    delivery = await waitForDelivery(delivery, ({ attempts }) => attempts.length >= 3);
    while (delivery.status === 'pending') {
      const before = delivery.attempts.length;
      await owner.api(api.replayDelivery, { params });
      delivery = await waitForDelivery(delivery, ({ attempts }) => attempts.length > before);
    }
    expect(delivery).toMatchObject({ status: 'failed', next_attempt_at: null });
    expect(hook.requests).toHaveLength(MAX_DELIVERY_ATTEMPTS);

    hook.respondWith(204);
    await Promise.all([1, 2, 3].map(() => owner.api(api.replayFailedDeliveries, hook)));
    expect((await waitForFinalStatus(delivery)).status).toBe('delivered');
    expect(hook.requests).toHaveLength(MAX_DELIVERY_ATTEMPTS + 1);
    await owner.api(api.replayDelivery, { params });
    expect((await waitForFinalStatus(delivery)).attempts).toHaveLength(MAX_DELIVERY_ATTEMPTS + 2);
    const sent = hook.requests.map(({ headers, body }) => `${headers['webhook-id']} ${body}`);
    expect(new Set(sent).size).toBe(1);
  });

  it("does not exhaust the worker's activity slots while a receiver hangs", async () => {
    const hook = await startReceiver(IDLE_SUBSCRIPTION);
    const pendingResponses: ServerResponse[] = [];
    hook.handler.respond = (response) => pendingResponses.push(response);
    const deliveries = await Promise.all(Array.from({ length: 18 }, hook.sendTest));
    await waitUntil(() => expect(pendingResponses.length).toBeGreaterThanOrEqual(16));
    await owner.startGoal('Book a table');
    expect(pendingResponses.filter((response) => !response.closed).length).toBeLessThanOrEqual(16);
    hook.respondWith(200);
    for (const response of pendingResponses) response.end();
    for (const delivery of deliveries)
      expect((await waitForFinalStatus(delivery)).status).toBe('delivered');
  });

  it("passes the docs' signature check, which refuses another secret's", async () => {
    const port = await findFreePort();
    const url = `http://127.0.0.1:${port}/ringfence`;
    const [right, wrong] = [
      await registerWebhook(url, IDLE_SUBSCRIPTION),
      await registerWebhook(url, IDLE_SUBSCRIPTION),
    ];
    const program = spawn(
      process.execPath,
      ['--input-type=module', '--eval', getPageCode('webhooks.md', 'js')],
      { cwd: resolvePackagePath('.'), env: { PORT: String(port), WEBHOOK_SECRET: right.secret } },
    );
    onTestFinished(() => void program.kill());
    let printed = '';
    program.stdout.on('data', (chunk) => (printed += chunk));
    await waitUntil(() => fetch(url));

    const accepted = await waitForFinalStatus(await owner.api(api.testWebhook, right));
    await waitForDelivery(
      await owner.api(api.testWebhook, wrong),
      ({ attempts }) => attempts[0]?.response_status === 400,
    );
    expect(accepted.status).toBe('delivered');
    await waitUntil(() => expect(printed).toBe(`${accepted.id} webhook.test\n`));
  });
});

it('is tested and replayed from the command line', async () => {
  const hook = await startReceiver(IDLE_SUBSCRIPTION);
  const env = { RINGFENCE_URL: sandbox.url, RINGFENCE_API_KEY: sandbox.apiKey };
  hook.respondWith(410);
  const failedTest = await runCli(['webhooks', 'test', hook.params.id], { cwd, env });
  expect(failedTest).toMatchObject({
    code: 1,
    stdout: expect.stringMatching(/failed\n.*answered 410/),
  });
  hook.respondWith(200);
  expect(
    await runCli(['webhooks', 'replay', failedTest.stdout.split(' ')[0]!], { cwd, env }),
  ).toMatchObject({ code: 0, stdout: expect.stringContaining('Accepted with 200') });
});
