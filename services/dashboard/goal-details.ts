import type { PlanSnapshot } from '../../domain/plans/plan-snapshot.js';
import type { Approval } from '../../prisma/repositories/approvals.js';
import type { Goal, GoalEvent } from '../../prisma/repositories/goals.js';
import type { Message } from '../../prisma/repositories/messages.js';
import type { RehearsedSpec } from '../../prisma/repositories/run-specs.js';
import { listPendingApprovals } from '../approvals/approvals.js';
import type { CoreDeps, Deps } from '../common/deps.js';
import { getGoal } from '../goals/goal-access.js';
import { loadPlanSnapshot } from '../plans/plan-snapshot.js';
import { listRuns, type RunWithRelations } from '../runs/run-queries.js';

export interface GoalOverview {
  goal: Goal;
  /** Includes the Goal's pending approvals. */
  approvals: Approval[];
}

export interface GoalDetails extends GoalOverview {
  planSnapshot: PlanSnapshot | null;
  versions: RehearsedSpec[];
  /** Oldest first. */
  runs: RunWithRelations[];
  messages: Message[];
  events: GoalEvent[];
}

const MAX_RUNS = 100;
const MAX_EVENTS = 200;

export async function loadGoalOverviews(deps: CoreDeps, goals: Goal[]): Promise<GoalOverview[]> {
  const approvals = await listPendingApprovals(deps, { goalIds: goals.map(({ id }) => id) });
  return goals.map((goal) => ({
    goal,
    approvals: approvals.filter(({ goalId }) => goalId === goal.id),
  }));
}

export async function getGoalOverview(deps: CoreDeps, goalId: string): Promise<GoalOverview> {
  return {
    goal: await getGoal(deps, goalId),
    approvals: await listPendingApprovals(deps, { goalIds: [goalId] }),
  };
}

export async function getGoalDetails(deps: Deps, goal: Goal): Promise<GoalDetails> {
  const { store } = deps;
  const { id: goalId, ownerId } = goal;
  // Read first, so that the evidence for a pending approval is never missing from the rest.
  const approvals = await store.approvals.list({ goalId });
  const [planSnapshot, versions, runs, messages, events] = await Promise.all([
    store.plans.findCurrent(goal).then((plan) => plan && loadPlanSnapshot(deps, plan)),
    store.runSpecs.list(goalId),
    listRuns(deps, { ownerId, goalId }, { limit: MAX_RUNS }),
    store.messages.listLatest({ goalId }),
    store.goals.listEvents(goalId, MAX_EVENTS),
  ]);
  return {
    goal,
    approvals,
    planSnapshot,
    versions,
    runs: runs.slice(0, MAX_RUNS).reverse(),
    messages,
    events,
  };
}
