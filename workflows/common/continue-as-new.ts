import { continueAsNew, workflowInfo } from '@temporalio/workflow';

const MAX_HISTORY_EVENTS = 500;

/** The database holds all state, so the new execution needs only `id`. */
export async function continueAsNewIfNeeded(id: string): Promise<void> {
  if (workflowInfo().historyLength > MAX_HISTORY_EVENTS) await continueAsNew(id);
}
