import type { StageBacklog } from '../../prisma/repositories/operations.js';
import type { CoreDeps } from '../common/deps.js';

export function pingDatabase({ store }: CoreDeps): Promise<void> {
  return store.operations.ping();
}

export async function getBacklog({ store }: CoreDeps): Promise<{
  stages: StageBacklog[];
  outboxRowCount: number;
  isDialingFrozen: boolean;
}> {
  return {
    stages: await store.operations.countUnfinishedRuns(),
    outboxRowCount: await store.outbox.count(),
    isDialingFrozen: await store.settings.isDialingFrozen(),
  };
}
