import type * as z from 'zod';
import type { ApiKey } from '../../services/common/records.js';
import type { Endpoint, PathParams } from '../contract/endpoint.js';
import type { ApiDeps } from '../deps.js';

/** An authenticated request, with its query and body parsed. */
export interface RouteRequest<E extends Endpoint> {
  key: ApiKey;
  ownerId: string;
  params: PathParams<E>;
  query: z.output<E['query']>;
  body: z.output<E['body']>;
  idempotencyKey?: string;
  setHeader(this: void, name: string, value: string): void;
}

type RouteResponse<E extends Endpoint> = z.output<E['response']> | Promise<z.output<E['response']>>;
type Handler<E extends Endpoint> = (request: RouteRequest<E>, deps: ApiDeps) => RouteResponse<E>;
type Prepare<E extends Endpoint> = (
  request: RouteRequest<E>,
  deps: ApiDeps,
) => Promise<() => RouteResponse<E>>;

export interface Route {
  endpoint: Endpoint;
  prepare: Prepare<Endpoint>;
}

/** With an Idempotency-Key, `handler` runs in a transaction, so it must not wait on anything slow. */
export function defineRoute<E extends Endpoint>(endpoint: E, handler: Handler<E>): Route {
  return defineTwoPhaseRoute(endpoint, (request, deps) =>
    Promise.resolve(() => handler(request, deps)),
  );
}

/**
 * For a route that waits on the network or parses a file. `prepare` does that, and must be safe to
 * repeat. The function that it returns makes the change, once per Idempotency-Key.
 */
export function defineTwoPhaseRoute<E extends Endpoint>(endpoint: E, prepare: Prepare<E>): Route {
  return { endpoint, prepare };
}

/** For a slow route that changes nothing. `handler` runs outside any transaction. */
export function defineSlowQueryRoute<E extends Endpoint>(endpoint: E, handler: Handler<E>): Route {
  return defineTwoPhaseRoute(endpoint, async (request, deps) => {
    const response = await handler(request, deps);
    return () => response;
  });
}
