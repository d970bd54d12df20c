import type * as z from 'zod';
import { ErrorEnvelope, type Endpoint, type PathParams } from './endpoint.js';
import { ApiError } from './errors.js';

export { ApiError };

export interface RequestOptions<E extends Endpoint> {
  params?: PathParams<E>;
  query?: z.input<E['query']>;
  body?: z.input<E['body']>;
  idempotencyKey?: string;
}

/** Throws an `ApiError` if the response status is 300 or above. */
export type ApiClient = <E extends Endpoint>(
  endpoint: E,
  options?: RequestOptions<E>,
) => Promise<z.output<E['response']>>;

export function buildUrl(
  baseUrl: string,
  path: string,
  params: Record<string, string> = {},
  query: object = {},
): URL {
  const url = new URL(
    path.replace(/:(\w+)/g, (_, name: string) => encodeURIComponent(params[name] ?? '')),
    baseUrl,
  );
  for (const [name, value] of Object.entries(query)) {
    if (value !== undefined) url.searchParams.set(name, String(value));
  }
  return url;
}

/** The subset of `fetch` that the client uses. */
export type FetchFunction = (
  url: URL,
  request: { method: string; headers: Record<string, string>; body?: string },
) => Promise<{ status: number; text(): Promise<string> }>;

export function createClient(
  baseUrl: string,
  headers: Record<string, string>,
  sendRequest: FetchFunction = (url, request) => fetch(url, request),
): ApiClient {
  return async <E extends Endpoint>(
    endpoint: E,
    { params, query, body, idempotencyKey }: RequestOptions<E> = {},
  ) => {
    const response = await sendRequest(buildUrl(baseUrl, endpoint.path, params, query ?? {}), {
      method: endpoint.method,
      headers: {
        ...headers,
        ...(body !== undefined && { 'content-type': 'application/json' }),
        ...(idempotencyKey && { 'idempotency-key': idempotencyKey }),
      },
      body: body === undefined ? undefined : JSON.stringify(body),
    }).catch((cause: unknown) => {
      throw new Error(`No server answers at ${baseUrl}. Start one with \`ringfence serve\`.`, {
        cause,
      });
    });
    const readJson = (): Promise<unknown> => response.text().then(JSON.parse);
    if (response.status >= 300) {
      const error = ErrorEnvelope.safeParse(await readJson().catch(() => null)).data?.error;
      const message = error?.message ?? `${baseUrl} answered ${response.status}.`;
      throw new ApiError(response.status, error?.code ?? 'internal_error', message, error?.details);
    }
    const responseBody: unknown = await (endpoint.contentType ? response.text() : readJson());
    return endpoint.response.parse(responseBody) as z.output<E['response']>;
  };
}
