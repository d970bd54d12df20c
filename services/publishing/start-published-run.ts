import { computeDigest } from '../../domain/common/digest.js';
import { AppError, catchAppError, NotFoundError } from '../../domain/common/errors.js';
import { requireTemplate } from '../../domain/publishing/goal-schemas.js';
import {
  assertNumberAllowed,
  buildCallTerms,
  computeRunDeadline,
} from '../../domain/publishing/run-request.js';
import type { FieldValues } from '../../domain/run-specs/fields.js';
import type { GoalPublication } from '../../prisma/repositories/goals.js';
import { wakeAdmission } from '../common/admission-wakeup.js';
import type { CoreDeps, Deps } from '../common/deps.js';
import { getRun, type RunWithRelations } from '../runs/run-queries.js';
import { requireExecutable } from './published-goals.js';

export interface PublishedRunRequest {
  phone: string;
  variables: FieldValues;
}

export type RunTarget = GoalPublication & { isPhoneSuppressed: boolean };

export async function getRunTarget(
  { store }: CoreDeps,
  goalId: string,
  ownerId: string,
  phone: string,
): Promise<RunTarget> {
  const target = await store.goals.findPublication(goalId, ownerId, phone);
  if (!target) throw new NotFoundError('Goal');
  return target;
}

/** Stores the Run with the version that is published now. Returns null if the key is in use. */
async function createPublishedRun(
  deps: Deps,
  target: RunTarget,
  idempotencyKey: string,
  request: PublishedRunRequest,
): Promise<RunWithRelations | null> {
  const { store, clock, policy, isSimulated } = deps;
  const { id: goalId, ownerId, version } = await requireExecutable(deps, target);
  const { phone } = request;
  const now = clock.now();
  assertNumberAllowed(phone, policy.allowedCountries);
  const terms = buildCallTerms(version.spec, request.variables, now);
  if (target.isPhoneSuppressed)
    throw new AppError('recipient_blocked', 'This number is on your do-not-call list.');
  const run = await store.runs.createIdempotent(
    {
      ownerId,
      goalId,
      runSpecId: version.id,
      source: 'published',
      phone,
      terms,
      deadline: computeRunDeadline(version.spec, terms, now),
      mayText: requireTemplate(version.spec).second_channel,
      isSimulated: isSimulated.carrier,
    },
    idempotencyKey,
    computeDigest(request),
  );
  if (!run) return null;
  wakeAdmission(deps);
  return { ...run, runSpec: version, booking: null, text: null };
}

/** A repeated `idempotencyKey` returns its Run, even if the request would now be refused. */
export async function startPublishedRun(
  deps: Deps,
  target: RunTarget,
  idempotencyKey: string,
  request: PublishedRunRequest,
): Promise<{ run: RunWithRelations; isReplay: boolean }> {
  const created = await createPublishedRun(deps, target, idempotencyKey, request).catch(
    catchAppError,
  );
  if (created && !(created instanceof AppError)) return { run: created, isReplay: false };
  const existing = await deps.store.runs.findByIdempotencyKey(target.id, idempotencyKey);
  if (!existing)
    throw (
      created ?? new Error(`Goal ${target.id} has no Run for an idempotency key that is in use.`)
    );
  if (existing.requestHash !== computeDigest(request))
    throw new AppError(
      'idempotency_conflict',
      'This Idempotency-Key was used with another phone or other variables.',
    );
  return { run: await getRun(deps, existing.id), isReplay: true };
}
