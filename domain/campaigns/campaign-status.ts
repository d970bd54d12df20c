import type { ApprovalStatus } from '../approvals/approval.js';
import type { CampaignStatus } from './campaign.js';

export function getCampaignStatus(
  { paused, finishedAt }: { paused: boolean; finishedAt: Date | null },
  approval: { status: ApprovalStatus; decidedAt: Date | null } | null,
): CampaignStatus {
  if (approval?.status === 'pending') return 'awaiting_approval';
  if (!approval?.decidedAt || approval.status === 'rejected') return 'not_launched';
  if (approval.status !== 'approved') return 'canceled';
  if (finishedAt) return 'finished';
  return paused ? 'paused' : 'running';
}
