import * as z from 'zod';

/** The error codes of the HTTP API, which are those of CALL-E's contract. */
export const ErrorCode = z.enum([
  'invalid_request',
  'unauthorized',
  'forbidden',
  'rate_limit_exceeded',
  'insufficient_balance',
  'unsupported_region',
  'unsupported_language',
  'recipient_blocked',
  'policy_violation',
  'call_not_ready',
  'invalid_phone',
  'result_schema_invalid',
  'idempotency_conflict',
  'goal_not_published',
  'goal_not_executable',
  'goal_not_ready',
  'schema_override_not_allowed',
  'variables_invalid',
  'provider_unavailable',
  'internal_error',
  'not_found',
]);
export type ErrorCode = z.infer<typeof ErrorCode>;

/** An error response of the HTTP API. */
export class ApiError extends Error {
  constructor(
    readonly status: number,
    readonly code: ErrorCode,
    message: string,
    readonly details: Record<string, unknown> = {},
  ) {
    super(message);
  }
}
