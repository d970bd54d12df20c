import {
  addMilliseconds,
  getEarliestDate,
  getLatestStart,
  toInstant,
} from '../common/date-time.js';
import type { TaskIntent } from '../goals/intent.js';
import { requireSpec, type PlanSnapshot, type SpecSnapshot } from '../plans/plan-snapshot.js';
import { getHighestRisk, getStepRisk } from '../plans/plan.js';
import type { CallTarget } from '../plans/step-state-types.js';
import { computeStepStates, resolveCallTarget } from '../plans/step-state.js';
import { toRunSpecRef } from '../run-specs/run-spec.js';
import { computeMaxCallCost } from '../runs/run.js';
import { buildApprovalCard, type RequestedCall } from './approval-card.js';
import type { ApprovalCard, Grant } from './approval.js';

export interface GrantContext {
  now: Date;
  approvalTtlMs: number;
  usdPerMinute: number;
  isCarrierSimulated: boolean;
}

export interface GrantProposal {
  grant: Grant;
  card: ApprovalCard;
}

/** Collects every unapproved call whose number and terms are known, so one approval covers all. */
function collectRequestedCalls(snapshot: PlanSnapshot, intent: TaskIntent): RequestedCall[] {
  const states = computeStepStates(snapshot);
  const grantedStepIds = snapshot.approvals.flatMap(({ grant }) =>
    grant.calls.map(({ step_id }) => step_id),
  );
  return snapshot.plan.steps.flatMap((step) => {
    if (step.tool === 'compare' || grantedStepIds.includes(step.id)) return [];
    if (!['needs_approval', 'waiting'].includes(states.get(step.id)?.status ?? '')) return [];
    const spec = requireSpec(snapshot, step.script);
    const target = resolveCallTarget(step, snapshot, states);
    if (!target || spec.conclusion !== 'ok') return [];
    return {
      spec,
      call: {
        step_id: step.id,
        ...target,
        run_spec: toRunSpecRef(spec),
        max_dials: intent.redial?.max_dials ?? 1,
      },
      risk: getHighestRisk([intent.risk_level, getStepRisk(step)]),
      need: step.tool === 'book' ? step.need : undefined,
      isFallback: step.fallback_for !== null,
    };
  });
}

const isBookingCall = ({ need, call }: RequestedCall): boolean => !!need && !call.terms.action;

function buildGrant(
  requestedCalls: RequestedCall[],
  { not_before, redial, may_text }: Pick<TaskIntent, 'not_before' | 'redial' | 'may_text'>,
  context: GrantContext,
): Grant {
  const zone = requestedCalls[0]?.spec.spec.timezone ?? 'utc';
  const start = not_before && toInstant(not_before.date, not_before.time, zone);
  const futureStart = start && start > context.now ? start : undefined;
  const deadlines = [addMilliseconds(futureStart ?? context.now, context.approvalTtlMs)];
  if (redial?.until) deadlines.push(toInstant(redial.until.date, redial.until.time, zone));
  if (requestedCalls.every(isBookingCall))
    deadlines.push(
      getLatestStart(
        requestedCalls.flatMap(({ call }) => call.terms.acceptable),
        zone,
      ),
    );
  const maxSpendUsd = requestedCalls.reduce(
    (sum, { spec, call }) =>
      sum + call.max_dials * computeMaxCallCost(spec.spec, context.usdPerMinute),
    0,
  );
  return {
    calls: requestedCalls.map(({ call }) => call),
    not_before: futureStart?.toISOString(),
    redial_after_minutes: redial?.every_minutes ?? 0,
    deadline: getEarliestDate(...deadlines).toISOString(),
    // Adds one cent, so that floating-point error cannot refuse the last dial.
    max_spend_usd: Math.round(maxSpendUsd * 100 + 1) / 100,
    may_text: may_text && requestedCalls.some(isBookingCall),
  };
}

export function proposeGrant(
  snapshot: PlanSnapshot,
  intent: TaskIntent,
  context: GrantContext,
): GrantProposal {
  const requestedCalls = collectRequestedCalls(snapshot, intent);
  const grant = buildGrant(requestedCalls, intent, context);
  return {
    grant,
    card: buildApprovalCard(grant, requestedCalls, {
      reason: intent.goal,
      earlierRuns: snapshot.runs,
      ...context,
    }),
  };
}

export function proposeTestCall(
  spec: SpecSnapshot,
  target: CallTarget,
  context: GrantContext,
): GrantProposal {
  const call = { step_id: 'test', ...target, run_spec: toRunSpecRef(spec), max_dials: 1 };
  const isBooking = target.terms.acceptable.length > 0;
  const risk = getStepRisk({ tool: isBooking ? 'book' : 'inquire', risk: 'low' });
  const requestedCalls = [
    { spec, call, risk, need: isBooking ? 'test' : undefined, isFallback: false },
  ];
  const grant = buildGrant(
    requestedCalls,
    { redial: null, may_text: spec.spec.template?.second_channel ?? false },
    context,
  );
  return {
    grant,
    card: buildApprovalCard(grant, requestedCalls, {
      reason: `To hear version ${spec.version} on a call.`,
      earlierRuns: [],
      ...context,
    }),
  };
}
