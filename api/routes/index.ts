import type { Route } from '../http/route.js';
import { accountRoutes } from './accounts.js';
import { approvalRoutes } from './approvals.js';
import { campaignRoutes } from './campaigns.js';
import { consoleRoutes } from './console.js';
import { conversationRoutes } from './conversations.js';
import { goalRoutes } from './goals.js';
import { hotlineRoutes } from './hotlines.js';
import { privacyRoutes } from './privacy.js';
import { publishedGoalRoutes } from './published-goals.js';
import { publishingRoutes } from './publishing.js';
import { runSpecRoutes } from './run-specs.js';
import { runRoutes } from './runs.js';
import { verificationRoutes } from './verification.js';
import { webhookRoutes } from './webhooks.js';

export const ROUTES: Route[] = [
  // Routes are matched in order, and these get most of the traffic.
  ...publishedGoalRoutes,
  ...conversationRoutes,
  ...goalRoutes,
  ...runSpecRoutes,
  ...approvalRoutes,
  ...runRoutes,
  ...verificationRoutes,
  ...publishingRoutes,
  ...hotlineRoutes,
  ...campaignRoutes,
  ...accountRoutes,
  ...privacyRoutes,
  ...webhookRoutes,
  ...consoleRoutes,
];
