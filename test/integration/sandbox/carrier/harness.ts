import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import express from 'express';
import { expect, onTestFinished } from 'vitest';
import { WebSocketServer, type WebSocket } from 'ws';
import { createTwilioClient } from '../../../../adapters/twilio/client.js';
import {
  parseRelayFrame,
  serializeRelayFrame,
  type RelayMessage,
} from '../../../../adapters/twilio/relay-frames.js';
import {
  buildEmptyReplyTwiml,
  buildHangUpTwiml,
  buildRelayTwiml,
} from '../../../../adapters/twilio/twiml.js';
import type { RunSpec } from '../../../../domain/run-specs/run-spec.js';
import type { VoiceAction } from '../../../../ports/voice-transport.js';
import {
  startFakeCarrier,
  type FakeCarrierOptions,
  type LoggedCall,
} from '../../../../sandbox/carrier/index.js';
import { buildPhone } from '../../../support/callee-fixtures.js';

export const ACCOUNT = {
  accountSid: `AC${'1'.repeat(32)}`,
  authToken: 'token',
  fromNumber: '+12025550199',
};
export const SPEC = { language: 'en-US', voice: { record: false } } as RunSpec;

type Form = Record<string, string>;

/** Starts a `FakeCarrier`, the real adapter, and a minimal application that verifies signatures. */
export async function startCarrierHarness(options: Partial<FakeCarrierOptions> = {}) {
  const fakeCarrier = await startFakeCarrier({ ...ACCOUNT, ...options });
  const carrier = createTwilioClient({ ...ACCOUNT, baseUrl: fakeCarrier.url });
  const app = express().use(express.urlencoded());
  const server = createServer(app).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const host = `127.0.0.1:${(server.address() as AddressInfo).port}`;
  const buildUrl = (path: string) => `http://${host}/${path}?token=a%20b&n=1`;
  const buildTestRelayTwiml = (spec = SPEC) =>
    buildRelayTwiml({
      socketUrl: `ws://${host}/relay`,
      actionUrl: buildUrl('action'),
      spec,
      parameters: { run: 'r&1' },
    });

  const receivedWebhooks: { path: string; form: Form }[] = [];
  const harness = {
    fakeCarrier,
    carrier,
    buildUrl,
    buildTestRelayTwiml,
    frames: [] as RelayMessage[],
    /**
     * The agent sends one item after each final callee utterance, and hangs up when none remain.
     */
    script: [] as (string | VoiceAction)[],
    /** Webhook handlers by path. Each returns TwiML or an HTTP status code. */
    replies: {
      answer: () => buildTestRelayTwiml(),
      action: () => buildHangUpTwiml(),
      sms: () => buildEmptyReplyTwiml(),
    } as Record<string, (form: Form) => string | number>,
    onFrame(frame: RelayMessage, socket: WebSocket) {
      if (frame.type !== 'event' || frame.event.type !== 'heard' || !frame.event.final) return;
      const line = harness.script.shift() ?? { type: 'hang_up' };
      if (typeof line !== 'string') return socket.send(serializeRelayFrame(line));
      for (const token of [...line.split(/(?<= )/), ''])
        socket.send(serializeRelayFrame({ type: 'say', token, last: !token, interruptible: true }));
    },
    getWebhookForms: (path: string) =>
      receivedWebhooks.filter((webhook) => webhook.path === path).map(({ form }) => form),
    buildDialRequest: (to: string) => ({
      to,
      answerUrl: buildUrl('answer'),
      statusUrl: buildUrl('status'),
      detectionUrl: buildUrl('detection'),
      timeLimitSeconds: 600,
    }),
    async dialNumber(suffix: string): Promise<LoggedCall> {
      const result = await carrier.dial(harness.buildDialRequest(buildPhone(suffix)));
      if (result.outcome !== 'accepted')
        throw new Error(
          `Dial to ${buildPhone(suffix)}: expected outcome accepted, got ${result.outcome}`,
        );
      return fakeCarrier.listCalls().find(({ sid }) => sid === result.sid)!;
    },
    /** Dials, and waits for the final status callback. */
    async runCall(suffix: string, ...script: (string | VoiceAction)[]): Promise<LoggedCall> {
      harness.script = script;
      const call = await harness.dialNumber(suffix);
      await expect
        .poll(
          () =>
            harness
              .getWebhookForms('status')
              .some((form) => form.CallSid === call.sid && form.CallDuration),
          { interval: 5 },
        )
        .toBe(true);
      return call;
    },
  };

  app.post('/:path', (request, response) => {
    const form = { ...request.body } as Form;
    if (
      !carrier.isSigned(
        `http://${host}${request.originalUrl}`,
        request.get('x-twilio-signature'),
        form,
      )
    )
      return response.sendStatus(403);
    receivedWebhooks.push({ path: request.params.path, form });
    const reply = harness.replies[request.params.path]?.(form) ?? 204;
    return typeof reply === 'number'
      ? response.sendStatus(reply)
      : response.type('xml').send(reply);
  });
  new WebSocketServer({ server }).on('connection', (socket, request) => {
    if (
      !carrier.isSigned(
        `ws://${host}${request.url}`,
        request.headers['x-twilio-signature'] as string,
      )
    )
      return socket.terminate();
    socket.on('message', (data) => {
      const frame = parseRelayFrame(String(data));
      if (!frame) throw new Error(`Invalid relay frame: ${String(data)}`);
      harness.frames.push(frame);
      harness.onFrame(frame, socket);
    });
  });

  onTestFinished(async () => {
    await fakeCarrier.close();
    server.close();
    server.closeAllConnections();
  });
  return harness;
}

export const getUtterances = (speaker: 'agent' | 'callee', call: LoggedCall) =>
  call.speech.filter((speech) => speech.speaker === speaker).map(({ said }) => said);
