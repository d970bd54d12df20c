// These schemas follow CALL-E's Developer API 0.6.0, which allows no additional properties. Extra
// fields belong on Ringfence's own routes.
import * as z from 'zod';
import { GoalRun } from '../../domain/publishing/goal-run.js';
import { GoalSchemas } from '../../domain/publishing/template.js';
import { FieldValues } from '../../domain/run-specs/fields.js';
import {
  ANY_SCOPE,
  createListSchema,
  defineEndpoint,
  PaginationQuery,
  Timestamp,
} from './endpoint.js';

export { GoalRun };

const Status = GoalRun.shape.status;

export const PublishedGoal = z.object({
  object: z.literal('goal'),
  id: z.string(),
  title: z.string().nullable(),
  description: z.string(),
  status: z.literal('active'),
  published_run_spec: z.object({ id: z.string(), version: z.int(), ...GoalSchemas.shape }),
});
export type PublishedGoal = z.infer<typeof PublishedGoal>;

const failureFields = {
  failure_code: z.string().nullable(),
  failure_message: z.string().nullable(),
};

const Attempt = z.object({
  id: z.string(),
  phone: z.string(),
  status: z.enum([...Status.options, 'dialing']),
  started_at: Timestamp.nullable(),
  completed_at: Timestamp.nullable(),
  summary: z.string().nullable(),
  transcript_turns: z.array(
    z.object({
      offset_seconds: z.int().nullable(),
      speaker: z.enum(['bot', 'user', 'unknown']),
      text: z.string(),
    }),
  ),
  provider_call_id: z.string().nullable(),
  ...failureFields,
});

export const CallTask = z.object({
  id: z.string(),
  object: z.literal('call_task'),
  status: Status,
  task: z.string(),
  recipients: z.array(
    z.object({
      id: z.string(),
      phones: z.array(z.string()),
      locale: z.string().nullable(),
      region: z.string().nullable(),
      status: z.enum(['pending', 'in_progress', 'completed', 'failed', 'skipped']),
      structured_result: FieldValues.nullable(),
      summary: z.string().nullable(),
      attempts: z.array(Attempt),
    }),
  ),
  structured_result: FieldValues.nullable(),
  summary: z.string().nullable(),
  task_completed: z.boolean().nullable(),
  completion_confidence: z.object({ score: z.number(), label: z.string() }).nullable(),
  evidence: z.array(z.string()),
  metadata: z.record(z.string(), z.unknown()),
  ...failureFields,
  created_at: Timestamp,
  completed_at: Timestamp.nullable(),
});
export type CallTask = z.infer<typeof CallTask>;

export const CallEvent = z.object({
  id: z.string(),
  type: z.string(),
  call_id: z.string(),
  created_at: Timestamp,
  level: z.enum(['debug', 'info', 'warning', 'error']),
  status: Status,
  message: z.string(),
  details: z.record(z.string(), z.unknown()),
});
export type CallEvent = z.infer<typeof CallEvent>;

export const listGoals = defineEndpoint({
  method: 'GET',
  path: '/v1/goals',
  summary: 'List the published Goals that can be run',
  scopes: ANY_SCOPE,
  query: PaginationQuery,
  response: createListSchema(PublishedGoal),
});

export const getGoal = defineEndpoint({
  method: 'GET',
  path: '/v1/goals/:id',
  summary: 'A published Goal, with its input and result schemas',
  scopes: ANY_SCOPE,
  response: PublishedGoal,
});

export const createGoalRun = defineEndpoint({
  method: 'POST',
  path: '/v1/goals/:id/runs',
  summary: 'Place one call of a published Goal. 201 means that it is durably accepted',
  scopes: ['run'],
  requiresIdempotencyKey: true,
  // Not strict, because CALL-E's contract has a specific error code for each validation failure,
  // which the handler returns.
  body: z.looseObject({
    phone: z.string().describe('E.164.'),
    variables: z.record(z.string(), z.unknown()).default({}),
  }),
  status: 201,
  response: GoalRun,
});

export const getGoalRun = defineEndpoint({
  method: 'GET',
  path: '/v1/goals/:id/runs/:run',
  summary: 'Poll a Run until result or error is not null',
  scopes: ANY_SCOPE,
  response: GoalRun,
});

export const createCall = defineEndpoint({
  method: 'POST',
  path: '/v1/calls',
  summary: 'Not offered, since it would dial an unrehearsed task. The error says what to use',
  scopes: ANY_SCOPE,
  response: z.never(),
});

export const getCall = defineEndpoint({
  method: 'GET',
  path: '/v1/calls/:id',
  summary: "A call in CALL-E's shape",
  scopes: ANY_SCOPE,
  response: CallTask,
});

export const listCallEvents = defineEndpoint({
  method: 'GET',
  path: '/v1/calls/:id/events',
  summary: "A call's events, oldest first",
  scopes: ANY_SCOPE,
  query: z.object({
    cursor: z.string().max(200).optional(),
    limit: PaginationQuery.shape.limit.default(50),
  }),
  response: createListSchema(CallEvent),
});
