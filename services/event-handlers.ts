import { voidAllApprovals, voidPlanApprovals } from './approvals/end-approvals.js';
import { applyCampaignDecision, stopCampaigns } from './campaigns/control-campaign.js';
import {
  closeDiscardedRows,
  finishRowAttempt,
  holdRowSlots,
  markRowCalling,
  markRowWaiting,
  postponeCampaignRuns,
  updateRowResult,
} from './campaigns/row-progress.js';
import type { CoreDeps } from './common/deps.js';
import type { EventHandlers } from './common/events.js';
import { releaseBinding } from './hotlines/binding-state.js';
import { stopPeriodicReviews } from './reviews/review-schedule.js';
import { cancelRuns } from './runs/end-run.js';

/** Every reaction of one feature to another, in the order in which it runs. */
export const EVENT_HANDLERS: EventHandlers<CoreDeps> = {
  GoalRevised: [(deps, { goal }) => voidPlanApprovals(deps, goal.id)],
  GoalClosed: [
    (deps, { goal }) => voidAllApprovals(deps, goal.id),
    (deps, { goal }) => cancelRuns(deps, { goalId: goal.id }, { hangUp: true }),
    (deps, { goal }) => releaseBinding(deps, goal),
    stopPeriodicReviews,
  ],
  ApprovalDecided: [applyCampaignDecision],
  ApprovalsEnded: [stopCampaigns],
  RunClaiming: [holdRowSlots],
  RunClaimed: [markRowCalling],
  RunDeferred: [postponeCampaignRuns],
  RunReleased: [markRowWaiting],
  RunParked: [updateRowResult],
  RunFinished: [finishRowAttempt],
  RunsDiscarded: [closeDiscardedRows],
  BookingSettled: [updateRowResult],
};
