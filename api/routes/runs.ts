import { buildCalendarFile } from '../../adapters/calendar/ics.js';
import { AppError, NotFoundError } from '../../domain/common/errors.js';
import { settleBookingByOwner } from '../../services/bookings/settle-booking.js';
import { cancelRuns } from '../../services/runs/end-run.js';
import { getRun, listRuns, loadFinishedCall } from '../../services/runs/run-queries.js';
import { OWNER_SCOPES } from '../contract/endpoint.js';
import * as api from '../contract/runs.js';
import { defineRoute } from '../http/route.js';
import { toPageResponse } from '../responses/page.js';
import { toRunDetail, toRunResponse } from '../responses/runs.js';

export const runRoutes = [
  defineRoute(api.listRuns, async ({ ownerId, query }, deps) =>
    toPageResponse(
      await listRuns(deps, { ownerId, goalId: query.goal_id }, query),
      toRunResponse,
      query.limit,
    ),
  ),
  defineRoute(api.getRun, async ({ ownerId, params }, deps) => {
    const run = await getRun(deps, params.id, ownerId);
    return toRunDetail(run, await loadFinishedCall(deps, run));
  }),
  defineRoute(api.cancelRun, async ({ key, ownerId, params: { id } }, deps) => {
    const { source, campaignId } = await getRun(deps, id, ownerId);
    const hasOwnerScope = OWNER_SCOPES.some((scope) => key.scopes.includes(scope));
    if (!hasOwnerScope && (source !== 'published' || campaignId))
      throw new AppError('forbidden', 'A run key can cancel only the calls that it can start.');
    await cancelRuns(deps, { id }, { hangUp: true });
    return toRunResponse(await getRun(deps, id));
  }),
  defineRoute(api.settleRun, async ({ ownerId, params: { id }, body }, deps) => {
    await settleBookingByOwner(deps, await getRun(deps, id, ownerId), body);
    return toRunResponse(await getRun(deps, id));
  }),
  defineRoute(api.getBookingFile, async ({ ownerId, params }, deps) => {
    const { id, booking, terms, isSimulated } = await getRun(deps, params.id, ownerId);
    if (!booking) throw new NotFoundError('verified booking');
    const title = [isSimulated && 'Sandbox', terms.callee_name, booking.slot.service_type]
      .filter(Boolean)
      .join(': ');
    return buildCalendarFile(id, title, booking.slot);
  }),
];
