import { resolvePackagePath } from '../adapters/package-files.js';
import { Database, type Driver } from '../prisma/database/database.js';
import {
  applyMigrations,
  findPendingMigrations,
  readMigrations,
} from '../prisma/database/migrate.js';
import { createStore, type Store } from '../prisma/store.js';
import type { DataDirectory } from './data-directory.js';
import {
  initializeWorkflowGeneration,
  readWorkflowGeneration,
  WORKFLOW_GENERATION,
} from './workflow-generation.js';

const MIGRATIONS_DIRECTORY = resolvePackagePath('prisma/migrations');
const EMPTY_DATABASE_PATH = resolvePackagePath('dist/empty-database.tar.gz');

/** A PostgreSQL URL, or the data directory of the embedded database, which the caller has locked. */
type DatabaseLocation = string | DataDirectory;

export interface DatabaseStatus {
  isEmpty: boolean;
  pendingMigrations: string[];
  needsWorkflowRestart: boolean;
}

export async function createDriver(location: DatabaseLocation): Promise<Driver> {
  if (typeof location === 'string')
    return (await import('../prisma/database/postgres.js')).createPostgresDriver(location);
  const { createEmbeddedDriver } = await import('../prisma/database/embedded.js');
  return createEmbeddedDriver(location.resolvePath('database'), EMPTY_DATABASE_PATH);
}

/** Opens the database and runs `prepare` on it. Closes it again if that throws. */
async function openAndPrepare<Result>(
  location: DatabaseLocation,
  prepare: (store: Store, driver: Driver) => Promise<Result>,
): Promise<{ store: Store; result: Result }> {
  const driver = await createDriver(location);
  let store: Store | undefined;
  try {
    store = createStore(await Database.open(driver));
    return { store, result: await prepare(store, driver) };
  } catch (cause) {
    await (store ?? driver).close();
    const { message, code } = cause as NodeJS.ErrnoException;
    const label = typeof location === 'string' ? 'at DATABASE_URL' : `in ${location.path}`;
    throw new Error(`The database ${label} could not be opened: ${message || code}`, { cause });
  }
}

/** Read-only. Throws if a migration is newer or altered, or the workflow generation is newer. */
async function readStatus(store: Store, driver: Driver): Promise<DatabaseStatus> {
  const migrations = await readMigrations(MIGRATIONS_DIRECTORY);
  const pending = await findPendingMigrations(driver, migrations);
  const isEmpty = pending.length === migrations.length;
  return {
    isEmpty,
    pendingMigrations: pending.map(({ name }) => name),
    needsWorkflowRestart: !isEmpty && (await readWorkflowGeneration(store)) < WORKFLOW_GENERATION,
  };
}

async function migrateSchema(store: Store, driver: Driver): Promise<string[]> {
  // Refuses an incompatible database before anything is written.
  await readStatus(store, driver);
  const appliedNames = await applyMigrations(driver, await readMigrations(MIGRATIONS_DIRECTORY));
  await initializeWorkflowGeneration(store);
  return appliedNames;
}

/** Applies pending migrations first. Call `upgradeWorkflows` before starting a worker on it. */
export async function openStore(
  databaseUrl: string | undefined,
  dataDirectory: DataDirectory,
): Promise<Store> {
  return (await openAndPrepare(databaseUrl ?? dataDirectory, migrateSchema)).store;
}

/** For a replica, which must not change the schema or the workflows while other replicas run. */
export async function openMigratedStore(databaseUrl: string): Promise<Store> {
  const opened = await openAndPrepare(databaseUrl, async (store, driver) => {
    const { pendingMigrations, needsWorkflowRestart } = await readStatus(store, driver);
    if (pendingMigrations.length > 0)
      throw new Error(`it lacks ${pendingMigrations.join(', ')}. Run \`ringfence migrate\` first.`);
    if (needsWorkflowRestart) {
      throw new Error(
        `its workflows are older than generation ${WORKFLOW_GENERATION}. Stop every worker, then run \`ringfence migrate\` with TEMPORAL_ADDRESS set.`,
      );
    }
  });
  return opened.store;
}

/** Opens a compatible database without migrating it. */
export async function openUnmigratedStore(databaseUrl: string): Promise<Store> {
  return (await openAndPrepare(databaseUrl, readStatus)).store;
}

/** Changes nothing. Throws if this release cannot use the database. */
export async function inspectDatabase(location: DatabaseLocation): Promise<DatabaseStatus> {
  const { store, result } = await openAndPrepare(location, readStatus);
  await store.close();
  return result;
}

/** Returns the names of the migrations that it applied. */
export async function migrateDatabase(databaseUrl: string): Promise<string[]> {
  const { store, result } = await openAndPrepare(databaseUrl, migrateSchema);
  await store.close();
  return result;
}

/**
 * Binds the database to its first carrier account and refuses any other, so that approvals and Runs
 * made in the sandbox never ring a real phone, nor move between accounts.
 */
export async function bindCarrierAccount(store: Store, accountId: string): Promise<void> {
  const storedAccountId = await store.settings.setIfAbsent('carrier_account', accountId);
  if (storedAccountId === accountId) return;
  throw new Error(
    `This database belongs to ${storedAccountId}, and cannot be used with ${accountId}. Use another DATABASE_URL or --data-dir.`,
  );
}
