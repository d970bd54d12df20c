import { getVerifiedFee } from '../../domain/bookings/action-report.js';
import type { FinishedCall } from '../../domain/bookings/booking-status.js';
import { describeRun } from '../../domain/goals/report.js';
import { toRunSpecRef } from '../../domain/run-specs/run-spec.js';
import { getRunStatus } from '../../domain/runs/run.js';
import type { RunWithRelations } from '../../services/runs/run-queries.js';
import type { RunDetail, RunResponse } from '../contract/runs.js';

export function toRunResponse(run: RunWithRelations): RunResponse {
  const isDone = run.stage === 'done';
  return {
    id: run.id,
    goal_id: run.goalId,
    source: run.source,
    step_id: run.stepId,
    attempt: run.attempt,
    run_spec: toRunSpecRef(run.runSpec),
    title: run.runSpec.spec.title,
    timezone: run.runSpec.spec.timezone,
    may_book: run.runSpec.spec.agreement !== null && !run.terms.action,
    phone: run.phone,
    callee_name: run.terms.callee_name,
    status: getRunStatus(run),
    outcome: run.outcome,
    detail_code: run.detail,
    summary: isDone ? describeRun(run) : null,
    not_before: run.stage === 'queued' ? run.notBefore.toISOString() : null,
    receipt: run.receipt,
    verification: run.verdict,
    standing: run.bookingStatus,
    booking: run.booking && { ...run.booking.slot, via: run.booking.via },
    action: run.terms.action ? { ...run.terms.action, fee: getVerifiedFee(run) } : null,
    text_question: run.text,
    cost_usd: isDone ? run.costUsd : null,
    stand_in: run.isSimulated,
    created_at: run.createdAt.toISOString(),
    completed_at: run.finishedAt?.toISOString() ?? null,
  };
}

export function toRunDetail(run: RunWithRelations, { turns, partial }: FinishedCall): RunDetail {
  return {
    ...toRunResponse(run),
    transcript: turns,
    transcript_partial: partial,
    answered_by: run.notes?.answered_by ?? null,
    annotations: run.annotations,
    annotation_status: run.annotationStatus,
    drift: run.drift,
    suggested_goal: run.suggestedGoal,
    latencies_ms: run.notes?.latencies_ms ?? [],
    usage: run.notes?.usage ?? null,
    seconds: run.seconds,
  };
}
