import * as z from 'zod';
import { Scope } from '../../domain/accounts/scope.js';
import { TimeZone } from '../../domain/bookings/slot.js';
import { Outcome } from '../../domain/runs/run.js';
import {
  createListSchema,
  defineEndpoint,
  OkResponse,
  OWNER_SCOPES,
  PaginationQuery,
  Timestamp,
} from './endpoint.js';
import { GoalSummary } from './goals.js';
import { CallerMessageResponse } from './hotlines.js';
import { RunResponse } from './runs.js';

/** A mutating request must send the session's `csrf_token` in this header. */
export const CSRF_HEADER = 'Ringfence-CSRF';

export const Session = z.object({
  csrf_token: z.string(),
  key: z.object({ id: z.string(), name: z.string(), scopes: z.array(Scope) }),
  temporal_ui_url: z.string().nullable(),
});
export type Session = z.infer<typeof Session>;

export const SessionState = z.object({
  session: Session.nullable(),
  stand_in: z.object({ model: z.boolean(), carrier: z.boolean() }),
});
export type SessionState = z.infer<typeof SessionState>;

// The three session endpoints take no API key, so they are not in `ROUTES` or the OpenAPI document.
const sessionRoute = { path: '/console/session', scopes: [] } as const;

export const getSession = defineEndpoint({
  ...sessionRoute,
  method: 'GET',
  summary: 'Who is signed in, if anyone',
  response: SessionState,
});

export const signIn = defineEndpoint({
  ...sessionRoute,
  method: 'POST',
  summary: "Exchange an API key, or a sign-in link's secret, for a session cookie",
  body: z.strictObject({ secret: z.string().trim().min(1).max(1000) }),
  response: SessionState,
});

export const signOut = defineEndpoint({
  ...sessionRoute,
  method: 'DELETE',
  summary: 'End the session',
  response: OkResponse,
});

export const AlertResponse = z.object({
  id: z.string(),
  goal_id: z.string().nullable(),
  run_id: z.string().nullable(),
  text: z.string(),
  created_at: Timestamp,
});
export type AlertResponse = z.infer<typeof AlertResponse>;

export const Inbox = z.object({
  alerts: z.array(AlertResponse).describe('Such as an emergency on a call, until it is dismissed.'),
  caller_messages: z.array(CallerMessageResponse).describe('Those that are not yet dealt with.'),
  goals: z.array(GoalSummary),
  runs: z.array(RunResponse),
  has_more: z.boolean().describe('Older items appear as these are dealt with.'),
});
export type Inbox = z.infer<typeof Inbox>;

export const getInbox = defineEndpoint({
  method: 'GET',
  path: '/v1/inbox',
  summary: 'What awaits the owner: alerts, messages, questions, approvals and calls to settle',
  scopes: OWNER_SCOPES,
  response: Inbox,
});

export const dismissAlert = defineEndpoint({
  method: 'DELETE',
  path: '/v1/inbox/alerts/:id',
  summary: "Take an alert out of the inbox. It stays in its Goal's thread",
  scopes: OWNER_SCOPES,
  response: OkResponse,
});

export const listHotlines = defineEndpoint({
  method: 'GET',
  path: '/v1/hotlines',
  summary: 'List the inbound Goals, newest first',
  scopes: OWNER_SCOPES,
  query: PaginationQuery,
  response: createListSchema(GoalSummary),
});

export const CallMetrics = z.object({
  calls: z.int(),
  outcomes: z.record(Outcome, z.int()),
  verified: z.int().describe('Bookings that the gate allowed.'),
  prevented: z
    .int()
    .describe('Calls that claimed a booking which the transcript did not bear out.'),
  seconds: z.number(),
  mean_latency_ms: z.number().nullable(),
  slowest_latency_ms: z.number().nullable(),
  spend_usd: z.number().describe('Estimated, with planning and rehearsals.'),
});
export type CallMetrics = z.infer<typeof CallMetrics>;

export const Overview = z.object({
  total: CallMetrics,
  days: z.array(CallMetrics.extend({ day: z.iso.date() })),
});
export type Overview = z.infer<typeof Overview>;

export const getOverview = defineEndpoint({
  method: 'GET',
  path: '/v1/overview',
  summary: 'Finished calls, latency and spend for each of the last days, oldest first',
  scopes: OWNER_SCOPES,
  query: z.object({
    days: z.coerce.number<number>().int().min(1).max(366).default(30),
    timezone: TimeZone.default('UTC').describe('Whose days they are.'),
  }),
  response: Overview,
});
