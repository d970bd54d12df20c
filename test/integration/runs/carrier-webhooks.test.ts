import { once } from 'node:events';
import twilio from 'twilio';
import { describe, expect, it } from 'vitest';
import { WebSocket } from 'ws';
import { buildTableObjective, waitUntil } from '../../support/owner.js';
import { useSandbox, useSingleScenarioRehearsal } from '../../support/sandbox.js';

const { sandbox, owner, createCallee, getDials } = useSandbox({ timing: { pollIntervalMs: 300 } });
useSingleScenarioRehearsal(sandbox);

/**
 * Starts a call that keeps ringing, and returns the URL and form needed to send the carrier's
 * webhooks for it.
 */
async function startRingingCall() {
  const phone = createCallee();
  const goal = await owner.runGoalToApproval(buildTableObjective(phone));
  sandbox.carrier.injectFault({ type: 'keep_ringing', phone });
  await owner.submitDecision(goal);
  const { token, carrierCallId, id } = await waitUntil(async () => {
    const [run] = await sandbox.deps.store.runs.listInteractive(goal.id);
    expect(run?.carrierCallId).toBeTruthy();
    return run!;
  });
  const form = {
    AccountSid: sandbox.deps.twilio.accountSid,
    CallSid: carrierCallId!,
    From: '+12025550199',
    To: phone,
    CallStatus: 'completed',
  };
  return { id, goal, phone, form, base: `${sandbox.url}/twilio/runs/${token}` };
}

const signRequest = (
  url: string,
  form = {},
  token = sandbox.dataDirectory.read('sandbox-carrier-token')!,
) => twilio.getExpectedTwilioSignature(token, url, form);

const postForm = (url: string, form: Record<string, string>, signature?: string) =>
  fetch(url, {
    method: 'POST',
    body: new URLSearchParams(form),
    headers: signature ? { 'x-twilio-signature': signature } : {},
  });

describe("the carrier's webhooks", () => {
  it('are refused unless signed for this URL and this form', async () => {
    const { base, form } = await startRingingCall();
    for (const url of [
      ...['answer', 'status', 'detection', 'relay-ended', 'transfer-ended', 'text-status'].map(
        (name) => `${base}/${name}`,
      ),
      `${sandbox.url}/twilio/sms`,
    ]) {
      const forgeries = [
        undefined,
        signRequest(url, form, 'another token'),
        signRequest(url, { ...form, CallStatus: 'ringing' }),
        signRequest(`${url}x`, form),
      ];
      for (const signature of forgeries)
        expect((await postForm(url, form, signature)).status).toBe(403);
    }
  });

  it('are only a hint: a signed "completed" does not end a call that is still ringing', async () => {
    const { base, form, goal, phone } = await startRingingCall();
    const hint = { ...form, SequenceNumber: '9' };
    expect(
      (await postForm(`${base}/status`, hint, signRequest(`${base}/status`, hint))).status,
    ).toBe(204);
    sandbox.carrier.clearFaults();
    expect((await owner.waitUntilIdle(goal)).report?.status).toBe('complete');
    expect(getDials(phone)).toHaveLength(1);
  });

  it('about another call are refused, and such a call is hung up on', async () => {
    const { base, form } = await startRingingCall();
    const other = { ...form, CallSid: `CA${'f'.repeat(32)}` };
    expect(
      (await postForm(`${base}/status`, other, signRequest(`${base}/status`, other))).status,
    ).toBe(403);
    expect(
      await (await postForm(`${base}/answer`, other, signRequest(`${base}/answer`, other))).text(),
    ).toMatch(/<Response><Hangup\/>/);
  });

  it('cannot reopen a call that has ended', async () => {
    const { base, form, goal } = await startRingingCall();
    sandbox.carrier.clearFaults();
    await owner.waitUntilIdle(goal);
    expect(
      await (await postForm(`${base}/answer`, form, signRequest(`${base}/answer`, form))).text(),
    ).toMatch(/<Response><Hangup\/>/);
  });
});

describe('the relay socket', () => {
  const openSocket = async (url: string, signature: string) => {
    const socket = new WebSocket(url, { headers: { 'x-twilio-signature': signature } });
    await once(socket, 'open');
    return socket;
  };
  const sendSetup = (socket: WebSocket, { CallSid, AccountSid }: Record<string, string>) =>
    socket.send(JSON.stringify({ type: 'setup', callSid: CallSid, accountSid: AccountSid }));

  it('refuses an unsigned upgrade, another call, and a URL that has been used', async () => {
    const { base, form, id } = await startRingingCall();
    const url = `${base.replace('http', 'ws')}/relay/0`;
    await expect(openSocket(url, signRequest(url, {}, 'another token'))).rejects.toThrow('403');

    const mismatched = await openSocket(url, signRequest(url));
    sendSetup(mismatched, { ...form, CallSid: `CA${'f'.repeat(32)}` });
    expect((await once(mismatched, 'close'))[0]).toBe(1008);

    const genuine = await openSocket(url, signRequest(url));
    sendSetup(genuine, form);
    await waitUntil(async () =>
      expect((await sandbox.deps.store.runs.get(id)).answeredAt).not.toBeNull(),
    );
    await expect(openSocket(url, signRequest(url))).rejects.toThrow('403');
    genuine.close();
  });
});
