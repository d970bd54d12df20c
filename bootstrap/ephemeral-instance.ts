import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createLogger } from '../adapters/logging/logger.js';
import { createClient, type ApiClient } from '../api/contract/client.js';
import type { FakeCarrier } from '../sandbox/carrier/index.js';
import type { FakeModel } from '../sandbox/model/index.js';
import { launchInstance, type Instance, type LaunchOptions } from './instance.js';
import { parseSettings, type Env } from './settings.js';

export interface EphemeralInstance extends Instance {
  api: ApiClient;
  model: FakeModel;
  carrier: FakeCarrier;
}

export type EphemeralInstanceOptions = Partial<
  Pick<LaunchOptions, 'timing' | 'log' | 'onProgress'>
> & {
  env?: Env;
};

/**
 * Starts a complete sandbox in a temporary directory, for demos, tests and benchmarks. It reads no
 * provider, database or Temporal address from the environment, so it cannot reach a real one.
 */
export async function startEphemeralInstance({
  env,
  ...options
}: EphemeralInstanceOptions = {}): Promise<EphemeralInstance> {
  const dataDirectory = await mkdtemp(join(tmpdir(), 'ringfence-'));
  const removeDataDirectory = (): Promise<void> =>
    rm(dataDirectory, { recursive: true, force: true });
  const log = options.log ?? createLogger('error', process.stderr);
  const { RINGFENCE_TEMPORAL_CLI } = process.env;
  const instance = await launchInstance({
    ...options,
    settings: parseSettings({ RINGFENCE_TEMPORAL_CLI, ...env, RINGFENCE_DATA_DIR: dataDirectory }),
    port: 0,
    isEphemeral: true,
    log,
    onFatal: (error) => log.error({ err: error }, 'the sandbox has stopped'),
  }).catch(async (error: unknown) => {
    await removeDataDirectory();
    throw error;
  });
  const stop = (): Promise<void> => instance.stop().finally(removeDataDirectory);
  const { model, carrier } = instance.fakes;
  if (!model || !carrier) {
    await stop();
    throw new Error('`env` must not set provider credentials for an ephemeral instance.');
  }
  const api = createClient(instance.url, { authorization: `Bearer ${instance.apiKey}` });
  return { ...instance, api, model, carrier, stop };
}
