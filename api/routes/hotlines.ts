import { readDocument } from '../../adapters/documents/read-document.js';
import { AppError, ValidationError } from '../../domain/common/errors.js';
import { parsePhone } from '../../domain/common/phone.js';
import { getEntryFilename } from '../../domain/hotlines/hotline-report.js';
import { requireHotline } from '../../domain/hotlines/hotline.js';
import { diffEntries } from '../../domain/hotlines/knowledge.js';
import { getGoal } from '../../services/goals/goal-access.js';
import { unbindHotline } from '../../services/hotlines/binding-state.js';
import {
  getHotlineGoal,
  listCallerMessages,
  markCallerMessageHandled,
} from '../../services/hotlines/hotline-queries.js';
import { addMaterial, removeMaterial } from '../../services/hotlines/materials.js';
import { loadNumberToBind, requestBinding } from '../../services/hotlines/request-binding.js';
import {
  listReviews,
  requestReview,
  setReviewCadence,
} from '../../services/reviews/review-schedule.js';
import { loadKnowledgeBase } from '../../services/run-specs/knowledge.js';
import { getSpecVersion } from '../../services/run-specs/versions.js';
import { listRuns } from '../../services/runs/run-queries.js';
import * as api from '../contract/hotlines.js';
import { defineRoute, defineTwoPhaseRoute } from '../http/route.js';
import { toApprovalResponse } from '../responses/approvals.js';
import {
  diffScripts,
  loadHotlineCall,
  loadHotlineResponse,
  toCallerMessageResponse,
  toMaterialResponse,
  toReviewResponse,
} from '../responses/hotlines.js';
import { toPageResponse } from '../responses/page.js';
import { parseVersionParam } from './run-specs.js';

const MAX_DIFF_ENTRIES = 200;

function decodeBase64(base64: string): Buffer {
  if (/[^\w\s+/=-]/.test(base64)) throw new ValidationError('content_base64 is not Base64.');
  return Buffer.from(base64, 'base64');
}

export const hotlineRoutes = [
  defineRoute(api.getHotline, async ({ ownerId, params }, deps) => {
    const { id } = await getHotlineGoal(deps, params.id, ownerId);
    return loadHotlineResponse(deps, id);
  }),
  defineTwoPhaseRoute(api.addMaterial, async ({ ownerId, params, body }, deps) => {
    const { id } = await getHotlineGoal(deps, params.id, ownerId);
    const document = await readDocument(body.filename, decodeBase64(body.content_base64));
    return async () => toMaterialResponse(await addMaterial(deps, id, body.filename, document));
  }),
  defineRoute(api.removeMaterial, async ({ ownerId, params }, deps) => {
    const { id } = await getHotlineGoal(deps, params.id, ownerId);
    await removeMaterial(deps, id, params.material);
    return loadHotlineResponse(deps, id);
  }),

  defineRoute(api.getKnowledge, async ({ ownerId, params, query }, deps) => {
    const { id } = await getHotlineGoal(deps, params.id, ownerId);
    const version = await getSpecVersion(deps, id, parseVersionParam(params.version));
    const knowledge = await loadKnowledgeBase(deps, version);
    const entries =
      (query.q ? knowledge?.searchEntries(query.q, query.limit) : knowledge?.entries) ?? [];
    const startIndex = entries.findIndex((entry) => entry.id === query.after) + 1;
    return {
      ...toPageResponse(
        entries.slice(startIndex, startIndex + query.limit + 1),
        (entry) => entry,
        query.limit,
      ),
      version: version.version,
      total: knowledge?.entries.length ?? 0,
      searched: knowledge?.requiresSearch ?? false,
      set_aside: requireHotline(version.spec).knowledge.set_aside.map((excluded) => ({
        ...excluded,
        filename: getEntryFilename(version.spec, excluded.entry),
      })),
    };
  }),
  defineRoute(api.diffKnowledge, async ({ ownerId, params, query }, deps) => {
    const { id } = await getHotlineGoal(deps, params.id, ownerId);
    const to = await getSpecVersion(deps, id, parseVersionParam(params.version));
    const from = await getSpecVersion(deps, id, query.from ?? Math.max(1, to.version - 1));
    const { added, removed } = diffEntries(
      (await loadKnowledgeBase(deps, from))?.entries ?? [],
      (await loadKnowledgeBase(deps, to))?.entries ?? [],
    );
    return {
      from: from.version,
      to: to.version,
      added: added.slice(0, MAX_DIFF_ENTRIES),
      removed: removed.slice(0, MAX_DIFF_ENTRIES),
      added_count: added.length,
      removed_count: removed.length,
      script: diffScripts(from.spec, to.spec),
    };
  }),

  defineTwoPhaseRoute(api.requestBinding, async ({ ownerId, params, body }, deps) => {
    const goal = await getHotlineGoal(deps, params.id, ownerId);
    const phone = body.phone ? parsePhone(body.phone, deps.policy.homeCountry) : undefined;
    if (phone === null) throw new AppError('invalid_phone', 'That is not a valid phone number.');
    const number = await loadNumberToBind(deps, goal, phone);
    return async () =>
      toApprovalResponse(await requestBinding(deps, goal.id, number), deps.clock.now());
  }),
  defineRoute(api.unbindHotline, async ({ ownerId, params }, deps) => {
    const { id } = await getHotlineGoal(deps, params.id, ownerId);
    await unbindHotline(deps, id);
    return loadHotlineResponse(deps, id);
  }),

  defineRoute(api.listHotlineCalls, async ({ ownerId, params, query }, deps) => {
    const { id: goalId } = await getHotlineGoal(deps, params.id, ownerId);
    const runs = await listRuns(deps, { ownerId, goalId }, query);
    const calls = await Promise.all(runs.map((run) => loadHotlineCall(deps, run)));
    return toPageResponse(calls, (call) => call, query.limit);
  }),
  defineRoute(api.listCallerMessages, async ({ ownerId, params, query }, deps) => {
    const { id } = await getHotlineGoal(deps, params.id, ownerId);
    return toPageResponse(
      await listCallerMessages(deps, id, query),
      toCallerMessageResponse,
      query.limit,
    );
  }),
  defineRoute(api.handleCallerMessage, async ({ ownerId, params }, deps) => {
    const { id } = await getHotlineGoal(deps, params.id, ownerId);
    return toCallerMessageResponse(await markCallerMessageHandled(deps, id, params.message));
  }),

  defineRoute(api.listReviews, async ({ ownerId, params, query }, deps) => {
    const { id } = await getGoal(deps, params.id, ownerId);
    const { reviews, cadence } = await listReviews(deps, id, query);
    return { ...toPageResponse(reviews, toReviewResponse, query.limit), cadence };
  }),
  defineRoute(api.startReview, async ({ ownerId, params }, deps) => {
    const { id } = await getGoal(deps, params.id, ownerId);
    return toReviewResponse(await requestReview(deps, id));
  }),
  defineRoute(api.setReviewCadence, async ({ ownerId, params, body }, deps) => {
    const { id } = await getGoal(deps, params.id, ownerId);
    await setReviewCadence(deps, id, body.cadence);
    return body;
  }),
];
