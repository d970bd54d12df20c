import type { GrantedCall } from '../../domain/approvals/approval.js';
import { getEarliestDate, getLatestStart } from '../../domain/common/date-time.js';
import type { ApprovalSnapshot } from '../../domain/plans/plan-snapshot.js';
import type { Goal } from '../../prisma/repositories/goals.js';
import type { NewRun, Run } from '../../prisma/repositories/run-row.js';
import { wakeAdmission } from '../common/admission-wakeup.js';
import type { CoreDeps, Deps } from '../common/deps.js';

/** Stores a queued Run. Its workflow starts when it is admitted. */
export async function queueRun(deps: CoreDeps, fields: NewRun): Promise<Run> {
  const run = await deps.store.runs.create(fields);
  wakeAdmission(deps);
  return run;
}

/** The number, version and terms come only from the approval's `call`. */
export function queueApprovedRun(
  deps: Deps,
  goal: Pick<Goal, 'id' | 'ownerId' | 'timezone'>,
  approval: Pick<ApprovalSnapshot, 'id' | 'expiresAt' | 'grant'>,
  call: GrantedCall,
  step: Pick<NewRun, 'planId' | 'attempt'> = {},
): Promise<Run> {
  const { terms } = call;
  const latestBookableStart =
    terms.acceptable.length > 0 ? [getLatestStart(terms.acceptable, goal.timezone)] : [];
  return queueRun(deps, {
    ...step,
    ownerId: goal.ownerId,
    goalId: goal.id,
    source: 'interactive',
    approvalId: approval.id,
    stepId: call.step_id,
    runSpecId: call.run_spec.id,
    phone: call.phone,
    terms,
    mayText: approval.grant.may_text,
    deadline: getEarliestDate(approval.expiresAt, ...latestBookableStart),
    isSimulated: deps.isSimulated.carrier,
  });
}
