import {
  buildGateInput,
  computeActionVerdict,
  computeVerdict,
  getBookingStatus,
  getIntendedSlot,
  selectStrictestHold,
  type FinishedCall,
} from '../../domain/bookings/booking-status.js';
import { isSlotAcceptable } from '../../domain/bookings/slot.js';
import { getSlotToConfirm } from '../../domain/bookings/text-confirmation.js';
import { hasDisputeBeyondTime } from '../../domain/bookings/text-eligibility.js';
import type { Verdict } from '../../domain/bookings/verdict.js';
import type { Run } from '../../prisma/repositories/run-row.js';
import type { Deps } from '../common/deps.js';
import { getRun, loadFinishedCall } from '../runs/run-queries.js';
import { createBooking } from './create-booking.js';
import { recheckSlotHold, releaseSlotHolds, withSlotLock } from './slot-holds.js';

/**
 * A text is sent only for a slot that a YES could book. A partial transcript gets none: it may lack a
 * correction, and people reply YES without checking.
 */
function canConfirmByText(run: Run, call: FinishedCall, verdict: Verdict): boolean {
  const slot = getSlotToConfirm(verdict);
  return (
    run.mayText &&
    run.outcome === 'answered' &&
    !call.partial &&
    !!slot &&
    isSlotAcceptable(slot, run.terms.acceptable) &&
    !hasDisputeBeyondTime(call, slot)
  );
}

/** Runs the gate on a call that could agree to something. Stores the first verdict, with any booking. */
export async function verifyBooking(deps: Deps, runId: string): Promise<void> {
  const { store, clock, ownerEndpoints } = deps;
  const run = await getRun(deps, runId);
  if (run.bookingStatus) return;
  const call = await loadFinishedCall(deps, run);
  if (run.terms.action) {
    const verdict = computeActionVerdict(call, run.terms.action);
    const bookingStatus = getBookingStatus(call, verdict);
    await store.runs.update(runId, { verdict, bookingStatus }, { bookingStatus: null });
    return;
  }
  const slot = getIntendedSlot(call);
  if (!slot) return;

  const input = buildGateInput(call, slot);
  if (run.outcome === 'answered') {
    input.patterns = (await store.patterns.list(run.ownerId)).map(({ pattern }) => pattern);
    if (call.spec.hold_url)
      input.hold = await ownerEndpoints.recheckHold(call.spec.hold_url, runId, slot);
  }
  // The hold is checked in the transaction that books the slot, so nothing can take it in between.
  await withSlotLock(deps, run, async () => {
    const hold = selectStrictestHold(input.hold, await recheckSlotHold(deps, run, slot));
    const verdict = computeVerdict(call, { ...input, hold, now: clock.now().toISOString() });
    const status = getBookingStatus(call, verdict);
    const bookingStatus =
      status === 'unsettled' && canConfirmByText(run, call, verdict) ? 'texting' : status;
    if (!(await store.runs.update(runId, { verdict, bookingStatus }, { bookingStatus: null })))
      return;
    if (bookingStatus === 'booked') await createBooking(deps, run, slot, 'transcript');
    if (bookingStatus === 'not_booked') await releaseSlotHolds(deps, run);
  });
}
