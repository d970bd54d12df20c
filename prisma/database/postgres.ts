import { PrismaPg } from '@prisma/adapter-pg';
import pg from 'pg';
import type { Driver, SqlExecutor } from './database.js';
import { connectPeers } from './peers.js';

/** A statement with more parameters is a bulk operation, whose SQL text rarely repeats. */
const MAX_PREPARED_PARAMETERS = 32;

const CONNECTION_OPTIONS = { connectionTimeoutMillis: 10_000, keepAlive: true };

function createExecutor(client: pg.Pool | pg.Client): SqlExecutor {
  return {
    execute: async (sql) => void (await client.query(sql)),
    query: async <Row extends object>(sql: string, parameters?: unknown[]) =>
      (await client.query<Row>(sql, parameters)).rows,
  };
}

/** Closing the connection afterwards rolls back an open transaction and releases its locks. */
async function withConnection<T>(
  connectionString: string,
  work: (client: pg.Client) => Promise<T>,
): Promise<T> {
  const client = new pg.Client({ connectionString, ...CONNECTION_OPTIONS });
  client.on('error', () => undefined);
  await client.connect();
  return work(client).finally(() => client.end());
}

/**
 * Runs `work` under a session-level advisory lock. Unlike a transaction-level lock, it may be held
 * across slow network calls. PostgreSQL releases it if this process dies.
 */
export function withSessionLock<T>(
  connectionString: string,
  lockName: string,
  work: () => Promise<T>,
): Promise<T> {
  return withConnection(connectionString, async (client) => {
    await client.query('SELECT pg_advisory_lock(hashtextextended($1, 0))', [lockName]);
    return work();
  });
}

export function createPostgresDriver(connectionString: string): Driver {
  const config = { connectionString, ...CONNECTION_OPTIONS };
  // `pipeline`: Prisma queries a row's relations concurrently, on one connection in a transaction.
  const pool = new pg.Pool({ ...config, max: 20, pipeline: true, maxLifetimeSeconds: 300 });
  // The pool discards a broken idle connection, and the next query reports the error.
  pool.on('error', () => undefined);

  const statementNames = new Map<string, string>();
  const adapter = new PrismaPg(pool, {
    // A named statement is parsed and planned once per connection.
    statementNameGenerator({ sql, args }) {
      if (args.length > MAX_PREPARED_PARAMETERS) return '';
      const name = statementNames.get(sql) ?? `ringfence_${statementNames.size}`;
      statementNames.set(sql, name);
      return name;
    },
  });

  return {
    adapter,
    ...createExecutor(pool),
    withTransaction: (work) =>
      withConnection(connectionString, async (client) => {
        await client.query('BEGIN');
        const result = await work(createExecutor(client));
        await client.query('COMMIT');
        return result;
      }),
    connectPeers: (onTopic) => connectPeers(config, pool, onTopic),
    close: () => pool.end(),
  };
}
