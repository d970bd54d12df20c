import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import express, { type ErrorRequestHandler, type RequestHandler } from 'express';
import * as z from 'zod';
import { getSimulatedCallee } from '../callees/index.js';
import { CallLog, generateSid, type LoggedCall } from './call-log.js';
import { FakeCarrierError, type CarrierContext } from './context.js';
import { createCarrierControls, createControlRouter, type CarrierControls } from './controls.js';
import { FaultInjector } from './faults.js';
import { createRestRouter } from './rest-router.js';
import { FakeSmsService } from './sms.js';
import { WebhookClient } from './webhook-client.js';

export type { InboundCallOptions } from './controls.js';
export type { CarrierFault } from './faults.js';
export type { LoggedCall, LoggedMessage, LoggedUtterance } from './call-log.js';

/** Numbers that the account owns in addition to `fromNumber`, for hotlines. */
export const SPARE_NUMBERS = ['+12025550197', '+12025550198'] as const;

export interface FakeCarrierOptions {
  accountSid: string;
  authToken: string;
  fromNumber: string;
  port?: number;
  /** Path of the file that persists calls, messages and number settings across restarts. */
  callLogFile?: string;
  /** Its host is the only non-loopback destination allowed for webhooks and WebSockets. */
  publicUrl?: string;
}

type CallListener = (call: LoggedCall) => unknown;

export interface FakeCarrier extends CarrierControls {
  url: string;
  /**
   * Runs `listener` after a call creation request is accepted. The HTTP response waits for the
   * listener; the call does not. Returns an unsubscribe function.
   */
  onCall(listener: CallListener): () => void;
  close(): Promise<void>;
}

export async function startFakeCarrier(options: FakeCarrierOptions): Promise<FakeCarrier> {
  const { accountSid, fromNumber } = options;
  const callLog = new CallLog(options.callLogFile);
  for (const phone of [fromNumber, ...SPARE_NUMBERS])
    if (!callLog.findNumber(phone))
      callLog.saveEntry({ number: { sid: generateSid('PN'), phone, settings: {} } });

  const faults = new FaultInjector();
  const listeners = new Set<CallListener>();
  const context: CarrierContext = {
    accountSid,
    callLog,
    faults,
    webhooks: new WebhookClient(options, faults),
    liveCalls: new Map(),
    calleeOverrides: new Map(),
    getCallee: (phone) => context.calleeOverrides.get(phone) ?? getSimulatedCallee(phone),
  };
  const sms = new FakeSmsService(context);
  const controls = createCarrierControls(context, sms, fromNumber);
  const notifyCallListeners = async (call: LoggedCall): Promise<void> => {
    for (const listener of listeners) await listener(call);
  };

  const accountPath = `/2010-04-01/Accounts/${accountSid}`;
  const app = express()
    .disable('etag')
    .use(createAuthMiddleware(options))
    .get(`${accountPath}.json`, (_, response) =>
      response.json({ sid: accountSid, friendly_name: 'Stand-in', status: 'active', type: 'Full' }),
    )
    .use(accountPath, express.urlencoded(), createRestRouter(context, sms, notifyCallListeners))
    .use('/sandbox', createControlRouter(controls))
    .use(() => {
      throw new FakeCarrierError(20404, 'The requested resource was not found', 404);
    })
    .use(sendError);
  const server = createServer(app).listen(options.port ?? 0, '127.0.0.1');
  await once(server, 'listening');

  return {
    ...controls,
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    onCall(listener) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
    async close() {
      const closed = new Promise((resolve) => server.close(resolve));
      server.closeAllConnections();
      context.webhooks.close();
      const calls = [...context.liveCalls.values()];
      for (const call of calls) call.endWithStatus('completed', 'carrier');
      faults.clearFaults();
      await Promise.all([closed, sms.waitForDeliveries(), ...calls.map((call) => call.completion)]);
    },
  };
}

function createAuthMiddleware({ accountSid, authToken }: FakeCarrierOptions): RequestHandler {
  const expected = `Basic ${Buffer.from(`${accountSid}:${authToken}`).toString('base64')}`;
  return (request, response, next) => {
    response.set('x-stand-in', 'carrier');
    if (request.headers.authorization !== expected)
      throw new FakeCarrierError(20003, 'Authenticate', 401);
    next();
  };
}

const sendError: ErrorRequestHandler = (error: Error & { status?: number }, _, response, next) => {
  if (response.headersSent) return next(error);
  const isInvalid = error instanceof z.ZodError;
  const status = isInvalid ? 400 : (error.status ?? 500);
  const code = error instanceof FakeCarrierError ? error.code : status < 500 ? 20001 : 20500;
  const message = isInvalid ? z.prettifyError(error) : error.message;
  response
    .status(status)
    .json({ code, message, more_info: `https://www.twilio.com/docs/errors/${code}`, status });
};
