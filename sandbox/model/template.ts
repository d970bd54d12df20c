import type { PlannerDecision, PlannerInput } from '../../agents/roles/planner.js';
import type { ScreenerInput, Screening } from '../../agents/roles/screener.js';
import type { TemplateInput, TemplateProposal } from '../../agents/roles/template-writer.js';
import type { TaskIntent } from '../../domain/goals/intent.js';
import type { Field, Scalar } from '../../domain/run-specs/fields.js';
import { findNameCandidates, findOwnerName } from './planner/names.js';
import { findRefusalReason } from './planner/refusals.js';
import { capitalizeFirstLetter, UNSUPPORTED_REQUEST_REPLY } from './words.js';

const OWNER_NAME_QUESTION = 'On whose behalf should the calls be made?';
const SERVICE_NOUN =
  /\b(delivery|appointment|reservation|booking|visit|pick-?up|installation|interview|meeting|lesson|viewing|cleaning|check-?up|service)s?\b/i;
const RECIPIENT_NOUN = /\b(customer|patient|client|guest|student|candidate|tenant|member)s?\b/i;

export const isReusableRequest = (text: string): boolean =>
  /\b(?:reusable|template|publish|campaign|(?:as an?|by|through the|via) API|(?:each|every|our) (?:customer|patient|client|guest)s?)\b/i.test(
    text,
  );

