import { isSlotAcceptable, toExactTimeRange } from '../bookings/slot.js';
import { resolveAction } from '../run-specs/agreement.js';
import type { FieldValues } from '../run-specs/fields.js';
import { BREAKER_DESCRIPTIONS } from '../run-specs/repair-budget.js';
import { describeUnverifiedField, getReceiptValues } from '../runs/receipt.js';
import { describeCallEnd } from '../runs/run.js';
import { selectBestCandidate } from './comparison.js';
import { findStateFromEarlierPlans } from './earlier-plans.js';
import {
  isBookingUnsettled,
  isTranscriptPartial,
  requireSpec,
  type PlanSnapshot,
  type RunSnapshot,
  type SpecSnapshot,
} from './plan-snapshot.js';
import { getPrerequisiteIds, type CallStep, type CompareStep, type Step } from './plan.js';
import { findMissingFields, isStepSatisfied } from './step-acceptance.js';
import { computeStateFromApproval } from './step-approval.js';
import type { CallTarget, StepState, StepStates } from './step-state-types.js';

const IN_PROGRESS_STATES = ['waiting', 'calling', 'needs_approval', 'awaiting_approval', 'due'];

export function computeStepStates(snapshot: PlanSnapshot): StepStates {
  const states: StepStates = new Map();
  const visitStep = (step: Step): void => {
    if (states.has(step.id)) return;
    const prerequisiteIds = getPrerequisiteIds(step);
    snapshot.plan.steps.filter(({ id }) => prerequisiteIds.includes(id)).forEach(visitStep);
    const state =
      step.tool === 'compare'
        ? computeCompareState(step, states)
        : computeCallState(step, snapshot, states);
    states.set(step.id, state);
  };
  snapshot.plan.steps.forEach(visitStep);
  return states;
}

/** Returns `waiting` if a prerequisite is in progress, or else the first `halted` state, if any. */
function findBlockingState(prerequisiteStates: (StepState | undefined)[]): StepState | undefined {
  if (prerequisiteStates.some((state) => state && IN_PROGRESS_STATES.includes(state.status)))
    return { status: 'waiting' };
  return prerequisiteStates.find((state) => state?.status === 'halted');
}

function computeCompareState(step: CompareStep, states: StepStates): StepState {
  const compared = step.depends_on.map((id) => states.get(id));
  const blockingState = findBlockingState(compared);
  if (blockingState) return blockingState;
  const answers = compared.flatMap((state) =>
    state?.status === 'done'
      ? [{ run: state.run, values: getReceiptValues(state.run.receipt) }]
      : [],
  );
  const winner = selectBestCandidate(step, answers);
  if (winner) return { status: 'done', run: winner.run };
  return {
    status: 'failed',
    reason: answers.length > 0 ? 'no answer meets your conditions' : 'there is nothing to compare',
  };
}

/** Returns the step's number and terms, using verified results only. Undefined until known. */
export function resolveCallTarget(
  step: CallStep,
  snapshot: PlanSnapshot,
  states: StepStates,
): CallTarget | undefined {
  const { spec } = requireSpec(snapshot, step.script);
  const allowed = spec.agreement?.acceptable ?? [];
  const winner = step.tool === 'book' ? step.winner : null;
  const variables: FieldValues = {};
  for (const id of step.depends_on.filter((other) => other !== winner?.of)) {
    const state = states.get(id);
    if (state?.status !== 'done') return undefined;
    for (const [name, value] of Object.entries(getReceiptValues(state.run.receipt)))
      variables[`${id}_${name}`] = value;
  }
  if (step.callee) {
    return {
      phone: step.callee.phone,
      terms: {
        callee_name: step.callee.name,
        acceptable: allowed,
        variables,
        ...resolveAction(spec, variables),
      },
    };
  }
  const comparison = states.get(winner?.of ?? '');
  if (comparison?.status !== 'done') return undefined;
  const { phone, terms, receipt } = comparison.run;
  const quotedValues = getReceiptValues(receipt);
  const [appointment_date = '', appointment_time = ''] = String(
    quotedValues[winner?.time_field ?? ''],
  ).split('T');
  const start = { appointment_date, appointment_time };
  // The time 23:59 encodes a quoted date that had no time of day.
  const hasExactTime = appointment_time !== '23:59' && isSlotAcceptable(start, allowed);
  const acceptable = hasExactTime ? [toExactTimeRange(start)] : allowed;
  const winnerVariables = { ...variables, ...quotedValues };
  return {
    phone,
    terms: {
      callee_name: terms.callee_name,
      acceptable,
      variables: winnerVariables,
      ...resolveAction(spec, winnerVariables),
    },
  };
}

