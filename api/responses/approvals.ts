import { getApprovalStatus } from '../../domain/approvals/approval.js';
import type { Approval } from '../../services/common/records.js';
import type { ApprovalResponse } from '../contract/approvals.js';

export function toApprovalResponse(approval: Approval, now: Date): ApprovalResponse {
  const { id, goalId, digest, request, card, expiresAt } = approval;
  return {
    id,
    goal_id: goalId,
    status: getApprovalStatus(approval, now),
    digest,
    request,
    card,
    expires_at: expiresAt.toISOString(),
  };
}
