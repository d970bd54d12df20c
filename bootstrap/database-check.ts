import { existsSync } from 'node:fs';
import { DataDirectory } from './data-directory.js';
import type { Settings } from './settings.js';
import { inspectDatabase, type DatabaseStatus } from './store.js';

/** Returns undefined if there is no database yet, or a running server has already accepted it. */
async function inspectEmbeddedDatabase(path: string): Promise<DatabaseStatus | undefined> {
  const dataDirectory = new DataDirectory(path);
  if (!existsSync(dataDirectory.resolvePath('database')) || (await dataDirectory.isLocked()))
    return undefined;
  const unlock = await dataDirectory.lock((error) => {
    throw error;
  });
  return inspectDatabase(dataDirectory).finally(unlock);
}

/** For `doctor`. Returns a suffix for its finding, and throws if this release refuses the database. */
export async function describePendingUpgrade(settings: Settings): Promise<string> {
  const { DATABASE_URL, RINGFENCE_DATA_DIR } = settings;
  const status = await (DATABASE_URL
    ? inspectDatabase(DATABASE_URL)
    : inspectEmbeddedDatabase(RINGFENCE_DATA_DIR));
  if (!status || status.isEmpty) return '';
  if (status.pendingMigrations.length === 0 && !status.needsWorkflowRestart) return '';
  const commands = DATABASE_URL ? '`ringfence migrate` or `ringfence serve`' : '`ringfence serve`';
  return `; it is from an earlier release, and ${commands} will upgrade it`;
}
