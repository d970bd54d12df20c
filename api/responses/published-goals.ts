import { getPhoneCountry } from '../../domain/common/phone.js';
import type { Turn } from '../../domain/common/transcript.js';
import { describeRun } from '../../domain/goals/report.js';
import { getGoalRunStatus, replaceIdPrefix } from '../../domain/publishing/goal-run.js';
import { getGoalSchemas, requireTemplate } from '../../domain/publishing/goal-schemas.js';
import { computeRunResult } from '../../domain/publishing/run-result.js';
import { substituteVariables } from '../../domain/run-specs/variables.js';
import { getReceiptValues } from '../../domain/runs/receipt.js';
import { describeCallEnd } from '../../domain/runs/run.js';
import type { ExecutableGoal } from '../../services/publishing/published-goals.js';
import type { RunWithRelations } from '../../services/runs/run-queries.js';
import type * as api from '../contract/published-goals.js';

const RECIPIENT_STATUSES = {
  queued: 'pending',
  in_progress: 'in_progress',
  completed: 'completed',
  failed: 'failed',
  canceled: 'skipped',
} as const;
const CONFIDENCE_SCORES = { low: 0.3, medium: 0.6, high: 0.9 };

export function toPublishedGoalResponse({ id, version }: ExecutableGoal): api.PublishedGoal {
  const { spec } = version;
  return {
    object: 'goal',
    id,
    title: spec.title,
    description: requireTemplate(spec).description,
    status: 'active',
    published_run_spec: { id: version.id, version: version.version, ...getGoalSchemas(spec) },
  };
}

export function toCallResponse(run: RunWithRelations, turns: Turn[]): api.CallTask {
  const { spec } = run.runSpec;
  const { phone, receipt, outcome, detail, verdict } = run;
  const status = getGoalRunStatus(run);
  const isDone = run.stage === 'done';
  const receiptValues =
    isDone && outcome === 'answered' && receipt ? getReceiptValues(receipt) : null;
  const result = spec.template ? computeRunResult(run, spec).result : receiptValues;
  const summary = isDone ? describeRun(run) : null;
  const failureCode = status === 'failed' ? outcome : null;
  const failure = {
    failure_code: failureCode,
    failure_message: failureCode && describeCallEnd({ outcome: failureCode, detail }),
  };
  const attempt = {
    id: replaceIdPrefix('att', run.id),
    phone,
    status: run.stage === 'dialing' ? ('dialing' as const) : status,
    started_at: run.claimedAt?.toISOString() ?? null,
    completed_at: isDone ? (run.endedAt?.toISOString() ?? null) : null,
    transcript_turns: turns.map(({ speaker, text, offset_seconds }) => ({
      offset_seconds: offset_seconds == null ? null : Math.floor(offset_seconds),
      speaker,
      text,
    })),
    provider_call_id: run.carrierCallId,
    summary,
    ...failure,
  };
  // A call that could agree to a time is completed only if the gate allows it.
  const isTaskCompleted = verdict ? verdict.decision === 'ALLOW' : result !== null;
  return {
    id: replaceIdPrefix('call', run.id),
    object: 'call_task',
    status,
    task: `Call ${substituteVariables(spec.purpose, run.terms.variables)}`,
    recipients: [
      {
        id: replaceIdPrefix('rcp', run.id),
        phones: [phone],
        locale: spec.language,
        region: getPhoneCountry(phone) ?? null,
        status: RECIPIENT_STATUSES[status],
        structured_result: result,
        attempts: [attempt],
        summary,
      },
    ],
    structured_result: result,
    task_completed: isDone ? isTaskCompleted : null,
    completion_confidence:
      isDone && receipt
        ? { score: CONFIDENCE_SCORES[receipt.confidence], label: receipt.confidence }
        : null,
    evidence:
      isDone && receipt
        ? [...new Set([receipt.evidence, ...receipt.fields].flatMap((claim) => claim?.quote ?? []))]
        : [],
    metadata: { goal_id: run.goalId, run_id: run.id },
    created_at: run.createdAt.toISOString(),
    completed_at: run.finishedAt?.toISOString() ?? null,
    summary,
    ...failure,
  };
}

export function toCallEvents(run: RunWithRelations): api.CallEvent[] {
  const finalStatus = getGoalRunStatus(run);
  const milestones: [
    time: Date | null,
    name: string,
    status: api.CallEvent['status'],
    message: string,
  ][] = [
    [run.createdAt, 'queued', 'queued', 'The call is accepted.'],
    [run.claimedAt, 'dialing', 'in_progress', 'The call is being dialled.'],
    [run.answeredAt, 'answered', 'in_progress', 'The line was picked up.'],
    [run.finishedAt, finalStatus, finalStatus, `The call is ${finalStatus}.`],
  ];
  return milestones.flatMap(([time, name, status, message], index) =>
    time
      ? {
          id: `${replaceIdPrefix('evt', run.id)}_${index}`,
          type: `call.${name}`,
          call_id: replaceIdPrefix('call', run.id),
          created_at: time.toISOString(),
          level: status === 'failed' ? 'warning' : 'info',
          status,
          message,
          details: time === run.finishedAt ? { outcome: run.outcome, detail_code: run.detail } : {},
        }
      : [],
  );
}
