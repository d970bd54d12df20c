import { fork } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import axios from 'axios';
import { createTwilioClient } from '../../adapters/twilio/client.js';
import { configureSmsWebhook } from '../../bootstrap/providers.js';
import type { Teardown } from '../../bootstrap/teardown.js';
import type { CarrierFault, LoggedCall, LoggedMessage } from '../../sandbox/carrier/index.js';

export interface CarrierLog {
  calls: LoggedCall[];
  messages: LoggedMessage[];
}

export interface FakeProviders {
  /** Environment variables that point a replica at the fake providers. */
  env: Record<string, string>;
  /** Makes `phone` behave like the sandbox character at +1 202 555 `character`. */
  assignCharacter(phone: string, character: string): Promise<void>;
  /** Calls `fromNumber` and speaks one of `lines` per turn. Resolves when the call ends. */
  placeInboundCall(from: string, lines: string[]): Promise<void>;
  injectFaults(seed: number): Promise<void>;
  fetchFaultCounts(): Promise<object>;
  fetchCarrierLog(): Promise<CarrierLog>;
}

/**
 * Faults that match the same request are sampled in order; this keeps the last one's effective rate
 * over 2%.
 */
export const FAULT_RATE = 0.025;
/** The fake model divides one rate among 429, 500, a truncated stream and malformed output. */
const MODEL_FAULT_TYPE_COUNT = 4;

const REQUEST_FAULTS = [
  'accept_then_hang',
  'accept_then_reset',
  'accept_then_500',
  'rate_limit',
  'server_error',
] as const;
const NOTIFICATION_WEBHOOKS = ['status', 'detection', 'sms_status', 'inbound_sms'] as const;

const CARRIER_FAULTS: CarrierFault[] = [
  ...(['calls', 'messages', 'reads'] as const).flatMap((on) =>
    REQUEST_FAULTS.map((type) => ({ type, on })),
  ),
  // Excludes the TwiML webhooks: losing one only fails the call, which tests nothing.
  { type: 'lose_webhook', webhooks: [...NOTIFICATION_WEBHOOKS] },
  { type: 'repeat_webhook', webhooks: [...NOTIFICATION_WEBHOOKS, 'answer', 'action'] },
  { type: 'reorder_webhook', webhooks: [...NOTIFICATION_WEBHOOKS, 'answer', 'action'] },
  { type: 'cut_socket' },
  { type: 'list_lag', ms: 3000 },
];

export async function forkFakeProviders(
  publicUrl: string,
  teardown: Teardown,
): Promise<FakeProviders> {
  const account = {
    accountSid: `AC${'0'.repeat(32)}`,
    authToken: randomBytes(16).toString('hex'),
    fromNumber: '+12025550199',
  };
  const child = fork(
    new URL('fake-providers-process.ts', import.meta.url),
    [JSON.stringify(account)],
    {
      execArgv: ['--import', import.meta.resolve('tsx')],
    },
  );
  teardown.add(() => child.kill('SIGKILL'));
  const readyMessage = await Promise.race([
    once(child, 'message'),
    once(child, 'exit').then(() => null),
  ]);
  if (!readyMessage)
    throw new Error(`The fake provider process exited during startup with code ${child.exitCode}.`);
  const { carrierUrl, modelUrl } = readyMessage[0] as { carrierUrl: string; modelUrl: string };
  await configureSmsWebhook(createTwilioClient({ ...account, baseUrl: carrierUrl }), publicUrl);

  const controlClient = axios.create({
    baseURL: `${carrierUrl}/sandbox`,
    auth: { username: account.accountSid, password: account.authToken },
    // A keep-alive connection can close mid-request, and these requests are not idempotent.
    headers: { connection: 'close' },
    proxy: false,
  });
  return {
    env: {
      ANTHROPIC_BASE_URL: modelUrl,
      TWILIO_BASE_URL: carrierUrl,
      TWILIO_ACCOUNT_SID: account.accountSid,
      TWILIO_AUTH_TOKEN: account.authToken,
      TWILIO_FROM_NUMBER: account.fromNumber,
    },
    assignCharacter: (phone, character) =>
      controlClient.post('/characters', { phone, character: `+1202555${character}` }),
    placeInboundCall: (from, lines) => controlClient.post('/ring-in', { from, lines }),
    async injectFaults(seed) {
      child.send({ rate: FAULT_RATE * MODEL_FAULT_TYPE_COUNT, seed });
      for (const [index, fault] of CARRIER_FAULTS.entries()) {
        const faultSeed = seed * CARRIER_FAULTS.length + index;
        await controlClient.post('/faults', { ...fault, rate: FAULT_RATE, seed: faultSeed });
      }
    },
    fetchFaultCounts: async () => (await controlClient.get<object>('/faults')).data,
    fetchCarrierLog: async () => ({
      calls: (await controlClient.get<LoggedCall[]>('/calls')).data,
      messages: (await controlClient.get<LoggedMessage[]>('/messages')).data,
    }),
  };
}
