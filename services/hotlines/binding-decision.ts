import { getApprovalStatus, type ApprovalStatus } from '../../domain/approvals/approval.js';
import type { Approval } from '../../prisma/repositories/approvals.js';
import type { Goal } from '../../prisma/repositories/goals.js';
import type { StoredPlan } from '../../prisma/repositories/plans.js';
import type { CoreDeps, Deps } from '../common/deps.js';
import type { GoalRevisionRef } from '../goals/goal-access.js';
import { setPhase } from '../goals/goal-updates.js';
import { withCurrentPlan } from '../plans/plan-snapshot.js';
import { beginBinding, releaseBinding, reportNotLive } from './binding-state.js';

export interface HotlineWait {
  awaiting: 'approval' | 'carrier' | 'owner';
  timeoutMs: number | null;
}

const NOT_APPROVED_REASONS: Partial<Record<ApprovalStatus, string>> = {
  rejected: 'You rejected it.',
  revoked: 'Its approval was taken back.',
  expired: 'Its approval expired.',
};
const PHASE_BY_BINDING_STATE = {
  connecting: 'execute',
  connected: 'live',
  releasing: 'report',
} as const;

async function applyDecision(
  deps: CoreDeps,
  goal: Goal,
  plan: StoredPlan,
  approval: Approval,
): Promise<void> {
  const { store } = deps;
  const { id, status } = approval;
  if (plan.reportedKey !== id) {
    await store.plans.update(plan.id, { reportedKey: id });
    const reason = NOT_APPROVED_REASONS[status];
    if (status === 'approved') await beginBinding(deps, goal, approval);
    else if (reason) await reportNotLive(deps, goal, approval, reason);
  }
  if (status !== 'revoked') return;
  const binding = await store.bindings.find({ goalId: goal.id });
  if (binding?.state === 'connected' && binding.approvalId === id) await releaseBinding(deps, goal);
}

/** Applies the decision on the latest binding request, once. Returns what the Goal waits for next. */
export async function applyBindingDecision(deps: Deps, ref: GoalRevisionRef): Promise<HotlineWait> {
  const { approvals, bindings } = deps.store;
  const wait = await withCurrentPlan(
    deps,
    ref,
    async ({ now }, goal, plan): Promise<HotlineWait> => {
      const stored = (
        await approvals.list({ planId: plan.id, goalId: goal.id, tool: 'bind_hotline' })
      ).at(-1);
      const approval = stored && { ...stored, status: getApprovalStatus(stored, now) };
      if (approval?.status === 'pending') {
        await setPhase(deps, goal.id, 'approval_required');
        return { awaiting: 'approval', timeoutMs: approval.expiresAt.getTime() - now.getTime() };
      }
      if (approval) await applyDecision(deps, goal, plan, approval);
      const state = (await bindings.find({ goalId: goal.id }))?.state;
      await setPhase(deps, goal.id, state ? PHASE_BY_BINDING_STATE[state] : 'report');
      return { awaiting: state === 'connecting' ? 'carrier' : 'owner', timeoutMs: null };
    },
  );
  return wait ?? { awaiting: 'owner', timeoutMs: 0 };
}
