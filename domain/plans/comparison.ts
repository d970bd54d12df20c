import type { FieldValues, Scalar } from '../run-specs/fields.js';
import type { CompareStep } from './plan.js';

function meetsCondition(
  actual: Scalar | undefined,
  { is: operator, value }: CompareStep['only_if'][number],
): boolean {
  if (typeof actual !== typeof value || actual === undefined) return false;
  // A date-only condition compares only the date part, so Friday 14:00 is `at_most` Friday.
  const isDateOnly = typeof value === 'string' && /^\d{4}-\d\d-\d\d$/.test(value);
  const compared = isDateOnly ? String(actual).slice(0, value.length) : actual;
  if (operator === 'equal_to') return compared === value;
  return operator === 'at_most' ? compared <= value : compared >= value;
}

/** Returns the best candidate that meets every `only_if` condition. The first one wins a tie. */
export function selectBestCandidate<Candidate extends { values: FieldValues }>(
  step: CompareStep,
  candidates: Candidate[],
): Candidate | undefined {
  let best: { candidate: Candidate; value: Scalar } | undefined;
  for (const candidate of candidates) {
    const value = candidate.values[step.field];
    if (value === undefined) continue;
    if (
      !step.only_if.every((condition) =>
        meetsCondition(candidate.values[condition.field], condition),
      )
    )
      continue;
    if (!best || (step.prefer === 'lowest' ? value < best.value : value > best.value)) {
      best = { candidate, value };
    }
  }
  return best?.candidate;
}
