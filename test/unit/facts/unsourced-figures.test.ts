import { expect, it } from 'vitest';
import {
  findUnsourcedFigures,
  listSourceFigures,
} from '../../../domain/facts/unsourced-figures.js';
import { buildTurns } from './dialogues.js';

const SOURCE =
  'Shipping: $4.99. Returns: 30 days. Open 09:00-17:00, closed December 24. Call (415) 555-0100.';

it.each([
  ['Shipping is four dollars and ninety-nine cents, and you have thirty days.', []],
  ['We are open from 9 AM to 5 PM, except on December 24th.', []],
  ['The number is 4 1 5, 5 5 5, 0 1 0 0. One moment.', []],
  ['Hello. | My order is 7731, for two lamps. | Order 7 7 3 1, for 2 lamps.', []],
  ['Shipping is $5.99, and you have 60 days.', ['$5.99', '60']],
  ['We close at 6 PM, and on December 30.', ['6 pm', 'december 30']],
  ['Call 415-555-0199.', ['415-555-0199']],
])('finds in "%s" the figures %j', (script, expected) => {
  expect(findUnsourcedFigures(buildTurns(script), listSourceFigures(SOURCE, 'en'), 'en')).toEqual(
    expected,
  );
});

it('accepts the figures of a look-up response', () => {
  const figures = listSourceFigures('{"total":18.5,"eta":"2027-03-05","sizes":[1,250]}', 'en');
  const turns = buildTurns('It is $18.50 for size 250, and arrives on March 5.');
  expect(findUnsourcedFigures(turns, figures, 'en')).toEqual([]);
});
