// Days are counted from 1970-01-01. Only Intl is used, so that `verify` starts at once.
const MINUTE_MS = 60_000;
const DAY_MINUTES = 1440;
const DAY_MS = DAY_MINUTES * MINUTE_MS;

/** Null for a date that does not exist, such as April 31. */
export function toDayNumber(year: number, month: number, date: number): number | null {
  const instant = Date.UTC(year, month - 1, date);
  return new Date(instant).getUTCDate() === date ? instant / DAY_MS : null;
}

export function toDateParts(day: number): { year: number; month: number; date: number } {
  const utc = new Date(day * DAY_MS);
  return { year: utc.getUTCFullYear(), month: utc.getUTCMonth() + 1, date: utc.getUTCDate() };
}

/** Monday is 0. */
export const getWeekday = (day: number): number => (((day + 3) % 7) + 7) % 7;

const padTwoDigits = (value: number): string => String(value).padStart(2, '0');
export const formatIsoDate = (day: number): string =>
  new Date(day * DAY_MS).toISOString().slice(0, 10);
export const formatIsoTime = (minutes: number): string =>
  `${padTwoDigits(Math.floor(minutes / 60))}:${padTwoDigits(minutes % 60)}`;

interface Zone {
  format: Intl.DateTimeFormat;
  canonical: string;
  offsets: Map<number, number>;
}
const MAX_CACHE_SIZE = 2_000;
const zones = new Map<string, Zone>();

function getZone(timeZone: string): Zone {
  let zone = zones.get(timeZone);
  if (!zone) {
    if (zones.size >= MAX_CACHE_SIZE) zones.clear();
    const format = new Intl.DateTimeFormat('en-US', { timeZone, timeZoneName: 'longOffset' });
    zone = { format, canonical: format.resolvedOptions().timeZone, offsets: new Map() };
    zones.set(timeZone, zone);
  }
  return zone;
}

export const isSameZone = (item: string, other: string): boolean =>
  item === other || getZone(item).canonical === getZone(other).canonical;

/** Minutes ahead of UTC, at a moment given in minutes since 1970. */
function getUtcOffset(timeZone: string, moment: number): number {
  const { format, offsets } = getZone(timeZone);
  let offset = offsets.get(moment);
  if (offset === undefined) {
    const [, sign, hours = 0, minutes = 0] =
      /GMT([+\-−])(\d\d):(\d\d)/.exec(format.format(moment * MINUTE_MS)) ?? [];
    offset = (sign === '+' ? 1 : -1) * (Number(hours) * 60 + Number(minutes));
    if (offsets.size >= MAX_CACHE_SIZE) offsets.clear();
    offsets.set(moment, offset);
  }
  return offset;
}

export const getDayUtcOffset = (timeZone: string, day: number): number =>
  getUtcOffset(timeZone, day * DAY_MINUTES + DAY_MINUTES / 2);

export interface LocalMoment {
  day: number;
  minutes: number;
}

export function toLocalMoment(instant: string, timeZone: string): LocalMoment {
  const moment = Math.floor(Date.parse(instant) / MINUTE_MS);
  const local = moment + getUtcOffset(timeZone, moment);
  const day = Math.floor(local / DAY_MINUTES);
  return { day, minutes: local - day * DAY_MINUTES };
}

/** How often the clocks show this time: 0 in a daylight-saving gap, 2 in an overlap. */
export function countOccurrences({ day, minutes }: LocalMoment, timeZone: string): number {
  const offsets = new Set([getDayUtcOffset(timeZone, day - 2), getDayUtcOffset(timeZone, day + 2)]);
  if (offsets.size === 1) return 1;
  const local = day * DAY_MINUTES + minutes;
  return [...offsets].filter((offset) => getUtcOffset(timeZone, local - offset) === offset).length;
}
