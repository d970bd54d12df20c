import * as z from 'zod';
import { parseInput } from '../../domain/common/parse-input.js';
import { getGoal } from '../../services/goals/goal-access.js';
import { applyDriftSuggestion, editScript } from '../../services/plans/edit-script.js';
import { playTrialTurn } from '../../services/rehearsals/try-script.js';
import { getSpecVersion } from '../../services/run-specs/versions.js';
import { getRun } from '../../services/runs/run-queries.js';
import * as api from '../contract/run-specs.js';
import { defineRoute, defineSlowQueryRoute } from '../http/route.js';
import { toRunSpecResponse } from '../responses/goals.js';

/** Returns undefined for `latest`. */
export const parseVersionParam = (param: string): number | undefined =>
  param === 'latest' ? undefined : parseInput(z.coerce.number().pipe(z.int32()), param);

export const runSpecRoutes = [
  defineRoute(api.getRunSpec, async ({ ownerId, params }, deps) => {
    const goal = await getGoal(deps, params.id, ownerId);
    return toRunSpecResponse(
      await getSpecVersion(deps, goal.id, parseVersionParam(params.version)),
      goal.publishedSpecId,
    );
  }),
  defineRoute(api.editRunSpec, async ({ ownerId, params, body }, deps) => {
    const { id } = await getGoal(deps, params.id, ownerId);
    const version = await editScript(
      deps,
      await getSpecVersion(deps, id, body.based_on),
      body.changes,
    );
    return toRunSpecResponse({ ...version, results: [] }, null);
  }),
  defineRoute(api.acceptSuggestedGoal, async ({ ownerId, params }, deps) => {
    const version = await applyDriftSuggestion(deps, await getRun(deps, params.id, ownerId));
    return toRunSpecResponse({ ...version, results: [] }, null);
  }),
  defineSlowQueryRoute(api.tryRunSpec, async ({ ownerId, params, body }, deps) => {
    const { state, agentLines, hasEnded, verdict } = await playTrialTurn(
      deps,
      await getGoal(deps, params.id, ownerId),
      body,
    );
    return {
      state,
      said: agentLines,
      ended: hasEnded,
      verification: verdict,
      stand_in: deps.isSimulated.model,
    };
  }),
];
