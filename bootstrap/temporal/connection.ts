import { Client, Connection } from '@temporalio/client';
import { loadClientConnectConfig } from '@temporalio/envconfig';
import type { NativeConnection } from '@temporalio/worker';
import type { Logger } from '../../ports/logger.js';
import { registerSearchAttributes } from '../../workers/search-attributes.js';
import type { DataDirectory } from '../data-directory.js';
import type { Settings } from '../settings.js';
import { findTemporalCli } from './cli.js';
import { startTemporalServer, type TemporalServer } from './server.js';

export type TemporalConfig = ReturnType<typeof loadClientConnectConfig>;

export const hasExternalTemporal = (settings: Settings): boolean =>
  !!(settings.TEMPORAL_ADDRESS ?? settings.TEMPORAL_PROFILE);

export interface LocalTemporalOptions {
  settings: Settings;
  /** Uses random ports instead of Temporal's default ones. */
  isEphemeral?: boolean;
  onProgress?(this: void, text: string): void;
  /** Called when a required component has stopped. */
  onFatal(this: void, error: unknown): void;
}

/** Starts a Temporal server in the data directory, unless the settings name an external one. */
export async function startLocalTemporal(
  { settings, isEphemeral = false, onProgress, onFatal }: LocalTemporalOptions,
  dataDirectory: DataDirectory,
): Promise<TemporalServer | undefined> {
  if (hasExternalTemporal(settings)) return undefined;
  const cli = await findTemporalCli(settings.RINGFENCE_TEMPORAL_CLI, () =>
    onProgress?.('Installing the Temporal CLI, once…'),
  );
  const onExit = (): void =>
    onFatal(new Error('The Temporal server has stopped. Start Ringfence again: nothing is lost.'));
  const startServer = (useRandomPorts: boolean): Promise<TemporalServer> =>
    startTemporalServer({ cli, directory: dataDirectory.path, useRandomPorts, onExit });
  // Retries on random ports, because another process may bind a port after it was found free.
  return startServer(isEphemeral).catch(() => startServer(true));
}

/** With `localAddress`, the user's TEMPORAL_* settings are ignored. */
export function loadTemporalConfig(settings: Settings, localAddress?: string): TemporalConfig {
  if (localAddress) return { connectionOptions: { address: localAddress } };
  return loadClientConnectConfig({ overrideEnvVars: settings.temporalEnv });
}

export const createConnectionErrorHandler =
  ({ connectionOptions }: TemporalConfig) =>
  (cause: unknown): never => {
    const remedy = 'Start it, or check TEMPORAL_ADDRESS and its TLS settings.';
    throw new Error(`No Temporal server answers at ${connectionOptions.address}. ${remedy}`, {
      cause,
    });
  };

/** For a command that runs no worker. */
export const connectTemporal = (config: TemporalConfig): Promise<Connection> =>
  Connection.connect(config.connectionOptions).catch(createConnectionErrorHandler(config));

export async function createTemporalClient(
  connection: Connection | NativeConnection,
  { namespace = 'default' }: TemporalConfig,
  log: Logger,
): Promise<Client> {
  await registerSearchAttributes(connection, namespace).catch((error: unknown) => {
    log.warn(
      { err: error },
      'the search attributes could not be checked: they must exist in the namespace',
    );
  });
  return new Client({ connection, namespace });
}
