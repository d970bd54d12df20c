import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createLogger } from '../../adapters/logging/logger.js';
import { launchInstance, type Instance } from '../../bootstrap/instance.js';
import { parseSettings, type Env } from '../../bootstrap/settings.js';
import type { Teardown } from '../../bootstrap/teardown.js';
import { findTemporalCli } from '../../bootstrap/temporal/cli.js';
import { startTemporalServer } from '../../bootstrap/temporal/server.js';
import { findPostgres, startPostgres } from '../../scripts/postgres-server.js';

export async function createTempDirectory(teardown: Teardown): Promise<string> {
  const directory = await mkdtemp(join(tmpdir(), 'ringfence-'));
  teardown.add(() => rm(directory, { recursive: true }));
  return directory;
}

/** Starts Temporal with the same flags as `serve`, and returns its address. */
export async function startTemporal(teardown: Teardown): Promise<string> {
  const server = await startTemporalServer({
    cli: await findTemporalCli(process.env.RINGFENCE_TEMPORAL_CLI),
    directory: await createTempDirectory(teardown),
    useRandomPorts: true,
    onExit: () => undefined,
  });
  teardown.add(() => server.stop());
  return server.address;
}

/** Starts a PostgreSQL server and returns its URL, or undefined if PostgreSQL is not installed. */
export async function startDatabase(teardown: Teardown): Promise<string | undefined> {
  const postgres = findPostgres() ? await startPostgres() : undefined;
  teardown.add(() => postgres?.stop());
  return postgres?.url;
}

/** Starts a complete instance, on a dedicated PostgreSQL server if that is installed. */
export async function startInstance(
  env: Env,
  teardown: Teardown,
): Promise<Instance & { databaseUrl?: string }> {
  const RINGFENCE_DATA_DIR = await createTempDirectory(teardown);
  const databaseUrl = await startDatabase(teardown);
  const { RINGFENCE_TEMPORAL_CLI } = process.env;
  const settings = parseSettings({
    RINGFENCE_TEMPORAL_CLI,
    RINGFENCE_DATA_DIR,
    DATABASE_URL: databaseUrl,
    ...env,
  });
  const log = createLogger('error', process.stderr);
  const instance = await launchInstance({
    settings,
    port: 0,
    isEphemeral: true,
    log,
    onFatal: (error) => log.error({ err: error }),
  });
  teardown.add(() => instance.stop());
  return { ...instance, databaseUrl };
}
