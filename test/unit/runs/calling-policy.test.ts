import { describe, expect, it } from 'vitest';
import { createLogger } from '../../../adapters/logging/logger.js';
import { getCalleeTimeZones } from '../../../adapters/phone/number-metadata.js';
import { findPhoneNumbers } from '../../../domain/common/phone.js';
import { findNumberRestriction, getNextCallingTime } from '../../../domain/runs/calling-policy.js';

describe('phone numbers in free text', () => {
  it.each([
    '202-555-0100',
    '(202) 555-0100',
    '202.555.0100',
    '2025550100',
    '1 202 555 0100',
    '+1 (202) 555‑0100',
    'tel:+12025550100',
    'for 4 at 7 pm, 202 555 0100, 8 is fine too',
    'on 202-555-0100 at 7:30',
    'two oh two, five five five, zero one zero zero',
  ])('reads "%s"', (text) => expect(findPhoneNumbers(text, 'US')).toEqual(['+12025550100']));

  it('reads a list, and a national number of another home country', () => {
    expect(findPhoneNumbers('202-555-0120, 202-555-0121; 202-555-0122', 'US')).toHaveLength(3);
    expect(findPhoneNumbers('ring 020 7946 0958', 'GB')).toEqual(['+442079460958']);
  });

  it.each(['555-0100', '911', 'on 2027-01-08 at 19:00'])('finds none in "%s"', (text) =>
    expect(findPhoneNumbers(text, 'US')).toEqual([]),
  );
});

it.each([
  ['+12025550100', null],
  ['+18005550100', null],
  ['+1911', 'invalid_number'],
  ['+1988', 'invalid_number'],
  ['+172345', 'invalid_number'],
  ['+1 202 555 0100', 'invalid_number'],
  ['+19005550100', 'restricted_number'],
  ['+12029760100', 'restricted_number'],
  ['+18765230100', 'country_not_allowed'],
  ['+14165550100', 'country_not_allowed'],
  ['+442079460958', 'country_not_allowed'],
])('classifies %s from the US as %s', (phone, expectedReason) =>
  expect(findNumberRestriction(phone, ['US'])).toBe(expectedReason),
);

describe('calling hours', () => {
  const hours = { from: 8, until: 21 };

  it.each([
    ['03:00 waits for the morning', '+12025550100', '2030-01-08T08:00:00Z', '2030-01-08T13:00:00Z'],
    ['20:59 may ring', '+12025550100', '2030-01-09T01:59:00Z', '2030-01-09T01:59:00Z'],
    [
      '21:00 waits, across a change of the clocks',
      '+12025550100',
      '2030-03-10T02:00:00Z',
      '2030-03-10T12:00:00Z',
    ],
    [
      "the zone is the callee's, not the owner's",
      '+14155550100',
      '2030-01-08T14:00:00Z',
      '2030-01-08T16:00:00Z',
    ],
    [
      "a toll-free line keeps the owner's hours",
      '+18005550100',
      '2030-01-08T14:00:00Z',
      '2030-01-08T14:00:00Z',
    ],
  ])('%s', async (_, phone, now, expected) => {
    const zones = await getCalleeTimeZones(phone, 'America/New_York');
    expect(getNextCallingTime(new Date(now), zones, hours)).toEqual(new Date(expected));
  });

  it('satisfies every zone that the callee may be in', () => {
    const zones = ['America/New_York', 'America/Los_Angeles'];
    expect(getNextCallingTime(new Date('2030-01-09T03:00:00Z'), zones, hours)).toEqual(
      new Date('2030-01-09T16:00:00Z'),
    );
  });
});

it("masks numbers in logs, and leaves out an error's request", () => {
  const lines: string[] = [];
  const log = createLogger('info', { write: (line) => void lines.push(line) });
  log.warn({
    err: Object.assign(new Error('To=%2B12025550100 failed'), { config: { auth: 'secret' } }),
    to: '+12025550100',
  });
  expect(lines[0]).toContain('0100');
  expect(lines[0]).not.toMatch(/202555|secret/);
});
