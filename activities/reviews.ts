import { activityInfo, getClient } from '@temporalio/activity';
import {
  ScheduleAlreadyRunning,
  ScheduleNotFoundError,
  type ScheduleSpec,
} from '@temporalio/client';
import { SEARCH_ATTRIBUTES } from '../domain/common/workflow-signals.js';
import type { ReviewCadence } from '../domain/hotlines/review.js';
import type { Deps } from '../services/common/deps.js';
import { conductReview, failReview, openReview } from '../services/reviews/conduct-review.js';
import { getReviewSchedule } from '../services/reviews/review-schedule.js';

const getScheduleId = (goalId: string): string => `review/${goalId}`;

async function deleteSchedule(goalId: string): Promise<void> {
  try {
    await getClient().schedule.getHandle(getScheduleId(goalId)).delete();
  } catch (error) {
    if (!(error instanceof ScheduleNotFoundError)) throw error;
  }
}

async function upsertSchedule(
  goalId: string,
  cadence: ReviewCadence,
  timezone: string,
): Promise<void> {
  const { schedule } = getClient();
  const scheduleId = getScheduleId(goalId);
  const spec: ScheduleSpec = {
    calendars: [{ hour: 7, ...(cadence === 'weekly' && { dayOfWeek: 'MONDAY' }) }],
    // JavaScript accepts a zone name in any letter case, but Temporal needs the canonical one.
    timezone: new Intl.DateTimeFormat('en', { timeZone: timezone }).resolvedOptions().timeZone,
    jitter: '1 hour',
  };
  try {
    await schedule.create({
      scheduleId,
      spec,
      action: {
        type: 'startWorkflow',
        workflowType: 'review',
        workflowId: scheduleId,
        taskQueue: activityInfo().taskQueue,
        args: [goalId],
        typedSearchAttributes: [
          { key: { name: SEARCH_ATTRIBUTES.goalId, type: 'KEYWORD' }, value: goalId },
        ],
      },
    });
  } catch (error) {
    if (!(error instanceof ScheduleAlreadyRunning)) throw error;
    await schedule.getHandle(scheduleId).update((current) => ({ ...current, spec }));
  }
}

export const reviewActivities = {
  /** Makes the Goal's Temporal Schedule match its stored cadence. */
  async syncReviewSchedule(
    deps: Deps,
    goalId: string,
  ): Promise<{ isClosed: boolean; isReviewPending: boolean }> {
    const { cadence, timezone, isClosed, isReviewPending } = await getReviewSchedule(deps, goalId);
    await (cadence === 'off' ? deleteSchedule(goalId) : upsertSchedule(goalId, cadence, timezone));
    return { isClosed, isReviewPending };
  },
  openReview,
  conductReview,
  failReview,
};
