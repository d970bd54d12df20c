import { DIGEST_PAGE_SIZE } from '../../domain/campaigns/campaign.js';
import { addMilliseconds } from '../../domain/common/date-time.js';
import {
  checkDial,
  type CampaignDialContext,
  type DialContext,
} from '../../domain/runs/dial-check.js';
import { computeMaxCallCost, getMaxCallSeconds } from '../../domain/runs/run.js';
import type { RunToClaim } from '../../prisma/repositories/dial-queue.js';
import type { Run } from '../../prisma/repositories/run-row.js';
import { wakeAdmission } from '../common/admission-wakeup.js';
import type { CoreDeps, Deps } from '../common/deps.js';
import { raiseEvent } from '../common/events.js';
import { PARKED_NUMBER_LOCK_MS, withDialLock } from './dial-lock.js';
import { endRun } from './end-run.js';

export interface DialClaim {
  run: Run;
  timeLimitSeconds: number;
}

const DAY_MS = 24 * 3600_000;

async function loadCampaignContext(
  { store }: CoreDeps,
  run: Run,
): Promise<CampaignDialContext | null> {
  const { campaignId } = run;
  if (!campaignId) return null;
  const { position, phone, terms, group, storedDigest } = await store.campaignRows.getByRun(run);
  const pageStart = Math.floor((position ?? 0) / DIGEST_PAGE_SIZE) * DIGEST_PAGE_SIZE;
  return {
    ...(await store.campaigns.getDialState(campaignId)),
    inProgressCallCount: await store.campaigns.countRunsInProgress(campaignId),
    row: phone && terms ? { phone, terms, group, digest: storedDigest } : null,
    pageDigests: await store.campaignRows.listDigestsByPosition(
      campaignId,
      pageStart,
      DIGEST_PAGE_SIZE,
    ),
  };
}

async function loadDialContext(
  deps: CoreDeps,
  { run, goal, runSpec, approval }: RunToClaim,
): Promise<Omit<DialContext, 'costUsd' | 'timeZones'>> {
  const { dialQueue } = deps.store;
  const now = deps.clock.now();
  const campaign = await loadCampaignContext(deps, run);
  return {
    ...(await dialQueue.getLimitUsage(run, {
      now,
      dialsSince: addMilliseconds(now, -DAY_MS),
      parkedSince: addMilliseconds(now, -PARKED_NUMBER_LOCK_MS),
    })),
    now,
    run,
    campaign,
    goal: { ...goal, hasUnreadMessage: goal.hasUnreadMessage || goal.blockingMessageId !== null },
    spec: { ...runSpec, hasPassedRehearsal: runSpec.conclusion === 'ok' },
    approval: approval && {
      ...approval,
      spentUsd: campaign?.spentUsd ?? (await dialQueue.sumApprovalCost(approval.id)),
    },
  };
}

/**
 * The compare-and-set behind "at most one dial". Only a caller that gets a claim may dial, and the
 * claim commits first, so no crash, retry or workflow reset can obtain it again. Authority and the
 * calling policy are checked in the same transaction. `timeZones` are the callee's time zones.
 */
export function claimDial(
  deps: Deps,
  runId: string,
  timeZones: string[],
): Promise<DialClaim | null> {
  const { store, policy } = deps;
  return withDialLock(deps, async () => {
    const stored = await store.dialQueue.getRunToClaim(runId);
    const { run, approval } = stored;
    if (run.stage !== 'admitted') return null;
    const { spec } = await store.runSpecs.getCached(run.runSpecId);
    const costUsd = computeMaxCallCost(spec, policy.usdPerMinute);
    const context = { ...(await loadDialContext(deps, stored)), costUsd, timeZones };
    const check = checkDial(context, policy);

    if (check.decision === 'refuse') {
      await endRun(deps, runId, 'refuse', check);
      return null;
    }
    if (check.decision === 'defer') {
      const { until, detail } = check;
      if (
        await store.runStages.defer(runId, {
          notBefore: until,
          detail,
          admissionPaused: context.campaign?.paused,
        })
      )
        await raiseEvent(deps, 'RunDeferred', { run, reason: detail, until });
      wakeAdmission(deps);
      return null;
    }

    const changes = { claimedAt: context.now, costUsd };
    // A cancellation does not take the dial lock, so it may have ended the Run since it was read.
    if (!(await store.runStages.claim(runId, changes))) return null;
    const claimed: Run = { ...run, ...changes, stage: 'dialing', detail: null };
    await raiseEvent(deps, 'RunClaiming', { run: claimed, approval, policy });
    await store.tallies.addSpend(run.ownerId, costUsd, context.now);
    await raiseEvent(deps, 'RunClaimed', { run: claimed });
    return { run: claimed, timeLimitSeconds: getMaxCallSeconds(spec) };
  });
}

/** Only the claim's holder may call this, and only if the request provably never reached the carrier. */
export function releaseDialClaim(deps: CoreDeps, run: Run, retryAt: Date): Promise<void> {
  const { store, clock } = deps;
  return withDialLock(deps, async () => {
    if (await store.runStages.release(run.id, retryAt)) {
      await store.tallies.addSpend(run.ownerId, -run.costUsd, run.claimedAt ?? clock.now());
      await raiseEvent(deps, 'RunReleased', { run });
    }
    wakeAdmission(deps);
  });
}
