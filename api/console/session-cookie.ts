import type { CookieOptions, Request } from 'express';
import { computeDigest } from '../../domain/common/digest.js';
import { AppError } from '../../domain/common/errors.js';
import { CSRF_HEADER } from '../contract/console.js';

export const SESSION_COOKIE = 'ringfence_session';
const SESSION_COOKIE_PATTERN = new RegExp(`(?:^|; *)${SESSION_COOKIE}=([\\w-]+)`);

export const getCookieOptions = (request: Request): CookieOptions => ({
  httpOnly: true,
  sameSite: 'strict',
  // Behind a proxy, only the Origin header shows whether the browser uses HTTPS.
  secure: request.get('origin')?.startsWith('https:'),
});

export const computeCsrfToken = (session: string): string => computeDigest(['csrf', session]);

export const createCsrfError = (): AppError =>
  new AppError('forbidden', 'This request did not come from the console. Reload the page.');

/** Also checks the CSRF token of a write, because SameSite trusts other ports and subdomains. */
export function readSessionSecret(request: Request): string | undefined {
  const session = SESSION_COOKIE_PATTERN.exec(request.get('cookie') ?? '')?.[1];
  const isReadOnly = request.method === 'GET' || request.method === 'HEAD';
  if (
    session &&
    !isReadOnly &&
    computeDigest(request.get(CSRF_HEADER)) !== computeDigest(computeCsrfToken(session))
  )
    throw createCsrfError();
  return session;
}
