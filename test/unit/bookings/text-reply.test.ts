import { expect, it } from 'vitest';
import { classifyTextReply } from '../../../domain/bookings/text-confirmation.js';

it.each([
  ['YES', null, 'yes'],
  ['NO', null, 'no'],
  ['yes but make it 4', null, 'unclear'],
  ['who is this?', null, 'unclear'],
  ['YES 4821', '4821', 'yes'],
  ['YES', '4821', 'unclear'],
  ['YES 1234', '4821', 'unclear'],
])('classifies "%s" with reply code %s as %s', (body, code, expected) => {
  expect(classifyTextReply(body, code)).toBe(expected);
});
