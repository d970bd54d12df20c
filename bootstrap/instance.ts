import type { Client } from '@temporalio/client';
import type { Logger } from '../adapters/logging/logger.js';
import type { ApiDeps } from '../api/deps.js';
import type { TimingConfig } from '../domain/common/timing-config.js';
import type { FakeCarrier } from '../sandbox/carrier/index.js';
import type { FakeModel } from '../sandbox/model/index.js';
import { generateApiKeySecret, setOwnerKey } from '../services/accounts/api-keys.js';
import { rerouteHotlines } from '../services/hotlines/number-routing.js';
import { MAX_CALL_DURATION_MS, serveApi } from './api.js';
import { DataDirectory } from './data-directory.js';
import { createDeps } from './deps.js';
import { startListener } from './listener.js';
import { resolveSimulatedProviders } from './mode.js';
import { configureSmsWebhook, connectCarrier, connectClaude } from './providers.js';
import { openStore } from './store.js';
import { Teardown } from './teardown.js';
import {
  loadTemporalConfig,
  startLocalTemporal,
  type LocalTemporalOptions,
} from './temporal/connection.js';
import { upgradeWorkflows } from './upgrade.js';
import { startWorkers } from './workers.js';

export interface LaunchOptions extends LocalTemporalOptions {
  port: number;
  log: Logger;
  timing?: Partial<TimingConfig>;
}

export interface Instance {
  url: string;
  apiKey: string;
  temporalUiUrl?: string;
  dataDirectory: DataDirectory;
  deps: ApiDeps;
  temporal: Client;
  /** Each is defined only if this process runs it. */
  fakes: { model?: FakeModel; carrier?: FakeCarrier };
  stop(): Promise<void>;
}

/** An ephemeral instance has no real callers, so its shutdown need not wait for long. */
const EPHEMERAL_CALL_TIMEOUT_MS = 30_000;

/** Starts everything in this process. If any part fails to start, the rest is stopped again. */
export async function launchInstance(options: LaunchOptions): Promise<Instance> {
  const teardown = new Teardown();
  try {
    return await startComponents(options, teardown);
  } catch (error) {
    await teardown.run().catch(() => undefined);
    throw error;
  }
}

async function startComponents(options: LaunchOptions, teardown: Teardown): Promise<Instance> {
  const { settings, log, onFatal } = options;
  resolveSimulatedProviders(settings);
  const listener = await startListener(options.port);
  const { server, url } = listener;
  teardown.add(() => server.close().closeAllConnections());
  const dataDirectory = new DataDirectory(settings.RINGFENCE_DATA_DIR);
  teardown.add(await dataDirectory.lock(onFatal));

  // Temporal starts in its own process while this one opens the database.
  const starting = startLocalTemporal(options, dataDirectory);
  const started = starting.catch(() => undefined);
  teardown.add(async () => (await started)?.stop());
  const store = await openStore(settings.DATABASE_URL, dataDirectory);
  teardown.add(() => store.close());
  const localTemporal = await starting;

  const model = await connectClaude(settings, teardown);
  const { twilio, fakeCarrier } = await connectCarrier(settings, dataDirectory, teardown);
  const publicUrl = fakeCarrier ? url : (settings.RINGFENCE_PUBLIC_URL ?? url);
  const shared = await createDeps(settings, { store, model: model.model, twilio, log, publicUrl });
  shared.timing = { ...shared.timing, ...options.timing };
  const apiKey =
    settings.RINGFENCE_API_KEY ?? dataDirectory.getOrCreateSecret('api-key', generateApiKeySecret);
  await setOwnerKey(shared, apiKey);
  if (fakeCarrier) {
    await configureSmsWebhook(twilio, publicUrl);
    await rerouteHotlines(shared);
  }

  // The API starts before the workers and stops after them, because it serves each dial's webhooks.
  const callTimeoutMs = options.isEphemeral ? EPHEMERAL_CALL_TIMEOUT_MS : MAX_CALL_DURATION_MS;
  const deps = serveApi(shared, {
    settings,
    listener,
    temporalUiUrl: localTemporal && `${localTemporal.uiUrl}/namespaces/default`,
    drain: { readinessDelayMs: 0, callTimeoutMs, requestTimeoutMs: 0 },
    teardown,
  });
  dataDirectory.write('url', url);
  const config = loadTemporalConfig(settings, localTemporal?.address);
  await upgradeWorkflows(store, { ...options, config });
  const temporal = await startWorkers(config, settings.RINGFENCE_TASK_QUEUE, deps, {
    teardown,
    onFatal,
  });

  return {
    url,
    apiKey,
    temporalUiUrl: localTemporal?.uiUrl ?? settings.RINGFENCE_TEMPORAL_UI_URL,
    dataDirectory,
    deps,
    temporal,
    fakes: { model: model.fakeModel, carrier: fakeCarrier },
    stop: () => teardown.run(),
  };
}
