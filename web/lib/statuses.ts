import type { GoalSummary, WaitingFor } from '../../api/contract/goals.js';
import type { RunResponse } from '../../api/contract/runs.js';

export type Tone = 'neutral' | 'success' | 'warning' | 'error' | 'live';
export type BadgeStatus = [text: string, tone: Tone];

export const GOAL_KIND_LABELS: Record<NonNullable<GoalSummary['kind']>, string> = {
  outbound: 'One-off',
  reusable: 'Reusable',
  inbound: 'Hotline',
};

const PHASE_LABELS: Record<GoalSummary['phase'], string> = {
  receive: 'Request received',
  normalize: 'Understanding the request',
  inspect: 'Checking the details',
  classify_risk: 'Weighing the risk',
  plan: 'Planning',
  rehearse: 'Rehearsing',
  repair: 'Mending the script',
  approval_required: 'Asking for approval',
  execute: 'Calling',
  verify: 'Checking the transcript',
  report: 'Reporting back',
  live: 'Live',
  closed: 'Closed',
};

export function formatPhase(phase: string, kind: GoalSummary['kind']): string {
  if (kind === 'inbound' && phase === 'execute') return 'Connecting the number';
  return (PHASE_LABELS as Record<string, string>)[phase] ?? phase;
}

const WAITING_FOR_LABELS: Record<WaitingFor['type'], string> = {
  answer: 'Needs an answer',
  confirmation: 'Needs confirming',
  approval: 'Needs approval',
  publish: 'Ready to publish',
};

export const REPORT_STATUSES: Record<NonNullable<GoalSummary['report']>['status'], BadgeStatus> = {
  complete: ['Done', 'success'],
  partial: ['Partly done', 'warning'],
  blocked: ['Stopped', 'warning'],
};

export function getGoalStatus(goal: GoalSummary): BadgeStatus {
  if (goal.status === 'closed')
    return goal.report?.status === 'complete' && !goal.published
      ? REPORT_STATUSES.complete
      : ['Closed', 'neutral'];
  if (goal.waiting_for) return [WAITING_FOR_LABELS[goal.waiting_for.type], 'warning'];
  if (goal.paused) return ['Paused', 'neutral'];
  if (goal.published && goal.report?.status === 'complete') return ['Live', 'success'];
  return goal.report
    ? REPORT_STATUSES[goal.report.status]
    : [formatPhase(goal.phase, goal.kind), 'live'];
}

const OUTCOME_STATUSES: Record<NonNullable<RunResponse['outcome']>, BadgeStatus> = {
  answered: ['Answered', 'success'],
  no_answer: ['No answer', 'neutral'],
  wrong_person: ['Wrong person', 'neutral'],
  call_failed: ['Failed', 'error'],
  canceled: ['Canceled', 'neutral'],
  timed_out: ['Too late to call', 'error'],
  not_allowed: ['Not allowed', 'error'],
  unknown: ['Unknown', 'warning'],
};

export function getRunStatus({
  status,
  standing: bookingStatus,
  outcome,
}: RunResponse): BadgeStatus {
  if (status === 'queued') return ['Waiting to dial', 'neutral'];
  if (status === 'parked') return ['Dial unknown', 'warning'];
  if (bookingStatus === 'booked') return ['Booked', 'success'];
  if (bookingStatus === 'agreed') return ['Agreed', 'success'];
  if (bookingStatus === 'unsettled') return ['Not verified', 'warning'];
  if (bookingStatus === 'texting') return ['Checking by text', 'live'];
  if (status === 'in_progress') return [outcome ? 'Checking' : 'On the line', 'live'];
  if (bookingStatus === 'not_booked' && outcome === 'answered') return ['Not booked', 'neutral'];
  if (bookingStatus === 'not_agreed' && outcome === 'answered') return ['Not agreed', 'neutral'];
  return OUTCOME_STATUSES[outcome ?? 'unknown'];
}

export const isRunActive = ({ status }: RunResponse): boolean =>
  status === 'queued' || status === 'in_progress';
