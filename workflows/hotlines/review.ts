import {
  getFailureCode,
  localActivities,
  proxyExternalActivities,
  proxyModelActivities,
} from '../common/activity-proxies.js';
import { continueAsNewIfNeeded } from '../common/continue-as-new.js';
import { SignalWaiter } from '../common/signal-waiter.js';

/** One review of the calls since the previous one. The Goal's Temporal Schedule starts it. */
export async function runReviewWorkflow(goalId: string): Promise<void> {
  const reviewId = await localActivities.openReview(goalId);
  if (!reviewId) return;
  const failureCode = await proxyModelActivities('Review the calls')
    .conductReview(reviewId)
    .catch(getFailureCode);
  if (failureCode) await localActivities.failReview(reviewId, failureCode);
}

/** Keeps a Goal's Schedule in step with its cadence, and runs the reviews that its owner requests. */
export async function runReviewScheduleWorkflow(goalId: string): Promise<void> {
  const signals = new SignalWaiter('reviews');
  for (;;) {
    await continueAsNewIfNeeded(goalId);
    const { isClosed, isReviewPending } =
      await proxyExternalActivities('Set the Schedule').syncReviewSchedule(goalId);
    if (isReviewPending) await runReviewWorkflow(goalId);
    if (isClosed) return;
    await signals.waitForSignal('Wait for a change', null);
  }
}
