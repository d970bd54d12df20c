import { createEvent } from 'ics';
import type { Slot } from '../../domain/bookings/slot.js';
import { toInstant } from '../../domain/common/date-time.js';

/**
 * Builds an iCalendar file. `id` becomes the UID, so a second import updates the event instead of
 * duplicating it.
 */
export function buildCalendarFile(id: string, title: string, slot: Slot): string {
  const toEpochMs = (time: string): number =>
    toInstant(slot.appointment_date, time, slot.timezone).getTime();
  const endTime = slot.appointment_end_time;
  const { error, value } = createEvent({
    uid: `${id}@ringfence`,
    productId: 'ringfence',
    title,
    status: 'CONFIRMED',
    start: toEpochMs(slot.appointment_time),
    startInputType: 'utc',
    ...(endTime ? { end: toEpochMs(endTime), endInputType: 'utc' } : { duration: { hours: 1 } }),
  });
  if (!value) throw error ?? new Error(`createEvent returned no value for event ${id}.`);
  return value;
}
