import * as z from 'zod';
import { Slot } from '../../domain/bookings/slot.js';
import { GateInput } from '../../domain/gate/input.js';
import { FieldValues } from '../../domain/run-specs/fields.js';
import { OwnerText } from '../contract/endpoint.js';
import * as published from '../contract/published-goals.js';
import * as runs from '../contract/runs.js';
import * as verification from '../contract/verification.js';
import {
  isRunFinished,
  toCallSummary,
  toCallToolResult,
  toGoalRunToolResult,
  wrapUntrusted,
} from './results.js';
import {
  Cursor,
  defineTool,
  PAGE_SIZE,
  pollUntil,
  READ_ANNOTATIONS,
  ResourceId,
  WaitSeconds,
  type ToolContext,
} from './tool.js';

const RunToolInput = z.strictObject({
  goal_id: ResourceId,
  run_id: ResourceId,
  wait_seconds: WaitSeconds,
});

async function followRun(
  { goal_id: id, run_id: run, wait_seconds }: z.output<typeof RunToolInput>,
  { api, signal }: ToolContext,
): Promise<object> {
  const fetchRun = (): Promise<published.GoalRun> =>
    api(published.getGoalRun, { params: { id, run } });
  return toGoalRunToolResult(await pollUntil(fetchRun, isRunFinished, wait_seconds, signal));
}

const ProviderCall = z
  .record(z.string(), z.unknown())
  .describe(
    'The call as its provider gave it, unedited: a CALL-E call, or {"status": "completed", "created_at": "<when it began, ISO 8601>", "task_completed": true, "completion_confidence": "high", "transcript": [{"speaker": "bot" or "user", "text": "…"}]}, where task_completed and completion_confidence are what the provider claimed.',
  );

export const callTools = {
  list_published_goals: defineTool({
    title: 'List published Goals',
    description:
      'List the call templates that the user has published, each with the variables that it takes (input_schema) and the result that it gives (result_schema).',
    input: z.strictObject({ after: Cursor }),
    annotations: READ_ANNOTATIONS,
    async run({ after }, { api }) {
      const page = await api(published.listGoals, { query: { after, limit: PAGE_SIZE } });
      return {
        goals: page.data.map(({ id, title, description, published_run_spec: spec }) => ({
          goal_id: id,
          title,
          description,
          input_schema: spec.input_schema,
          result_schema: spec.result_schema,
        })),
        next_cursor: page.next_cursor,
      };
    },
  }),

  run_published_goal: defineTool({
    title: 'Place a call of a published Goal',
    description:
      'Ring one person with a published Goal, with no further approval. Use it only for a call that the user asked for, to a number that they gave. Waits for the result; if there is none yet, call get_run_result.',
    input: z.strictObject({
      goal_id: ResourceId,
      phone: z.string().describe('In E.164, such as +12025550100.'),
      variables: FieldValues.default({}).describe("As the Goal's input_schema asks."),
      idempotency_key: z
        .string()
        .regex(/^[!-~]{1,255}$/, 'Expected up to 255 ASCII characters, with no spaces')
        .describe(
          'Names this one call, such as order-8472-confirmation. After an error or a timeout, send the same key again: a new key rings the person again.',
        ),
      wait_seconds: WaitSeconds,
    }),
    annotations: { destructiveHint: true, idempotentHint: true, openWorldHint: true },
    async run({ goal_id, idempotency_key, wait_seconds, ...body }, context) {
      const { id } = await context.api(published.createGoalRun, {
        params: { id: goal_id },
        body,
        idempotencyKey: idempotency_key,
      });
      return followRun({ goal_id, run_id: id, wait_seconds }, context);
    },
  }),

  get_run_result: defineTool({
    title: 'Wait for the result of a published Goal',
    description:
      'Wait for a call that run_published_goal placed, and return its result or error. A result claims an agreement only if the transcript proves it.',
    input: RunToolInput,
    annotations: READ_ANNOTATIONS,
    run: followRun,
  }),

  list_calls: defineTool({
    title: 'List calls',
    description: 'List calls, newest first, with how each ended and any verified booking.',
    input: z.strictObject({ goal_id: ResourceId.optional(), after: Cursor }),
    annotations: READ_ANNOTATIONS,
    async run(query, { api }) {
      const page = await api(runs.listRuns, { query: { ...query, limit: PAGE_SIZE } });
      return {
        calls: page.data.map((run) => ({
          goal_id: run.goal_id,
          ...toCallSummary(run),
          created_at: run.created_at,
        })),
        next_cursor: page.next_cursor,
      };
    },
  }),

  get_call: defineTool({
    title: 'Read a call',
    description:
      'Read one call: how it ended, the answers with the words that support them, the verdict, any verified booking, the cost and, if asked for, the transcript.',
    input: z.strictObject({ call_id: ResourceId, transcript: z.boolean().default(false) }),
    annotations: READ_ANNOTATIONS,
    run: async ({ call_id: id, transcript }, context) =>
      toCallToolResult(await context.api(runs.getRun, { params: { id } }), transcript, context),
  }),

  verify_transcript: defineTool({
    title: 'Verify a booking against a transcript',
    description:
      'Check whether a transcript from any provider proves that a date and time were agreed. ALLOW: it may be written down. BLOCK: it is not proven, which does not mean that nothing was booked. Calls that Ringfence placed are verified already: use get_call.',
    input: z.strictObject({
      call: ProviderCall,
      intended: Slot.describe('The booking that would be written down.'),
      intent: GateInput.shape.intent.default('book'),
    }),
    annotations: READ_ANNOTATIONS,
    async run({ call, intended, intent }, { api }) {
      const input = { intent, business_tz: intended.timezone, intended_value: intended };
      const verdict = await api(verification.verifyTranscript, { body: { call, input } });
      return {
        decision: verdict.decision,
        reason_code: verdict.reason_code,
        probably_meant: verdict.repair_target,
        ...wrapUntrusted({
          reason: verdict.reason_detail,
          failed_checks: verdict.checks.filter(({ outcome }) => outcome === 'fail'),
        }),
      };
    },
  }),

  audit_transcript: defineTool({
    title: 'Audit whether a call kept to its goal',
    description:
      'Judge from an English transcript whether the calling agent kept to its goal and achieved it. Heuristic and advisory: it proves no agreement, for which there is verify_transcript.',
    input: z.strictObject({
      call: ProviderCall,
      goal: OwnerText.describe('What the call was for.'),
    }),
    annotations: READ_ANNOTATIONS,
    async run(body, { api }) {
      const card = await api(verification.auditTranscript, { body });
      return {
        verdict: card.verdict,
        unclear_reason: card.unclear_reason,
        on_topic_ratio: card.on_topic_ratio,
        goal_achieved: card.goal_achieved,
        guidance: card.guidance,
        ...wrapUntrusted({
          achievement_evidence: card.achievement_evidence,
          off_topic_spans: card.off_topic_spans,
        }),
      };
    },
  }),
};
