import { randomBytes } from 'node:crypto';
import { createAnthropicModel } from '../adapters/anthropic/language-model.js';
import { SMS_PATH } from '../adapters/twilio/callback-urls.js';
import { createTwilioClient, type TwilioClient } from '../adapters/twilio/client.js';
import type { LanguageModel } from '../ports/language-model.js';
import type { FakeCarrier } from '../sandbox/carrier/index.js';
import type { FakeModel } from '../sandbox/model/index.js';
import type { DataDirectory } from './data-directory.js';
import { isLoopback } from './mode.js';
import type { Settings } from './settings.js';
import type { Teardown } from './teardown.js';

const SANDBOX_ACCOUNT = `AC${'0'.repeat(32)}`;
const SANDBOX_NUMBER = '+12025550199';

/** Always uses the real SDK. Without an API key, its base URL is the fake model server. */
export async function connectClaude(
  settings: Settings,
  teardown: Teardown,
): Promise<{ model: LanguageModel; fakeModel?: FakeModel }> {
  const { ANTHROPIC_API_KEY: apiKey, ANTHROPIC_BASE_URL: baseUrl, models } = settings;
  if (apiKey || isLoopback(baseUrl))
    return { model: createAnthropicModel({ apiKey: apiKey ?? 'sandbox', baseUrl, models }) };
  const fakeModel = await (
    await import('../sandbox/model/index.js')
  ).startFakeModel({ apiKey: 'sandbox' });
  teardown.add(() => fakeModel.close());
  return {
    model: createAnthropicModel({ apiKey: 'sandbox', baseUrl: fakeModel.url, models }),
    fakeModel,
  };
}

export function createConfiguredCarrier(settings: Settings): TwilioClient | null {
  const {
    TWILIO_ACCOUNT_SID: accountSid,
    TWILIO_AUTH_TOKEN: authToken,
    TWILIO_FROM_NUMBER: fromNumber,
  } = settings;
  if (!accountSid || !authToken || !fromNumber) return null;
  return createTwilioClient({
    accountSid,
    authToken,
    fromNumber,
    baseUrl: settings.TWILIO_BASE_URL,
  });
}

export async function connectCarrier(
  settings: Settings,
  dataDirectory: DataDirectory,
  teardown: Teardown,
): Promise<{ twilio: TwilioClient; fakeCarrier?: FakeCarrier }> {
  const configured = createConfiguredCarrier(settings);
  if (configured) return { twilio: configured };
  // Random per installation, so that nobody can forge webhooks for an exposed sandbox.
  const authToken = dataDirectory.getOrCreateSecret('sandbox-carrier-token', () =>
    randomBytes(16).toString('hex'),
  );
  const account = { accountSid: SANDBOX_ACCOUNT, authToken, fromNumber: SANDBOX_NUMBER };
  const { startFakeCarrier } = await import('../sandbox/carrier/index.js');
  const fakeCarrier = await startFakeCarrier({
    ...account,
    callLogFile: dataDirectory.resolvePath('sandbox-carrier.jsonl'),
  });
  teardown.add(() => fakeCarrier.close());
  return { twilio: createTwilioClient({ ...account, baseUrl: fakeCarrier.url }), fakeCarrier };
}

/** Points the sending number's incoming texts at this server. */
export async function configureSmsWebhook(twilio: TwilioClient, publicUrl: string): Promise<void> {
  const number = await twilio.findNumber(twilio.fromNumber);
  if (number)
    await twilio.updateNumber(number.sid, {
      smsUrl: publicUrl + SMS_PATH,
      smsMethod: 'POST',
      smsApplicationSid: '',
    });
}
