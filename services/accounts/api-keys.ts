import { randomBytes } from 'node:crypto';
import { Scope } from '../../domain/accounts/scope.js';
import { computeDigest } from '../../domain/common/digest.js';
import { AppError, NotFoundError, ValidationError } from '../../domain/common/errors.js';
import type { ApiKey } from '../../prisma/repositories/api-keys.js';
import type { PageQuery } from '../../prisma/repositories/pagination.js';
import type { CoreDeps } from '../common/deps.js';

export const FIRST_OWNER_ID = 'owner';
/** The id of the key that comes from the settings. */
export const OWNER_KEY_ID = 'key_owner';

export const generateApiKeySecret = (): string => `rf_${randomBytes(24).toString('base64url')}`;

const findMissingScopes = (key: ApiKey, scopes: readonly Scope[]): Scope[] =>
  scopes.filter((scope) => !key.scopes.includes(scope));

/** A key of the first owner with every scope manages the whole installation. */
const isOperatorKey = (key: ApiKey): boolean =>
  key.ownerId === FIRST_OWNER_ID && findMissingScopes(key, Scope.options).length === 0;

/** Undefined means all owners. */
const getManagedOwnerId = (key: ApiKey): string | undefined =>
  isOperatorKey(key) ? undefined : key.ownerId;

function requireScopes(key: ApiKey, scopes: Scope[], action: string): void {
  const missing = findMissingScopes(key, scopes);
  if (missing.length > 0)
    throw new AppError(
      'forbidden',
      `A key cannot ${action} one with a scope that it lacks: ${missing.join(', ')}.`,
    );
}

/** Stores the key from the settings, replacing the previous one. */
export function setOwnerKey({ store }: CoreDeps, secret: string): Promise<void> {
  const key = {
    ownerId: FIRST_OWNER_ID,
    name: 'Owner',
    hash: computeDigest(secret),
    scopes: Scope.options,
  };
  return store.withAdvisoryLock(OWNER_KEY_ID, () => store.apiKeys.upsert(OWNER_KEY_ID, key));
}

export function findApiKeyBySecret({ store }: CoreDeps, secret: string): Promise<ApiKey | null> {
  return store.apiKeys.findActiveCached(computeDigest(secret));
}

/** Only the hash is stored, so `secret` cannot be read again. */
export async function issueApiKey(
  { store }: CoreDeps,
  ownerId: string,
  name: string,
  scopes: Scope[],
): Promise<{ key: ApiKey; secret: string }> {
  const secret = generateApiKeySecret();
  const key = await store.apiKeys.create({
    ownerId,
    name,
    scopes: [...new Set(scopes)],
    hash: computeDigest(secret),
  });
  return { key, secret };
}

export function createApiKey(
  deps: CoreDeps,
  requester: ApiKey,
  {
    name,
    scopes,
    ownerId = requester.ownerId,
  }: { name: string; scopes: Scope[]; ownerId?: string },
): Promise<{ key: ApiKey; secret: string }> {
  requireScopes(requester, scopes, 'create');
  if (ownerId !== requester.ownerId && !isOperatorKey(requester))
    throw new AppError(
      'forbidden',
      'Only a key of the first owner with every scope can name another owner.',
    );
  return issueApiKey(deps, ownerId, name, scopes);
}

export function listApiKeys(
  { store }: CoreDeps,
  requester: ApiKey,
  page: PageQuery,
): Promise<ApiKey[]> {
  return store.apiKeys.list(getManagedOwnerId(requester), page);
}

export async function revokeApiKey(
  { store, clock }: CoreDeps,
  requester: ApiKey,
  id: string,
): Promise<ApiKey> {
  const key = await store.apiKeys.find(id, getManagedOwnerId(requester));
  if (!key) throw new NotFoundError('key');
  requireScopes(requester, key.scopes, 'revoke');
  if (id === OWNER_KEY_ID)
    throw new ValidationError(
      'This key comes from the settings. To retire it, set a new RINGFENCE_API_KEY.',
    );
  const revokedAt = key.revokedAt ?? clock.now();
  await store.apiKeys.revoke(id, revokedAt);
  return { ...key, revokedAt };
}
