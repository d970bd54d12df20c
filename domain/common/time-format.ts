import { DateTime } from 'luxon';
import type { Slot, TimeRange } from '../bookings/slot.js';

/** "Friday, January 8" */
export function formatSpokenDate(date: string): string {
  return DateTime.fromISO(date, { zone: 'utc', locale: 'en-US' }).toFormat('cccc, LLLL d');
}

/** "7:00 PM" */
export function formatSpokenTime(time: string): string {
  return DateTime.fromISO(time, { zone: 'utc', locale: 'en-US' }).toFormat('h:mm a');
}

/** "Friday, January 8 at 7:00 PM", or "… between 2:00 PM and 4:00 PM" for a window. */
export function formatSpokenSlot(slot: Omit<Slot, 'timezone' | 'service_type'>): string {
  const start = formatSpokenTime(slot.appointment_time);
  const end = slot.appointment_end_time;
  const time = end ? `between ${start} and ${formatSpokenTime(end)}` : `at ${start}`;
  return `${formatSpokenDate(slot.appointment_date)} ${time}`;
}

/** "Friday, January 8, 2027" */
export const formatDateWithYear = (date: string): string =>
  `${formatSpokenDate(date)}, ${date.slice(0, 4)}`;

export function formatSpokenRange(
  { date, last_date, earliest, latest }: TimeRange,
  formatDate = formatSpokenDate,
): string {
  const days =
    date === last_date ? formatDate(date) : `${formatDate(date)} to ${formatDate(last_date)}`;
  if (earliest === latest) return `${days} at ${formatSpokenTime(earliest)}`;
  if (earliest === '00:00' && latest === '23:59') return `${days}, at any time`;
  return `${days}, starting from ${formatSpokenTime(earliest)} to ${formatSpokenTime(latest)}`;
}

/** Formats alternatives in order of preference. Includes the year, as the owner approves them. */
export function formatRangesWithYear(ranges: TimeRange[]): string {
  return ranges.map((range) => formatSpokenRange(range, formatDateWithYear)).join(', or else ');
}
