import { getApprovalStatus, type GrantedCall } from '../approvals/approval.js';
import { decideRedial } from '../runs/redial-policy.js';
import { computeMaxCallCost, describeCallEnd } from '../runs/run.js';
import { requireSpec, type PlanSnapshot, type RunSnapshot } from './plan-snapshot.js';
import type { CallStep } from './plan.js';
import type { StepState } from './step-state-types.js';

const INACTIVE_APPROVAL_REASONS = {
  rejected: 'you rejected the call',
  revoked: 'you revoked the approval',
  void: 'the approval was withdrawn',
  expired: 'the approval expired',
};

/** Checks a step that is ready to dial against its approval's status, count, deadline and spend. */
export function computeStateFromApproval(
  step: CallStep,
  runs: RunSnapshot[],
  snapshot: PlanSnapshot,
): StepState {
  const isForStep = ({ step_id }: GrantedCall): boolean => step_id === step.id;
  const approval = snapshot.approvals.findLast(({ grant }) => grant.calls.some(isForStep));
  const call = approval?.grant.calls.find(isForStep);
  if (!approval || !call) return { status: 'needs_approval' };

  const lastRun = runs.at(-1);
  const { expiresAt: deadline, redialDelayMs: delayMs } = approval;
  const redial =
    lastRun && decideRedial(lastRun, { maxDials: call.max_dials, delayMs, deadline }, snapshot.now);
  const stopReason = redial?.type === 'stop' ? redial.reason : null;
  const noAnswerReason = describeCallEnd({ outcome: 'no_answer', detail: lastRun?.detail ?? null });
  if (stopReason === 'max_dials') {
    return {
      status: 'failed',
      reason: runs.length > 1 ? `${noAnswerReason}, after ${runs.length} dials` : noAnswerReason,
    };
  }
  const status = getApprovalStatus(approval, snapshot.now);
  if (status === 'pending') return { status: 'awaiting_approval', approval };
  if (status !== 'approved')
    return { status: 'stopped', reason: INACTIVE_APPROVAL_REASONS[status] };
  if (stopReason === 'deadline')
    return { status: 'stopped', reason: `${noAnswerReason} before the deadline` };
  if (stopReason === 'canceled')
    return { status: 'stopped', reason: describeCallEnd({ outcome: 'canceled', detail: null }) };
  if (stopReason) return { status: 'stopped', reason: noAnswerReason };

  const { not_before, max_spend_usd } = approval.grant;
  const dueAt = redial?.type === 'redial' ? redial.notBefore : new Date(not_before ?? snapshot.now);
  if (dueAt >= deadline || snapshot.now >= deadline)
    return { status: 'stopped', reason: INACTIVE_APPROVAL_REASONS.expired };
  const spentUsd = snapshot.runs
    .filter((run) => run.approvalId === approval.id)
    .reduce((sum, run) => sum + run.costUsd, 0);
  if (
    spentUsd + computeMaxCallCost(requireSpec(snapshot, step.script).spec, snapshot.usdPerMinute) >
    max_spend_usd
  ) {
    return {
      status: 'stopped',
      reason: describeCallEnd({ outcome: 'not_allowed', detail: 'spend_cap' }),
    };
  }
  return { status: 'due', dueAt, approval, call, attempt: runs.length + 1 };
}
