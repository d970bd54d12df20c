import { createHash } from 'node:crypto';
import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Driver, SqlExecutor } from './database.js';

export interface Migration {
  name: string;
  sql: string;
  /** SHA-256 of `sql`, in hex. */
  checksum: string;
}

interface LedgerRow {
  name: string;
  /** Undefined in a ledger written by 0.1.0, which has no such column. */
  checksum?: string | null;
}

/** Returns the migrations in order. Normalizes line endings, which git may convert on checkout. */
export async function readMigrations(directory: string): Promise<Migration[]> {
  const names = (await readdir(directory)).filter((name) => /^\d{4}_/.test(name)).sort();
  return Promise.all(
    names.map(async (name) => {
      const text = await readFile(join(directory, name, 'migration.sql'), 'utf8');
      const sql = text.replace(/\r\n?/g, '\n');
      return { name, sql, checksum: createHash('sha256').update(sql).digest('hex') };
    }),
  );
}

const readLedger = (executor: SqlExecutor): Promise<LedgerRow[]> =>
  executor.query<LedgerRow>('SELECT * FROM _migrations ORDER BY name COLLATE "C"');

/** Returns the migrations that follow `ledger`. Throws unless `ledger` is a prefix of `migrations`. */
function selectPendingMigrations(migrations: Migration[], ledger: LedgerRow[]): Migration[] {
  const unknownRow = ledger.find((row) => !migrations.some(({ name }) => name === row.name));
  if (unknownRow) {
    throw new Error(
      `it has migration ${unknownRow.name}, from a newer release. Upgrade Ringfence, or restore a backup made by this release.`,
    );
  }
  for (const [index, { name, checksum }] of migrations.slice(0, ledger.length).entries()) {
    const row = ledger[index];
    if (row?.name !== name) {
      throw new Error(
        `it has migration ${row?.name} but not the earlier ${name}. Use the release that migrated it, or restore a backup.`,
      );
    }
    if (row.checksum !== undefined && row.checksum !== checksum) {
      throw new Error(
        `migration ${name} was altered after it was applied (checksum ${row.checksum} in the database, ${checksum} on disk). Restore the original migration.sql or reinstall Ringfence, and put schema changes in a new migration.`,
      );
    }
  }
  return migrations.slice(ledger.length);
}

/** Read-only. Throws if the database has a migration that is newer or altered. */
export async function findPendingMigrations(
  driver: Driver,
  migrations: Migration[],
): Promise<Migration[]> {
  const tables = await driver.query("SELECT 1 WHERE to_regclass('_migrations') IS NOT NULL");
  return selectPendingMigrations(migrations, tables.length > 0 ? await readLedger(driver) : []);
}

/** Returns the name of the migration that it applied, or undefined if none is pending. */
async function applyNextMigration(
  transaction: SqlExecutor,
  migrations: Migration[],
): Promise<string | undefined> {
  await transaction.execute(`
    SELECT pg_advisory_xact_lock(hashtextextended('migrations', 0));
    CREATE TABLE IF NOT EXISTS _migrations (name TEXT PRIMARY KEY)`);
  // Validated again under the lock, because another process may have migrated meanwhile.
  const ledger = await readLedger(transaction);
  const [next] = selectPendingMigrations(migrations, ledger);
  if (!next) return undefined;

  await transaction.execute('ALTER TABLE _migrations ADD COLUMN IF NOT EXISTS checksum TEXT');
  // Includes the applied migrations, to backfill the checksums that 0.1.0 did not record.
  for (const { name, checksum } of migrations.slice(0, ledger.length + 1)) {
    await transaction.query(
      `INSERT INTO _migrations (name, checksum) VALUES ($1, $2)
       ON CONFLICT (name) DO UPDATE SET checksum = $2`,
      [name, checksum],
    );
  }
  await transaction.execute(next.sql).catch((cause: Error) => {
    throw new Error(`migration ${next.name} failed and was rolled back: ${cause.message}`, {
      cause,
    });
  });
  return next.name;
}

/**
 * Applies each pending migration in its own transaction, and returns the names of those that this
 * call applied. Safe to run from several processes at once.
 */
export async function applyMigrations(driver: Driver, migrations: Migration[]): Promise<string[]> {
  const appliedNames: string[] = [];
  while ((await findPendingMigrations(driver, migrations)).length > 0) {
    const name = await driver.withTransaction((transaction) =>
      applyNextMigration(transaction, migrations),
    );
    if (name) appliedNames.push(name);
  }
  return appliedNames;
}
