import { parsePhoneNumberFromString } from 'libphonenumber-js/min';
import type { RunResponse } from '../../api/contract/runs.js';

export const BROWSER_TIME_ZONE = Intl.DateTimeFormat().resolvedOptions().timeZone;

export const formatPhone = (phone: string): string =>
  parsePhoneNumberFromString(phone)?.formatInternational() ?? phone;

export const formatCount = (count: number): string => count.toLocaleString();

export const formatPlural = (count: number, noun: string): string =>
  `${formatCount(count)} ${noun}${count === 1 ? '' : 's'}`;

export const formatUsd = (usd: number): string =>
  usd.toLocaleString('en-US', { style: 'currency', currency: 'USD' });

export const formatLatency = (ms: number): string =>
  ms < 1000 ? `${Math.round(ms)} ms` : `${(ms / 1000).toFixed(1)} s`;

export const formatDuration = (seconds: number): string =>
  `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, '0')}`;

export function formatDateTime(timestamp: string): string {
  const date = new Date(timestamp);
  return date.toLocaleString(undefined, {
    year: date.getFullYear() === new Date().getFullYear() ? undefined : 'numeric',
    month: 'short',
    day: 'numeric',
    hour: 'numeric',
    minute: '2-digit',
  });
}

// Booking dates and times are local to the business. Parsing and formatting them as UTC prevents a
// time zone conversion.
export const formatLocalDate = (date: string, weekday?: 'long'): string =>
  new Date(date).toLocaleDateString(undefined, {
    timeZone: 'UTC',
    weekday,
    month: 'short',
    day: 'numeric',
  });

export const formatLocalTime = (time: string): string =>
  new Date(`2000-01-01T${time}Z`).toLocaleTimeString(undefined, {
    timeZone: 'UTC',
    timeStyle: 'short',
  });

export function formatSlot(
  slot: Omit<NonNullable<RunResponse['booking']>, 'via' | 'timezone' | 'service_type'>,
): string {
  const times = [slot.appointment_time, slot.appointment_end_time].flatMap((time) =>
    time ? formatLocalTime(time) : [],
  );
  return `${formatLocalDate(slot.appointment_date, 'long')}, ${times.join(' to ')}`;
}

export const capitalizeFirst = (text: string): string =>
  text.replace(/^./, (first) => first.toUpperCase());

/** Formats `delivery_window` as "Delivery window". */
export const formatLabel = (name: string): string => capitalizeFirst(name.replaceAll('_', ' '));

export function formatValue(scalar: string | number | boolean): string {
  if (typeof scalar === 'boolean') return scalar ? 'Yes' : 'No';
  const text = String(scalar);
  const [, date, time] = /^(\d{4}-\d\d-\d\d)[T ](\d\d:\d\d)$/.exec(text) ?? [];
  if (date && time) return `${formatLocalDate(date, 'long')}, ${formatLocalTime(time)}`;
  return /^[a-z]+(_[a-z]+)*$/.test(text) ? formatLabel(text) : text;
}

const SLOT_PATTERN = /(\d{4}-\d\d-\d\d) (\d\d:\d\d)(?:–(\d\d:\d\d))? ([\w/+-]+)/g;

/**
 * Localizes each slot in gate output, such as "2027-01-08 19:00 America/New_York". Omits the time
 * zone if it is the browser's.
 */
export const formatSlotsInText = (text: string): string =>
  text.replace(
    SLOT_PATTERN,
    (_, date: string, start: string, end: string | undefined, timeZone: string) => {
      const slotText = formatSlot({
        appointment_date: date,
        appointment_time: start,
        appointment_end_time: end,
      });
      return timeZone === BROWSER_TIME_ZONE ? slotText : `${slotText} (${timeZone})`;
    },
  );

export const splitLines = (text: string): string[] =>
  text.split('\n').flatMap((line) => line.trim() || []);
