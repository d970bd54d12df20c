import { isSlotAcceptable } from '../bookings/slot.js';
import { isBookingUnsettled, type PlanSnapshot, type RunSnapshot } from './plan-snapshot.js';
import type { BookStep, CallStep } from './plan.js';
import { isStepSatisfied } from './step-acceptance.js';
import type { CallTarget, StepState } from './step-state-types.js';

/** Finds the booked Run of an earlier Plan that a step with this `need` names in `done_by_run`. */
function findKeptBooking(
  { need }: BookStep,
  { plan, runs }: PlanSnapshot,
): RunSnapshot | undefined {
  const keptRunIds = plan.steps.flatMap((step) =>
    step.tool === 'book' && step.need === need ? [step.done_by_run] : [],
  );
  return runs.find(({ id, booking }) => booking && keptRunIds.includes(id));
}

/**
 * A new Plan may word the same action differently, so an agreed action blocks `step` unless the Plan
 * assigns that Run to another `need`.
 */
function findStateFromAgreedActions(
  step: BookStep,
  { plan }: PlanSnapshot,
  target: CallTarget,
  earlierRuns: RunSnapshot[],
): StepState | undefined {
  const findAssignedNeed = ({ id }: RunSnapshot): string | undefined =>
    plan.steps.find((other): other is BookStep => other.tool === 'book' && other.done_by_run === id)
      ?.need;
  const run = earlierRuns.find(
    (earlier) =>
      earlier.bookingStatus === 'agreed' && (findAssignedNeed(earlier) ?? step.need) === step.need,
  );
  if (!run) return undefined;
  const isAssigned = findAssignedNeed(run) !== undefined;
  const isSameAction = isAssigned || run.terms.action?.what === target.terms.action?.what;
  if (run.phone === target.phone && isSameAction) return { status: 'done', run };
  return isAssigned
    ? { status: 'failed', reason: `it is agreed with ${run.terms.callee_name} instead` }
    : {
        status: 'stopped',
        reason: `an earlier call already agreed to ${run.terms.action?.what}, so start a new Goal if this is another action`,
      };
}

function findStateFromResults(
  step: CallStep,
  snapshot: PlanSnapshot,
  target: CallTarget,
  earlierRuns: RunSnapshot[],
): StepState | undefined {
  // The GoalAgent could not know of a booking that was verified after this Plan was created.
  const lateBooking =
    step.tool === 'book'
      ? earlierRuns.find(({ booking }) => booking && booking.createdAt >= snapshot.createdAt)
      : undefined;
  const reusableRun = earlierRuns.find(({ id }) => id === step.done_by_run) ?? lateBooking;
  const matchesTarget =
    reusableRun?.phone === target.phone &&
    (step.tool !== 'book' || !reusableRun.terms.action) &&
    (!reusableRun.booking || isSlotAcceptable(reusableRun.booking.slot, target.terms.acceptable));
  if (matchesTarget && isStepSatisfied(step, reusableRun, snapshot))
    return { status: 'done', run: reusableRun };
  if (lateBooking)
    return {
      status: 'stopped',
      reason: 'an earlier call turned out to have booked, so say whether to move that booking',
    };
  const keptBookingRun = step.tool === 'book' ? findKeptBooking(step, snapshot) : undefined;
  if (keptBookingRun && keptBookingRun.phone !== target.phone)
    return { status: 'failed', reason: `${keptBookingRun.terms.callee_name} is booked instead` };

  if (keptBookingRun)
    return {
      status: 'stopped',
      reason: 'an earlier call booked another time, so say whether to move that booking',
    };
  return undefined;
}

/** Returns a state if a Run of an earlier Plan already completed `step`, or blocks it. */
export function findStateFromEarlierPlans(
  step: CallStep,
  snapshot: PlanSnapshot,
  target: CallTarget,
): StepState | undefined {
  const earlierRuns = snapshot.runs.filter(
    ({ planId, phone }) =>
      planId !== snapshot.id && (step.tool === 'book' || phone === target.phone),
  );
  const state =
    step.tool === 'book' && target.terms.action
      ? findStateFromAgreedActions(step, snapshot, target, earlierRuns)
      : findStateFromResults(step, snapshot, target, earlierRuns);
  if (state) return state;

  const unsettledRun = earlierRuns.find(
    (run) => run.stage === 'parked' || (step.tool === 'book' && isBookingUnsettled(run)),
  );
  if (unsettledRun) return { status: 'halted', run: unsettledRun };
  return earlierRuns.some(({ stage }) => stage !== 'done') ? { status: 'calling' } : undefined;
}
