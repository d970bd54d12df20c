import { DateTime } from 'luxon';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { createApp } from '../../../api/app.js';
import { createSignInLink } from '../../../api/console/router.js';
import { revokeKey } from '../../../api/contract/accounts.js';
import { createClient } from '../../../api/contract/client.js';
import { CSRF_HEADER, dismissAlert, getInbox, getOverview } from '../../../api/contract/console.js';
import { issueApiKey, setOwnerKey } from '../../../services/accounts/api-keys.js';
import {
  SESSION_TTL_MS,
  SIGN_IN_LINK_TTL_MS,
} from '../../../services/accounts/console-sessions.js';
import { startLoopbackServer } from '../../support/loopback.js';
import { buildTableObjective, TIME_ZONE } from '../../support/owner.js';
import { useSandbox, useSingleScenarioRehearsal } from '../../support/sandbox.js';

const { sandbox, owner, createCallee, sendRequest, logs } = useSandbox();
useSingleScenarioRehearsal(sandbox);
const NO_KEY = { authorization: '' };

async function signIn(secret: string, headers: Record<string, string> = {}) {
  const response = await sendRequest(
    'POST',
    '/console/session',
    { secret },
    { ...NO_KEY, [CSRF_HEADER]: 'none', ...headers },
  );
  const setCookie = response.headers.get('set-cookie') ?? '';
  const browser = { ...NO_KEY, cookie: `theme=dark; ${setCookie.split(';')[0]}` };
  return {
    ...response,
    setCookie,
    browser,
    token: { [CSRF_HEADER]: response.body.session?.csrf_token },
  };
}
const getInboxStatus = async (browser: Record<string, string>) =>
  (await sendRequest('GET', '/v1/inbox', undefined, browser)).status;
const createLinkSecret = async () =>
  new URL(await createSignInLink(sandbox.url, sandbox.apiKey, sandbox.deps)).hash.slice(1);

describe('a session', () => {
  it('uses an HttpOnly, SameSite cookie that appears in no log', async () => {
    const { setCookie, text, browser } = await signIn(sandbox.apiKey);
    expect(setCookie).toMatch(/HttpOnly; SameSite=Strict/);
    expect((await signIn(sandbox.apiKey, { origin: 'https://calls.example' })).setCookie).toContain(
      'Secure',
    );
    expect(text + logs.join()).not.toContain(browser.cookie.split('=').at(-1));
    expect(await getInboxStatus(browser)).toBe(200);
  });

  it('rejects a write without its own CSRF token', async () => {
    const [mine, other] = [await signIn(sandbox.apiKey), await signIn(sandbox.apiKey)];
    const postConversation = async (token = {}) =>
      (
        await sendRequest(
          'POST',
          '/v1/conversations',
          { timezone: TIME_ZONE },
          { ...mine.browser, ...token },
        )
      ).status;
    expect([
      await postConversation(),
      await postConversation(other.token),
      await postConversation(mine.token),
    ]).toEqual([403, 403, 201]);
    expect((await signIn(sandbox.apiKey, { [CSRF_HEADER]: '' })).status).toBe(403);
  });

  it('works on another replica, and ends on both when signed out', async () => {
    const replica = await startLoopbackServer(createApp(sandbox.deps));
    onTestFinished(replica.close);
    const { browser, token } = await signIn(sandbox.apiKey);
    const getReplicaInbox = () => createClient(replica.url, browser)(getInbox);
    await expect(getReplicaInbox()).resolves.toMatchObject({ has_more: false });
    await sendRequest('DELETE', '/console/session', undefined, { ...browser, ...token });
    await expect(getReplicaInbox()).rejects.toMatchObject({ status: 401 });
  });

  it("has its key's scopes, and ends with its key", async () => {
    const { key, secret } = await issueApiKey(sandbox.deps, 'owner', 'writer', ['author']);
    const { browser, token } = await signIn(secret);
    expect(
      (await sendRequest('POST', '/v1/approvals/any', {}, { ...browser, ...token })).body.error
        .message,
    ).toContain('scope approve');
    await owner.api(revokeKey, { params: key });
    expect(await getInboxStatus(browser)).toBe(401);
    expect(
      (await signIn((await issueApiKey(sandbox.deps, 'owner', 'system', ['run'])).secret)).status,
    ).toBe(403);

    const ownerSession = await signIn(sandbox.apiKey);
    await setOwnerKey(sandbox.deps, 'rf_replaced');
    onTestFinished(() => setOwnerKey(sandbox.deps, sandbox.apiKey));
    expect(await getInboxStatus(ownerSession.browser)).toBe(401);
  });
});

describe('a sign-in link', () => {
  it('works once, even when opened twice at a time, and is itself no key or session', async () => {
    const secret = await createLinkSecret();
    expect(await getInboxStatus({ authorization: `Bearer ${secret}` })).toBe(401);
    expect(await getInboxStatus({ ...NO_KEY, cookie: `ringfence_session=${secret}` })).toBe(401);
    const both = await Promise.all([signIn(secret), signIn(secret)]);
    expect(both.map(({ status }) => status).sort()).toEqual([200, 401]);
  });
});

