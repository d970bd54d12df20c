import { createAnthropicModel } from '../../../../adapters/anthropic/language-model.js';
import { DEFAULT_MODELS } from '../../../../adapters/anthropic/models.js';
import {
  planWriter,
  type PastCall,
  type PlanProposal,
} from '../../../../agents/roles/goal-agent.js';
import {
  toClockInput,
  type MessageThread,
  type NumberedTurns,
} from '../../../../agents/roles/inputs.js';
import {
  planner,
  type PlannerDecision,
  type PlannerInput,
} from '../../../../agents/roles/planner.js';
import { runRole, type Role } from '../../../../agents/roles/role.js';
import { findPhoneNumbers } from '../../../../domain/common/phone.js';
import type { TaskIntent } from '../../../../domain/goals/intent.js';
import { startFakeModel } from '../../../../sandbox/model/index.js';

/** Shared by every test file in this worker process, and never closed explicitly. */
export const model = await startFakeModel();
const languageModel = createAnthropicModel({
  apiKey: 'sandbox',
  baseUrl: model.url,
  models: DEFAULT_MODELS,
});

export const TIME_ZONE = 'America/New_York';
/** Monday, January 4, 10:00 in `TIME_ZONE`. */
export const MONDAY = toClockInput(new Date('2027-01-04T15:00:00Z'), TIME_ZONE);
export const TABLE_REQUEST = "Book a table for four at Luigi's on Friday at 7 pm, under Dana Reyes";
export const PLUMBER_REQUEST =
  "Ring these three plumbers, ask the price and the earliest visit, and book the cheapest who can come by Friday. Ace Plumbing 202-555-0120, Bolt 202-555-0121, Cheap Pipes 202-555-0122. I'm Dana Reyes";

export const invokeRole = <Input, Output>(
  role: Role<Input, Output>,
  input: Input,
): Promise<Output> => runRole(role, input, { model: languageModel });

/** Sends `messages` to the planner one at a time, and returns the last reading. */
export async function sendOwnerMessages(
  messages: string[],
  now = MONDAY,
): Promise<PlannerDecision> {
  const earlier: MessageThread = [];
  let state: Pick<PlannerInput, 'current_intent' | 'on_show'> = {
    current_intent: null,
    on_show: 'nothing',
  };
  let reading: PlannerDecision = { is: 'close' };
  for (const [index, text] of messages.entries()) {
    const phone_numbers_given = [
      ...new Set(
        messages.slice(0, index + 1).flatMap((message) => findPhoneNumbers(message, 'US')),
      ),
    ];
    ({ reading } = await invokeRole(planner, {
      now,
      kind: null,
      phone_numbers_given,
      ...state,
      earlier,
      new_messages: [text],
    }));
    if (reading.is === 'ready') state = { current_intent: reading.intent, on_show: 'summary' };
    if (reading.is === 'needs_more') state = { ...state, on_show: 'questions' };
    earlier.push(
      { from: 'owner', text },
      {
        from: 'ringfence',
        text: reading.is === 'needs_more' ? reading.questions.join(' ') : 'Noted.',
      },
    );
  }
  return reading;
}

export async function generateIntent(messages: string[], now = MONDAY): Promise<TaskIntent> {
  const reading = await sendOwnerMessages(messages, now);
  if (reading.is !== 'ready')
    throw new Error(`Expected a planner reading with is=ready, got ${JSON.stringify(reading)}`);
  return reading.intent;
}

export async function generatePlan(
  request: string,
  past_calls: PastCall[] = [],
  now = MONDAY,
): Promise<PlanProposal> {
  return invokeRole(planWriter, {
    now,
    intent: await generateIntent([request], now),
    owner_messages: [request],
    past_calls,
  });
}

/** Speakers alternate, starting with the agent. */
export const buildTranscript = (...lines: string[]): NumberedTurns =>
  lines.map((text, turn) => ({ turn, speaker: turn % 2 ? 'other_party' : 'agent', text }));
