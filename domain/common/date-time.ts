import { DateTime } from 'luxon';
import type { Slot, TimeRange } from '../bookings/slot.js';

export function toInstant(date: string, time: string, zone: string): Date {
  return DateTime.fromISO(`${date}T${time}`, { zone }).toJSDate();
}

export const getSlotStart = ({ appointment_date, appointment_time, timezone }: Slot): Date =>
  toInstant(appointment_date, appointment_time, timezone);

/** Returns the latest start time that any of `ranges` allows. */
export function getLatestStart(ranges: TimeRange[], zone: string): Date {
  const latestStarts = ranges.map(({ last_date, latest }) =>
    toInstant(last_date, latest, zone).getTime(),
  );
  return new Date(Math.max(...latestStarts));
}

export const getEarliestDate = (...instants: Date[]): Date =>
  new Date(Math.min(...instants.map(Number)));

export const addMilliseconds = (instant: Date, ms: number): Date =>
  new Date(instant.getTime() + ms);

export function formatInstant(instant: Date, zone: string): string {
  return DateTime.fromJSDate(instant, { zone })
    .setLocale('en-US')
    .toFormat("cccc, LLLL d 'at' h:mm a ZZZZ");
}
