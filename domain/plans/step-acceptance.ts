import { getReceiptValues } from '../runs/receipt.js';
import {
  isTranscriptPartial,
  requireSpec,
  type PlanSnapshot,
  type RunSnapshot,
} from './plan-snapshot.js';
import type { CallStep } from './plan.js';

export function findMissingFields(
  step: CallStep,
  run: RunSnapshot,
  snapshot: PlanSnapshot,
): string[] {
  const values = getReceiptValues(run.receipt);
  return requireSpec(snapshot, step.script)
    .spec.result_fields.filter(({ name, required }) => required && !(name in values))
    .map(({ name }) => name.replaceAll('_', ' '));
}

/** Whether `run` meets the step's acceptance criteria. */
export function isStepSatisfied(step: CallStep, run: RunSnapshot, snapshot: PlanSnapshot): boolean {
  if (step.tool === 'book') return run.bookingStatus === (run.terms.action ? 'agreed' : 'booked');
  return (
    run.outcome === 'answered' &&
    run.detail !== 'urgent' &&
    !isTranscriptPartial(run) &&
    findMissingFields(step, run, snapshot).length === 0
  );
}
