import { getApprovalStatus } from '../../domain/approvals/approval.js';
import { ConflictError } from '../../domain/common/errors.js';
import type { Approval } from '../../prisma/repositories/approvals.js';
import type { CoreDeps } from '../common/deps.js';
import { raiseEvent } from '../common/events.js';
import { enqueueSignals, signalGoal } from '../common/outbox.js';
import { withGoalLock } from '../goals/goal-access.js';
import { getApproval } from './approvals.js';
import { endApprovals } from './end-approvals.js';

/** A campaign's approval is followed by the campaign's workflow, and any other by the Goal's. */
function signalDecision(deps: CoreDeps, { id, goalId, request }: Approval): Promise<void> {
  return request.tool === 'launch_campaign'
    ? enqueueSignals(deps, 'campaign', [
        { id: request.call_id, goalId, signal: 'approvalDecided', subject: id },
      ])
    : signalGoal(deps, goalId, 'approvalDecided', id);
}

/** Repeating a decision changes nothing, so approving twice dials once. */
export function decideApproval(
  deps: CoreDeps,
  { id, goalId }: Approval,
  decision: { status: 'approved' | 'rejected'; digest: string; keyId: string },
): Promise<Approval> {
  return withGoalLock(deps, goalId, async (goal) => {
    const current = await getApproval(deps, id);
    if (current.digest !== decision.digest)
      throw new ConflictError('That is not the digest of this approval. Read it again.');
    const now = deps.clock.now();
    const status = getApprovalStatus(current, now);
    if (status === decision.status) return current;
    if (status !== 'pending')
      throw new ConflictError(`This approval is ${status}, and can no longer be decided.`);
    const approval = await deps.store.approvals.recordDecision(id, {
      status: decision.status,
      decidedAt: now,
      decidedBy: decision.keyId,
    });
    await raiseEvent(deps, 'ApprovalDecided', { goal, approval });
    await signalDecision(deps, approval);
    return approval;
  });
}

export function revokeApproval(deps: CoreDeps, approval: Approval): Promise<Approval> {
  return withGoalLock(deps, approval.goalId, async () => {
    await endApprovals(deps, { id: approval.id }, 'revoked', { hangUp: true });
    await signalDecision(deps, approval);
    return getApproval(deps, approval.id);
  });
}
