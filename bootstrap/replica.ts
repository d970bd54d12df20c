import type { Logger } from '../adapters/logging/logger.js';
import { createDeps, type SharedDeps } from './deps.js';
import { resolveSimulatedProviders } from './mode.js';
import { connectClaude, createConfiguredCarrier } from './providers.js';
import { requireSetting, type Settings } from './settings.js';
import { openMigratedStore } from './store.js';
import type { Teardown } from './teardown.js';

/** A replica has no data directory, so it needs an external database and carrier. */
export async function createReplicaDeps(
  settings: Settings,
  log: Logger,
  teardown: Teardown,
): Promise<SharedDeps> {
  resolveSimulatedProviders(settings);
  const databaseUrl = requireSetting(
    settings,
    'DATABASE_URL',
    'replicas share one PostgreSQL database',
  );
  const publicUrl = requireSetting(
    settings,
    'RINGFENCE_PUBLIC_URL',
    'the address in front of the APIs',
  );
  const twilio = createConfiguredCarrier(settings);
  if (!twilio)
    throw new Error(
      'Set TWILIO_ACCOUNT_SID, TWILIO_AUTH_TOKEN and TWILIO_FROM_NUMBER: only `ringfence serve` has a stand-in carrier of its own.',
    );
  const store = await openMigratedStore(databaseUrl);
  teardown.add(() => store.close());
  const { model } = await connectClaude(settings, teardown);
  return createDeps(settings, { store, model, twilio, log, publicUrl });
}
