import {
  ActivityFailure,
  ApplicationFailure,
  proxyActivities,
  proxyLocalActivities,
} from '@temporalio/workflow';
import type { Activities } from '../../activities/index.js';

/** For short reads and writes. Each adds one history event, and is retried until it succeeds. */
export const localActivities = proxyLocalActivities<Activities>({
  startToCloseTimeout: '1 minute',
  retry: { initialInterval: '200 ms', maximumInterval: '2 minutes' },
});

/** For model requests. After `maximumAttempts`, the workflow reports the failure to the owner. */
export const proxyModelActivities = (summary: string, maximumAttempts = 6): Activities =>
  proxyActivities<Activities>({
    summary,
    startToCloseTimeout: '15 minutes',
    heartbeatTimeout: '10 seconds',
    retry: { maximumAttempts },
  });

/** For requests to outside services. A dial or a text is safe to retry because it is claimed first. */
export const proxyExternalActivities = (summary: string, maximumAttempts?: number): Activities =>
  proxyActivities<Activities>({
    summary,
    startToCloseTimeout: '2 minutes',
    heartbeatTimeout: '10 seconds',
    retry: { maximumInterval: '1 minute', maximumAttempts },
  });

/** Returns the code of an activity that has run out of retries, and rethrows any other error. */
export function getFailureCode(error: unknown): string {
  if (!(error instanceof ActivityFailure)) throw error;
  return (error.cause instanceof ApplicationFailure && error.cause.type) || 'model_unavailable';
}

/** As `Promise.all`, but waits for every promise first, so a failure leaves no activity running. */
export async function waitForAll(promises: Promise<void>[]): Promise<void> {
  await Promise.allSettled(promises);
  await Promise.all(promises);
}
