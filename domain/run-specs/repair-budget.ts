import * as z from 'zod';

const MAX_REPAIR_ATTEMPTS = 3;

export const BreakerReason = z.enum([
  'attempts_spent',
  'identical_failure',
  'no_new_hypothesis',
  'spend_cap',
  'declined',
]);
export type BreakerReason = z.infer<typeof BreakerReason>;

export const BREAKER_DESCRIPTIONS: Record<BreakerReason, string> = {
  attempts_spent: `${MAX_REPAIR_ATTEMPTS} attempts are used up`,
  identical_failure: 'it failed the same way twice',
  no_new_hypothesis: 'no new way to mend it was found',
  spend_cap: "today's spend cap is reached",
  declined: 'it asks for a call that Ringfence does not make',
};

/** Returns why the circuit breaker opens, or null. Takes one signature per failed attempt. */
export function getBreakerReason(failureSignatures: string[]): BreakerReason | null {
  if (new Set(failureSignatures).size < failureSignatures.length) return 'identical_failure';
  return failureSignatures.length >= MAX_REPAIR_ATTEMPTS ? 'attempts_spent' : null;
}

const normalizeHypothesis = (hypothesis: string): string =>
  hypothesis.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');

export const isNewHypothesis = (hypothesis: string, previousHypotheses: string[]): boolean =>
  !previousHypotheses.map(normalizeHypothesis).includes(normalizeHypothesis(hypothesis));
