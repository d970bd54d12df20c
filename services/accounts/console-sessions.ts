import { randomBytes } from 'node:crypto';
import { addMilliseconds } from '../../domain/common/date-time.js';
import { computeDigest } from '../../domain/common/digest.js';
import type { ApiKey } from '../../prisma/repositories/api-keys.js';
import type { CoreDeps } from '../common/deps.js';

export const SIGN_IN_LINK_TTL_MS = 15 * 60_000;
export const SESSION_TTL_MS = 14 * 24 * 60 * 60_000;

async function issueSecret(
  { store, clock }: CoreDeps,
  keyHash: string,
  { isLink }: { isLink: boolean },
): Promise<string> {
  const now = clock.now();
  await store.consoleSessions.deleteExpired(now);
  const secret = randomBytes(32).toString('base64url');
  const expiresAt = addMilliseconds(now, isLink ? SIGN_IN_LINK_TTL_MS : SESSION_TTL_MS);
  await store.consoleSessions.create({ hash: computeDigest(secret), isLink, keyHash, expiresAt });
  return secret;
}

/** Returns a secret that can be exchanged once for a session with the authority of `apiKey`. */
export function issueSignInSecret(deps: CoreDeps, apiKey: string): Promise<string> {
  return issueSecret(deps, computeDigest(apiKey), { isLink: true });
}

/** `secret` is a sign-in secret or an API key. Returns null if it is neither. */
export async function createConsoleSession(
  deps: CoreDeps,
  secret: string,
): Promise<{ key: ApiKey; sessionSecret: string } | null> {
  const { store, clock } = deps;
  const hash = computeDigest(secret);
  const link = await store.consoleSessions.consumeLink(hash, clock.now());
  const key = await store.apiKeys.findActive(link?.keyHash ?? hash);
  return key && { key, sessionSecret: await issueSecret(deps, key.hash, { isLink: false }) };
}

export async function findApiKeyBySession(
  { store, clock }: CoreDeps,
  sessionSecret: string,
): Promise<ApiKey | null> {
  const session = await store.consoleSessions.findSession(
    computeDigest(sessionSecret),
    clock.now(),
  );
  return session && store.apiKeys.findActive(session.keyHash);
}

export function deleteConsoleSession({ store }: CoreDeps, sessionSecret: string): Promise<void> {
  return store.consoleSessions.delete(computeDigest(sessionSecret));
}
