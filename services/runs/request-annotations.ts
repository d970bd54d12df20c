import { setTimeout as sleep } from 'node:timers/promises';
import type { ModelContext } from '../../agents/roles/role.js';
import type { Turn } from '../../domain/common/transcript.js';
import type { AnnotationStatus } from '../../domain/runs/call-annotations.js';
import { ModelError } from '../../ports/language-model.js';
import type { CancellableDeps } from '../accounts/model-budget.js';

/** About an hour of speech. It bounds the input cost of one request to a few cents. */
const MAX_TRANSCRIPT_JSON_LENGTH = 100_000;

export interface AnnotationResult<Output> {
  annotationStatus: AnnotationStatus;
  annotations: Output | null;
  costUsd: number;
}

/**
 * Runs `annotate`, with one retry, within `timing.annotationTimeoutMs`. Rejects only if
 * `abortSignal` aborts: after any other failure, the caller continues without annotations.
 */
export async function requestAnnotations<Output>(
  deps: Pick<CancellableDeps, 'model' | 'timing' | 'log' | 'abortSignal'>,
  turns: Turn[],
  annotate: (context: ModelContext) => Promise<Output>,
): Promise<AnnotationResult<Output>> {
  const { model, timing, log, abortSignal } = deps;
  if (JSON.stringify(turns).length > MAX_TRANSCRIPT_JSON_LENGTH)
    return { annotationStatus: 'too_long', annotations: null, costUsd: 0 };

  let costUsd = 0;
  const timeout = AbortSignal.timeout(timing.annotationTimeoutMs);
  const signal = abortSignal ? AbortSignal.any([abortSignal, timeout]) : timeout;
  const context: ModelContext = {
    model,
    signal,
    onUsage: (usage) => void (costUsd += usage.cost_usd),
  };
  try {
    const annotations = await annotate(context).catch(async (error: unknown) => {
      if (!(error instanceof ModelError && error.isRetryable)) throw error;
      await sleep(timing.initialRetryDelayMs, undefined, { signal });
      return annotate(context);
    });
    return { annotationStatus: 'annotated', annotations, costUsd };
  } catch (error) {
    abortSignal?.throwIfAborted();
    // The message of a `ModelError` may quote the transcript, so only its code is logged.
    const details = error instanceof ModelError ? { code: error.code } : { err: error };
    log.warn({ ...details, timedOut: timeout.aborted }, 'continuing without annotations');
    return { annotationStatus: 'unavailable', annotations: null, costUsd };
  }
}
