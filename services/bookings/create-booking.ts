import type { Slot } from '../../domain/bookings/slot.js';
import type { Run } from '../../prisma/repositories/run-row.js';
import type { CoreDeps } from '../common/deps.js';
import { toRunEventData } from '../runs/finish-run.js';
import { publishWebhookEvent } from '../webhooks/deliveries.js';
import { bookHeldSlot } from './slot-holds.js';

/** Call it in the transaction that sets the Run's `bookingStatus`, under the slot lock. */
export async function createBooking(
  deps: CoreDeps,
  run: Run,
  slot: Slot,
  via: 'transcript' | 'text' | 'owner',
): Promise<void> {
  await deps.store.bookings.create({ runId: run.id, ownerId: run.ownerId, slot, via });
  await bookHeldSlot(deps, run, slot);
  await publishWebhookEvent(deps, run.ownerId, 'booking.verified', () => ({
    ...toRunEventData(run),
    slot,
    via,
  }));
}
