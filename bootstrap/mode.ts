import { getPhoneCountry } from '../domain/common/phone.js';
import type { CallingPolicy } from '../domain/runs/calling-policy.js';
import type { Settings } from './settings.js';

export interface SimulatedProviders {
  model: boolean;
  carrier: boolean;
}

export const isLoopback = (url: string | undefined): boolean =>
  !!url && /^(localhost|127(\.\d+){3}|\[::1\])$/.test(new URL(url).hostname);

const TWILIO_SETTINGS = ['TWILIO_ACCOUNT_SID', 'TWILIO_AUTH_TOKEN', 'TWILIO_FROM_NUMBER'] as const;

/** Returns which providers are simulated. Throws if the settings would make real calls unsafe. */
export function resolveSimulatedProviders(settings: Settings): SimulatedProviders {
  const missing = TWILIO_SETTINGS.filter((name) => !settings[name]);
  const isTwilioUnset = missing.length === TWILIO_SETTINGS.length && !settings.TWILIO_BASE_URL;
  if (missing.length > 0 && !isTwilioUnset) {
    throw new Error(
      `The Twilio settings are partial. Set ${missing.join(' and ')}, or unset the others to use the sandbox.`,
    );
  }
  const model = !settings.ANTHROPIC_API_KEY || isLoopback(settings.ANTHROPIC_BASE_URL);
  const carrier = isTwilioUnset || isLoopback(settings.TWILIO_BASE_URL);
  const missingRequirements = [
    model && 'ANTHROPIC_API_KEY (a stand-in model must not talk to people)',
    !settings.DATABASE_URL && 'DATABASE_URL (the embedded database does not survive power loss)',
    !settings.RINGFENCE_PUBLIC_URL?.startsWith('https://') &&
      'RINGFENCE_PUBLIC_URL (an https:// address that Twilio can reach)',
  ].filter(Boolean);
  if (!carrier && missingRequirements.length > 0)
    throw new Error(`Real calls also need ${missingRequirements.join(' and ')}.`);
  return { model, carrier };
}

/**
 * The carrier account that a database is bound to. The value is stored, so its text must not
 * change.
 */
export const getCarrierAccountId = (settings: Settings): string =>
  resolveSimulatedProviders(settings).carrier
    ? 'the sandbox'
    : `Twilio account ${settings.TWILIO_ACCOUNT_SID}`;

const REAL_LIMITS = {
  hours: { from: 8, until: 21 },
  maxLiveCalls: 10,
  callsPerSecond: 1,
  maxDialsPerNumber: 5,
  dailyUsd: 50,
};
/** Sandbox calls are free and go to the same few numbers, so these limits are high. */
const SANDBOX_LIMITS = {
  hours: { from: 0, until: 24 },
  maxLiveCalls: 200,
  callsPerSecond: Infinity,
  maxDialsPerNumber: 100_000,
  dailyUsd: 1_000_000,
};

export function buildCallingPolicy(
  settings: Settings,
  simulated: SimulatedProviders,
  fromNumber: string,
): CallingPolicy {
  const limits = simulated.carrier ? SANDBOX_LIMITS : REAL_LIMITS;
  const homeCountry = getPhoneCountry(fromNumber) ?? 'US';
  return {
    homeCountry,
    allowedCountries: settings.RINGFENCE_ALLOWED_COUNTRIES ?? [homeCountry],
    hours: settings.RINGFENCE_CALLING_HOURS ?? limits.hours,
    maxLiveCalls: settings.RINGFENCE_MAX_LIVE_CALLS ?? limits.maxLiveCalls,
    callsPerSecond: settings.RINGFENCE_CALLS_PER_SECOND ?? limits.callsPerSecond,
    maxDialsPerNumberPerDay: settings.RINGFENCE_MAX_DIALS_PER_NUMBER ?? limits.maxDialsPerNumber,
    // Claude is billed even when the carrier is simulated.
    dailySpendUsd:
      settings.RINGFENCE_DAILY_SPEND_USD ?? (simulated.model ? limits : REAL_LIMITS).dailyUsd,
    usdPerMinute: settings.RINGFENCE_USD_PER_MINUTE,
  };
}
