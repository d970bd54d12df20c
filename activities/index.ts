import type { CancellableDeps } from '../services/accounts/model-budget.js';
import type { Deps } from '../services/common/deps.js';
import { deliverWebhook } from '../services/webhooks/deliver-webhook.js';
import { toActivity, type ServiceFunction } from './activity-wrapper.js';
import { campaignActivities } from './campaigns.js';
import { goalActivities } from './goals.js';
import { hotlineActivities } from './hotlines.js';
import { planActivities } from './plans.js';
import { publishingActivities } from './publishing.js';
import { rehearsalActivities } from './rehearsals.js';
import { reviewActivities } from './reviews.js';
import { runActivities } from './runs.js';

/** Each takes ids, and is safe to repeat. The keys are the names that the Temporal UI shows. */
const ACTIVITY_FUNCTIONS = {
  ...goalActivities,
  ...planActivities,
  ...rehearsalActivities,
  ...runActivities,
  ...publishingActivities,
  ...hotlineActivities,
  ...reviewActivities,
  ...campaignActivities,
  deliverWebhook,
};

type WithoutDeps<Fn> = Fn extends (deps: CancellableDeps, ...args: infer Args) => infer Result
  ? (...args: Args) => Result
  : never;

export type Activities = {
  [Name in keyof typeof ACTIVITY_FUNCTIONS]: WithoutDeps<(typeof ACTIVITY_FUNCTIONS)[Name]>;
};

export function createActivities(deps: Deps): Activities {
  const entries = Object.entries<ServiceFunction>(ACTIVITY_FUNCTIONS).map(([name, service]) => [
    name,
    toActivity(service, deps),
  ]);
  return Object.fromEntries(entries) as Activities;
}
