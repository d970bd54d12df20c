import twilio from 'twilio';
import { describe, expect, it } from 'vitest';
import { FaultInjector } from '../../../../sandbox/carrier/faults.js';
import { WebhookClient } from '../../../../sandbox/carrier/webhook-client.js';
import { buildPhone } from '../../../support/callee-fixtures.js';
import { ACCOUNT, startCarrierHarness } from './harness.js';

describe('webhooks', () => {
  it('fail signature validation when unsigned, altered or signed for another URL', async () => {
    const { carrier, buildUrl } = await startCarrierHarness();
    const form = { CallSid: 'CA1', Body: 'é & ü' };
    const signature = new WebhookClient(ACCOUNT, new FaultInjector()).computeSignature(
      buildUrl('status'),
      form,
    );
    expect(carrier.isSigned(buildUrl('status'), signature, form)).toBe(true);
    expect(carrier.isSigned(buildUrl('status'), undefined, form)).toBe(false);
    expect(carrier.isSigned(buildUrl('status'), signature, { ...form, CallSid: 'CA2' })).toBe(
      false,
    );
    expect(carrier.isSigned(buildUrl('answer'), signature, form)).toBe(false);
  });

  it('are retried after a 5xx only if the URL fragment enables retries', async () => {
    const harness = await startCarrierHarness();
    harness.replies.answer = () =>
      harness.getWebhookForms('answer').length < 3 ? 503 : harness.buildTestRelayTwiml();
    expect((await harness.runCall('0100')).speech).not.toEqual([]);

    harness.replies.plain = () => 503;
    const client = twilio(ACCOUNT.accountSid, ACCOUNT.authToken, { region: '', edge: '' });
    client.api.baseUrl = harness.fakeCarrier.url;
    await client.calls.create({
      to: buildPhone('0100'),
      from: ACCOUNT.fromNumber,
      url: harness.buildUrl('plain'),
    });
    await expect.poll(() => harness.fakeCarrier.listCalls()[1]?.status).toBe('completed');
    expect(harness.getWebhookForms('plain')).toHaveLength(1);
  });

  it('are dropped by lose_webhook and duplicated by repeat_webhook', async () => {
    const harness = await startCarrierHarness();
    harness.fakeCarrier.injectFault({ type: 'lose_webhook', webhooks: ['status'] });
    harness.fakeCarrier.injectFault({ type: 'repeat_webhook', webhooks: ['status'] });
    await harness.runCall('0102');
    expect(harness.getWebhookForms('status').map((form) => form.SequenceNumber)).toEqual([
      '1',
      '1',
      '2',
    ]);
    expect(harness.fakeCarrier.getFaultCounts()).toEqual({ lose_webhook: 1, repeat_webhook: 1 });
  });

  it('are delivered out of order with reorder_webhook', async () => {
    const harness = await startCarrierHarness();
    harness.fakeCarrier.injectFault({ type: 'reorder_webhook' });
    await harness.runCall('0103');
    await expect
      .poll(() => harness.getWebhookForms('status').map((form) => form.CallStatus))
      .toEqual(['busy', 'initiated']);
  });

  it('are allowed only to loopback hosts and the publicUrl host', () => {
    const webhooks = new WebhookClient(
      { ...ACCOUNT, publicUrl: 'https://ours.example' },
      new FaultInjector(),
    );
    const allowedUrls = [
      'http://127.0.0.1:1/',
      'ws://localhost/',
      'http://[::1]/',
      'wss://ours.example/r',
    ];
    const blockedUrls = [
      'https://other.example/',
      'http://127.0.0.1.example/',
      'https://ours.example:8/',
      '',
    ];
    expect(
      [...allowedUrls, ...blockedUrls].filter((buildUrl) => webhooks.isAllowedUrl(buildUrl)),
    ).toEqual(allowedUrls);
  });
});
