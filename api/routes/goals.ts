import { getGoalDetails } from '../../services/dashboard/goal-details.js';
import { getGoal, listGoals } from '../../services/goals/goal-access.js';
import {
  closeGoal,
  confirmGoal,
  createGoal,
  receiveGoalMessage,
} from '../../services/goals/goal-lifecycle.js';
import * as api from '../contract/goals.js';
import type { ApiDeps } from '../deps.js';
import { defineRoute } from '../http/route.js';
import {
  loadGoalSummary,
  loadGoalSummaryPage,
  toGoalStateResponse,
  toGoalSummary,
} from '../responses/goals.js';

/** Applies `change` to one of the owner's Goals, and returns its new summary. */
export async function changeGoal(
  { ownerId, params: { id } }: { ownerId: string; params: { id: string } },
  deps: ApiDeps,
  change: (goalId: string) => Promise<void>,
): Promise<api.GoalSummary> {
  await getGoal(deps, id, ownerId);
  await change(id);
  return loadGoalSummary(deps, id);
}

export const goalRoutes = [
  defineRoute(api.createGoal, async ({ ownerId, body }, deps) =>
    toGoalSummary(
      { goal: await createGoal(deps, { ownerId, ...body }), approvals: [] },
      deps.clock.now(),
    ),
  ),
  defineRoute(api.listGoalStates, async ({ ownerId, query }, deps) =>
    loadGoalSummaryPage(deps, await listGoals(deps, { ownerId }, query), query.limit),
  ),
  defineRoute(api.getGoalState, async ({ ownerId, params }, deps) => {
    const goal = await getGoal(deps, params.id, ownerId);
    return toGoalStateResponse(await getGoalDetails(deps, goal), deps);
  }),
  defineRoute(api.sendGoalMessage, (request, deps) =>
    changeGoal(request, deps, (id) => receiveGoalMessage(deps, id, request.body.text)),
  ),
  defineRoute(api.confirmGoal, (request, deps) =>
    changeGoal(request, deps, (id) => confirmGoal(deps, id)),
  ),
  defineRoute(api.closeGoal, (request, deps) =>
    changeGoal(request, deps, (id) => closeGoal(deps, id, 'You closed this Goal.')),
  ),
];
