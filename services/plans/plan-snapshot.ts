import type { PlanSnapshot } from '../../domain/plans/plan-snapshot.js';
import type { Goal } from '../../prisma/repositories/goals.js';
import type { StoredPlan } from '../../prisma/repositories/plans.js';
import type { CoreDeps, Deps } from '../common/deps.js';
import { withCurrentRevision, type GoalRevisionRef } from '../goals/goal-access.js';
import { listInteractiveRuns } from '../runs/run-queries.js';

/** Reads everything that the Plan's next action depends on. */
export async function loadPlanSnapshot(
  deps: Deps,
  { id, goalId, plan, createdAt }: StoredPlan,
): Promise<PlanSnapshot> {
  const { store, clock, timing, policy } = deps;
  const specs: PlanSnapshot['specs'] = {};
  for (const [key, ref] of Object.entries(plan.scripts))
    specs[key] = await store.runSpecs.get(ref.id);
  const approvals = (await store.approvals.list({ goalId, planId: id })).flatMap((approval) => {
    if (approval.request.tool !== 'submit_voice_run') return [];
    const grant = approval.request.arguments;
    return {
      ...approval,
      grant,
      redialDelayMs: timing.getRedialDelayMs(grant.redial_after_minutes),
    };
  });
  const runs = await listInteractiveRuns(deps, goalId);
  return {
    id,
    plan,
    createdAt,
    specs,
    approvals,
    runs,
    now: clock.now(),
    usdPerMinute: policy.usdPerMinute,
  };
}

/** As `withCurrentRevision`, and also skips `work` if that revision has no Plan. */
export function withCurrentPlan<T>(
  deps: Deps,
  ref: GoalRevisionRef,
  work: (snapshot: PlanSnapshot, goal: Goal, plan: StoredPlan) => T | Promise<T>,
): Promise<T | undefined> {
  return withCurrentRevision(deps, ref, async (goal) => {
    const plan = await deps.store.plans.findCurrent(goal);
    return plan ? work(await loadPlanSnapshot(deps, plan), goal, plan) : undefined;
  });
}

export async function hasPlan(
  { store }: CoreDeps,
  { goalId, revision }: GoalRevisionRef,
): Promise<boolean> {
  return (await store.plans.findCurrent({ id: goalId, revision })) !== null;
}
