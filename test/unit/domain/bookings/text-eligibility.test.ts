import { expect, it } from 'vitest';
import { buildDialogue, TABLE_SPEC } from '../../../../agents/evals/fixtures.js';
import { hasDisputeBeyondTime } from '../../../../domain/bookings/text-eligibility.js';

const READ_BACK = {
  appointment_date: '2030-03-08',
  appointment_time: '19:00',
  timezone: TABLE_SPEC.timezone,
  service_type: 'a table for four',
};
const agreement = {
  ...TABLE_SPEC.agreement,
  terms: [{ name: 'booking_name', type: 'name', value: 'Dana Reyes' }],
};

it.each([
  ['another name', "Yes, you're all set, under Donna Rice.", false, '19:00', true],
  ['a marked condition', 'Yes, if the patio opens.', true, '19:00', true],
  ['a marked change of time', 'No, make it 7:30.', true, '19:30', false],
  ['an unclear reply', 'Mm.', false, '19:00', false],
])('hasDisputeBeyondTime, after %s', (_title, reply, isMarked, time, expected) => {
  const call = {
    spec: { ...TABLE_SPEC, agreement },
    terms: { callee_name: null, acceptable: agreement.acceptable, variables: {} },
    outcome: 'answered',
    startedAt: new Date('2030-03-04T15:00:00Z'),
    turns: buildDialogue(
      "Luigi's.",
      'Just to confirm: a table for four on Friday, March 8 at 7:00 PM, under Dana Reyes. Is that right?',
      reply,
    ),
    partial: false,
    notes: { read_back: READ_BACK },
    receipt: null,
    annotations: { objections: isMarked ? [{ turn: 2, quote: reply }] : [], asides: [] },
  };
  expect(hasDisputeBeyondTime(call, { ...READ_BACK, appointment_time: time })).toBe(expected);
});
