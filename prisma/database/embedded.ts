import { existsSync, openAsBlob } from 'node:fs';
import { join } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { PGlite, type Transaction } from '@electric-sql/pglite';
import { PrismaPGlite } from 'pglite-prisma-adapter';
import type { Driver, SqlExecutor } from './database.js';

const ANALYZE_INTERVAL_MS = 10 * 60_000;

/**
 * Run at build time: extracting this archive is three times faster than initializing a database.
 */
export async function packEmptyDatabase(): Promise<Buffer> {
  const pglite = await PGlite.create();
  const archive = await pglite.dumpDataDir('gzip');
  await pglite.close();
  return Buffer.from(await archive.arrayBuffer());
}

function createExecutor(client: PGlite | Transaction): SqlExecutor {
  return {
    execute: async (sql) => void (await client.exec(sql)),
    query: async <Row>(sql: string, parameters?: unknown[]) =>
      (await client.query<Row>(sql, parameters)).rows,
  };
}

/** PGlite does not lock `directory`, so the caller must. */
export async function createEmbeddedDriver(
  directory: string,
  emptyDatabasePath: string,
): Promise<Driver> {
  // V8's default WebAssembly tiering adds about 25% CPU time to a short-lived process.
  setFlagsFromString('--wasm-tiering-budget=100000000');
  const isNew = !existsSync(join(directory, 'PG_VERSION'));
  const pglite = await PGlite.create(directory, {
    loadDataDir: isNew
      ? await openAsBlob(emptyDatabasePath, { type: 'application/gzip' })
      : undefined,
  });
  // PGlite has no autovacuum, and without statistics it sorts a whole table to list one page.
  const updateStatistics = (): Promise<unknown> =>
    pglite.exec('SET default_statistics_target = 10; ANALYZE');
  await updateStatistics();
  const timer = setInterval(
    () => void updateStatistics().catch(() => undefined),
    ANALYZE_INTERVAL_MS,
  ).unref();
  return {
    adapter: new PrismaPGlite(pglite),
    ...createExecutor(pglite),
    withTransaction: (work) => pglite.transaction((client) => work(createExecutor(client))),
    close: async () => {
      clearInterval(timer);
      if (!pglite.closed) await pglite.close();
    },
  };
}
