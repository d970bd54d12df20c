import { buildCalendarFile } from '../../adapters/calendar/ics.js';
import { NotFoundError } from '../../domain/common/errors.js';
import { craftGoal } from '../../domain/drift/index.js';
import { previewCall } from '../../domain/gate/index.js';
import { getCalleCall } from '../../services/bookings/calle-calls.js';
import {
  deletePattern,
  listPatterns,
  savePatternFromRun,
} from '../../services/bookings/patterns.js';
import type { SavedPattern } from '../../services/common/records.js';
import { getRun } from '../../services/runs/run-queries.js';
import * as api from '../contract/verification.js';
import { defineRoute, defineSlowQueryRoute } from '../http/route.js';
import { toPageResponse } from '../responses/page.js';
import { runDriftAudit, verifyCallForOwner } from '../transcript-analysis.js';

const toPatternResponse = ({ id, pattern, createdAt }: SavedPattern): api.PatternResponse => ({
  id,
  ...pattern,
  created_at: createdAt.toISOString(),
});

export const verificationRoutes = [
  defineSlowQueryRoute(api.verifyTranscript, async ({ ownerId, body }, deps) => {
    const { verdict, annotations, annotationStatus } = await verifyCallForOwner(
      deps,
      ownerId,
      body.call,
      body.input,
    );
    return { ...verdict, annotations, annotation_status: annotationStatus };
  }),
  defineRoute(api.previewVerification, ({ body }) => ({ ...previewCall(body) })),
  defineSlowQueryRoute(api.auditTranscript, ({ body }) => runDriftAudit(body.call, body.goal)),
  defineSlowQueryRoute(api.craftTighterGoal, async ({ body: { goal, call } }) => ({
    goal: craftGoal(goal, call === undefined ? undefined : await runDriftAudit(call, goal)),
  })),

  defineRoute(api.savePattern, async ({ ownerId, body }, deps) => {
    const run = await getRun(deps, body.run_id, ownerId);
    return toPatternResponse(await savePatternFromRun(deps, run, body.action));
  }),
  defineRoute(api.listPatterns, async ({ ownerId }, deps) =>
    toPageResponse(await listPatterns(deps, ownerId), toPatternResponse),
  ),
  defineRoute(api.removePattern, async ({ ownerId, params }, deps) => {
    await deletePattern(deps, ownerId, params.id);
    return { ok: true as const };
  }),

  defineRoute(api.getCalleCall, async ({ ownerId, params }, deps) => {
    const { id, verdict, drift, booking, annotations, annotationStatus } = await getCalleCall(
      deps,
      params.id,
      ownerId,
    );
    return {
      id,
      verification: verdict,
      drift,
      booking,
      annotations,
      annotation_status: annotationStatus,
    };
  }),
  defineRoute(api.getCalleBookingFile, async ({ ownerId, params }, deps) => {
    const { id, booking } = await getCalleCall(deps, params.id, ownerId);
    if (!booking) throw new NotFoundError('verified booking');
    return buildCalendarFile(id, booking.service_type, booking);
  }),
];
