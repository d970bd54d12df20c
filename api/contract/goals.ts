import * as z from 'zod';
import { TimeZone } from '../../domain/bookings/slot.js';
import { GoalStatus, MessageKind, Phase, Report } from '../../domain/goals/goal.js';
import { GoalKind, Risk, TaskIntent } from '../../domain/goals/intent.js';
import { RehearsalConclusion, ScenarioResult } from '../../domain/run-specs/rehearsal.js';
import { RunSpec, RunSpecRef } from '../../domain/run-specs/run-spec.js';
import { ApprovalResponse } from './approvals.js';
import {
  createListSchema,
  defineEndpoint,
  OWNER_SCOPES,
  OwnerText,
  PaginationQuery,
  Timestamp,
} from './endpoint.js';
import { RunResponse } from './runs.js';

export const MessageResponse = z.object({
  id: z.string(),
  goal_id: z.string().nullable(),
  kind: MessageKind,
  text: z.string(),
  created_at: Timestamp,
});
export type MessageResponse = z.infer<typeof MessageResponse>;

export const WaitingFor = z.discriminatedUnion('type', [
  z.object({ type: z.literal('answer'), text: z.string(), questions: z.array(z.string()) }),
  z.object({
    type: z.literal('confirmation'),
    about: z.enum(['summary', 'suggestion', 'retry']),
    text: z.string(),
  }),
  z.object({ type: z.literal('approval'), text: z.string(), ...ApprovalResponse.shape }),
  z.object({
    type: z.literal('publish'),
    text: z.string(),
    version: z.int(),
    breaking_changes: z.array(z.string()),
  }),
]);
export type WaitingFor = z.infer<typeof WaitingFor>;

export const RunSpecResponse = RunSpecRef.extend({
  spec: RunSpec,
  rehearsal: z
    .object({ conclusion: RehearsalConclusion.nullable(), scenarios: z.array(ScenarioResult) })
    .nullable(),
  published: z.boolean(),
  repair_hypothesis: z.string().nullable(),
  created_at: Timestamp,
});
export type RunSpecResponse = z.infer<typeof RunSpecResponse>;

export const StepResponse = z.object({
  id: z.string(),
  title: z.string(),
  tool: z.string(),
  risk: Risk,
  depends_on: z.array(z.string()),
  acceptance: z.string(),
  version: z.int().nullable(),
  state: z.string(),
  why: z.string().nullable(),
});
export type StepResponse = z.infer<typeof StepResponse>;

export const GoalSummary = z.object({
  id: z.string(),
  kind: GoalKind.nullable(),
  objective: z.string(),
  timezone: z.string(),
  status: GoalStatus,
  phase: Phase,
  published: z.boolean(),
  paused: z.boolean(),
  waiting_for: WaitingFor.nullable(),
  report: Report.nullable(),
  created_at: Timestamp,
});
export type GoalSummary = z.infer<typeof GoalSummary>;

export const GoalState = GoalSummary.extend({
  intent: TaskIntent.nullable(),
  plan: z.object({ steps: z.array(StepResponse) }).nullable(),
  run_specs: z.array(RunSpecResponse),
  approvals: z.array(ApprovalResponse),
  runs: z.array(RunResponse),
  messages: z.array(MessageResponse),
  transitions: z.array(z.object({ phase: z.string(), note: z.string().nullable(), at: Timestamp })),
  workflow_id: z.string(),
  stand_in: z.object({ model: z.boolean(), carrier: z.boolean() }),
});
export type GoalState = z.infer<typeof GoalState>;

/** Whether the Goal will progress without input from the owner. */
export const isGoalWorking = ({ kind, status, phase, waiting_for, report }: GoalSummary): boolean =>
  status !== 'closed' &&
  !waiting_for &&
  // A hotline has a `report` before its approval, and keeps it while it is going live.
  (!report || (kind === 'inbound' && phase !== 'report' && phase !== 'live'));

export const createGoal = defineEndpoint({
  method: 'POST',
  path: '/v1/goals',
  summary: 'Start a Goal from an objective in plain words',
  scopes: ['author'],
  body: z.strictObject({ objective: OwnerText, timezone: TimeZone, kind: GoalKind.optional() }),
  status: 201,
  response: GoalSummary,
});

export const listGoalStates = defineEndpoint({
  method: 'GET',
  path: '/v1/goal_states',
  summary: "List the owner's Goals of every kind and status, newest first",
  scopes: OWNER_SCOPES,
  query: PaginationQuery,
  response: createListSchema(GoalSummary),
});

export const getGoalState = defineEndpoint({
  method: 'GET',
  path: '/v1/goals/:id/state',
  summary: "The owner's view of a Goal",
  scopes: OWNER_SCOPES,
  response: GoalState,
});

export const sendGoalMessage = defineEndpoint({
  method: 'POST',
  path: '/v1/goals/:id/messages',
  summary: 'Answer a question, or change your mind',
  scopes: ['author'],
  body: z.strictObject({ text: OwnerText }),
  response: GoalSummary,
});

export const confirmGoal = defineEndpoint({
  method: 'POST',
  path: '/v1/goals/:id/confirm',
  summary: 'Confirm the summary or suggestion on show',
  scopes: ['author'],
  response: GoalSummary,
});

export const closeGoal = defineEndpoint({
  method: 'POST',
  path: '/v1/goals/:id/close',
  summary: 'End a Goal, voiding its approvals and ending its calls',
  scopes: OWNER_SCOPES,
  response: GoalSummary,
});
