import { afterAll, beforeAll } from 'vitest';
import { startFakeCarrier, type FakeCarrier } from '../../sandbox/carrier/index.js';

export const TWILIO_ACCOUNT = {
  accountSid: `AC${'1'.repeat(32)}`,
  authToken: 'token',
  fromNumber: '+12025550199',
};

/**
 * Runs the fake carrier in the test process, so its call log survives a kill of the program under
 * test.
 */
export function useExternalCarrier() {
  const carrier = {} as FakeCarrier;
  beforeAll(async () => void Object.assign(carrier, await startFakeCarrier(TWILIO_ACCOUNT)));
  afterAll(() => carrier.close());
  const getTwilioEnv = () => ({
    TWILIO_ACCOUNT_SID: TWILIO_ACCOUNT.accountSid,
    TWILIO_AUTH_TOKEN: TWILIO_ACCOUNT.authToken,
    TWILIO_FROM_NUMBER: TWILIO_ACCOUNT.fromNumber,
    TWILIO_BASE_URL: carrier.url,
  });
  return { carrier, getTwilioEnv };
}
