import * as z from 'zod';
import { TimeZone } from '../../domain/bookings/slot.js';
import { FieldValues } from '../../domain/run-specs/fields.js';
import { ApprovalResponse } from './approvals.js';
import { defineEndpoint, OWNER_SCOPES } from './endpoint.js';
import { GoalSummary } from './goals.js';

export const publishGoal = defineEndpoint({
  method: 'POST',
  path: '/v1/goals/:id/publish',
  summary: 'Move the publish pointer to a rehearsed version, newer or older',
  scopes: ['approve'],
  body: z.strictObject({
    version: z.int32().positive(),
    callees_consented: z.literal(
      true,
      'Must be true: it records your statement that the people called have consented',
    ),
    allow_breaking: z
      .boolean()
      .default(false)
      .describe('Publish though the schemas change in a way that breaks callers.'),
  }),
  response: GoalSummary.extend({ breaking_changes: z.array(z.string()) }),
});

export const pauseGoal = defineEndpoint({
  method: 'POST',
  path: '/v1/goals/:id/pause',
  summary: 'Accept no Runs, and hold those that are queued',
  scopes: OWNER_SCOPES,
  response: GoalSummary,
});

export const resumeGoal = defineEndpoint({
  method: 'POST',
  path: '/v1/goals/:id/resume',
  summary: 'Undo a pause',
  scopes: ['approve'],
  response: GoalSummary,
});

export const requestTestCall = defineEndpoint({
  method: 'POST',
  path: '/v1/goals/:id/test_call',
  summary: 'Ask for approval of one real call with a rehearsed version of a reusable Goal',
  scopes: ['author'],
  body: z.strictObject({
    phone: z.string().min(1).max(40),
    version: z.int32().positive().optional(),
    variables: FieldValues.optional().describe("Default: the version's samples."),
  }),
  status: 201,
  response: ApprovalResponse,
});

export const importGoal = defineEndpoint({
  method: 'POST',
  path: '/v1/goal_imports',
  summary:
    'Import a RunSpec, or a Goal as CALL-E returns it, as a candidate to be screened and rehearsed',
  scopes: ['author'],
  body: z.strictObject({
    document: z.record(z.string(), z.unknown()),
    timezone: TimeZone.optional().describe('Needed unless the document has one.'),
    on_behalf_of: z
      .string()
      .trim()
      .min(1)
      .max(120)
      .optional()
      .describe('For a CALL-E Goal, which names no caller.'),
    goal_id: z.string().optional().describe('Add a RunSpec to this Goal as its next version.'),
  }),
  status: 201,
  response: GoalSummary,
});
