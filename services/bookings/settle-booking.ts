import { isHoldActive } from '../../domain/bookings/booking-status.js';
import { isSlotAcceptable, type Slot } from '../../domain/bookings/slot.js';
import { ConflictError, ValidationError } from '../../domain/common/errors.js';
import { isBookingUnsettled } from '../../domain/plans/plan-snapshot.js';
import { substituteVariables } from '../../domain/run-specs/variables.js';
import type { BookingStatus } from '../../domain/runs/run.js';
import type { Run } from '../../prisma/repositories/run-row.js';
import type { CoreDeps, Deps } from '../common/deps.js';
import { raiseEvent } from '../common/events.js';
import { signalRuns } from '../common/outbox.js';
import { withGoalLock } from '../goals/goal-access.js';
import { updateGoal } from '../goals/goal-updates.js';
import { endRun } from '../runs/end-run.js';
import { notifyGoalOfResult, toRunEventData } from '../runs/finish-run.js';
import { getRun, type RunWithRelations } from '../runs/run-queries.js';
import { publishWebhookEvent } from '../webhooks/deliveries.js';
import { createBooking } from './create-booking.js';
import { recheckSlotHold, releaseSlotHolds, withSlotLock } from './slot-holds.js';
import { closeTextQuestion } from './text-questions.js';

interface Settlement {
  /** Null if nothing was booked. */
  booked?: { date: string; time: string } | null;
  /** Only for a call that could agree to an action. */
  agreed?: boolean;
}

/** Ends the wait for a text reply. Books `slot`, or hands the Run to its owner if `slot` is null. */
export function recordTextSettlement(deps: CoreDeps, run: Run, slot: Slot | null): Promise<void> {
  const { store } = deps;
  return store.transaction(async () => {
    if (
      !(await store.runs.update(
        run.id,
        { bookingStatus: slot ? 'booked' : 'unsettled', resultReported: false },
        { bookingStatus: 'texting' },
      ))
    )
      return;
    if (slot) await createBooking(deps, run, slot, 'text');
    await publishWebhookEvent(deps, run.ownerId, 'text.settled', async () => {
      const question = await store.textQuestions.find(run.id);
      return {
        ...toRunEventData(run),
        confirmed: slot !== null,
        status: question?.status ?? null,
        slot: question?.slot ?? null,
      };
    });
    await raiseEvent(deps, 'BookingSettled', { run });
    await notifyGoalOfResult(deps, run);
  });
}

async function isSlotBookable(
  { ownerEndpoints, clock }: Deps,
  run: RunWithRelations,
  slot: Slot,
): Promise<boolean> {
  const { hold_url } = run.runSpec.spec;
  if (!isSlotAcceptable(slot, run.terms.acceptable)) return false;
  return (
    !hold_url || isHoldActive(await ownerEndpoints.recheckHold(hold_url, run.id, slot), clock.now())
  );
}

export async function settleBookingByText(deps: Deps, runId: string): Promise<void> {
  const run = await getRun(deps, runId);
  if (run.bookingStatus !== 'texting') return;
  const question = await deps.store.textQuestions.find(runId);
  const slot =
    question?.status === 'yes' && (await isSlotBookable(deps, run, question.slot))
      ? question.slot
      : null;
  await withSlotLock(deps, run, async () => {
    const hold = slot && (await recheckSlotHold(deps, run, slot));
    await recordTextSettlement(
      deps,
      run,
      !hold || isHoldActive(hold, deps.clock.now()) ? slot : null,
    );
  });
}

/** The slot has an end time only if it starts at a time that the call was allowed to agree. */
function buildSettledSlot(
  { runSpec, terms }: RunWithRelations,
  { date, time }: { date: string; time: string },
): Slot {
  const { agreement, timezone } = runSpec.spec;
  if (!agreement || terms.action)
    throw new ValidationError('This call could not book anything, so `booked` must be null.');
  const start = { appointment_date: date, appointment_time: time };
  const endTime = isSlotAcceptable(start, terms.acceptable) ? terms.window_end : undefined;
  return {
    ...start,
    ...(endTime && { appointment_end_time: endTime }),
    timezone,
    service_type: substituteVariables(agreement.what, terms.variables),
  };
}

function getSettledStatus({ terms }: Run, { booked, agreed }: Settlement): BookingStatus | null {
  // `booked: null` alone must not settle an action, because `not_agreed` permits another call.
  if (!terms.action !== (agreed === undefined))
    throw new ValidationError(
      terms.action
        ? 'This call could agree to an action, so `agreed` must be true or false.'
        : 'This call could not agree to an action, so give `booked` instead of `agreed`.',
    );
  if (terms.action) return agreed ? 'agreed' : 'not_agreed';
  if (booked) return 'booked';
  return terms.acceptable.length > 0 ? 'not_booked' : null;
}

/** Records the owner's decision on a BLOCK or a parked dial. */
export function settleBookingByOwner(
  deps: CoreDeps,
  run: RunWithRelations,
  settlement: Settlement,
): Promise<void> {
  const slot = settlement.booked && buildSettledSlot(run, settlement.booked);
  const isParked = run.stage === 'parked';
  if (!isParked && !isBookingUnsettled(run))
    throw new ConflictError('This call leaves nothing to settle.');
  const bookingStatus = getSettledStatus(run, settlement);

  return withGoalLock(deps, run.goalId, (goal) =>
    withSlotLock(deps, run, async () => {
      if (
        !(await deps.store.runs.update(
          run.id,
          { bookingStatus },
          { stage: run.stage, bookingStatus: run.bookingStatus },
        ))
      )
        throw new ConflictError('The call has just changed. Look at it again.');
      if (slot) await createBooking(deps, run, slot, 'owner');
      else await releaseSlotHolds(deps, run);
      if (isParked)
        await endRun(deps, run.id, 'settle', { outcome: 'unknown', detail: 'settled_by_owner' });
      await closeTextQuestion(deps, run.id, 'withdrawn');
      await raiseEvent(deps, 'BookingSettled', { run });
      await signalRuns(deps, [run], 'callChanged');
      // The current report asks for this decision, so the Goal's workflow writes a new one.
      if (run.planId && goal.status === 'open') await updateGoal(deps, goal.id, { report: null });
      await notifyGoalOfResult(deps, run);
    }),
  );
}
