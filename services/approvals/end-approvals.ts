import type { ApprovalScope } from '../../prisma/repositories/approvals.js';
import type { CoreDeps } from '../common/deps.js';
import { raiseEvent } from '../common/events.js';
import { withDialLock } from '../runs/dial-lock.js';
import { cancelRuns } from '../runs/end-run.js';

/** Ends the active approvals in `scope`, and cancels their Runs. Requires the Goal lock. */
export function endApprovals(
  deps: CoreDeps,
  scope: ApprovalScope,
  status: 'void' | 'revoked',
  options: { hangUp: boolean },
): Promise<void> {
  const { store } = deps;
  return withDialLock(deps, async () => {
    const activeIds = await store.approvals.listActiveIds(scope);
    if (activeIds.length > 0) {
      // Ending the approval of a finished campaign would make that campaign read as canceled.
      const finishedIds = await store.campaigns.listFinishedApprovalIds(activeIds);
      const approvalIds = activeIds.filter((id) => !finishedIds.includes(id));
      await store.approvals.setStatus(approvalIds, status);
      await raiseEvent(deps, 'ApprovalsEnded', { approvalIds });
    }
    await cancelRuns(deps, { approval: scope }, options);
  });
}

/** Leaves answered calls alone, and campaigns, which run the published version. */
export function voidPlanApprovals(deps: CoreDeps, goalId: string): Promise<void> {
  return endApprovals(deps, { goalId, includeCampaigns: false }, 'void', { hangUp: false });
}

export function voidAllApprovals(deps: CoreDeps, goalId: string): Promise<void> {
  return endApprovals(deps, { goalId, includeCampaigns: true }, 'void', { hangUp: true });
}
