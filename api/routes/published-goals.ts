import { AppError, NotFoundError, ValidationError } from '../../domain/common/errors.js';
import { replaceIdPrefix } from '../../domain/publishing/goal-run.js';
import { toGoalRunResponse } from '../../domain/publishing/run-result.js';
import { FieldValues } from '../../domain/run-specs/fields.js';
import { E164 } from '../../domain/run-specs/run-spec.js';
import { getGoal } from '../../services/goals/goal-access.js';
import {
  listExecutableGoals,
  requireExecutable,
} from '../../services/publishing/published-goals.js';
import {
  getRunTarget,
  startPublishedRun,
  type PublishedRunRequest,
} from '../../services/publishing/start-published-run.js';
import {
  getRun,
  loadFinishedCall,
  type RunWithRelations,
} from '../../services/runs/run-queries.js';
import * as api from '../contract/published-goals.js';
import type { ApiDeps } from '../deps.js';
import { defineRoute, type RouteRequest } from '../http/route.js';
import { toPageResponse } from '../responses/page.js';
import {
  toCallEvents,
  toCallResponse,
  toPublishedGoalResponse,
} from '../responses/published-goals.js';

const POLL_INTERVAL_SECONDS = '2';

/** Validates by hand, to give the error codes of CALL-E's contract. */
function parseRunRequest({
  phone,
  variables,
  ...unknownFields
}: RouteRequest<typeof api.createGoalRun>['body']): PublishedRunRequest {
  const unknownKeys = Object.keys(unknownFields);
  if (unknownKeys.some((key) => key.includes('schema')))
    throw new AppError('schema_override_not_allowed', 'The published version fixes both schemas.');
  if (unknownKeys[0])
    throw new ValidationError(
      `${unknownKeys[0]} is not accepted: a Run takes only phone and variables.`,
    );
  if (!E164.safeParse(phone).success)
    throw new AppError('malformed_phone', 'phone must be in E.164 form, such as +12025550100.');
  const values = FieldValues.safeParse(variables).data;
  if (!values)
    throw new AppError(
      'variables_invalid',
      'Each variable must be a string, a number or a boolean.',
    );
  return { phone, variables: values };
}

/** CALL-E's ids are a Run's id with another prefix. */
function getRunByPublicId(
  deps: ApiDeps,
  prefix: 'call' | 'rgrp',
  publicId: string,
  ownerId: string,
): Promise<RunWithRelations> {
  if (!publicId.startsWith(`${prefix}_`)) throw new NotFoundError('Run');
  return getRun(deps, replaceIdPrefix('run', publicId), ownerId);
}

export const publishedGoalRoutes = [
  defineRoute(api.listGoals, async ({ ownerId, query }, deps) => {
    if (query.after && !/^goal_\w+$/.test(query.after))
      throw new ValidationError('after is not a cursor of this list.');
    return toPageResponse(
      await listExecutableGoals(deps, ownerId, query),
      toPublishedGoalResponse,
      query.limit,
    );
  }),
  defineRoute(api.getGoal, async ({ ownerId, params }, deps) =>
    toPublishedGoalResponse(await requireExecutable(deps, await getGoal(deps, params.id, ownerId))),
  ),
  defineRoute(
    api.createGoalRun,
    async ({ ownerId, params, body, idempotencyKey = '', setHeader }, deps) => {
      const target = await getRunTarget(deps, params.id, ownerId, body.phone);
      const { run, isReplay } = await startPublishedRun(
        deps,
        target,
        idempotencyKey,
        parseRunRequest(body),
      );
      const response = toGoalRunResponse(run);
      if (isReplay) setHeader('Idempotent-Replayed', 'true');
      setHeader('Location', `/v1/goals/${target.id}/runs/${response.id}`);
      if (run.stage !== 'done') setHeader('Retry-After', POLL_INTERVAL_SECONDS);
      return response;
    },
  ),
  defineRoute(api.getGoalRun, async ({ ownerId, params, setHeader }, deps) => {
    const run = await getRunByPublicId(deps, 'rgrp', params.run, ownerId);
    if (run.goalId !== params.id || !run.runSpec.spec.template) throw new NotFoundError('Run');
    if (run.stage !== 'done') setHeader('Retry-After', POLL_INTERVAL_SECONDS);
    return toGoalRunResponse(run);
  }),

  defineRoute(api.createCall, () => {
    const alternative =
      'Use POST /v1/goals for one approved call, or publish a Goal and use POST /v1/goals/{id}/runs.';
    throw new AppError('policy_violation', `Ringfence dials no unrehearsed task. ${alternative}`);
  }),
  defineRoute(api.getCall, async ({ ownerId, params }, deps) => {
    const run = await getRunByPublicId(deps, 'call', params.id, ownerId);
    return toCallResponse(run, (await loadFinishedCall(deps, run)).turns);
  }),
  defineRoute(
    api.listCallEvents,
    async ({ ownerId, params, query: { cursor = '', limit } }, deps) => {
      const events = toCallEvents(await getRunByPublicId(deps, 'call', params.id, ownerId));
      return toPageResponse(
        events.filter(({ id }) => id > cursor),
        (event) => event,
        limit,
      );
    },
  ),
];
