import { ApplicationFailure, CancelledFailure, Context } from '@temporalio/activity';
import { AppError } from '../domain/common/errors.js';
import { ModelError } from '../ports/language-model.js';
import type { CancellableDeps } from '../services/accounts/model-budget.js';
import type { Deps } from '../services/common/deps.js';

export type ServiceFunction = (deps: CancellableDeps, ...args: never[]) => Promise<unknown>;

const HEARTBEAT_INTERVAL_MS = 2000;

/** An error's text may quote a provider or a person, so only a code enters the workflow history. */
function toApplicationFailure(error: unknown, { log, timing }: Deps): Error {
  if (error instanceof ApplicationFailure || error instanceof CancelledFailure) return error;
  if (error instanceof AppError && error.code === 'insufficient_balance')
    return ApplicationFailure.nonRetryable('spend_cap', 'spend_cap');
  const { activityType, attempt, workflowExecution } = Context.current().info;
  log.warn(
    { err: error, activityType, attempt, workflowId: workflowExecution?.workflowId },
    'activity failed',
  );
  if (!(error instanceof ModelError))
    return ApplicationFailure.retryable('internal_error', 'internal_error');
  return ApplicationFailure.create({
    message: error.code,
    type: error.code,
    nonRetryable: !error.isRetryable,
    nextRetryDelay: timing.initialRetryDelayMs * 2 ** (attempt - 1),
  });
}

/** Binds `deps`, and adds cancellation, heartbeats and error codes. */
export function toActivity(
  service: ServiceFunction,
  deps: Deps,
): (...args: never[]) => Promise<unknown> {
  return async (...args) => {
    const context = Context.current();
    // With heartbeats, Temporal detects a dead worker in seconds even during a long activity.
    const heartbeat = setInterval(() => context.heartbeat(), HEARTBEAT_INTERVAL_MS);
    try {
      return await service({ ...deps, abortSignal: context.cancellationSignal }, ...args);
    } catch (error) {
      throw toApplicationFailure(error, deps);
    } finally {
      clearInterval(heartbeat);
    }
  };
}
