import { getCampaignConcurrencyLimit } from '../../domain/campaigns/campaign-grant.js';
import { addMilliseconds } from '../../domain/common/date-time.js';
import type { CoreDeps, Deps } from '../common/deps.js';
import { signalRuns } from '../common/outbox.js';
import { PARKED_NUMBER_LOCK_MS, withDialLock } from './dial-lock.js';
import { discardCampaignRuns } from './end-run.js';

const PACED_UNTIL_KEY = 'paced_until';
const BATCH_SIZE = 200;

async function expireQueuedRuns(deps: CoreDeps, now: Date): Promise<void> {
  await discardCampaignRuns(deps, { deadlineBefore: now }, 'timed_out');
  await signalRuns(deps, await deps.store.runStages.expire(now, BATCH_SIZE), 'canceled');
}

/** Admits up to `limit` Runs, one per number, and returns their count. */
async function admitBatch(deps: Deps, limit: number, now: Date): Promise<number> {
  const { store, policy } = deps;
  const usage = await store.dialQueue.listLineUsage(addMilliseconds(now, -PARKED_NUMBER_LOCK_MS));
  // A parked Run blocks its number, but occupies no line.
  const activeRuns = usage.filter(({ stage }) => stage !== 'parked');
  const capacity = Math.min(policy.maxLiveCalls - activeRuns.length, limit);
  if (capacity <= 0) return 0;
  const campaignCapacity =
    getCampaignConcurrencyLimit(policy) - activeRuns.filter((run) => run.campaignId).length;
  const candidates = await store.dialQueue.listAdmissible({
    now,
    limit: capacity,
    excludedPhones: usage.map(({ phone }) => phone),
    includeCampaigns: campaignCapacity > 0,
  });
  const singleCallCount = candidates.filter(({ campaignId }) => !campaignId).length;
  const ids = candidates
    .slice(0, singleCallCount + Math.max(0, campaignCapacity))
    .filter((run) => candidates.find(({ phone }) => phone === run.phone) === run)
    .map(({ id }) => id);
  if (ids.length === 0) return 0;
  const admitted = await store.runStages.admit(ids);
  await signalRuns(deps, admitted, 'admitted');
  return admitted.length;
}

/**
 * Admits queued Runs as free lines and `callsPerSecond` allow, which starts their workflows. Returns
 * the ms until it should run again, or undefined if nothing can be admitted.
 */
export async function admitRuns(deps: Deps): Promise<number | undefined> {
  const { store, clock } = deps;
  const { callsPerSecond } = deps.policy;
  if (!(await store.dialQueue.hasQueuedRuns())) return undefined;
  return withDialLock(deps, async () => {
    const now = clock.now();
    await expireQueuedRuns(deps, now);
    if (await store.settings.isDialingFrozen()) return undefined;
    if (!Number.isFinite(callsPerSecond))
      return (await admitBatch(deps, BATCH_SIZE, now)) > 0 ? 0 : undefined;

    const remainingPauseMs =
      Number((await store.settings.get(PACED_UNTIL_KEY)) ?? 0) - now.getTime();
    if (remainingPauseMs > 0) return remainingPauseMs;
    const admittedCount = await admitBatch(deps, Math.ceil(callsPerSecond / 10), now);
    if (admittedCount === 0) return undefined;
    const pauseMs = (admittedCount * 1000) / callsPerSecond;
    await store.settings.set(PACED_UNTIL_KEY, String(now.getTime() + pauseMs));
    return pauseMs;
  });
}
