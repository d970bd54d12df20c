import * as z from 'zod';

export const LocalDate = z.iso.date();
export const LocalTime = z.string().regex(/^([01]\d|2[0-3]):[0-5]\d$/, 'Expected a time as HH:MM');

const knownZones = new Set<string>();
function isTimeZone(name: string): boolean {
  if (knownZones.has(name)) return true;
  // Newer Node versions also accept a bare UTC offset, which has no daylight saving rules.
  if (!/^[a-z]/i.test(name)) return false;
  try {
    new Intl.DateTimeFormat('en', { timeZone: name });
    knownZones.add(name);
    return true;
  } catch {
    return false;
  }
}
export const TimeZone = z
  .string()
  .refine(isTimeZone, 'Expected an IANA time zone, such as America/New_York');

/** The value of a booking: a local start time, or a window if `appointment_end_time` is set. */
export const Slot = z.object({
  appointment_date: LocalDate,
  appointment_time: LocalTime,
  appointment_end_time: LocalTime.optional(),
  timezone: TimeZone,
  service_type: z.string(),
});
export type Slot = z.infer<typeof Slot>;

/** Start times that the owner accepts, on each day from `date` to `last_date`. */
export const TimeRange = z.object({
  date: LocalDate.describe('First acceptable day, YYYY-MM-DD.'),
  last_date: LocalDate.describe('Last acceptable day; the same as date for a single day.'),
  earliest: LocalTime.describe('Earliest acceptable start, 24-hour HH:MM.'),
  latest: LocalTime.describe('Latest acceptable start; the same as earliest for an exact time.'),
});
export type TimeRange = z.infer<typeof TimeRange>;

type SlotStart = Pick<Slot, 'appointment_date' | 'appointment_time'>;

export function isSlotAcceptable(slot: SlotStart, ranges: TimeRange[]): boolean {
  const { appointment_date: date, appointment_time: time } = slot;
  return ranges.some(
    (range) =>
      range.date <= date &&
      date <= range.last_date &&
      range.earliest <= time &&
      time <= range.latest,
  );
}

export function toExactTimeRange({
  appointment_date: date,
  appointment_time: time,
}: SlotStart): TimeRange {
  return { date, last_date: date, earliest: time, latest: time };
}
