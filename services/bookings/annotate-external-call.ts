import { annotateCall } from '../../agents/roles/annotator.js';
import type { Annotations } from '../../domain/common/annotations.js';
import type { Turn } from '../../domain/common/transcript.js';
import type { AnnotationStatus } from '../../domain/runs/call-annotations.js';
import { isDailySpendCapReached } from '../accounts/model-budget.js';
import type { Deps } from '../common/deps.js';
import { requestAnnotations } from '../runs/request-annotations.js';

/** Annotates a call that Ringfence did not place, and charges it to the owner's daily spend. */
export async function annotateExternalCall(
  deps: Deps,
  ownerId: string,
  turns: Turn[],
): Promise<{ annotationStatus: AnnotationStatus; annotations: Annotations | null }> {
  if (await isDailySpendCapReached(deps, ownerId))
    return { annotationStatus: 'spend_cap', annotations: null };
  const { costUsd, ...result } = await requestAnnotations(deps, turns, (context) =>
    annotateCall({ turns }, context),
  );
  await deps.store.tallies.addSpend(ownerId, costUsd, deps.clock.now());
  return result;
}
