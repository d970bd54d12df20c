import { addMilliseconds } from '../common/date-time.js';
import type { BookingStatus, Outcome } from './run.js';

export interface FinishedAttempt {
  attempt: number;
  outcome: Outcome | null;
  bookingStatus: BookingStatus | null;
  cancelRequested: boolean;
  endedAt: Date | null;
}

export interface RedialLimits {
  maxDials: number;
  delayMs: number;
  deadline: Date;
}

export type RedialDecision =
  | { type: 'redial'; notBefore: Date }
  | { type: 'stop'; reason: 'not_unanswered' | 'canceled' | 'max_dials' | 'deadline' };

/** The one redial policy, for Plans and campaigns. Only an unanswered call is dialled again. */
export function decideRedial(
  last: FinishedAttempt,
  limits: RedialLimits,
  now: Date,
): RedialDecision {
  const mayHaveAgreed = ![null, 'not_booked', 'not_agreed'].includes(last.bookingStatus);
  if (last.outcome !== 'no_answer' || mayHaveAgreed)
    return { type: 'stop', reason: 'not_unanswered' };
  if (last.attempt >= limits.maxDials) return { type: 'stop', reason: 'max_dials' };
  if (last.cancelRequested) return { type: 'stop', reason: 'canceled' };
  const notBefore = addMilliseconds(last.endedAt ?? now, limits.delayMs);
  if (notBefore >= limits.deadline || now >= limits.deadline)
    return { type: 'stop', reason: 'deadline' };
  return { type: 'redial', notBefore };
}
