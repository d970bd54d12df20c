import * as z from 'zod';
import { Verdict } from '../../domain/bookings/verdict.js';
import { Turn } from '../../domain/common/transcript.js';
import { CallNotes } from '../../domain/runs/call-notes.js';
import { defineEndpoint, OWNER_SCOPES, OwnerText } from './endpoint.js';
import { RunSpecResponse } from './goals.js';

export const getRunSpec = defineEndpoint({
  method: 'GET',
  path: '/v1/goals/:id/run_specs/:version',
  summary: 'One version, by its number or as `latest`. Its `spec` is what an import takes',
  scopes: OWNER_SCOPES,
  response: RunSpecResponse,
});

export const editRunSpec = defineEndpoint({
  method: 'POST',
  path: '/v1/goals/:id/run_specs',
  summary: 'Make a new version from one in use. It is rehearsed again, and voids approvals',
  scopes: ['author'],
  body: z.strictObject({
    based_on: z.int32().positive(),
    changes: z.record(z.string(), z.unknown()).describe('RunSpec fields to replace.'),
  }),
  status: 201,
  response: RunSpecResponse,
});

export const acceptSuggestedGoal = defineEndpoint({
  method: 'POST',
  path: '/v1/runs/:id/accept_suggestion',
  summary: 'Make a new version with the tighter goal suggested after a call that drifted',
  scopes: ['author'],
  status: 201,
  response: RunSpecResponse,
});

export const LiveTestState = z.object({
  version: z.int32().positive(),
  turns: z.array(Turn).max(500),
  notes: CallNotes,
});
export type LiveTestState = z.infer<typeof LiveTestState>;

export const tryRunSpec = defineEndpoint({
  method: 'POST',
  path: '/v1/goals/:id/try',
  summary: 'Play the other party for one turn, with no phone. Send `state` back for the next',
  scopes: ['author'],
  body: z.strictObject({
    version: z.int32().positive().optional(),
    text: OwnerText.optional(),
    state: LiveTestState.optional(),
  }),
  response: z.object({
    state: LiveTestState,
    said: z.array(z.string()),
    ended: z.boolean(),
    verification: Verdict.nullable().describe('Once it has ended: what the gate makes of it.'),
    stand_in: z.boolean(),
  }),
});
