import { randomBytes } from 'node:crypto';
import pg from 'pg';
import { afterAll, beforeAll, describe, it } from 'vitest';
import { findPostgres, startPostgres, type PostgresServer } from '../../scripts/postgres-server.js';

/** A suite with its own PostgreSQL server. Skips if PostgreSQL is not installed, except in CI. */
export function describeOnPostgres(name: string, suite: (postgres: PostgresServer) => void) {
  if (!findPostgres() && !process.env.CI) {
    it(name, ({ skip }) => skip('PostgreSQL is not installed'));
    return;
  }
  describe(name, () => {
    const postgres = {} as PostgresServer;
    beforeAll(async () => void Object.assign(postgres, await startPostgres()));
    afterAll(() => postgres.stop?.());
    suite(postgres);
  });
}

/** Creates an empty database on the server at `serverUrl`, and returns its URL. */
export async function createDatabase(serverUrl: string) {
  const name = `test_${randomBytes(8).toString('hex')}`;
  const client = new pg.Client(serverUrl);
  await client.connect();
  try {
    await client.query(`CREATE DATABASE ${name}`);
    await client.query(`ALTER DATABASE ${name} SET synchronous_commit = off`);
    // A Unix socket costs less CPU time per query than TCP.
    const { rows } = await client.query('SHOW unix_socket_directories');
    return new URL(`/${name}?host=${rows[0].unix_socket_directories}`, serverUrl).href;
  } finally {
    await client.end();
  }
}
