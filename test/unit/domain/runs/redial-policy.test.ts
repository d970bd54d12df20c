import { describe, expect, it } from 'vitest';
import { decideRedial, type FinishedAttempt } from '../../../../domain/runs/redial-policy.js';
import { Outcome } from '../../../../domain/runs/run.js';
import { addMinutes, MINUTE_MS, NOW } from '../builders.js';

/** Ended 10 minutes ago, so with the 30-minute delay the redial is due in 20 minutes. */
const UNANSWERED: FinishedAttempt = {
  attempt: 1,
  outcome: 'no_answer',
  bookingStatus: null,
  cancelRequested: false,
  endedAt: addMinutes(-10),
};

function decideWith({
  deadline = addMinutes(60),
  ...attempt
}: Partial<FinishedAttempt> & { deadline?: Date }) {
  const limits = { maxDials: 3, delayMs: 30 * MINUTE_MS, deadline };
  return decideRedial({ ...UNANSWERED, ...attempt }, limits, NOW);
}

describe('decideRedial', () => {
  it.each([
    ['an unanswered call', {}, 20],
    ['a call that booked nothing', { bookingStatus: 'not_booked' }, 20],
    ['a call with one dial left', { attempt: 2 }, 20],
    ['a call without an end time', { endedAt: null }, 30],
    ['a call whose delay has passed', { endedAt: addMinutes(-45) }, -15],
    ['a call that is due just before the deadline', { deadline: addMinutes(21) }, 20],
  ] as const)('redials %s', (_title, overrides, dueInMinutes) => {
    expect(decideWith(overrides)).toEqual({ type: 'redial', notBefore: addMinutes(dueInMinutes) });
  });

  it.each([...Outcome.options.filter((outcome) => outcome !== 'no_answer'), null])(
    'never redials after the outcome %s',
    (outcome) => {
      expect(decideWith({ outcome })).toEqual({ type: 'stop', reason: 'not_unanswered' });
    },
  );

  it.each([
    ['the call booked', { bookingStatus: 'booked' }, 'not_unanswered'],
    ['a text question is open', { bookingStatus: 'texting' }, 'not_unanswered'],
    ['the booking is unsettled', { bookingStatus: 'unsettled' }, 'not_unanswered'],
    ['the last dial was answered', { attempt: 3, outcome: 'answered' }, 'not_unanswered'],
    ['maxDials is reached', { attempt: 3 }, 'max_dials'],
    ['maxDials is exceeded', { attempt: 4 }, 'max_dials'],
    ['the last dial was canceled', { attempt: 3, cancelRequested: true }, 'max_dials'],
    ['the owner canceled', { cancelRequested: true }, 'canceled'],
    ['it is both canceled and too late', { cancelRequested: true, deadline: NOW }, 'canceled'],
    ['the redial is due at the deadline', { deadline: addMinutes(20) }, 'deadline'],
    [
      'an overdue redial meets the deadline',
      { endedAt: addMinutes(-45), deadline: NOW },
      'deadline',
    ],
  ] as const)('stops when %s', (_title, overrides, reason) => {
    expect(decideWith(overrides)).toEqual({ type: 'stop', reason });
  });
});
