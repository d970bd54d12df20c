import { checkModelAccess } from '../adapters/anthropic/client.js';
import { SMS_PATH } from '../adapters/twilio/callback-urls.js';
import type { TwilioClient } from '../adapters/twilio/client.js';
import { describePendingUpgrade } from '../bootstrap/database-check.js';
import { resolveSimulatedProviders } from '../bootstrap/mode.js';
import { createConfiguredCarrier } from '../bootstrap/providers.js';
import type { Settings } from '../bootstrap/settings.js';
import { findTemporalCli } from '../bootstrap/temporal/cli.js';
import {
  connectTemporal,
  hasExternalTemporal,
  loadTemporalConfig,
} from '../bootstrap/temporal/connection.js';
import { createPostgresDriver } from '../prisma/database/postgres.js';

/**
 * Returns a status description, or throws an error that states the remedy. Read-only: never dials.
 */
export type HealthCheck = (settings: Settings) => Promise<string> | string;

const TIMEOUT_MS = 10_000;

function describeMode(settings: Settings): string {
  const isSimulated = resolveSimulatedProviders(settings);
  return `${isSimulated.model ? 'stand-in model' : 'Claude'}, ${isSimulated.carrier ? 'stand-in carrier (no phone rings)' : 'Twilio (real phones ring)'}`;
}

async function checkClaude({
  ANTHROPIC_API_KEY: apiKey,
  ANTHROPIC_BASE_URL: baseUrl,
  models,
}: Settings): Promise<string> {
  if (!apiKey) return 'ANTHROPIC_API_KEY is not set, so the stand-in answers';
  const modelIds = [...new Set(Object.values(models))];
  for (const id of modelIds) {
    await checkModelAccess({ apiKey, baseUrl }, id, TIMEOUT_MS).catch((cause: Error) => {
      throw new Error(`${id}: ${cause.message} Check ANTHROPIC_API_KEY and RINGFENCE_MODEL_*.`, {
        cause,
      });
    });
  }
  return `the key works, with ${modelIds.join(' and ')}`;
}

async function checkDatabase(settings: Settings): Promise<string> {
  const { DATABASE_URL } = settings;
  if (!DATABASE_URL)
    return `embedded, which does not survive power loss${await describePendingUpgrade(settings)}`;
  const driver = createPostgresDriver(DATABASE_URL);
  try {
    await driver.execute('SELECT 1');
  } catch (cause) {
    const { message, code } = cause as NodeJS.ErrnoException;
    throw new Error(`${message || code}. Check DATABASE_URL.`, { cause });
  } finally {
    await driver.close();
  }
  return `PostgreSQL answers${await describePendingUpgrade(settings)}`;
}

async function checkTemporal(settings: Settings): Promise<string> {
  if (!hasExternalTemporal(settings)) {
    return `started by Ringfence, with ${await findTemporalCli(settings.RINGFENCE_TEMPORAL_CLI)}`;
  }
  const config = loadTemporalConfig(settings);
  const connection = await connectTemporal(config);
  const namespace = config.namespace ?? 'default';
  await connection.workflowService
    .describeNamespace({ namespace })
    .finally(() => connection.close());
  return `${config.connectionOptions.address} answers, with namespace ${namespace}`;
}

async function checkSendingNumber(
  carrier: TwilioClient,
  publicUrl: string | undefined,
): Promise<string> {
  const number = await carrier.findNumber(carrier.fromNumber);
  if (!number)
    return `${carrier.fromNumber} is not one of its numbers: it works only as a verified caller id, and cannot text`;
  const smsUrl = `${publicUrl ?? '<public URL>'}${SMS_PATH}`;
  if (number.smsUrl.split('#')[0] === smsUrl && !number.smsApplicationSid)
    return 'replies by text reach Ringfence';
  throw new Error(
    `Replies by text, STOP included, would be lost. Set the messaging webhook of ${carrier.fromNumber} to ${smsUrl}.`,
  );
}

export async function checkTwilioAccount(settings: Settings): Promise<string> {
  const carrier = createConfiguredCarrier(settings);
  if (!carrier) return 'not set, so the stand-in answers';
  const account = await carrier.fetchAccount().catch((cause: Error) => {
    throw new Error(
      `Twilio says "${cause.message}". Check TWILIO_ACCOUNT_SID and TWILIO_AUTH_TOKEN.`,
      { cause },
    );
  });
  if (account.status !== 'active') throw new Error(`The account is ${account.status}.`);
  if (account.type === 'trial')
    throw new Error('This is a trial account, and ConversationRelay needs an upgraded one.');
  return 'the account is active';
}

async function checkTwilio(settings: Settings): Promise<string> {
  const account = await checkTwilioAccount(settings);
  const carrier = createConfiguredCarrier(settings);
  return carrier
    ? `${account}; ${await checkSendingNumber(carrier, settings.RINGFENCE_PUBLIC_URL)}`
    : account;
}

export async function isReachable(url: string, expectedText: string): Promise<boolean> {
  const response = await fetch(`${url}/healthz`, { signal: AbortSignal.timeout(TIMEOUT_MS) }).catch(
    () => null,
  );
  return !!response?.ok && (await response.text()).includes(expectedText);
}

async function checkPublicUrl({ RINGFENCE_PUBLIC_URL: url }: Settings): Promise<string> {
  if (!url) return 'not set, and needed only for real calls';
  if (await isReachable(url, '"ringfence"')) return `${url} reaches Ringfence`;
  throw new Error(
    `${url} does not reach Ringfence. Start \`ringfence serve\`, and point your tunnel or proxy at its port.`,
  );
}

export const HEALTH_CHECKS = {
  mode: describeMode,
  claude: checkClaude,
  database: checkDatabase,
  temporal: checkTemporal,
  twilio: checkTwilio,
  'public URL': checkPublicUrl,
} satisfies Record<string, HealthCheck>;

export interface HealthCheckResult {
  check: string;
  ok: boolean;
  detail: string;
}

export async function runHealthCheck(
  check: keyof typeof HEALTH_CHECKS,
  settings: Settings,
): Promise<HealthCheckResult> {
  try {
    return { check, ok: true, detail: await HEALTH_CHECKS[check](settings) };
  } catch (error) {
    return { check, ok: false, detail: error instanceof Error ? error.message : String(error) };
  }
}
