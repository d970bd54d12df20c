import { getGoal } from '../../services/goals/goal-access.js';
import { importGoal } from '../../services/publishing/import-goal.js';
import { publishVersion, setGoalPaused } from '../../services/publishing/publish-version.js';
import { requestTestCall } from '../../services/publishing/test-calls.js';
import * as api from '../contract/publishing.js';
import { defineRoute } from '../http/route.js';
import { toApprovalResponse } from '../responses/approvals.js';
import { loadGoalSummary } from '../responses/goals.js';
import { changeGoal } from './goals.js';

export const publishingRoutes = [
  defineRoute(api.publishGoal, async ({ key, ownerId, params, body }, deps) => {
    const { id } = await getGoal(deps, params.id, ownerId);
    const breaking_changes = await publishVersion(deps, id, body.version, {
      keyId: key.id,
      allowBreaking: body.allow_breaking,
    });
    return { ...(await loadGoalSummary(deps, id)), breaking_changes };
  }),
  defineRoute(api.pauseGoal, (request, deps) =>
    changeGoal(request, deps, (id) => setGoalPaused(deps, id, true)),
  ),
  defineRoute(api.resumeGoal, (request, deps) =>
    changeGoal(request, deps, (id) => setGoalPaused(deps, id, false)),
  ),
  defineRoute(api.requestTestCall, async ({ ownerId, params, body }, deps) => {
    const { id } = await getGoal(deps, params.id, ownerId);
    return toApprovalResponse(await requestTestCall(deps, id, body), deps.clock.now());
  }),
  defineRoute(api.importGoal, async ({ ownerId, body }, deps) => {
    const { document, timezone, on_behalf_of: onBehalfOf, goal_id: goalId } = body;
    const { id } = await importGoal(deps, ownerId, { document, timezone, onBehalfOf, goalId });
    return loadGoalSummary(deps, id);
  }),
];
