import { getApprovalStatus } from '../../domain/approvals/approval.js';
import { getCampaignStatus } from '../../domain/campaigns/campaign-status.js';
import type { CampaignGrant, CampaignStatus, RowStatus } from '../../domain/campaigns/campaign.js';
import { NotFoundError } from '../../domain/common/errors.js';
import type { Approval } from '../../prisma/repositories/approvals.js';
import type { CampaignRow, CampaignRowQuery } from '../../prisma/repositories/campaign-rows.js';
import type { StoredCampaign } from '../../prisma/repositories/campaigns.js';
import type { PageQuery } from '../../prisma/repositories/pagination.js';
import type { SpecVersion } from '../../prisma/repositories/run-specs.js';
import { getApproval } from '../approvals/approvals.js';
import { getSlotStates, type SlotState } from '../bookings/slot-holds.js';
import type { CoreDeps } from '../common/deps.js';
import { enqueueSignals } from '../common/outbox.js';

export type Campaign = StoredCampaign & {
  status: CampaignStatus;
  approval: Approval | null;
  grant: CampaignGrant | null;
};

export const isLaunched = ({ status }: Campaign): boolean =>
  status === 'running' || status === 'paused';

export async function loadCampaignApproval(
  deps: CoreDeps,
  stored: StoredCampaign,
): Promise<Campaign> {
  const approval = stored.approvalId ? await getApproval(deps, stored.approvalId) : null;
  return {
    ...stored,
    approval,
    grant: approval?.request.tool === 'launch_campaign' ? approval.request.arguments : null,
    status: getCampaignStatus(
      stored,
      approval && { ...approval, status: getApprovalStatus(approval, deps.clock.now()) },
    ),
  };
}

/** With `ownerId`, another owner's campaign is reported as not found. */
export async function getCampaign(deps: CoreDeps, id: string, ownerId?: string): Promise<Campaign> {
  const stored = await deps.store.campaigns.find(id, ownerId);
  if (!stored) throw new NotFoundError('campaign');
  return loadCampaignApproval(deps, stored);
}

export async function listCampaigns(
  deps: CoreDeps,
  filter: { ownerId: string; goalId?: string },
  page: PageQuery,
): Promise<Campaign[]> {
  const campaigns = [];
  for (const stored of await deps.store.campaigns.list(filter, page))
    campaigns.push(await loadCampaignApproval(deps, stored));
  return campaigns;
}

export function listCampaignRows(
  { store }: CoreDeps,
  campaignId: string,
  query: CampaignRowQuery,
): Promise<CampaignRow[]> {
  return store.campaignRows.list(campaignId, query);
}

export function countCampaignRows(
  { store }: CoreDeps,
  campaignId: string,
): Promise<Record<RowStatus, number>> {
  return store.campaignRows.countByStatus(campaignId);
}

export function getCampaignVersion(
  { store }: CoreDeps,
  { runSpecId }: Campaign,
): Promise<SpecVersion> {
  return store.runSpecs.getCached(runSpecId);
}

export async function getCampaignDetails(
  deps: CoreDeps,
  campaign: Campaign,
): Promise<{ version: SpecVersion; freeSlots: SlotState[]; sharedNumberRowCount: number }> {
  const version = await getCampaignVersion(deps, campaign);
  return {
    version,
    freeSlots: await getSlotStates(
      deps,
      campaign.ownerId,
      campaign.grant?.free_slots ?? [],
      version.spec.timezone,
    ),
    sharedNumberRowCount: await deps.store.campaignRows.countSharingNumber(campaign.id),
  };
}

export function signalCampaign(
  deps: CoreDeps,
  { id, goalId }: Pick<Campaign, 'id' | 'goalId'>,
): Promise<void> {
  return enqueueSignals(deps, 'campaign', [{ id, goalId, signal: 'changed' }]);
}
