import express, { type Request, type RequestHandler, type Response, type Router } from 'express';
import * as z from 'zod';
import { AppError, ValidationError } from '../../domain/common/errors.js';
import { parseInput } from '../../domain/common/parse-input.js';
import { findApiKeyBySecret } from '../../services/accounts/api-keys.js';
import { findApiKeyBySession } from '../../services/accounts/console-sessions.js';
import { executeIdempotently } from '../../services/accounts/idempotency.js';
import type { ApiKey } from '../../services/common/records.js';
import { readSessionSecret } from '../console/session-cookie.js';
import type { Endpoint } from '../contract/endpoint.js';
import type { ApiDeps } from '../deps.js';
import { createJsonParser } from './json-body.js';
import { createRateLimiter } from './rate-limit.js';
import type { Route, RouteRequest } from './route.js';

const IdempotencyHeaders = z.object({ 'idempotency-key': z.string().min(1).max(255).optional() });

async function authenticateRequest(request: Request, deps: ApiDeps): Promise<ApiKey | null> {
  const secret = /^Bearer +(\S+)$/i.exec(request.get('authorization') ?? '')?.[1];
  if (secret) return findApiKeyBySecret(deps, secret);
  const sessionSecret = readSessionSecret(request);
  return sessionSecret ? findApiKeyBySession(deps, sessionSecret) : null;
}

function createAuthorizer({ scopes }: Endpoint, deps: ApiDeps): RequestHandler {
  return async (request, response, next) => {
    const key = await authenticateRequest(request, deps);
    if (!key)
      throw new AppError('unauthorized', 'Send a valid API key as `Authorization: Bearer <key>`.');
    if (!scopes.some((scope) => key.scopes.includes(scope)))
      throw new AppError('forbidden', `This needs a key with the scope ${scopes.join(' or ')}.`);
    response.locals.key = key;
    next();
  };
}

function parseRequest(
  endpoint: Endpoint,
  request: Request,
  response: Response,
): RouteRequest<Endpoint> {
  if (request.originalUrl.includes('%00'))
    throw new ValidationError('The URL holds a NUL character.');
  const key = response.locals.key as ApiKey;
  const idempotencyKey = parseInput(IdempotencyHeaders, request.headers)['idempotency-key'];
  if (endpoint.requiresIdempotencyKey && !idempotencyKey)
    throw new ValidationError('The Idempotency-Key header is required.');
  return {
    key,
    idempotencyKey,
    setHeader: (name, value) => void response.set(name, value),
    ownerId: key.ownerId,
    params: request.params,
    query: endpoint.query && parseInput(endpoint.query, request.query),
    body: endpoint.body && parseInput(endpoint.body, request.body ?? {}),
  };
}

async function executeRoute(
  { endpoint, prepare }: Route,
  request: Request,
  response: Response,
  deps: ApiDeps,
): Promise<unknown> {
  const parsed = parseRequest(endpoint, request, response);
  const { ownerId, idempotencyKey, body } = parsed;
  // A route that requires the key stores it itself.
  if (endpoint.method !== 'POST' || !idempotencyKey || endpoint.requiresIdempotencyKey) {
    const commit = await prepare(parsed, deps);
    return commit();
  }
  const result = await executeIdempotently(
    deps,
    { ownerId, path: request.path, key: idempotencyKey },
    body,
    () => prepare(parsed, deps),
    endpoint.secretFields,
  );
  if (result.isReplay) response.set('Idempotent-Replayed', 'true');
  return result.response;
}

/** Serves each route with authorization, rate limiting, validation and idempotency. */
export function createApiRouter(routes: Route[], deps: ApiDeps): Router {
  const router = express.Router();
  const rateLimiter = createRateLimiter(
    deps.requestsPerMinute,
    (_request, response) => (response.locals.key as ApiKey).id,
  );
  for (const route of routes) {
    const { method, path, status = 200, contentType, bodyLimit } = route.endpoint;
    const verb = method.toLowerCase() as Lowercase<Endpoint['method']>;
    const middleware = [
      createAuthorizer(route.endpoint, deps),
      rateLimiter,
      ...(verb === 'post' ? [createJsonParser(bodyLimit)] : []),
    ];
    router[verb](path, ...middleware, async (request, response) => {
      const body = await executeRoute(route, request, response, deps);
      if (contentType) response.status(status).type(contentType).send(body);
      else response.status(status).json(body);
    });
  }
  return router;
}
