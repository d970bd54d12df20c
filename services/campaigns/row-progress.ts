// Keeps each campaign row in step with its Runs. The event handlers ignore Runs without a campaign.
import { getCampaignConcurrencyLimit } from '../../domain/campaigns/campaign-grant.js';
import { computeRowResult, ROW_STATUS_BY_OUTCOME } from '../../domain/campaigns/row-result.js';
import type { CallTerms } from '../../domain/run-specs/run-spec.js';
import { decideRedial } from '../../domain/runs/redial-policy.js';
import type { Run } from '../../prisma/repositories/run-row.js';
import { holdFreeSlots, releaseSlotHolds } from '../bookings/slot-holds.js';
import type { CoreDeps } from '../common/deps.js';
import type { DomainEvents } from '../common/events.js';
import { queueRun } from '../runs/queue-run.js';
import { getRun } from '../runs/run-queries.js';
import {
  isLaunched,
  loadCampaignApproval,
  signalCampaign,
  type Campaign,
} from './campaign-queries.js';

/** The terms that the owner approved for a row, without the free slots held for one dial. */
const removeOfferedSlots = (terms: CallTerms): CallTerms => ({
  ...terms,
  acceptable: terms.acceptable.slice(0, 1),
});

/** True while a Run is unfinished or a row awaits a text reply. A parked Run does not count. */
export async function hasOpenCalls({ store }: CoreDeps, campaignId: string): Promise<boolean> {
  return (
    (await store.campaigns.hasUnfinishedRuns(campaignId)) ||
    store.campaignRows.hasStatus(campaignId, 'calling')
  );
}

/** Closes rows that will not be dialled. One that was waiting for a redial becomes `no_answer`. */
export function closeWaitingRows(
  { store }: CoreDeps,
  campaignId: string,
  rows: { rowNumbers?: number[]; fromPosition?: number },
  outcome: 'canceled' | 'timed_out',
): Promise<void> {
  return store.campaignRows.closeWaiting(campaignId, rows, {
    undialled: ROW_STATUS_BY_OUTCOME[outcome],
    dialled: 'no_answer',
  });
}

export async function holdRowSlots(
  deps: CoreDeps,
  { run, approval, policy }: DomainEvents['RunClaiming'],
): Promise<void> {
  const { store } = deps;
  if (!run.campaignId || approval?.request.tool !== 'launch_campaign') return;
  const { free_slots } = approval.request.arguments;
  if (free_slots.length === 0) return;
  const { group } = await store.campaignRows.getByRun(run);
  const { spec } = await store.runSpecs.getCached(run.runSpecId);
  await holdFreeSlots(
    deps,
    run,
    free_slots.filter((slot) => slot.group === group),
    spec.timezone,
    getCampaignConcurrencyLimit(policy),
  );
}

export async function markRowCalling(
  { store }: CoreDeps,
  { run }: DomainEvents['RunClaimed'],
): Promise<void> {
  if (!run.campaignId) return;
  await store.campaigns.addSpend(run.campaignId, run.costUsd);
  await store.campaignRows.updateByRun(run, {
    status: 'calling',
    note: null,
    dials: run.attempt,
    runId: run.id,
  });
}

export async function markRowWaiting(
  deps: CoreDeps,
  { run }: DomainEvents['RunReleased'],
): Promise<void> {
  const { store } = deps;
  if (!run.campaignId) return;
  await releaseSlotHolds(deps, run);
  await store.runs.update(run.id, { terms: removeOfferedSlots(run.terms) });
  await store.campaigns.addSpend(run.campaignId, -run.costUsd);
  await store.campaignRows.updateByRun(run, { status: 'waiting', dials: run.attempt - 1 });
}

/** A spend limit that defers one Run would defer the others, so they are postponed without admission. */
export async function postponeCampaignRuns(
  { store, clock }: CoreDeps,
  { run, reason, until }: DomainEvents['RunDeferred'],
): Promise<void> {
  if (run.campaignId && ['daily_spend', 'spend_cap'].includes(reason))
    await store.runs.postponeQueued(run.campaignId, clock.now(), until);
}

/** Copies the Run's result to its row, and signals the campaign if that was its last call. */
export async function updateRowResult(
  deps: CoreDeps,
  { run: { id, goalId, campaignId } }: { run: Run },
): Promise<void> {
  const { store } = deps;
  if (!campaignId) return;
  // With this lock, the later of the last two Runs sees that the other has finished.
  await store.campaigns.getForUpdate(campaignId);
  const run = await getRun(deps, id);
  const isUndialledRedial = run.attempt > 1 && !run.claimedAt;
  await store.campaignRows.updateByRun(
    run,
    isUndialledRedial
      ? { status: 'no_answer' }
      : { ...computeRowResult(run, run.runSpec.spec), runId: id },
  );
  if (!(await hasOpenCalls(deps, campaignId)))
    await signalCampaign(deps, { id: campaignId, goalId });
}

/** Returns whether a redial was queued. */
async function queueRedial(deps: CoreDeps, campaign: Campaign, run: Run): Promise<boolean> {
  const { grant } = campaign;
  if (!grant || !isLaunched(campaign)) return false;
  const {
    ownerId,
    goalId,
    runSpecId,
    source,
    approvalId,
    campaignId,
    stepId,
    phone,
    mayText,
    priority,
    deadline,
    isSimulated,
  } = run;
  const delayMs = deps.timing.getRedialDelayMs(grant.redial_after_minutes);
  const decision = decideRedial(
    run,
    { maxDials: grant.max_dials, delayMs, deadline },
    deps.clock.now(),
  );
  if (decision.type !== 'redial') return false;
  await queueRun(deps, {
    ownerId,
    goalId,
    runSpecId,
    source,
    approvalId,
    campaignId,
    stepId,
    phone,
    mayText,
    priority,
    deadline,
    isSimulated,
    notBefore: decision.notBefore,
    terms: removeOfferedSlots(run.terms),
    attempt: run.attempt + 1,
    admissionPaused: campaign.paused,
  });
  return true;
}

/** Runs in the transaction that finishes the Run, so its redial is queued exactly once. */
export async function finishRowAttempt(
  deps: CoreDeps,
  { run, costAdjustmentUsd }: DomainEvents['RunFinished'],
): Promise<void> {
  const { store } = deps;
  if (!run.campaignId) return;
  const campaign = await loadCampaignApproval(
    deps,
    await store.campaigns.addSpend(run.campaignId, costAdjustmentUsd),
  );
  const hasRedial = await queueRedial(deps, campaign, run);
  await updateRowResult(deps, { run });
  if (hasRedial) await store.campaignRows.updateByRun(run, { status: 'waiting' });
}

export async function closeDiscardedRows(
  deps: CoreDeps,
  { runs, outcome }: DomainEvents['RunsDiscarded'],
): Promise<void> {
  for (const [id, goalId] of new Map(runs.map((run) => [run.campaignId ?? '', run.goalId]))) {
    const rowNumbers = runs
      .filter((run) => run.campaignId === id)
      .map(({ stepId }) => Number(stepId));
    await closeWaitingRows(deps, id, { rowNumbers }, outcome);
    await signalCampaign(deps, { id, goalId });
  }
}