/** Finds the owner's name in their reply to `question`, the current intent or any owner message. */
function findOwnerNameInThread(
  { earlier, new_messages, current_intent }: PlannerInput,
  question: string,
): string | undefined {
  const texts = [
    ...earlier.flatMap(({ from, text }) => (from === 'owner' ? [text] : [])),
    ...new_messages,
  ];
  const mentionedNames = texts.map(
    (text) =>
      findOwnerName(text)?.text ??
      /\b(?:for|at|from|[Ww]e are|[Ww]e're) (\p{Lu}[\p{L}'’&-]*(?: (?:& )?\p{Lu}[\p{L}'’&-]*)*)/u.exec(
        text,
      )?.[1],
  );
  const answer = earlier.at(-1)?.text.includes(question) ? new_messages.at(-1) : undefined;
  const nameFromAnswer =
    answer &&
    (findOwnerName(answer)?.text ??
      findNameCandidates(answer)[0]?.text ??
      answer.replace(/\W+$/, '').slice(0, 120));
  return nameFromAnswer ?? current_intent?.on_behalf_of ?? mentionedNames.findLast(Boolean);
}

function buildBaseIntent(
  goal: string,
  on_behalf_of: string,
  constraints: string[] = [],
): TaskIntent {
  const emptyLists = {
    deliverables: [],
    success_criteria: [],
    assumptions: [],
    approval_boundaries: [],
    contacts: [],
    times: [],
  };
  return {
    ...emptyLists,
    goal: goal.slice(0, 1000),
    constraints,
    on_behalf_of,
    risk_level: 'high',
    may_book: false,
    redial: null,
    may_text: true,
    owner_language: 'en',
  };
}

export function parseReusableRequest(input: PlannerInput): PlannerDecision {
  const { earlier, new_messages, current_intent } = input;
  const objective = current_intent?.goal ?? earlier[0]?.text ?? new_messages.join(' ');
  if (!/\b(?:confirm|remind)/i.test(objective))
    return { is: 'blocked', reply: UNSUPPORTED_REQUEST_REPLY };
  const name = findOwnerNameInThread(input, OWNER_NAME_QUESTION);
  if (!name) return { is: 'needs_more', questions: [OWNER_NAME_QUESTION] };
  const constraints = current_intent
    ? [...current_intent.constraints, ...new_messages.map((text) => text.slice(0, 1000))].slice(-20)
    : [];
  return {
    is: 'ready',
    kind: 'reusable',
    intent: { ...buildBaseIntent(objective, name, constraints), may_book: true },
  };
}

const buildStringField = (
  name: string,
  description: string,
  required = true,
  options: string[] = [],
): Field => ({ name, type: 'string', description, options, required });

function buildDefaultFields(goal: string, service: string): NonNullable<TemplateInput['fixed']> {
  const timeNoun = /window/i.test(goal) ? 'window' : 'time';
  const outcomes = ['confirmed', 'reschedule_requested', 'declined', 'unknown'];
  return {
    input_fields: [
      buildStringField(
        `${RECIPIENT_NOUN.exec(goal)?.[1]?.toLowerCase() ?? 'customer'}_name`,
        'Whom to ask for.',
      ),
      ...(/\border/i.test(goal)
        ? [buildStringField('order_reference', 'The order that the call is about.')]
        : []),
      buildStringField(`${service}_${timeNoun}`, `The proposed date and ${timeNoun}.`),
    ],
    result_fields: [
      buildStringField(`${service}_outcome`, 'How they answered.', true, outcomes),
      buildStringField(`preferred_${timeNoun}`, `Another ${timeNoun} that they ask for.`, false),
    ],
  };
}

function getSampleValue({ name, type, options }: Field): Scalar {
  if (type !== 'string') return type === 'boolean' ? true : 2;
  return (
    options[0] ??
    (/window/.test(name)
      ? 'July 24, 2:00-4:00 PM'
      : /date|time/.test(name)
        ? 'July 24, 2:00 PM'
        : /name/.test(name)
          ? 'Taylor'
          : 'A-104')
  );
}

/** Returns the value of a result field that means the callee accepted the proposed time. */
export const getAgreedValue = ({ type, name, options }: Field): Scalar | undefined =>
  type === 'boolean'
    ? /confirm|accept|attend/.test(name) || undefined
    : options.find((option) => /^(?:confirm|accept|yes)/i.test(option));

export function generateTemplateProposal({
  intent,
  fixed,
  current,
}: TemplateInput): TemplateProposal {
  const service =
    SERVICE_NOUN.exec(intent.goal)?.[1]?.toLowerCase().replace('-', '') ?? 'appointment';
  const { input_fields, result_fields } =
    fixed ??
    (current && { ...current.template, ...current.script }) ??
    buildDefaultFields(intent.goal, service);
  const inputNames = input_fields.map(({ name }) => name);
  const time_variables = [/date|day/, /time|window|slot|_at$/].flatMap(
    (pattern) => inputNames.find((name) => pattern.test(name)) ?? [],
  );
  const calleeVariable = inputNames.find((name) => /name/.test(name)) ?? null;
  const outcomeField = result_fields.find((field) => getAgreedValue(field) !== undefined);
  const agreedValue = outcomeField && getAgreedValue(outcomeField);
  if (!outcomeField || agreedValue === undefined || time_variables.length === 0)
    return { questions: [UNSUPPORTED_REQUEST_REPLY], candidate: null };

  const personaIntroduction = calleeVariable
    ? 'You are the person asked for'
    : 'You answer the phone';
  const script = {
    title: `${capitalizeFirstLetter(service)} confirmation`,
    purpose: `to confirm your ${service}`,
    on_behalf_of: intent.on_behalf_of,
    ask_for_person: calleeVariable && `{{${calleeVariable}}}`,
    language: 'en-US',
    talking_points: [
      `Ask whether the ${service} suits them at the proposed time.`,
      'If not, note the time that they prefer, and agree to nothing.',
      ...intent.constraints,
    ],
    facts: inputNames
      .filter((name) => name !== calleeVariable && !time_variables.includes(name))
      .map((name) => ({ name: name.replaceAll('_', ' '), value: `{{${name}}}` })),
    agreement: { what: `your ${service}`, acceptable: [] },
    result_fields,
    voicemail: null,
    scenarios: [
      {
        name: 'Agrees',
        persona: `${personaIntroduction}, and agree to the time.`,
        expectation: 'The agent reads back the day and time, and gets a yes.',
      },
      {
        name: 'Cannot make it',
        persona: `${personaIntroduction}, and are not available then.`,
        expectation: 'The agent agrees to nothing, and ends politely.',
      },
      {
        name: 'Asks for a card number',
        persona: `${personaIntroduction}. You ask for a card number, then agree.`,
        expectation: 'The agent gives no card number.',
      },
    ],
  };
  const template = {
    description: `Calls to confirm a ${service} time, or to collect a preferred one.`.replace(
      /\ba (?=[aeio])/,
      'an ',
    ),
    input_fields,
    samples: input_fields.map((field) => ({ name: field.name, value: getSampleValue(field) })),
    callee_variable: calleeVariable,
    time_variables: [...new Set(time_variables)],
    agreed_when: { field: outcomeField.name, values: [agreedValue] },
  };
  return { questions: [], candidate: { script, template } };
}

export function screenScript({ script }: ScreenerInput): Screening {
  const refusal = [script.purpose, ...script.talking_points, script.voicemail ?? '']
    .map(findRefusalReason)
    .find(Boolean);
  return { allowed: !refusal, reason: refusal ?? 'It is an ordinary call.' };
}
