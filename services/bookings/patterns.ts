import * as z from 'zod';
import {
  buildGateInput,
  getIntendedSlot,
  toGateCall,
} from '../../domain/bookings/booking-status.js';
import { computeDigest } from '../../domain/common/digest.js';
import { ConflictError, NotFoundError } from '../../domain/common/errors.js';
import { patternFrom } from '../../domain/gate/index.js';
import type { SavedPattern } from '../../prisma/repositories/patterns.js';
import type { CoreDeps } from '../common/deps.js';
import { loadFinishedCall, type RunWithRelations } from '../runs/run-queries.js';

const MAX_PATTERNS_PER_OWNER = 200;

const InputWithPatterns = z.looseObject({ patterns: z.array(z.unknown()).default([]) });

export function listPatterns({ store }: CoreDeps, ownerId: string): Promise<SavedPattern[]> {
  return store.patterns.list(ownerId);
}

/** Saves the wording that the gate blocked in `run`. Returns the existing pattern for a duplicate. */
export async function savePatternFromRun(
  deps: CoreDeps,
  run: RunWithRelations,
  action: Parameters<typeof patternFrom>[2],
): Promise<SavedPattern> {
  const { store } = deps;
  const call = await loadFinishedCall(deps, run);
  const slot = getIntendedSlot(call);
  const pattern = slot && patternFrom(toGateCall(call), buildGateInput(call, slot), action);
  if (!pattern)
    throw new ConflictError(
      'The gate caught nothing in the words of this call that a pattern could hold.',
    );
  return store.withAdvisoryLock(`patterns/${run.ownerId}`, async () => {
    const saved = await store.patterns.list(run.ownerId);
    const duplicate = saved.find(
      (other) => computeDigest(other.pattern) === computeDigest(pattern),
    );
    if (duplicate) return duplicate;
    if (saved.length >= MAX_PATTERNS_PER_OWNER)
      throw new ConflictError(`There are ${MAX_PATTERNS_PER_OWNER} patterns: remove one first.`);
    return store.patterns.create(run.ownerId, pattern);
  });
}

export async function deletePattern(
  { store }: CoreDeps,
  ownerId: string,
  id: string,
): Promise<void> {
  if (!(await store.patterns.delete(ownerId, id))) throw new NotFoundError('pattern');
}

/** Adds the current time and the owner's patterns. Malformed `input` is left for the gate to reject. */
export async function buildOwnerGateInput(
  { store, clock }: CoreDeps,
  ownerId: string,
  input: unknown,
): Promise<unknown> {
  const parsed = InputWithPatterns.safeParse(input).data;
  if (!parsed) return input;
  const savedPatterns = (await store.patterns.list(ownerId)).map(({ pattern }) => pattern);
  return {
    ...parsed,
    now: parsed.now === undefined ? clock.now().toISOString() : parsed.now,
    patterns: [...parsed.patterns, ...savedPatterns],
  };
}
