import { formatApprovalCard } from '../../domain/approvals/approval.js';
import { buildWorkflowId } from '../../domain/common/workflow-signals.js';
import type { PlanSnapshot } from '../../domain/plans/plan-snapshot.js';
import { getPrerequisiteIds, getStepRisk } from '../../domain/plans/plan.js';
import { computeStepStates } from '../../domain/plans/step-state.js';
import { toRunSpecRef } from '../../domain/run-specs/run-spec.js';
import type { Goal, Message, RehearsedSpec } from '../../services/common/records.js';
import {
  getGoalOverview,
  loadGoalOverviews,
  type GoalDetails,
  type GoalOverview,
} from '../../services/dashboard/goal-details.js';
import type { ApprovalResponse } from '../contract/approvals.js';
import type {
  GoalState,
  GoalSummary,
  MessageResponse,
  RunSpecResponse,
  WaitingFor,
} from '../contract/goals.js';
import type { ApiDeps } from '../deps.js';
import { toApprovalResponse } from './approvals.js';
import { toPageResponse } from './page.js';
import { toRunResponse } from './runs.js';

export function toMessageResponse({ id, goalId, kind, text, createdAt }: Message): MessageResponse {
  return { id, goal_id: goalId, kind, text, created_at: createdAt.toISOString() };
}

export function toRunSpecResponse(
  version: Omit<RehearsedSpec, 'isIntact'>,
  publishedSpecId: string | null,
): RunSpecResponse {
  const { spec, conclusion, results, hypothesis, createdAt } = version;
  return {
    ...toRunSpecRef(version),
    spec,
    rehearsal: results.length > 0 ? { conclusion, scenarios: results } : null,
    published: publishedSpecId === version.id,
    repair_hypothesis: hypothesis,
    created_at: createdAt.toISOString(),
  };
}

function toWaitingFor({ question }: Goal, approvals: ApprovalResponse[]): WaitingFor | null {
  const approval = approvals.find(({ status }) => status === 'pending');
  if (approval) return { type: 'approval', text: formatApprovalCard(approval.card), ...approval };
  if (!question) return null;
  if (question.about === 'facts')
    return { type: 'answer', text: question.text, questions: question.questions };
  if (question.about === 'review')
    return { type: 'answer', text: question.text, questions: [question.text] };
  if (question.about === 'publish') {
    const { text, version, breaking_changes } = question;
    return { type: 'publish', text, version, breaking_changes };
  }
  return { type: 'confirmation', about: question.about, text: question.text };
}

/** Omits the question and the report while a message is unread, because it may outdate them. */
export function toGoalSummary({ goal, approvals }: GoalOverview, now: Date): GoalSummary {
  const { id, kind, objective, timezone, status, phase, hasUnreadMessage, report, createdAt } =
    goal;
  return {
    id,
    kind,
    objective,
    timezone,
    status,
    phase,
    published: goal.publishedSpecId !== null,
    paused: goal.paused,
    waiting_for: hasUnreadMessage
      ? null
      : toWaitingFor(
          goal,
          approvals.map((approval) => toApprovalResponse(approval, now)),
        ),
    report: hasUnreadMessage ? null : report,
    created_at: createdAt.toISOString(),
  };
}

export async function loadGoalSummary(deps: ApiDeps, goalId: string): Promise<GoalSummary> {
  return toGoalSummary(await getGoalOverview(deps, goalId), deps.clock.now());
}

export async function loadGoalSummaryPage(
  deps: ApiDeps,
  goals: Goal[],
  limit: number,
): Promise<ReturnType<typeof toPageResponse<GoalSummary, GoalSummary>>> {
  const summaries = (await loadGoalOverviews(deps, goals)).map((overview) =>
    toGoalSummary(overview, deps.clock.now()),
  );
  return toPageResponse(summaries, (summary) => summary, limit);
}

function toPlanResponse(snapshot: PlanSnapshot): GoalState['plan'] {
  const states = computeStepStates(snapshot);
  const steps = snapshot.plan.steps.map((step) => {
    const spec = step.tool === 'compare' ? undefined : snapshot.specs[step.script];
    const isRehearsing = spec && spec.conclusion !== 'ok' && !spec.stoppedBy;
    const state = isRehearsing ? undefined : states.get(step.id);
    return {
      id: step.id,
      title: step.title,
      tool: step.tool,
      risk: getStepRisk(step),
      depends_on: getPrerequisiteIds(step),
      acceptance: step.acceptance,
      version: spec?.version ?? null,
      state: state?.status ?? 'rehearsing',
      why: state?.status === 'failed' || state?.status === 'stopped' ? state.reason : null,
    };
  });
  return { steps };
}

export function toGoalStateResponse(
  details: GoalDetails,
  { clock, isSimulated }: ApiDeps,
): GoalState {
  const { goal, approvals, planSnapshot, versions, runs, messages, events } = details;
  const now = clock.now();
  return {
    ...toGoalSummary(details, now),
    intent: goal.intent,
    plan: planSnapshot && toPlanResponse(planSnapshot),
    run_specs: versions.map((version) => toRunSpecResponse(version, goal.publishedSpecId)),
    approvals: approvals.map((approval) => toApprovalResponse(approval, now)),
    runs: runs.map(toRunResponse),
    messages: messages.map(toMessageResponse),
    transitions: events.map(({ phase, note, at }) => ({ phase, note, at: at.toISOString() })),
    workflow_id: buildWorkflowId('goal', goal.id),
    stand_in: isSimulated,
  };
}
