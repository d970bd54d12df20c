import { parsePhoneNumberFromString } from 'libphonenumber-js/max';
import { DateTime } from 'luxon';

export interface CallingHours {
  /** Hours in the callee's local time, such as 8 and 21. `until` is exclusive. */
  from: number;
  until: number;
}

export interface CallingPolicy {
  /** The country of the sending number, and the default region for national-format numbers. */
  homeCountry: string;
  allowedCountries: string[];
  hours: CallingHours;
  maxLiveCalls: number;
  callsPerSecond: number;
  maxDialsPerNumberPerDay: number;
  dailySpendUsd: number;
  usdPerMinute: number;
}

export type NumberRestriction = 'invalid_number' | 'restricted_number' | 'country_not_allowed';

const RESTRICTED_TYPES = ['PREMIUM_RATE', 'SHARED_COST', 'PERSONAL_NUMBER', 'PAGER', 'VOICEMAIL'];
/**
 * North American service codes and pay-per-call exchanges that libphonenumber treats as ordinary.
 */
const RESTRICTED_NANP = /^\+1(?:[2-9]11|988|\d{3}(?:976|[2-9]11))/;

/**
 * Returns why `e164` may never be dialled, or null. Emergency numbers and short codes are not valid
 * E.164, so they give `invalid_number`.
 */
export function findNumberRestriction(
  e164: string,
  allowedCountries: string[],
): NumberRestriction | null {
  const phone = parsePhoneNumberFromString(e164);
  if (!phone?.isValid() || phone.number !== e164) return 'invalid_number';
  const type = phone.getType() ?? '';
  if (RESTRICTED_TYPES.includes(type) || (type !== 'TOLL_FREE' && RESTRICTED_NANP.test(e164))) {
    return 'restricted_number';
  }
  // The US and Canada share toll-free numbers, but libphonenumber assigns them all to the US.
  const countries: unknown[] =
    type === 'TOLL_FREE' && phone.country === 'US' ? ['US', 'CA'] : [phone.country];
  return allowedCountries.some((country) => countries.includes(country))
    ? null
    : 'country_not_allowed';
}

/** Bounds the search, which never converges if the zones' calling hours do not overlap. */
const MAX_ITERATIONS = 8;

/** Returns the earliest time, at or after `now`, that is within calling hours in all of `zones`. */
export function getNextCallingTime(
  now: Date,
  zones: string[],
  { from, until }: CallingHours,
): Date {
  let candidate = now;
  for (let iteration = 0; iteration < MAX_ITERATIONS; iteration++) {
    const outOfHoursTime = zones
      .map((zone) => DateTime.fromJSDate(candidate, { zone }))
      .find(({ hour }) => hour < from || hour >= until);
    if (!outOfHoursTime) break;
    const day = outOfHoursTime.hour < from ? outOfHoursTime : outOfHoursTime.plus({ days: 1 });
    candidate = day.startOf('day').set({ hour: from }).toJSDate();
  }
  return candidate;
}
