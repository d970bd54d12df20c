import { annotateFinishedCall } from '../../agents/roles/annotator.js';
import type { Turn } from '../../domain/common/transcript.js';
import { isCalleeSpeech, type CallAnnotations } from '../../domain/runs/call-annotations.js';
import type { CancellableDeps } from '../accounts/model-budget.js';
import { requestAnnotations } from './request-annotations.js';
import type { RunWithRelations } from './run-queries.js';

/** Stores and returns the Run's annotations. Returns null if the annotator gave none. */
export async function annotateRun(
  deps: CancellableDeps,
  run: RunWithRelations,
  turns: Turn[],
): Promise<CallAnnotations | null> {
  if (run.annotations || !turns.some(isCalleeSpeech)) return run.annotations;
  // Variables are not substituted in `purpose`, because they may hold the intended value.
  const { purpose, result_fields: fields } = run.runSpec.spec;
  const result = await requestAnnotations(deps, turns, (context) =>
    annotateFinishedCall({ turns, purpose, fields }, context),
  );
  await deps.store.runs.recordAnnotations(run.id, result);
  return result.annotations;
}
