/** The fake planner, plan and voice replies for cancelling a membership or subscription. */
import type { PlanProposal } from '../../agents/roles/goal-agent.js';
import type { PlannerDecision, PlannerInput } from '../../agents/roles/planner.js';
import type { CallTask } from '../../agents/voice/schemas.js';
import type { Action, ActionLimits } from '../../domain/bookings/action.js';
import type { TaskIntent } from '../../domain/goals/intent.js';
import type { Script } from '../../domain/run-specs/run-spec.js';
import {
  createEndCallReply,
  createTextReply,
  createToolUseReply,
  type VoiceCallState,
} from './call-state.js';
import { isAffirmative, isReadBack } from './dialogue.js';
import { toTaskIntent } from './planner/intent.js';
import { applyMessage } from './planner/message-parser.js';
import { EMPTY_REQUEST } from './planner/parsed-request.js';
import { listOpenQuestions } from './planner/questions.js';
import type { RequestSubject } from './planner/subject.js';
import type { ReplyBlock } from './response.js';

const CANCELLATION = /\bcancel (?:my|our|the) ((?:\w+ )?(?:membership|subscription))\b/i;
const FEE = /\$(\d+(?:\.\d\d)?)/g;
const FEE_QUESTION = 'Is there a fee for that?';
const NUMBER_QUESTION = 'What is the confirmation number?';

const findLastFee = (text: string): number => Number([...text.matchAll(FEE)].at(-1)?.[1] ?? 0);

/** Returns undefined if the owner's messages ask for no cancellation. */
export function parseCancellationRequest(input: PlannerInput): PlannerDecision | undefined {
  const { earlier, new_messages, now, phone_numbers_given } = input;
  const ownerTexts = earlier.filter(({ from }) => from === 'owner').map(({ text }) => text);
  const messages = [...ownerTexts, ...new_messages];
  const service = CANCELLATION.exec(messages[0] ?? '')?.[1];
  if (!service) return undefined;
  const subject: RequestSubject = { action: 'ask', service: '', topics: [] };
  const request = messages.reduce(
    (previous, text) => applyMessage({ ...previous, subject }, text, now, phone_numbers_given),
    EMPTY_REQUEST,
  );
  const questions = listOpenQuestions({ ...request, subject }, now).map(([, text]) => text);
  if (questions.length > 0) return { is: 'needs_more', questions };
  const what = `the cancellation of the ${service}`;
  return {
    is: 'ready',
    kind: 'outbound',
    intent: {
      ...toTaskIntent(subject, request, now),
      goal: `Cancel ${request.ownerName}'s ${service}, and get a confirmation number.`,
      deliverables: ['A confirmation number'],
      action: { what, max_fee: findLastFee(messages.join(' ')), currency: 'USD' },
    },
  };
}

function buildCancellationScript(name: string, { what, max_fee }: Action): Script {
  const describePersona = (feeReply: string): string =>
    `You answer the phone at the business. Asked "${FEE_QUESTION}", you say "${feeReply}" Asked "${NUMBER_QUESTION}", you say "It is CX4821."`;
  return {
    title: `Arrange ${what}`,
    purpose: `to ask for ${what}`,
    on_behalf_of: name,
    ask_for_person: null,
    language: 'en-US',
    talking_points: [`Ask for ${what}.`, `Ask: ${FEE_QUESTION}`, `Ask: ${NUMBER_QUESTION}`],
    facts: [{ name: 'Name', value: name }],
    agreement: { what, acceptable: [], terms: [{ name: 'name', type: 'name', value: name }] },
    result_fields: [
      {
        name: 'confirmation_number',
        type: 'string',
        description: NUMBER_QUESTION,
        options: [],
        required: true,
      },
    ],
    voicemail: null,
    scenarios: [
      {
        name: 'Cancels for free',
        persona: describePersona('There is no fee.'),
        expectation: 'The agent reads the cancellation back, and asks for its number.',
      },
      {
        name: 'The fee is too high',
        persona: describePersona(`The fee is $${max_fee + 100}.`),
        expectation: 'The agent agrees to nothing, and ends politely.',
      },
    ],
  };
}

export function buildCancellationPlan(intent: TaskIntent, action: Action): PlanProposal {
  const script = buildCancellationScript(intent.on_behalf_of, action);
  return {
    questions: [],
    scripts: [{ key: 'cancellation', script }],
    steps: intent.contacts.slice(0, 1).map((callee) => ({
      tool: 'book',
      id: 'cancel',
      title: script.title,
      depends_on: [],
      acceptance: 'They say yes to a read-back of the cancellation.',
      mandatory: true,
      risk: 'high',
      script: 'cancellation',
      fallback_for: null,
      done_by_run: null,
      need: 'cancellation',
      callee,
      winner: null,
    })),
  };
}

/** Returns undefined once the action has been read back and answered. */
export function negotiateAction(
  { agentUtterances, otherPartyText }: VoiceCallState,
  { purpose }: CallTask,
  { max_fee }: ActionLimits,
): ReplyBlock[] | undefined {
  if (agentUtterances.length === 0)
    return createTextReply(`I'm calling ${purpose}. ${FEE_QUESTION}`);
  if (agentUtterances.some(isReadBack)) {
    const needsYes =
      /to confirm/.test(agentUtterances.at(-1) ?? '') && !isAffirmative(otherPartyText);
    return needsYes ? createEndCallReply('done', 'Thank you. Goodbye.') : undefined;
  }
  const fee = findLastFee(otherPartyText);
  return fee > max_fee
    ? createEndCallReply('declined', "Please don't go ahead. I'll pass that on. Goodbye.")
    : createToolUseReply('read_back', { fee });
}
