import type { ApprovalStatus, ToolRequest } from '../approvals/approval.js';
import { getCampaignDailyLimitUsd, isCallInGrant } from '../campaigns/campaign-grant.js';
import { addMilliseconds } from '../common/date-time.js';
import { computeDigest } from '../common/digest.js';
import type { GoalStatus } from '../goals/goal.js';
import type { CallTerms } from '../run-specs/run-spec.js';
import { findNumberRestriction, getNextCallingTime, type CallingPolicy } from './calling-policy.js';
import type { CallEnd, RunSource } from './run.js';

export interface CampaignDialContext {
  paused: boolean;
  spentUsd: number;
  /** The number of the campaign's calls whose maximum cost is still reserved. */
  inProgressCallCount: number;
  /** The Run's row, with the digest of its stored JSON. Null if the row is erased. */
  row: { phone: string; terms: CallTerms; group: string; digest: string } | null;
  /** The row digests of the page that contains `row`. */
  pageDigests: string[];
}

/** All inputs of `checkDial`, read in the transaction that claims the dial. */
export interface DialContext {
  run: {
    source: RunSource;
    phone: string;
    terms: CallTerms;
    stepId: string | null;
    attempt: number;
    deadline: Date;
    mayText: boolean;
    admissionPaused: boolean;
    cancelRequested: boolean;
  };
  goal: { status: GoalStatus; paused: boolean; hasUnreadMessage: boolean };
  spec: { id: string; hash: string; isIntact: boolean; hasPassedRehearsal: boolean };
  approval: {
    status: ApprovalStatus;
    /** The stored JSON of `request` matches the approved digest. */
    isIntact: boolean;
    request: ToolRequest;
    spentUsd: number;
  } | null;
  campaign: CampaignDialContext | null;
  /** An operator has suspended all dialling, for example after a restore. */
  frozen: boolean;
  suppressed: boolean;
  numberInUse: boolean;
  dialsToNumberToday: number;
  liveCallCount: number;
  spentTodayUsd: number;
  costUsd: number;
  timeZones: string[];
  now: Date;
}

export type DialDecision =
  | { decision: 'dial' }
  | { decision: 'defer'; until: Date; detail: string }
  | ({ decision: 'refuse' } & CallEnd);

function hasAuthority({ run, goal, spec, approval, campaign, now }: DialContext): boolean {
  if (goal.status !== 'open' || !spec.isIntact || !spec.hasPassedRehearsal) return false;
  if (!approval) return run.source === 'published';
  const { request, isIntact, status } = approval;
  if (status !== 'approved' || !isIntact) return false;
  if (request.tool === 'launch_campaign' && campaign) {
    const grant = request.arguments;
    const { row } = campaign;
    return (
      grant.run_spec.id === spec.id &&
      grant.run_spec.hash === spec.hash &&
      run.attempt <= grant.max_dials &&
      now < new Date(grant.deadline) &&
      (grant.may_text || !run.mayText) &&
      row?.phone === run.phone &&
      computeDigest(row.terms) === computeDigest(run.terms) &&
      isCallInGrant(grant, row.digest, campaign.pageDigests)
    );
  }
  if (request.tool !== 'submit_voice_run') return false;
  return request.arguments.calls.some(
    (call) =>
      call.step_id === run.stepId &&
      call.phone === run.phone &&
      call.run_spec.id === spec.id &&
      call.run_spec.hash === spec.hash &&
      computeDigest(call.terms) === computeDigest(run.terms) &&
      run.attempt <= call.max_dials,
  );
}

function isOverApprovedSpend({ approval, costUsd }: DialContext): boolean {
  if (!approval || approval.request.tool === 'bind_hotline') return false;
  return approval.spentUsd + costUsd > approval.request.arguments.max_spend_usd;
}

function findRefusalReason(context: DialContext, policy: CallingPolicy): string | null {
  if (!hasAuthority(context)) return 'no_authority';
  if (context.suppressed) return 'do_not_call';
  const { campaign } = context;
  if (!campaign && context.dialsToNumberToday >= policy.maxDialsPerNumberPerDay)
    return 'number_cap';
  if (isOverApprovedSpend(context) && !campaign?.inProgressCallCount) return 'spend_cap';
  return findNumberRestriction(context.run.phone, policy.allowedCountries);
}

/** Live calls reserve their maximum cost, so budget may be released as they end. */
const SPEND_RECHECK_MS = 15 * 60_000;
const GRANT_RECHECK_MS = 60_000;
const NUMBER_RECHECK_MS = 3600_000;

/** Applies the approval's limits and the calling policy. Every dial must pass this check. */
export function checkDial(context: DialContext, policy: CallingPolicy): DialDecision {
  const { run, goal, campaign, now } = context;
  if (run.cancelRequested) return { decision: 'refuse', outcome: 'canceled', detail: null };
  if (now >= run.deadline) return { decision: 'refuse', outcome: 'timed_out', detail: null };
  const detail = findRefusalReason(context, policy);
  if (detail) return { decision: 'refuse', outcome: 'not_allowed', detail };

  const nextAllowedTime = getNextCallingTime(now, context.timeZones, policy.hours);
  if (nextAllowedTime > now)
    return { decision: 'defer', until: nextAllowedTime, detail: 'calling_hours' };
  const dailyLimitUsd = campaign ? getCampaignDailyLimitUsd(policy) : policy.dailySpendUsd;
  if (context.spentTodayUsd + context.costUsd > dailyLimitUsd)
    return {
      decision: 'defer',
      until: addMilliseconds(now, SPEND_RECHECK_MS),
      detail: 'daily_spend',
    };
  // Only campaign rows reach the next two checks. They are deferred; a single call is refused.
  if (isOverApprovedSpend(context))
    return {
      decision: 'defer',
      until: addMilliseconds(now, GRANT_RECHECK_MS),
      detail: 'spend_cap',
    };
  if (context.dialsToNumberToday >= policy.maxDialsPerNumberPerDay)
    return {
      decision: 'defer',
      until: addMilliseconds(now, NUMBER_RECHECK_MS),
      detail: 'number_cap',
    };
  // Admission skips Runs in these states, so `until: now` does not cause a busy loop.
  const isPaused =
    context.frozen ||
    run.admissionPaused ||
    campaign?.paused ||
    goal.paused ||
    (goal.hasUnreadMessage && context.approval !== null);
  if (isPaused) return { decision: 'defer', until: now, detail: 'paused' };
  if (context.numberInUse || context.liveCallCount >= policy.maxLiveCalls) {
    return { decision: 'defer', until: now, detail: 'lines_busy' };
  }
  return { decision: 'dial' };
}
