import type { Teardown } from '../../bootstrap/teardown.js';
import { startFakeCarrier, type FakeCarrier } from '../../sandbox/carrier/index.js';
import { startFakeModel } from '../../sandbox/model/index.js';

const account = {
  accountSid: `AC${'2'.repeat(32)}`,
  authToken: 'token',
  fromNumber: '+12025550199',
};

/**
 * Starts the fake providers in this process, so they are not measured. `env` points a server at
 * them.
 */
export async function startFakeProviders(
  teardown: Teardown,
): Promise<{ carrier: FakeCarrier; env: Record<string, string> }> {
  const [carrier, model] = await Promise.all([startFakeCarrier(account), startFakeModel()]);
  teardown.add(() => Promise.all([carrier.close(), model.close()]));
  const env = {
    ANTHROPIC_BASE_URL: model.url,
    TWILIO_BASE_URL: carrier.url,
    TWILIO_ACCOUNT_SID: account.accountSid,
    TWILIO_AUTH_TOKEN: account.authToken,
    TWILIO_FROM_NUMBER: account.fromNumber,
  };
  return { carrier, env };
}
