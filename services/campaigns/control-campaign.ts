import type { FreeSlot } from '../../domain/campaigns/campaign.js';
import { ConflictError, NotFoundError } from '../../domain/common/errors.js';
import { endApprovals } from '../approvals/end-approvals.js';
import { withdrawSlot } from '../bookings/slot-holds.js';
import { wakeAdmission } from '../common/admission-wakeup.js';
import type { CoreDeps } from '../common/deps.js';
import type { DomainEvents } from '../common/events.js';
import { withGoalLock } from '../goals/goal-access.js';
import { postMessage } from '../goals/owner-notices.js';
import { withDialLock } from '../runs/dial-lock.js';
import { discardCampaignRuns } from '../runs/end-run.js';
import {
  getCampaign,
  getCampaignVersion,
  isLaunched,
  signalCampaign,
  type Campaign,
} from './campaign-queries.js';
import { closeWaitingRows } from './row-progress.js';

export function setCampaignPaused(
  deps: CoreDeps,
  campaignId: string,
  paused: boolean,
): Promise<void> {
  const { store } = deps;
  return withDialLock(deps, async () => {
    const campaign = await getCampaign(deps, campaignId);
    if (!isLaunched(campaign))
      throw new ConflictError(
        `This campaign is ${campaign.status.replace('_', ' ')}, and not running.`,
      );
    await store.campaigns.update(campaignId, { paused });
    await store.runs.setAdmissionPaused(campaignId, paused);
    wakeAdmission(deps);
  });
}

/** Lets answered calls finish. */
export function cancelCampaign(deps: CoreDeps, { goalId, approvalId }: Campaign): Promise<void> {
  return withGoalLock(deps, goalId, async () => {
    if (approvalId) await endApprovals(deps, { id: approvalId }, 'revoked', { hangUp: false });
  });
}

export async function withdrawFreeSlot(
  deps: CoreDeps,
  campaign: Campaign,
  { date, time, group }: FreeSlot,
): Promise<void> {
  const slot = campaign.grant?.free_slots.find(
    (free) => free.date === date && free.time === time && free.group === group.toLowerCase(),
  );
  if (!slot) throw new NotFoundError('free slot');
  await withdrawSlot(
    deps,
    campaign,
    slot,
    (await getCampaignVersion(deps, campaign)).spec.timezone,
  );
}

/** A rejection closes the rows immediately, so that the next preview does not skip them as waiting. */
export async function applyCampaignDecision(
  deps: CoreDeps,
  { goal, approval }: DomainEvents['ApprovalDecided'],
): Promise<void> {
  if (approval.request.tool !== 'launch_campaign') return;
  const campaignId = approval.request.call_id;
  if (approval.status === 'rejected') return closeWaitingRows(deps, campaignId, {}, 'canceled');
  await postMessage(
    deps,
    goal,
    'progress',
    `The campaign is launched. Follow it with \`ringfence campaigns show ${campaignId}\`.`,
  );
}

/** Closes the rows that have no admitted Run. The others are closed as their Runs finish. */
export async function stopCampaigns(
  deps: CoreDeps,
  { approvalIds }: DomainEvents['ApprovalsEnded'],
): Promise<void> {
  for (const campaign of await deps.store.campaigns.listByApprovalIds(approvalIds)) {
    await discardCampaignRuns(deps, { campaignId: campaign.id }, 'canceled');
    await closeWaitingRows(
      deps,
      campaign.id,
      { fromPosition: campaign.queuedRowCount },
      'canceled',
    );
    await signalCampaign(deps, campaign);
  }
}
