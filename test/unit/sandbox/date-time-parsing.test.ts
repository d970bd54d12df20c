import { expect, it } from 'vitest';
import { findDates } from '../../../sandbox/model/dates.js';
import { findTimes } from '../../../sandbox/model/times.js';

it.each([
  ['Friday, this Friday or next Friday', '01-08 01-08 01-08'],
  ['Monday or next Monday', '01-04 01-11'],
  ['Friday next week', '01-15'],
  ['tonight, tomorrow, the day after tomorrow', '01-04 01-05 01-06'],
  ['March 3rd, 3 March, the 3rd of March, 2027-03-03', '03-03 03-03 03-03 03-03'],
  ['Friday, January 8 at 7:00 PM', '01-08'],
  ['1/15, 15/1, the 20th, within 5 days', '01-15 01-15 01-20 01-09'],
  ['03/04', '03-04|04-03'],
  ['Tuesday, January 8', '01-08|01-05'],
  ["February 30, Sun Li, TGI Friday's, 202-555-0100", ''],
])('finds the dates in "%s"', (text, expected) => {
  const dates = findDates(text, '2027-01-04').map(({ date, alternativeDate }) =>
    alternativeDate ? `${date}|${alternativeDate}` : date,
  );
  expect(dates.join(' ').replaceAll('2027-', '')).toBe(expected);
});

it.each([
  ['19:30; 7.30pm; 730pm; 7:30 p.m.', '19:30 19:30 19:30 19:30'],
  ['noon', '12:00'],
  ['half past seven', '19:30'],
  ['quarter to nine in the morning', '08:45'],
  ['dinner at 8', '20:00'],
  ['between 6 and 8 pm', '18:00 20:00'],
  ['from 9 to 5 pm', '09:00 17:00'],
  ['7, else 8', '19:00 20:00'],
  ['7 pm is full, but we have 8', '19:00 20:00'],
  ['Yes, 3 works, oh wait, no, make it 3:30', '15:00 15:30'],
  ['for four at 202-555-0100 on March 3, $12.50, at Seven Seas, after 20 minutes', ''],
])('finds the times in "%s"', (text, expected) => {
  expect(
    findTimes(text)
      .map(({ time }) => time)
      .join(' '),
  ).toBe(expected);
});
