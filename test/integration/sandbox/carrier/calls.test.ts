import { describe, expect, it, vi } from 'vitest';
import { createTwilioClient, type TwilioSendResult } from '../../../../adapters/twilio/client.js';
import {
  DetectionForm,
  RelayActionForm,
  StatusForm,
} from '../../../../adapters/twilio/webhook-forms.js';
import type { CarrierFault } from '../../../../sandbox/carrier/index.js';
import { BOOKING_REQUEST, buildPhone, buildReadBack } from '../../../support/callee-fixtures.js';
import { ACCOUNT, getUtterances, startCarrierHarness } from './harness.js';

describe('an outbound call', () => {
  it('completes a booking, and signs every webhook', async () => {
    const harness = await startCarrierHarness();
    const call = await harness.runCall('0100', BOOKING_REQUEST, buildReadBack('7:00 PM'));

    expect(getUtterances('callee', call)).toEqual([
      'Hello?',
      'Yes, that works.',
      "Yes, that's right.",
    ]);
    expect(call).toMatchObject({
      booked: { time: '19:00' },
      endedBy: 'agent',
      errors: [],
      recorded: false,
    });
    expect(harness.frames[0]).toEqual({
      type: 'setup',
      callSid: call.sid,
      accountSid: ACCOUNT.accountSid,
      parameters: { run: 'r&1' },
    });
    expect(harness.getWebhookForms('status').map((form) => StatusForm.parse(form))).toMatchObject(
      ['initiated', 'ringing', 'in-progress', 'completed'].map((CallStatus, SequenceNumber) => ({
        CallStatus,
        SequenceNumber,
      })),
    );
    expect(DetectionForm.parse(harness.getWebhookForms('detection')[0]).AnsweredBy).toBe('human');
    expect(RelayActionForm.parse(harness.getWebhookForms('action')[0])).toMatchObject({
      SessionStatus: 'ended',
      HandoffData: 'hang_up',
    });
    expect(await harness.carrier.fetchCall(call.sid)).toEqual({
      sid: call.sid,
      status: 'completed',
      createdAt: new Date(call.createdAt.replace(/\.\d+/, '')),
      durationSeconds: call.durationSeconds,
      answeredBy: 'human',
    });
  });

  it('is offered 8 pm by the restaurant that is full at 7', async () => {
    const harness = await startCarrierHarness();
    const call = await harness.runCall('0101', BOOKING_REQUEST, buildReadBack('8:00 PM'));
    expect(getUtterances('callee', call)[1]).toBe(
      "I'm sorry. 7 PM is full, but we have a table at 8 PM.",
    );
    expect(call.booked?.time).toBe('20:00');
  });
});

describe('a call that no person answers', () => {
  it.each([
    ['0102', 'no-answer', true],
    ['0103', 'busy', false],
    ['0127', 'failed', false],
  ])('to %s ends with status %s without requesting TwiML', async (suffix, status, rang) => {
    const harness = await startCarrierHarness();
    expect(await harness.runCall(suffix)).toMatchObject({ status, rang, durationSeconds: 0 });
    expect(harness.getWebhookForms('answer')).toEqual([]);
  });

  it('is answered on the second attempt by callee 0123', async () => {
    const harness = await startCarrierHarness();
    expect((await harness.runCall('0123')).status).toBe('no-answer');
    expect((await harness.runCall('0123')).status).toBe('completed');
  });

  it('has status completed for voicemail, and detection reports a machine', async () => {
    const harness = await startCarrierHarness();
    expect((await harness.runCall('0104')).status).toBe('completed');
    await expect
      .poll(() => harness.getWebhookForms('detection'))
      .toMatchObject([{ AnsweredBy: 'machine_end_beep' }]);
  });
});

