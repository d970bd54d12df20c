import { computeDigest } from '../../domain/common/digest.js';
import { AppError } from '../../domain/common/errors.js';
import type { IdempotencyScope } from '../../prisma/repositories/idempotent-requests.js';
import type { CoreDeps } from '../common/deps.js';

interface IdempotentResult {
  response: unknown;
  isReplay: boolean;
}

async function findReplay(
  { store }: CoreDeps,
  scope: IdempotencyScope,
  requestHash: string,
): Promise<IdempotentResult | null> {
  const record = await store.idempotentRequests.find(scope);
  if (record && record.requestHash !== requestHash)
    throw new AppError(
      'idempotency_conflict',
      'This Idempotency-Key was used with another request.',
    );
  return record && { response: record.response, isReplay: true };
}

/**
 * `prepare` runs outside any transaction. The function that it returns commits together with the
 * stored response, so a concurrent duplicate waits and then gets a replay. `secretFields` of the
 * response are stored as null.
 */
export async function executeIdempotently(
  deps: CoreDeps,
  scope: IdempotencyScope,
  body: unknown,
  prepare: () => Promise<() => unknown>,
  secretFields: readonly string[] = [],
): Promise<IdempotentResult> {
  const { store } = deps;
  const requestHash = computeDigest(body);
  const replay = await findReplay(deps, scope, requestHash);
  if (replay) return replay;
  const commit = await prepare();
  return store.withAdvisoryLock(computeDigest(scope), async () => {
    const concurrentReplay = await findReplay(deps, scope, requestHash);
    if (concurrentReplay) return concurrentReplay;
    const response = (await commit()) as object;
    const redacted = Object.fromEntries(secretFields.map((field) => [field, null]));
    await store.idempotentRequests.create(scope, requestHash, { ...response, ...redacted });
    return { response, isReplay: false };
  });
}
