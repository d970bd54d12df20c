import { ConflictError } from '../../domain/common/errors.js';
import { REVIEW_QUESTION, type ReviewCadence } from '../../domain/hotlines/review.js';
import type { Goal } from '../../prisma/repositories/goals.js';
import type { PageQuery } from '../../prisma/repositories/pagination.js';
import type { Review } from '../../prisma/repositories/reviews.js';
import type { CoreDeps } from '../common/deps.js';
import type { DomainEvents } from '../common/events.js';
import { enqueueSignals } from '../common/outbox.js';
import { getGoal, withUnclosedGoal } from '../goals/goal-access.js';
import { updateGoal } from '../goals/goal-updates.js';
import { postMessage, postQuestion } from '../goals/owner-notices.js';

function checkReviewable({ publishedSpecId }: Goal): void {
  if (!publishedSpecId)
    throw new ConflictError('Only a live hotline or a published Goal can be reviewed.');
}

function signalReviews(deps: CoreDeps, goalId: string): Promise<void> {
  return enqueueSignals(deps, 'reviews', [{ id: goalId, goalId, signal: 'changed' }]);
}

/** Asks only the first time. Requires the Goal lock. */
export async function askForReviewCadence(deps: CoreDeps, goal: Goal): Promise<void> {
  if (await deps.store.reviews.initializeCadence(goal.id))
    await postQuestion(deps, goal, { about: 'review', text: REVIEW_QUESTION });
}

export function setReviewCadence(
  deps: CoreDeps,
  goalId: string,
  cadence: ReviewCadence,
): Promise<void> {
  return withUnclosedGoal(deps, goalId, async (goal) => {
    if (cadence !== 'off' || goal.kind !== 'inbound') checkReviewable(goal);
    await deps.store.reviews.setCadence(goalId, cadence);
    if (goal.question?.about === 'review') await updateGoal(deps, goalId, { question: null });
    await postMessage(deps, goal, 'progress', `Periodic review is ${cadence}.`);
    await signalReviews(deps, goalId);
  });
}

/** A Goal has at most one pending review, which a second request returns. */
export function requestReview(deps: CoreDeps, goalId: string): Promise<Review> {
  const { reviews } = deps.store;
  return withUnclosedGoal(deps, goalId, async (goal) => {
    checkReviewable(goal);
    await signalReviews(deps, goalId);
    return (await reviews.findLatest(goalId, 'pending')) ?? reviews.create(goalId);
  });
}

export async function listReviews(
  { store }: CoreDeps,
  goalId: string,
  page: PageQuery,
): Promise<{ reviews: Review[]; cadence: ReviewCadence }> {
  return {
    reviews: await store.reviews.list(goalId, page),
    cadence: await store.reviews.getCadence(goalId),
  };
}

/** What the Goal's Temporal Schedule should be, and whether a requested review is pending. */
export async function getReviewSchedule(
  deps: CoreDeps,
  goalId: string,
): Promise<{
  cadence: ReviewCadence;
  timezone: string;
  isClosed: boolean;
  isReviewPending: boolean;
}> {
  const { reviews } = deps.store;
  const { status, timezone } = await getGoal(deps, goalId);
  const isClosed = status === 'closed';
  return {
    cadence: isClosed ? 'off' : await reviews.getCadence(goalId),
    timezone,
    isClosed,
    isReviewPending: (await reviews.findLatest(goalId, 'pending')) !== null,
  };
}

/** The signalled workflow sees that the Goal is closed, and deletes its Schedule. */
export async function stopPeriodicReviews(
  deps: CoreDeps,
  { goal }: DomainEvents['GoalClosed'],
): Promise<void> {
  if (goal.kind === 'inbound' || goal.publishedSpecId) await signalReviews(deps, goal.id);
}
