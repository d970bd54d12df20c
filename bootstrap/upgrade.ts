import type { Logger } from '../adapters/logging/logger.js';
import type { Store } from '../prisma/store.js';
import { restartWorkflowsAfterUpgrade } from '../workers/restart.js';
import { withWorkersStopped } from '../workers/worker-probe.js';
import type { Settings } from './settings.js';
import { inspectDatabase, migrateDatabase, openUnmigratedStore } from './store.js';
import {
  connectTemporal,
  createTemporalClient,
  hasExternalTemporal,
  loadTemporalConfig,
  type TemporalConfig,
} from './temporal/connection.js';
import {
  readWorkflowGeneration,
  storeCurrentWorkflowGeneration,
  WORKFLOW_GENERATION,
} from './workflow-generation.js';

/** A live worker takes a task within milliseconds. The rest is a margin for a loaded one. */
const PROBE_DURATION_MS = 3000;

interface UpgradeOptions {
  settings: Settings;
  log: Logger;
  onProgress?(this: void, text: string): void;
}

interface WorkflowUpgradeOptions extends UpgradeOptions {
  config: TemporalConfig;
  /** Runs once no worker is polling. */
  beforeRestart?(this: void): Promise<void>;
}

const isGenerationCurrent = async (store: Store): Promise<boolean> =>
  (await readWorkflowGeneration(store)) === WORKFLOW_GENERATION;

async function restartOutdatedWorkflows(
  store: Store,
  { settings, config, log, onProgress, beforeRestart }: WorkflowUpgradeOptions,
): Promise<number> {
  // A concurrent upgrade may have finished while this one waited for the lock.
  if (await isGenerationCurrent(store)) return 0;
  onProgress?.("Restarting the previous release's workflows…");
  const taskQueue = settings.RINGFENCE_TASK_QUEUE;
  // A server that this process has just started has no other workers.
  const probeDurationMs = hasExternalTemporal(settings) ? PROBE_DURATION_MS : 0;
  const connection = await connectTemporal(config);
  try {
    const client = await createTemporalClient(connection, config, log);
    const count = await withWorkersStopped(client, { taskQueue, probeDurationMs }, async () => {
      await beforeRestart?.();
      const queuedRunIds = await store.operations.listQueuedRunIds();
      const unfinished = await store.operations.listUnfinishedWorkflows();
      return restartWorkflowsAfterUpgrade(client, taskQueue, { unfinished, queuedRunIds });
    });
    // Written last: until then no worker of this release starts, and a rerun repeats the restart.
    await storeCurrentWorkflowGeneration(store);
    return count;
  } finally {
    await connection.close();
  }
}

/**
 * If the database has an older workflow generation, restarts its workflows and Schedules and stores
 * the current one. Returns the number of workflows restarted.
 */
export async function upgradeWorkflows(
  store: Store,
  options: WorkflowUpgradeOptions,
): Promise<number> {
  if (await isGenerationCurrent(store)) return 0;
  const { DATABASE_URL } = options.settings;
  // The data directory's lock already excludes other processes from the embedded database.
  if (!DATABASE_URL) return restartOutdatedWorkflows(store, options);
  const { withSessionLock } = await import('../prisma/database/postgres.js');
  return withSessionLock(DATABASE_URL, 'workflow-upgrade', () =>
    restartOutdatedWorkflows(store, options),
  );
}

export interface UpgradeResult {
  appliedMigrations: string[];
  restartedWorkflowCount: number;
  /** True if the workflows are still outdated, because the settings name no Temporal server. */
  needsWorkflowRestart: boolean;
}

/** Applies pending migrations. Connects to Temporal only if the workflow generation is older. */
export async function upgradeInstallation(
  databaseUrl: string,
  options: UpgradeOptions,
): Promise<UpgradeResult> {
  const { settings } = options;
  const appliedMigrations: string[] = [];
  const applyPending = async (): Promise<void> =>
    void appliedMigrations.push(...(await migrateDatabase(databaseUrl)));

  let restartedWorkflowCount = 0;
  if (hasExternalTemporal(settings) && (await inspectDatabase(databaseUrl)).needsWorkflowRestart) {
    // Migrates only after the probe, so that a refusal leaves the previous release able to start.
    const store = await openUnmigratedStore(databaseUrl);
    restartedWorkflowCount = await upgradeWorkflows(store, {
      ...options,
      config: loadTemporalConfig(settings),
      beforeRestart: applyPending,
    }).finally(() => store.close());
  }
  await applyPending();
  const { needsWorkflowRestart } = await inspectDatabase(databaseUrl);
  return { appliedMigrations, restartedWorkflowCount, needsWorkflowRestart };
}
