import * as z from 'zod';
import { TimeZone } from '../../domain/bookings/slot.js';
import { OwnerText } from '../contract/endpoint.js';
import * as goals from '../contract/goals.js';
import { getMcpGoalState, toGoalToolResult, type McpGoalState } from './results.js';
import {
  Cursor,
  defineTool,
  PAGE_SIZE,
  pollUntil,
  READ_ANNOTATIONS,
  ResourceId,
  WaitSeconds,
  WRITE_ANNOTATIONS,
  type ToolContext,
} from './tool.js';

const GoalToolInput = z.strictObject({ goal_id: ResourceId, wait_seconds: WaitSeconds });

const USER_ACTION_STATES: McpGoalState[] = ['needs_approval', 'needs_publishing', 'needs_settling'];

async function followGoal(
  { goal_id: id, wait_seconds }: z.output<typeof GoalToolInput>,
  context: ToolContext,
  ignoredStates: McpGoalState[] = [],
): Promise<object> {
  const goal = await pollUntil(
    () => context.api(goals.getGoalState, { params: { id } }),
    (currentGoal) => !['working', ...ignoredStates].includes(getMcpGoalState(currentGoal)),
    wait_seconds,
    context.signal,
  );
  return toGoalToolResult(goal, context);
}

export const goalTools = {
  create_goal: defineTool({
    title: 'Start a phone errand',
    description:
      'Start a Goal: something to get done by phone, such as booking a table, confirming an appointment or comparing quotes. Ringfence asks for what is missing, plans the call and rehearses it. Nothing is dialled until the user approves it at a link. Returns at the first thing that needs you or the user: do what next_step says.',
    input: z.strictObject({
      objective: OwnerText.describe(
        'In plain words, with all that the user gave: whom to call and their number, what for, on whose behalf, the date and time, and which alternatives are acceptable. Invent nothing.',
      ),
      timezone: TimeZone.describe('The IANA zone of its dates and times, such as America/Chicago.'),
      kind: goals.createGoal.body.shape.kind.describe(
        'Usually left out. outbound: a one-off errand. reusable: a template to publish and run many times. inbound: a hotline.',
      ),
      wait_seconds: WaitSeconds,
    }),
    annotations: WRITE_ANNOTATIONS,
    async run({ wait_seconds, ...body }, context) {
      const { id } = await context.api(goals.createGoal, { body });
      return followGoal({ goal_id: id, wait_seconds }, context);
    },
  }),

  follow_goal: defineTool({
    title: 'Follow a Goal',
    description:
      'Wait until a Goal needs you or the user, or has its report, and return where it stands. A call can take minutes: while state is "working", call this again.',
    input: GoalToolInput.extend({
      user_has_link: z
        .boolean()
        .default(false)
        .describe('True once you have given the user the link: it then waits for them to act too.'),
    }),
    annotations: READ_ANNOTATIONS,
    run: (input, context) =>
      followGoal(input, context, input.user_has_link ? USER_ACTION_STATES : []),
  }),

  answer_goal: defineTool({
    title: 'Answer or change a Goal',
    description:
      "Send the user's answer to a Goal's question, or a change of mind. A change voids any approval. No text sent here can approve a call. Then waits like follow_goal.",
    input: GoalToolInput.extend({
      text: OwnerText.describe("In the user's own words where you can."),
    }),
    annotations: WRITE_ANNOTATIONS,
    async run(input, context) {
      const { goal_id: id, text } = input;
      await context.api(goals.sendGoalMessage, { params: { id }, body: { text } });
      return followGoal(input, context);
    },
  }),

  confirm_goal: defineTool({
    title: "Confirm a Goal's summary",
    description:
      'Confirm the summary or suggestion of a Goal whose state is "needs_confirmation". It starts the planning and rehearsal, and is no approval to dial. Then waits like follow_goal.',
    input: GoalToolInput,
    annotations: WRITE_ANNOTATIONS,
    async run(input, context) {
      await context.api(goals.confirmGoal, { params: { id: input.goal_id } });
      return followGoal(input, context);
    },
  }),

  close_goal: defineTool({
    title: 'Close a Goal',
    description:
      'End a Goal for good, when the user is done with it. It voids its approvals, cancels its queued calls, hangs up live ones, and retires it if it is published. It does not cancel a booking that was made.',
    input: z.strictObject({ goal_id: ResourceId }),
    annotations: { ...WRITE_ANNOTATIONS, destructiveHint: true, idempotentHint: true },
    async run({ goal_id }, context) {
      await context.api(goals.closeGoal, { params: { id: goal_id } });
      return followGoal({ goal_id, wait_seconds: 0 }, context);
    },
  }),

  list_goals: defineTool({
    title: 'List Goals',
    description:
      "List the user's Goals, newest first, with the state of each. Look here before starting a Goal that may exist already.",
    input: z.strictObject({ after: Cursor }),
    annotations: READ_ANNOTATIONS,
    async run({ after }, { api }) {
      const page = await api(goals.listGoalStates, { query: { after, limit: PAGE_SIZE } });
      return {
        goals: page.data.map((goal) => ({
          goal_id: goal.id,
          kind: goal.kind,
          state: getMcpGoalState(goal),
          report_status: goal.report?.status,
          objective: goal.objective.replace(/^(.{200}).+/su, '$1…'),
          created_at: goal.created_at,
        })),
        next_cursor: page.next_cursor,
      };
    },
  }),
};
