import * as z from 'zod';
import { createWorkerTask } from '../adapters/threads/worker-task.js';
import type { Verdict } from '../domain/bookings/verdict.js';
import type { Annotations } from '../domain/common/annotations.js';
import { parseCallSnapshot } from '../domain/common/call-snapshot.js';
import { analyzeDrift } from '../domain/drift/index.js';
import { verifyCall } from '../domain/gate/index.js';
import { isCalleeSpeech, type AnnotationStatus } from '../domain/runs/call-annotations.js';
import { annotateExternalCall } from '../services/bookings/annotate-external-call.js';
import { buildOwnerGateInput } from '../services/bookings/patterns.js';
import type { ApiDeps } from './deps.js';

/** About 15 minutes of speech, which takes a few milliseconds to analyze. */
const MAX_INLINE_JSON_LENGTH = 30_000;
const MAX_QUEUED_TASKS = 100;

/** Live calls share the main thread, so a long transcript is analyzed in a worker thread. */
function offloadIfLarge<Args extends unknown[], Result>(
  runInline: (...args: Args) => Result,
  runInWorker: (...args: Args) => Promise<Result>,
): (...args: Args) => Promise<Result> {
  return async (...args) =>
    (JSON.stringify(args).length > MAX_INLINE_JSON_LENGTH ? runInWorker : runInline)(...args);
}

const runGate = offloadIfLarge(verifyCall, createWorkerTask('verify', MAX_QUEUED_TASKS));
export const runDriftAudit = offloadIfLarge(
  analyzeDrift,
  createWorkerTask('drift', MAX_QUEUED_TASKS),
);

const InputWithoutAnnotations = z.looseObject({ annotations: z.undefined().optional() });

export interface AnnotatedVerdict {
  verdict: Verdict;
  annotations: Annotations | null;
  /** Null if the annotator was not asked. */
  annotationStatus: AnnotationStatus | null;
}

/**
 * Runs the gate with the owner's patterns and the annotator's marks. The annotator is not asked if
 * `input` has its own `annotations`, the request is malformed, or the callee said nothing.
 */
export async function verifyCallForOwner(
  deps: ApiDeps,
  ownerId: string,
  call: unknown,
  input: unknown,
): Promise<AnnotatedVerdict> {
  const computeVerdict = async (gateInput: unknown): Promise<Verdict> =>
    runGate(call, await buildOwnerGateInput(deps, ownerId, gateInput));
  const verdict = await computeVerdict(input);
  const plainInput = InputWithoutAnnotations.safeParse(input).data;
  const shouldAnnotate = plainInput && verdict.reason_code !== 'malformed_input';
  const turns = shouldAnnotate ? parseCallSnapshot(call).turns : [];
  if (!turns.some(isCalleeSpeech)) return { verdict, annotations: null, annotationStatus: null };

  const { annotations, annotationStatus } = await annotateExternalCall(deps, ownerId, turns);
  // Recomputed even without annotations, because a hold may have expired during the request.
  const finalInput = { ...plainInput, annotations: annotations ?? undefined };
  return { verdict: await computeVerdict(finalInput), annotations, annotationStatus };
}
