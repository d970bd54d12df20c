import { join } from 'node:path';
import compression from 'compression';
import express, { type Router } from 'express';
import { contentSecurityPolicy } from 'helmet';
import { resolvePackagePath } from '../../adapters/package-files.js';
import { AppError } from '../../domain/common/errors.js';
import { parseInput } from '../../domain/common/parse-input.js';
import {
  createConsoleSession,
  deleteConsoleSession,
  findApiKeyBySession,
  issueSignInSecret,
  SESSION_TTL_MS,
} from '../../services/accounts/console-sessions.js';
import type { ApiKey } from '../../services/common/records.js';
import * as api from '../contract/console.js';
import { OWNER_SCOPES } from '../contract/endpoint.js';
import type { ApiDeps } from '../deps.js';
import { parseJsonBody } from '../http/json-body.js';
import {
  computeCsrfToken,
  createCsrfError,
  getCookieOptions,
  readSessionSecret,
  SESSION_COOKIE,
} from './session-cookie.js';

const WEB_ROOT = resolvePackagePath('dist/web');

const SECTIONS = 'sign-in chat inbox overview goals calls campaigns hotlines settings';
const PAGES = ['/', ...SECTIONS.split(' ').map((section) => `/${section}{/*rest}`)];

const consolePolicy = contentSecurityPolicy({
  useDefaults: false,
  directives: {
    defaultSrc: ["'none'"],
    scriptSrc: ["'self'"],
    styleSrc: ["'self'"],
    imgSrc: ["'self'"],
    fontSrc: ["'self'"],
    connectSrc: ["'self'"],
    baseUri: ["'none'"],
    formAction: ["'none'"],
    frameAncestors: ["'none'"],
  },
});

/** The secret is in the URL fragment, which browsers do not send, so it reaches no log. */
export async function createSignInLink(
  url: string,
  apiKey: string,
  deps: ApiDeps,
): Promise<string> {
  return `${url}/sign-in#${await issueSignInSecret(deps, apiKey)}`;
}

function createSessionRouter(deps: ApiDeps): Router {
  const { isSimulated, temporalUiUrl } = deps;
  const toSessionState = (key?: ApiKey | null, session = ''): api.SessionState => ({
    stand_in: isSimulated,
    session: key
      ? {
          csrf_token: computeCsrfToken(session),
          key: { id: key.id, name: key.name, scopes: key.scopes },
          temporal_ui_url: temporalUiUrl,
        }
      : null,
  });

  return express
    .Router()
    .get(api.getSession.path, async (request, response) => {
      const session = readSessionSecret(request);
      response.json(
        toSessionState(session ? await findApiKeyBySession(deps, session) : null, session),
      );
    })
    .post(api.signIn.path, parseJsonBody, async (request, response) => {
      // There is no CSRF token before sign-in, but a cross-site page cannot send this header.
      if (!request.get(api.CSRF_HEADER)) throw createCsrfError();
      const signedIn = await createConsoleSession(
        deps,
        parseInput(api.signIn.body, request.body).secret,
      );
      if (!signedIn)
        throw new AppError('unauthorized', 'That key is not valid, or it has been revoked.');
      const { key, sessionSecret: session } = signedIn;
      if (!OWNER_SCOPES.some((scope) => key.scopes.includes(scope))) {
        await deleteConsoleSession(deps, session);
        throw new AppError('forbidden', 'That key can only place calls. Use an owner’s key.');
      }
      response
        .cookie(SESSION_COOKIE, session, { ...getCookieOptions(request), maxAge: SESSION_TTL_MS })
        .json(toSessionState(key, session));
    })
    .delete(api.signOut.path, async (request, response) => {
      const session = readSessionSecret(request);
      if (session) await deleteConsoleSession(deps, session);
      response.clearCookie(SESSION_COOKIE, getCookieOptions(request)).json({ ok: true });
    });
}

/** Serves the console's files and its session routes. */
export function createConsoleRouter(deps: ApiDeps): Router {
  const assets = express.static(join(WEB_ROOT, 'assets'), {
    // File names contain a content hash.
    setHeaders: (response) => response.set('Cache-Control', 'public, max-age=31536000, immutable'),
  });
  return express
    .Router()
    .use(createSessionRouter(deps))
    .use('/assets', compression(), assets)
    .get(PAGES, consolePolicy, (_request, response) =>
      response.sendFile('index.html', { root: WEB_ROOT }),
    );
}
