import * as z from 'zod';
import type { Scope } from '../../domain/accounts/scope.js';
import { ErrorCode } from './errors.js';

/** A route, declared once. Validation, authorisation, idempotency and the client derive from it. */
export interface Endpoint {
  method: 'GET' | 'POST' | 'DELETE';
  /** Path parameters are written `:name`. */
  path: string;
  summary: string;
  /** The API key must have at least one of these. */
  scopes: readonly Scope[];
  query?: z.ZodObject;
  body?: z.ZodType;
  response: z.ZodType;
  status?: number;
  /** Set if the response is a file instead of JSON. */
  contentType?: string;
  /** `Idempotency-Key` is required, and the handler stores it with the resource that it creates. */
  requiresIdempotencyKey?: boolean;
  /** In bytes. Overrides the default of 1 MB, for a body that contains a file. */
  bodyLimit?: number;
  /** Top-level response fields shown only once: they are null in the idempotency record, and so in a replay. */
  secretFields?: readonly string[];
}

export const defineEndpoint = <const E extends Endpoint>(declaration: E): E => declaration;

type ParamNames<Path> = Path extends `${string}:${infer Name}/${infer Rest}`
  ? Name | ParamNames<Rest>
  : Path extends `${string}:${infer Name}`
    ? Name
    : never;
export type PathParams<E extends Endpoint> = Record<ParamNames<E['path']>, string>;

export const ANY_SCOPE = ['author', 'approve', 'run'] as const;
export const OWNER_SCOPES = ['author', 'approve'] as const;

export const MAX_TEXT_LENGTH = 8000;
export const OwnerText = z.string().trim().min(1).max(MAX_TEXT_LENGTH);

export const Timestamp = z.iso.datetime();
export const OkResponse = z.object({ ok: z.literal(true) });

export const PaginationQuery = z.object({
  limit: z.coerce.number<number>().int().min(1).max(100).default(20),
  after: z.string().min(1).max(200).optional(),
});

export function createListSchema<Item extends z.ZodType>(
  item: Item,
): z.ZodObject<{
  object: z.ZodLiteral<'list'>;
  data: z.ZodArray<Item>;
  next_cursor: z.ZodNullable<z.ZodString>;
}> {
  return z.object({
    object: z.literal('list'),
    data: z.array(item),
    next_cursor: z.string().nullable(),
  });
}

export const ErrorEnvelope = z.object({
  error: z.object({
    code: ErrorCode,
    message: z.string(),
    details: z.record(z.string(), z.unknown()),
  }),
});