it('serves deep links under a strict policy, and leaves other paths to the API', async () => {
  const { text, headers } = await sendRequest('GET', '/goals/goal_1/script', undefined, NO_KEY);
  expect(text).toContain('id="root"');
  expect(headers.get('content-security-policy')).toContain("default-src 'none'");
  expect(headers.get('content-security-policy')).not.toMatch(/unsafe|upgrade|https:|data:/);
  const script = await sendRequest('GET', /src="(.+?)"/.exec(text)![1]!, undefined, NO_KEY);
  expect(script.headers.get('cache-control')).toContain('immutable');
  for (const path of ['/v1/nothing', '/assets/gone.js'])
    expect((await sendRequest('GET', path)).body.error.code).toBe('not_found');
});

it("counts each finished call once, and lists only the owner's pending items", async () => {
  const [booked, blocked, unanswered, asking, approving] = await Promise.all([
    owner.runGoalToCompletion(buildTableObjective(createCallee())),
    owner.runGoalToCompletion(`${buildTableObjective(createCallee('0105'))}. Do not text them.`),
    owner.runGoalToCompletion(buildTableObjective(createCallee('0102'))),
    owner.startGoal("Book a table at Luigi's"),
    owner.runGoalToApproval(buildTableObjective(createCallee())),
  ]);
  const { goals, runs } = await owner.api(getInbox);
  expect(goals.map(({ id }) => id).sort()).toEqual([unanswered.id, asking.id, approving.id].sort());
  expect(runs.map(({ goal_id }) => goal_id)).toEqual([blocked.id]);

  const { total, days } = await owner.api(getOverview, { query: { days: 7 } });
  expect(days).toHaveLength(7);
  expect(total).toMatchObject({
    calls: 3,
    outcomes: { answered: 2, no_answer: 1 },
    verified: 1,
    prevented: 1,
  });
  expect(total.slowest_latency_ms).toBeGreaterThanOrEqual(total.mean_latency_ms!);
  expect(total.spend_usd).toBeGreaterThan(booked.runs[0]!.cost_usd!);

  const { secret } = await issueApiKey(sandbox.deps, 'stranger', 'test', ['author']);
  const otherOwner = createClient(sandbox.url, { authorization: `Bearer ${secret}` });
  expect(await otherOwner(getInbox)).toMatchObject({ goals: [], runs: [] });
  expect((await otherOwner(getOverview)).total).toMatchObject({ calls: 0, spend_usd: 0 });
});

it("groups by the viewer's day, also in a time zone with a 45-minute offset", async () => {
  const { tallies } = sandbox.deps.store;
  const timezone = 'Asia/Kathmandu';
  const midnight = DateTime.now().setZone(timezone).minus({ days: 2 }).startOf('day');
  await tallies.addSpend('nepal', 1, midnight.minus(1).toJSDate());
  await tallies.addSpend('nepal', 2, midnight.toJSDate());
  const { secret } = await issueApiKey(sandbox.deps, 'nepal', 'test', ['author']);
  const viewer = createClient(sandbox.url, { authorization: `Bearer ${secret}` });
  const { days } = await viewer(getOverview, { query: { timezone } });
  expect(days.filter(({ spend_usd }) => spend_usd > 0)).toMatchObject([
    { day: midnight.minus(1).toISODate(), spend_usd: 1 },
    { day: midnight.toISODate(), spend_usd: 2 },
  ]);
});

it('keeps an emergency in the inbox until its own owner dismisses it', async () => {
  const { runs } = await owner.runGoalToCompletion(buildTableObjective(createCallee('0113')));
  const { alerts } = await owner.api(getInbox);
  expect(alerts).toMatchObject([{ run_id: runs[0]!.id, text: expect.stringMatching(/^Urgent/) }]);

  const params = { id: alerts[0]!.id };
  const { secret } = await issueApiKey(sandbox.deps, 'stranger', 'test', ['author']);
  const otherOwner = createClient(sandbox.url, { authorization: `Bearer ${secret}` });
  await expect(otherOwner(dismissAlert, { params })).rejects.toMatchObject({ status: 404 });
  await owner.api(dismissAlert, { params });
  expect((await owner.api(getInbox)).alerts).toEqual([]);
});

// Must run last, because it moves the clock of the whole sandbox.
it('expires links and sessions', async () => {
  const [secret, { browser }] = [await createLinkSecret(), await signIn(sandbox.apiKey)];
  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + SIGN_IN_LINK_TTL_MS });
  onTestFinished(() => void vi.useRealTimers());
  expect([(await signIn(secret)).status, await getInboxStatus(browser)]).toEqual([401, 200]);
  vi.setSystemTime(Date.now() + SESSION_TTL_MS);
  expect(await getInboxStatus(browser)).toBe(401);
});
