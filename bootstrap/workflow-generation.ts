import type { Store } from '../prisma/store.js';

/**
 * Increment this in a release whose workflow code cannot replay the previous release's histories.
 * `migrate` and `serve` then restart every workflow from its row. 0.1.0 is generation 1.
 */
export const WORKFLOW_GENERATION = 2;

const SETTING_KEY = 'workflow_generation';

/** Returns the database's generation. Throws if it is newer than `WORKFLOW_GENERATION`. */
export async function readWorkflowGeneration(store: Store): Promise<number> {
  const generation = Number((await store.settings.get(SETTING_KEY)) ?? 1);
  if (generation <= WORKFLOW_GENERATION) return generation;
  throw new Error(
    `its workflows are of generation ${generation}, and this release runs generation ${WORKFLOW_GENERATION}. Upgrade Ringfence, or restore a backup made by this release.`,
  );
}

/** Call it after migrating: a database that still has no generation has never had a workflow. */
export async function initializeWorkflowGeneration(store: Store): Promise<void> {
  await store.settings.setIfAbsent(SETTING_KEY, String(WORKFLOW_GENERATION));
}

export function storeCurrentWorkflowGeneration(store: Store): Promise<void> {
  return store.settings.set(SETTING_KEY, String(WORKFLOW_GENERATION));
}
