import { proposeTestCall } from '../../domain/approvals/grant-proposal.js';
import { ConflictError } from '../../domain/common/errors.js';
import { parsePhone } from '../../domain/common/phone.js';
import { describeRun } from '../../domain/goals/report.js';
import { requireTemplate } from '../../domain/publishing/goal-schemas.js';
import {
  assertNumberAllowed,
  buildCallTerms,
  buildSampleTerms,
} from '../../domain/publishing/run-request.js';
import type { FieldValues } from '../../domain/run-specs/fields.js';
import type { Approval } from '../../prisma/repositories/approvals.js';
import { buildGrantContext, createCallApproval } from '../approvals/approvals.js';
import type { Deps } from '../common/deps.js';
import {
  withCurrentRevision,
  withUnclosedGoal,
  type GoalRevisionRef,
} from '../goals/goal-access.js';
import { postMessage } from '../goals/owner-notices.js';
import { getSpecVersion } from '../run-specs/versions.js';
import { queueApprovedRun } from '../runs/queue-run.js';
import { listInteractiveRuns } from '../runs/run-queries.js';

/** Asks for approval of one call with a rehearsed version, published or not. */
export async function requestTestCall(
  deps: Deps,
  goalId: string,
  request: { version?: number; phone: string; variables?: FieldValues },
): Promise<Approval> {
  const { policy } = deps;
  const version = await getSpecVersion(deps, goalId, request.version);
  requireTemplate(version.spec);
  if (version.conclusion !== 'ok')
    throw new ConflictError(`Version ${version.version} has not passed a rehearsal.`);
  const phone = parsePhone(request.phone, policy.homeCountry) ?? request.phone;
  assertNumberAllowed(phone, policy.allowedCountries);
  const context = buildGrantContext(deps);
  const terms = request.variables
    ? buildCallTerms(version.spec, request.variables, context.now)
    : buildSampleTerms(version.spec, context.now);
  const proposal = proposeTestCall(version, { phone, terms }, context);
  return withUnclosedGoal(deps, goalId, (goal) => createCallApproval(deps, goal, null, proposal));
}

/** Queues each approved test call, and posts the result of each finished one. */
export async function processTestCalls(deps: Deps, ref: GoalRevisionRef): Promise<void> {
  const { store } = deps;
  await withCurrentRevision(deps, ref, async (goal) => {
    for (const { id, request, expiresAt } of await store.approvals.listApprovedWithoutRuns(
      goal.id,
    )) {
      if (request.tool !== 'submit_voice_run') continue;
      for (const call of request.arguments.calls)
        await queueApprovedRun(deps, goal, { id, grant: request.arguments, expiresAt }, call);
    }
    for (const run of await listInteractiveRuns(deps, goal.id)) {
      if (
        run.stage === 'done' &&
        (await store.runs.update(run.id, { resultReported: true }, { resultReported: false }))
      )
        await postMessage(deps, goal, 'report', `Test call ${run.id}. ${describeRun(run)}`);
    }
  });
}
