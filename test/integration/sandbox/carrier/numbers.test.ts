import { appendFileSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import {
  InboundCallForm,
  InboundSmsForm,
  SmsStatusForm,
} from '../../../../adapters/twilio/webhook-forms.js';
import { SPARE_NUMBERS } from '../../../../sandbox/carrier/index.js';
import { buildPhone } from '../../../support/callee-fixtures.js';
import { ACCOUNT, getUtterances, startCarrierHarness } from './harness.js';

/** Starts a harness with the webhook URLs of `ACCOUNT.fromNumber` set to the test application. */
async function startBoundHarness(options?: Parameters<typeof startCarrierHarness>[0]) {
  const harness = await startCarrierHarness(options);
  const originalSettings = (await harness.carrier.findNumber(ACCOUNT.fromNumber))!;
  await harness.carrier.updateNumber(originalSettings.sid, {
    voiceUrl: harness.buildUrl('answer'),
    smsUrl: harness.buildUrl('sms'),
    statusCallback: harness.buildUrl('status'),
  });
  const sendSms = (suffix: string, body = 'Hi') =>
    harness.carrier.sendSms({
      to: buildPhone(suffix),
      body,
      statusUrl: harness.buildUrl('sms-status'),
    });
  return {
    harness,
    originalSettings,
    sendSms,
    carrier: harness.carrier,
    fakeCarrier: harness.fakeCarrier,
  };
}

describe('SMS', () => {
  it.each([
    ['Is 3:30 PM right? Reply YES or NO.', 'YES'],
    ['Is 3:30 PM right? Reply YES 4821 to confirm.', 'YES 4821'],
  ])('"%s" is delivered to callee 0105, which replies %s', async (body, reply) => {
    const { harness, sendSms } = await startBoundHarness();
    await sendSms('0105', body);
    await expect
      .poll(() => harness.getWebhookForms('sms').map((form) => InboundSmsForm.parse(form)))
      .toMatchObject([{ From: buildPhone('0105'), Body: reply }]);
    expect(harness.getWebhookForms('sms-status').map((form) => form.MessageStatus)).toEqual([
      'sent',
      'delivered',
    ]);
  });

  it.each([
    ['sms_undelivered', 30003],
    ['landline', 30006],
  ] as const)('with fault %s fails with error code %i', async (type, errorCode) => {
    const { harness, carrier, fakeCarrier, sendSms } = await startBoundHarness();
    fakeCarrier.injectFault({ type });
    await sendSms('0105');
    await expect.poll(() => harness.getWebhookForms('sms-status')).toHaveLength(2);
    const { MessageSid, ErrorCode } = SmsStatusForm.parse(harness.getWebhookForms('sms-status')[1]);
    expect(ErrorCode).toBe(errorCode);
    expect(await carrier.fetchSms(MessageSid)).toEqual({ status: 'undelivered', errorCode });
  });

  it('is rejected between STOP and START', async () => {
    const { harness, fakeCarrier, sendSms } = await startBoundHarness();
    await fakeCarrier.simulateInboundSms(buildPhone('0100'), ' Stop ');
    expect(harness.getWebhookForms('sms')).toHaveLength(1);
    expect(await sendSms('0100')).toEqual({ outcome: 'rejected', code: 21610 });
    await fakeCarrier.simulateInboundSms(buildPhone('0100'), 'START');
    expect((await sendSms('0100')).outcome).toBe('accepted');
  });

  it('is rejected when too long, and unknown when the response is lost', async () => {
    const { fakeCarrier, sendSms } = await startBoundHarness();
    expect(await sendSms('0100', 'x'.repeat(1601))).toEqual({ outcome: 'rejected', code: 21617 });
    fakeCarrier.injectFault({ type: 'accept_then_reset', on: 'messages' });
    expect(await sendSms('0100')).toEqual({ outcome: 'unknown' });
    expect(fakeCarrier.listMessages()).toHaveLength(1);
  });
});

describe('the account and its numbers', () => {
  it('checks credentials', async () => {
    const { carrier } = await startCarrierHarness();
    expect(await carrier.fetchAccount()).toEqual({ status: 'active', type: 'full' });
  });

  it('finds a number only by exact match', async () => {
    const { carrier } = await startCarrierHarness();
    expect((await carrier.findNumber(SPARE_NUMBERS[0]))?.phoneNumber).toBe(SPARE_NUMBERS[0]);
    expect(await carrier.findNumber('+1202555')).toBeNull();
  });

  it('restores earlier settings exactly', async () => {
    const { harness, carrier, originalSettings } = await startBoundHarness();
    expect((await carrier.findNumber(ACCOUNT.fromNumber))?.voiceUrl).toBe(
      harness.buildUrl('answer'),
    );
    await carrier.updateNumber(originalSettings.sid, originalSettings);
    expect(await carrier.findNumber(ACCOUNT.fromNumber)).toEqual(originalSettings);
  });

  it('leaves settings unchanged with number_update_fails and number_update_ignored', async () => {
    const { harness, carrier, fakeCarrier, originalSettings } = await startBoundHarness();
    fakeCarrier.injectFault({ type: 'number_update_fails' });
    fakeCarrier.injectFault({ type: 'number_update_ignored' });
    await expect(
      carrier.updateNumber(originalSettings.sid, originalSettings),
    ).rejects.toMatchObject({ status: 500 });
    await carrier.updateNumber(originalSettings.sid, originalSettings);
    expect((await carrier.findNumber(ACCOUNT.fromNumber))?.voiceUrl).toBe(
      harness.buildUrl('answer'),
    );
  });

  it('persists calls and settings across a restart, even after a partial write', async () => {
    const directory = mkdtempSync(join(tmpdir(), 'carrier-'));
    onTestFinished(() => rmSync(directory, { recursive: true }));
    const callLogFile = join(directory, 'ledger.jsonl');
    const { harness, fakeCarrier } = await startBoundHarness({ callLogFile });
    await harness.runCall('0123');
    fakeCarrier.injectFault({ type: 'hold_in_queue' });
    const { sid } = await harness.dialNumber('0100');
    appendFileSync(callLogFile, '{"call":{"si');

    // Leave the first carrier open, to simulate a process that was killed without cleanup.
    const restartedHarness = await startCarrierHarness({ callLogFile });
    expect((await restartedHarness.carrier.fetchCall(sid))?.status).toBe('completed');
    expect((await restartedHarness.carrier.findNumber(ACCOUNT.fromNumber))?.smsUrl).toBe(
      harness.buildUrl('sms'),
    );
    expect((await restartedHarness.runCall('0123')).status).toBe('completed');
  });
});

describe('an inbound call', () => {
  it('speaks one line per turn, and hangs up after the last reply', async () => {
    const { harness, fakeCarrier } = await startBoundHarness();
    harness.script = ['How can I help?', 'Three days.', 'Yes, in 30 days.'];
    const call = await fakeCarrier.simulateInboundCall({
      from: buildPhone('0160'),
      lines: ['How long is shipping?', 'Can I return it?'],
    });
    expect(getUtterances('callee', call)).toEqual([
      'Hello?',
      'How long is shipping?',
      'Can I return it?',
    ]);
    expect(call).toMatchObject({ direction: 'inbound', status: 'completed', endedBy: 'callee' });
    expect(InboundCallForm.parse(harness.getWebhookForms('answer')[0])).toMatchObject({
      From: buildPhone('0160'),
      CallStatus: 'ringing',
    });
    expect(harness.getWebhookForms('status')).toMatchObject([{ CallStatus: 'completed' }]);
  });

  it('uses the fallback URL, and can be rejected unanswered', async () => {
    const { harness, carrier, fakeCarrier, originalSettings } = await startBoundHarness();
    await carrier.updateNumber(originalSettings.sid, {
      voiceFallbackUrl: harness.buildUrl('fallback'),
    });
    harness.replies.answer = () => 500;
    harness.replies.fallback = () => '<Response><Reject reason="busy"/></Response>';
    expect(await fakeCarrier.simulateInboundCall({ from: buildPhone('0100') })).toMatchObject({
      status: 'busy',
      durationSeconds: 0,
    });
  });

  it('does not request the voice URL of a number with a trunkSid', async () => {
    const { harness, carrier, fakeCarrier, originalSettings } = await startBoundHarness();
    await carrier.updateNumber(originalSettings.sid, { trunkSid: `TK${'a'.repeat(32)}` });
    expect((await fakeCarrier.simulateInboundCall({ from: buildPhone('0100') })).status).toBe(
      'failed',
    );
    expect(harness.getWebhookForms('answer')).toEqual([]);
  });
});

describe('the HTTP control routes', () => {
  it('require the account credentials, set x-stand-in, and invoke the controls', async () => {
    const { harness, fakeCarrier, sendSms } = await startBoundHarness();
    const authorization = `Basic ${btoa(`${ACCOUNT.accountSid}:${ACCOUNT.authToken}`)}`;
    const requestControl = (path: string, body?: object) =>
      fetch(`${fakeCarrier.url}/sandbox/${path}`, {
        method: body ? 'POST' : 'GET',
        headers: { authorization, 'content-type': 'application/json' },
        body: JSON.stringify(body),
      });

    const unauthorizedResponse = await fetch(`${fakeCarrier.url}/sandbox/calls`);
    expect([unauthorizedResponse.status, unauthorizedResponse.headers.get('x-stand-in')]).toEqual([
      401,
      'carrier',
    ]);
    expect((await requestControl('faults', { type: 'gremlins' })).status).toBe(400);
    await requestControl('faults', { type: 'rate_limit', on: 'messages' });
    expect(await sendSms('0100')).toEqual({ outcome: 'unsent' });
    await requestControl('text-from', { from: buildPhone('0100'), body: 'Hi' });
    expect(harness.getWebhookForms('sms')).toMatchObject([{ Body: 'Hi' }]);
    const call: unknown = await (
      await requestControl('ring-in', { from: buildPhone('0160'), character: buildPhone('0101') })
    ).json();
    expect(await (await requestControl('calls')).json()).toEqual([call]);
  });
});
