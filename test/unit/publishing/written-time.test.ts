import { expect, it } from 'vitest';
import { parseTimeText } from '../../../domain/common/time-parser.js';

// A Monday morning in New York.
const parseTime = (text: string, notation = {}) =>
  parseTimeText(text, new Date('2030-03-04T15:00:00Z'), 'America/New_York', notation);

it.each([
  ['July 24, 2:00-4:00 PM', '2030-07-24 14:00 16:00'],
  ['July 24, 2–4pm', '2030-07-24 14:00 16:00'],
  ['july 24th between 11 and 1 p.m.', '2030-07-24 11:00 13:00'],
  ['July 24, 10:00-12:00 PM', '2030-07-24 10:00 12:00'],
  ['24 July 2030, 09:00 - 12:00', '2030-07-24 09:00 12:00'],
  ['Wednesday, July 24 at 2:30 PM', '2030-07-24 14:30'],
  ['Wed 24 Jul 2.30pm', '2030-07-24 14:30'],
  ['2030-07-24 14:30', '2030-07-24 14:30'],
  ['2030-07-24T09:05:00', '2030-07-24 09:05'],
  ['2030/07/04 10:30', '2030-07-04 10:30'],
  ['2030-07-24T18:30:00Z', '2030-07-24 14:30'],
  ['2030-07-24T20:30:00+02:00', '2030-07-24 14:30'],
  ['7/24/2030 2:30 PM', '2030-07-24 14:30'],
  ['24/07/30 14:30', '2030-07-24 14:30'],
  ['24.07.2030 14:30', '2030-07-24 14:30'],
  ['24-Jul-2030 10:15', '2030-07-24 10:15'],
  ['7/7/2030 noon', '2030-07-07 12:00'],
  ['tomorrow at 9am', '2030-03-05 09:00'],
  ['Friday 7 pm', '2030-03-08 19:00'],
  ['January 5 at 12 PM', '2031-01-05 12:00'],
])('reads "%s"', (text, expected) =>
  expect(Object.values(parseTime(text)).join(' ')).toBe(expected),
);

it.each([
  ['05/06/2030 2 PM', /two dates/],
  ['July 24', /no time of day/],
  ['July 24, 2:00', /AM or PM/],
  ['July 24, 2-4', /AM or PM|not one date|more in it|no time/],
  ['July 24 afternoon', /no time of day/],
  ['2 PM', /which day/],
  ['Monday 2 PM', /which day/],
  ['next Friday 2 PM', /which day/],
  ['Thursday, July 24 at 2 PM', /Wednesday/],
  ['July 24 or July 25 at 2 PM', /not one date/],
  ['July 24 after 5 PM', /more in it|not one date|no time/],
  ['July 24 at 2 PM, unless it rains', /more in it/],
  ['July 24, 10 PM - 2 AM', /does not end/],
  ['February 30 at 2 PM', /"February 30/],
  ['March 1 at 2 PM', /has passed/],
  ['March 10, 2030 2:30 AM', /clocks change/],
  ['November 3, 2030 1:30 AM', /clocks change/],
  ['soon', /not one date/],
  ['', /not one date/],
])('refuses "%s", and names the cause', (text, cause) =>
  expect(() => parseTime(text)).toThrow(cause),
);

it('follows the notation of the rest of a file', () => {
  expect(parseTime('05/06/2030 9:30', { dayFirst: true, clock24: true })).toEqual({
    date: '2030-06-05',
    time: '09:30',
  });
  expect(parseTime('05/06/2030 9:30 AM', { dayFirst: false })).toEqual({
    date: '2030-05-06',
    time: '09:30',
  });
});
