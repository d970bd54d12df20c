// The export names are the workflow types, which are stored in outbox rows and workflow ids.
export { runBindingWorkflow as binding } from './hotlines/binding.js';
export { runCampaignWorkflow as campaign } from './campaigns/campaign.js';
export { runGoalWorkflow as goal } from './goals/goal.js';
export { runReplyWorkflow as reply } from './goals/reply.js';
export {
  runReviewWorkflow as review,
  runReviewScheduleWorkflow as reviews,
} from './hotlines/review.js';
export { runCallWorkflow as run } from './runs/run.js';
export { runWebhookWorkflow as webhook } from './webhooks/webhook.js';
