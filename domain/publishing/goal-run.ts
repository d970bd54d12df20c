import * as z from 'zod';
import { FieldValues } from '../run-specs/fields.js';
import { getRunStatus, RunStatus } from '../runs/run.js';

const RunError = z.strictObject({
  code: z.enum([
    'call_failed',
    'no_answer',
    'declined',
    'timed_out',
    'canceled',
    'result_invalid',
    'result_unavailable',
    'result_failed',
  ]),
  message: z.string().min(1),
  detail_code: z.string().max(128).nullable(),
});
export type RunError = z.infer<typeof RunError>;

const RunResult = z.object({ result: FieldValues.nullable(), error: RunError.nullable() });
export type RunResult = z.infer<typeof RunResult>;

/** A Run in the format of CALL-E's Developer API, for both polling and webhooks. */
export const GoalRun = z.object({
  object: z.literal('goal_run'),
  id: z.string(),
  goal_id: z.string(),
  run_id: z
    .string()
    .describe('The id on /v1/runs. With call_ in place of run_, the id on /v1/calls.'),
  run_spec: z.object({ id: z.string(), version: z.int() }),
  status: RunStatus.exclude(['parked']),
  ...RunResult.shape,
  created_at: z.iso.datetime(),
  completed_at: z.iso.datetime().nullable(),
});
export type GoalRun = z.infer<typeof GoalRun>;

/** A Run has one id for each CALL-E resource type. The ids differ only in their prefix. */
export const replaceIdPrefix = (prefix: string, id: string): string =>
  id.replace(/^[a-z]+_/, `${prefix}_`);

/** CALL-E has no `parked` status. It maps to `in_progress`, as the call may still be found. */
export function getGoalRunStatus(run: Parameters<typeof getRunStatus>[0]): GoalRun['status'] {
  const status = getRunStatus(run);
  return status === 'parked' ? 'in_progress' : status;
}