function computeCallState(step: CallStep, snapshot: PlanSnapshot, states: StepStates): StepState {
  const runs = snapshot.runs.filter(
    ({ planId, stepId }) => planId === snapshot.id && stepId === step.id,
  );
  const lastRun = runs.at(-1);
  if (lastRun) {
    if (lastRun.stage === 'parked' || isBookingUnsettled(lastRun))
      return { status: 'halted', run: lastRun };
    if (lastRun.stage !== 'done') return { status: 'calling' };
    if (isStepSatisfied(step, lastRun, snapshot)) return { status: 'done', run: lastRun };
    if (lastRun.outcome !== 'no_answer') return computeStateAfterCall(step, lastRun, snapshot);
  }
  return (
    findStateBeforeCall(step, snapshot, states) ?? computeStateFromApproval(step, runs, snapshot)
  );
}

function computeStateAfterCall(
  step: CallStep,
  run: RunSnapshot,
  snapshot: PlanSnapshot,
): StepState {
  const outcome = run.outcome ?? 'unknown';
  if (outcome !== 'answered') {
    const isInconclusive = ['canceled', 'timed_out', 'unknown'].includes(outcome);
    return {
      status: isInconclusive ? 'stopped' : 'failed',
      reason: describeCallEnd({ outcome, detail: run.detail }),
    };
  }
  if (!run.bookingStatus && (isTranscriptPartial(run) || !run.receipt)) {
    const reason = run.receipt
      ? 'the line dropped, so part of the call is missing'
      : 'the call could not be read';
    return { status: 'stopped', reason };
  }
  // The summary is left out, because it may repeat an unverified value.
  if (step.tool !== 'book' && run.receipt?.unverified.length)
    return {
      status: 'failed',
      reason: run.receipt.unverified.map(describeUnverifiedField).join('; '),
    };
  const missingResult =
    step.tool === 'book'
      ? `nothing was ${run.terms.action ? 'agreed' : 'booked'}`
      : `no ${findMissingFields(step, run, snapshot).join(' or ') || 'answer'} was given`;
  return {
    status: 'failed',
    reason: run.receipt ? `${missingResult}. ${run.receipt.summary}` : missingResult,
  };
}

/** Returns a state if `step` cannot dial yet or need not dial. Undefined if it is ready. */
function findStateBeforeCall(
  step: CallStep,
  snapshot: PlanSnapshot,
  states: StepStates,
): StepState | undefined {
  const blockingState = findBlockingState(getPrerequisiteIds(step).map((id) => states.get(id)));
  if (blockingState) return blockingState;
  const primaryState = states.get(step.fallback_for ?? '');
  if (primaryState?.status === 'done' || primaryState?.status === 'not_needed')
    return { status: 'not_needed' };
  if (primaryState?.status === 'stopped') return primaryState;

  const target = resolveCallTarget(step, snapshot, states);
  if (!target) return { status: 'stopped', reason: 'an earlier step did not succeed' };
  const inheritedState = findStateFromEarlierPlans(step, snapshot, target);
  if (inheritedState) return inheritedState;

  const spec = requireSpec(snapshot, step.script);
  return spec.conclusion === 'ok'
    ? undefined
    : { status: 'stopped', reason: describeFailedRehearsal(spec) };
}

export function describeFailedRehearsal({ conclusion, stoppedBy }: SpecSnapshot): string {
  if (stoppedBy === 'declined') return BREAKER_DESCRIPTIONS.declined;
  const verdict = conclusion === 'not_ok' ? 'not ok' : 'uncertain';
  return `its rehearsal was ${verdict}${stoppedBy ? `, and ${BREAKER_DESCRIPTIONS[stoppedBy]}` : ''}`;
}
