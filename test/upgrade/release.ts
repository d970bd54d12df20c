import pg from 'pg';
import { createLogger } from '../../adapters/logging/logger.js';
import { createClient } from '../../api/contract/client.js';
import { launchInstance } from '../../bootstrap/instance.js';
import { parseSettings } from '../../bootstrap/settings.js';
import { createOwner } from '../support/owner.js';

export const RELEASES_DIRECTORY = 'test/upgrade/releases';
export const CARRIER_LEDGER_FILE = 'sandbox-carrier.jsonl';

/** Long enough that nothing in a recording has expired when a later release opens it. */
export const FORTY_YEARS_MS = 40 * 365 * 24 * 3600_000;

/** Runs `sql` on a connection of its own, because a dump changes the session's `search_path`. */
export async function runSql(databaseUrl: string, sql: string) {
  const client = new pg.Client(databaseUrl);
  await client.connect();
  return (await client.query(sql).finally(() => client.end())).rows;
}

export type Installation = Awaited<ReturnType<typeof startInstallation>>;

/** Starts Ringfence in this process, on the embedded database unless `databaseUrl` is given. */
export async function startInstallation(dataDirectory: string, databaseUrl?: string) {
  const env = {
    DATABASE_URL: databaseUrl,
    RINGFENCE_DATA_DIR: dataDirectory,
    RINGFENCE_TEMPORAL_CLI: process.env.RINGFENCE_TEMPORAL_CLI,
    RINGFENCE_API_KEY: 'test-key',
    RINGFENCE_ALLOWED_PRIVATE_ADDRESSES: '127.0.0.1',
  };
  const instance = await launchInstance({
    settings: parseSettings(env),
    port: 0,
    isEphemeral: true,
    log: createLogger('silent', process.stderr),
    timing: {
      draftTtlMs: FORTY_YEARS_MS,
      approvalTtlMs: FORTY_YEARS_MS,
      getRedialDelayMs: (minutes) => (minutes * FORTY_YEARS_MS) / 40,
      pollIntervalMs: 300,
      reconcileTimeoutMs: 1000,
    },
    onFatal(error) {
      throw error;
    },
  });
  const headers = { authorization: 'Bearer test-key' };
  return {
    ...instance,
    getJson: async (path: string) => (await fetch(instance.url + path, { headers })).json(),
    carrier: instance.fakes.carrier!,
    owner: createOwner(() => createClient(instance.url, headers)),
  };
}
