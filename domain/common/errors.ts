export type AppErrorCode =
  | 'invalid_request'
  | 'payload_too_large'
  | 'unreadable_file'
  | 'method_not_allowed'
  | 'unauthorized'
  | 'forbidden'
  | 'not_found'
  | 'rate_limit_exceeded'
  | 'insufficient_balance'
  | 'unsupported_region'
  | 'unsupported_language'
  | 'recipient_blocked'
  | 'policy_violation'
  | 'call_not_ready'
  | 'malformed_phone'
  | 'invalid_phone'
  | 'result_schema_invalid'
  | 'idempotency_conflict'
  | 'goal_not_published'
  | 'goal_not_executable'
  | 'goal_not_ready'
  | 'schema_override_not_allowed'
  | 'variables_invalid'
  | 'provider_failed'
  | 'provider_unavailable'
  | 'internal_error';

type ErrorDetails = Record<string, unknown>;

/** An expected failure. `message` and `details` are safe to show to the requester. */
export class AppError extends Error {
  constructor(
    readonly code: AppErrorCode,
    message: string,
    readonly details: ErrorDetails = {},
  ) {
    super(message);
  }
}

export class ValidationError extends AppError {
  constructor(message: string, details?: ErrorDetails) {
    super('invalid_request', message, details);
  }
}

/** The request is valid, but the current state of the resource does not allow it. */
export class ConflictError extends AppError {
  constructor(message: string, details?: ErrorDetails) {
    super('goal_not_ready', message, details);
  }
}

export class NotFoundError extends AppError {
  constructor(resourceName: string) {
    super('not_found', `No such ${resourceName}.`);
  }
}

/** For `catch`: returns an `AppError` as a value, and rethrows any other error. */
export function catchAppError(error: unknown): AppError {
  if (error instanceof AppError) return error;
  throw error;
}
