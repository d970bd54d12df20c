import type { ErrorRequestHandler } from 'express';
import * as z from 'zod';
import { AppError, type AppErrorCode } from '../../domain/common/errors.js';
import type { Logger } from '../../ports/logger.js';
import { ApiError, ErrorCode } from '../contract/errors.js';

const HTTP_STATUSES: Record<AppErrorCode, number> = {
  invalid_request: 400,
  malformed_phone: 400,
  schema_override_not_allowed: 400,
  unauthorized: 401,
  insufficient_balance: 402,
  forbidden: 403,
  not_found: 404,
  method_not_allowed: 405,
  call_not_ready: 409,
  goal_not_executable: 409,
  goal_not_published: 409,
  goal_not_ready: 409,
  idempotency_conflict: 409,
  payload_too_large: 413,
  invalid_phone: 422,
  policy_violation: 422,
  recipient_blocked: 422,
  result_schema_invalid: 422,
  unreadable_file: 422,
  unsupported_language: 422,
  unsupported_region: 422,
  variables_invalid: 422,
  rate_limit_exceeded: 429,
  internal_error: 500,
  provider_failed: 502,
  provider_unavailable: 503,
};

type InternalCode = Exclude<AppErrorCode, ErrorCode>;

/** The public code of each internal code that the API contract lacks. */
const PUBLIC_CODES: Record<InternalCode, ErrorCode> = {
  payload_too_large: 'invalid_request',
  unreadable_file: 'invalid_request',
  method_not_allowed: 'invalid_request',
  malformed_phone: 'invalid_phone',
  provider_failed: 'provider_unavailable',
};

/** The error that Express and its body parsers throw for a malformed request. */
const BodyParserError = z.object({
  status: z.int().min(400).max(499),
  message: z.string(),
  limit: z.number().optional(),
});

/** Returns null for an unexpected error, whose message must not reach the client. */
function toApiError(error: unknown): ApiError | null {
  // The MCP endpoint is itself a client of the API.
  if (error instanceof ApiError) return error;
  if (error instanceof AppError) {
    const code = ErrorCode.safeParse(error.code).data ?? PUBLIC_CODES[error.code as InternalCode];
    return new ApiError(HTTP_STATUSES[error.code], code, error.message, error.details);
  }
  const parserError = BodyParserError.safeParse(error).data;
  if (!parserError) return null;
  const { status, limit, message } = parserError;
  const cause = limit ? `it is larger than the limit of ${limit} bytes` : message;
  return new ApiError(status, 'invalid_request', `The request could not be read: ${cause}`);
}

export function createErrorHandler(log: Logger): ErrorRequestHandler {
  return (error: unknown, request, response, next) => {
    if (response.headersSent) return next(error);
    const apiError = toApiError(error);
    if (!apiError) log.error({ err: error, method: request.method }, 'request failed');
    const { status, code, message, details } =
      apiError ??
      new ApiError(500, 'internal_error', "Something failed; the server's log has the cause.");
    response.status(status).json({ error: { code, message, details } });
  };
}
