import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Connection } from '@temporalio/client';
import type { TestProject } from 'vitest/node';
import { findTemporalCli } from '../../bootstrap/temporal/cli.js';
import { startTemporalServer } from '../../bootstrap/temporal/server.js';
import { findFreePort } from '../../scripts/free-port.js';
import { findPostgres, startPostgres } from '../../scripts/postgres-server.js';
import { registerSearchAttributes } from '../../workers/search-attributes.js';

declare module 'vitest' {
  interface ProvidedContext {
    sharedServers: { temporalAddress: string; temporalUiUrl: string; postgresUrl?: string };
  }
}

/**
 * Starts one Temporal server and one PostgreSQL server for all test files. Each sandbox gets its own
 * task queue and database on them. `TEST_DATABASE=embedded` selects the embedded database instead.
 */
export async function setup(project: TestProject) {
  const directory = mkdtempSync(join(tmpdir(), 'ringfence-temporal-'));
  // The server inherits these. They trade its memory and parallelism for less CPU time.
  Object.assign(process.env, { GOGC: '400', GOMAXPROCS: '1' });
  const temporal = await startTemporalServer({
    cli: await findTemporalCli(process.env.RINGFENCE_TEMPORAL_CLI),
    directory,
    useRandomPorts: true,
    port: await findFreePort(),
    onExit: () => console.error('The shared Temporal server exited during the test run.'),
  });
  // Sandboxes that start concurrently would otherwise race to register them.
  const connection = await Connection.connect({ address: temporal.address });
  await registerSearchAttributes(connection, 'default').finally(() => connection.close());

  const usesPostgres =
    process.env.TEST_DATABASE !== 'embedded' && (findPostgres() || process.env.CI);
  const postgres = usesPostgres ? await startPostgres() : undefined;
  project.provide('sharedServers', {
    temporalAddress: temporal.address,
    temporalUiUrl: `${temporal.uiUrl}/namespaces/default`,
    postgresUrl: postgres?.url,
  });
  return async () => {
    await Promise.all([temporal.stop(), postgres?.stop()]);
    rmSync(directory, { recursive: true, force: true, maxRetries: 5 });
  };
}