describe('the outcome of a dial', () => {
  it.each<[CarrierFault, TwilioSendResult, number]>([
    [{ type: 'accept_then_reset' }, { outcome: 'unknown' }, 1],
    [{ type: 'accept_then_500' }, { outcome: 'unknown' }, 1],
    [{ type: 'server_error' }, { outcome: 'unknown' }, 0],
    [{ type: 'rate_limit' }, { outcome: 'unsent' }, 0],
    [{ type: 'reject', code: 21215 }, { outcome: 'rejected', code: 21215 }, 0],
  ])(
    'with fault %j is %j, and is not retried',
    async (fault, expectedResult, expectedCallCount) => {
      const { fakeCarrier, carrier, buildDialRequest } = await startCarrierHarness();
      const since = new Date();
      fakeCarrier.injectFault(fault);
      expect(await carrier.dial(buildDialRequest(buildPhone('0100')))).toEqual(expectedResult);
      expect(await carrier.listCallsTo(buildPhone('0100'), since)).toHaveLength(expectedCallCount);
    },
  );

  it('is unknown when the carrier accepts the request and the response times out', async () => {
    const { fakeCarrier, buildDialRequest } = await startCarrierHarness();
    fakeCarrier.injectFault({ type: 'accept_then_hang' });
    const shortTimeoutCarrier = createTwilioClient({
      ...ACCOUNT,
      baseUrl: fakeCarrier.url,
      timeoutMs: 1000,
    });
    expect(await shortTimeoutCarrier.dial(buildDialRequest(buildPhone('0100')))).toEqual({
      outcome: 'unknown',
    });
    await expect.poll(() => fakeCarrier.listCalls()).toHaveLength(1);
  });

  it('is unsent when the connection is refused', async () => {
    const { fakeCarrier, carrier, buildDialRequest } = await startCarrierHarness();
    await fakeCarrier.close();
    expect(await carrier.dial(buildDialRequest(buildPhone('0100')))).toEqual({ outcome: 'unsent' });
  });

  it.each([
    [{}, { to: '+1202555' }, 21211],
    [{}, { to: '+15005550004' }, 21216],
    [{}, { answerUrl: 'not a url' }, 21205],
    [{ fromNumber: buildPhone('0150') }, {}, 21210],
    [{ authToken: 'wrong' }, {}, 20003],
  ])(
    'is a rejection with account %j and request %j',
    async (accountOverrides, requestOverrides, code) => {
      const { fakeCarrier, buildDialRequest } = await startCarrierHarness();
      const carrier = createTwilioClient({
        ...ACCOUNT,
        ...accountOverrides,
        baseUrl: fakeCarrier.url,
      });
      expect(
        await carrier.dial({ ...buildDialRequest(buildPhone('0100')), ...requestOverrides }),
      ).toEqual({
        outcome: 'rejected',
        code,
      });
      expect(fakeCarrier.listCalls()).toEqual([]);
    },
  );

  it('is returned after the onCall listener resolves, without blocking the call', async () => {
    const harness = await startCarrierHarness();
    harness.fakeCarrier.onCall((call) => vi.waitUntil(() => call.endedAt, { timeout: 60_000 }));
    expect((await harness.dialNumber('0102')).status).toBe('no-answer');
  });
});

describe('finding and ending calls', () => {
  it('filters calls by recipient and start time, and omits them during list_lag', async () => {
    const { fakeCarrier, carrier, dialNumber } = await startCarrierHarness();
    const since = new Date();
    fakeCarrier.injectFault({ type: 'list_lag' });
    const { sid } = await dialNumber('0102');
    await dialNumber('0103');
    expect(await carrier.listCallsTo(buildPhone('0102'), since)).toEqual([]);
    fakeCarrier.clearFaults();
    expect(await carrier.listCallsTo(buildPhone('0102'), since)).toMatchObject([{ sid }]);
    expect(await carrier.listCallsTo(buildPhone('0102'), new Date(Date.now() + 60_000))).toEqual(
      [],
    );
    expect(await carrier.fetchCall(`CA${'0'.repeat(32)}`)).toBeNull();
  });

  it('paginates the call list', async () => {
    const { fakeCarrier, carrier, dialNumber } = await startCarrierHarness();
    fakeCarrier.injectFault({ type: 'hold_in_queue', times: 'always' });
    for (let i = 0; i < 260; i++) await dialNumber('0103');
    const listedCalls = await carrier.listCallsTo(buildPhone('0103'), new Date(0));
    expect(listedCalls.map(({ sid }) => sid).reverse()).toEqual(
      fakeCarrier.listCalls().map(({ sid }) => sid),
    );
  });

  it.each([
    ['hold_in_queue', 'queued', false],
    ['keep_ringing', 'ringing', true],
  ] as const)('cancels a call held by fault %s', async (type, status, rang) => {
    const harness = await startCarrierHarness();
    harness.fakeCarrier.injectFault({ type });
    const call = await harness.dialNumber('0100');
    await expect.poll(() => call.status).toBe(status);
    await harness.carrier.endCall(call.sid, status);
    await expect.poll(() => harness.getWebhookForms('status').at(-1)?.CallStatus).toBe('canceled');
    expect(call).toMatchObject({ rang, speech: [] });
  });

  it('ends an answered call given a stale status, and ignores a second endCall', async () => {
    const harness = await startCarrierHarness();
    const call = await harness.dialNumber('0115');
    await expect.poll(() => harness.frames).toHaveLength(1);
    await harness.carrier.endCall(call.sid, 'ringing');
    await harness.carrier.endCall(call.sid, 'in-progress');
    expect(call).toMatchObject({ status: 'completed', endedBy: 'api' });
    await expect
      .poll(() => harness.getWebhookForms('action'))
      .toMatchObject([{ SessionStatus: 'completed' }]);
  });

  it('ends a call at its time limit', async () => {
    const { fakeCarrier, carrier, buildDialRequest } = await startCarrierHarness();
    await carrier.dial({ ...buildDialRequest(buildPhone('0115')), timeLimitSeconds: 1 });
    await expect
      .poll(() => fakeCarrier.listCalls())
      .toMatchObject([{ status: 'completed', endedBy: 'carrier' }]);
  });
});
