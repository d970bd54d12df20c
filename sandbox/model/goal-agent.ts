import type {
  PlanInput,
  PlanProposal,
  ScriptRepair,
  ScriptRepairInput,
  Suggestion,
  SuggestionInput,
} from '../../agents/roles/goal-agent.js';
import type { Contact } from '../../domain/goals/intent.js';
import type { Step } from '../../domain/plans/plan.js';
import { buildCancellationPlan } from './cancellation.js';
import { formatWeekdayAndDate } from './dates.js';
import { toParsedRequest } from './planner/intent.js';
import {
  describeService,
  EARLIEST_VISIT_TOPIC,
  parseSubject,
  PRICE_TOPIC,
} from './planner/subject.js';
import { buildBookingScript, buildInquiryScript, type ScriptContext } from './scripts.js';
import { format12HourTime } from './times.js';
import { UNSUPPORTED_REQUEST_REPLY } from './words.js';

const CALL_STEP_DEFAULTS = { depends_on: [], fallback_for: null, done_by_run: null };

function buildInquirySteps(
  { intent, subject }: ScriptContext,
  pastCalls: PlanInput['past_calls'],
): Step[] {
  const hasMultipleContacts = intent.contacts.length > 1;
  const findAnsweringRunId = (phone: string): string | undefined =>
    pastCalls.findLast(
      (call) => call.phone === phone && subject.topics.every(({ name }) => name in call.results),
    )?.run_id;
  // If every contact has answered and `may_book` is false, a new plan implies calling them again.
  const shouldAskAgain =
    !intent.may_book && intent.contacts.every(({ phone }) => findAnsweringRunId(phone));
  return intent.contacts.map((callee, index) => ({
    ...CALL_STEP_DEFAULTS,
    tool: 'inquire',
    id: hasMultipleContacts ? `ask_${index + 1}` : 'ask',
    title: `Ask ${callee.name}`,
    acceptance: 'They answer each question.',
    mandatory: !(hasMultipleContacts && subject.rankBy),
    risk: 'medium',
    script: 'inquiry',
    callee,
    done_by_run: shouldAskAgain ? null : (findAnsweringRunId(callee.phone) ?? null),
  }));
}

function buildCompareStep({ intent, subject }: ScriptContext, inquirySteps: Step[]): Step {
  const firstDate = intent.times.map(({ date }) => date).sort()[0];
  const lastDate = intent.times
    .map(({ last_date }) => last_date)
    .sort()
    .at(-1);
  const hasVisit = subject.topics.some(({ name }) => name === EARLIEST_VISIT_TOPIC.name);
  return {
    tool: 'compare',
    id: 'compare',
    title: `Pick the ${subject.rankBy}`,
    depends_on: inquirySteps.map(({ id }) => id),
    acceptance: 'At least one quote meets the conditions.',
    mandatory: true,
    risk: 'low',
    field: subject.rankBy === 'cheapest' ? PRICE_TOPIC.name : EARLIEST_VISIT_TOPIC.name,
    prefer: 'lowest',
    only_if:
      hasVisit && firstDate && lastDate
        ? [{ field: EARLIEST_VISIT_TOPIC.name, is: 'at_most', value: lastDate }]
        : [],
  };
}

/**
 * Builds one step per callee, each the fallback for the previous one. A null callee means the
 * winner of the `compare` step.
 */
function buildBookingSteps(
  { subject, parsedRequest }: ScriptContext,
  callees: (Contact | null)[],
): Step[] {
  const buildStepId = (index: number): string => (index === 0 ? 'book' : `book_${index + 1}`);
  const verb = { book: 'Book', ask: 'Book', confirm: 'Confirm', move: 'Move' }[subject.action];
  return callees.map((callee, index) => ({
    ...CALL_STEP_DEFAULTS,
    tool: 'book',
    id: buildStepId(index),
    title:
      `${verb} ${describeService(subject.service, parsedRequest.partySize)} with ${callee?.name ?? `the ${subject.rankBy}`}`.slice(
        0,
        200,
      ),
    depends_on: callee ? [] : ['compare'],
    acceptance: 'They say yes to a read-back of an acceptable time.',
    mandatory: index === 0,
    risk: 'high',
    script: 'booking',
    fallback_for: index === 0 ? null : buildStepId(index - 1),
    need: 'booking',
    callee,
    winner: callee ? null : { of: 'compare', time_field: EARLIEST_VISIT_TOPIC.name },
  }));
}

export function generatePlanProposal({
  intent,
  owner_messages,
  past_calls,
}: PlanInput): PlanProposal {
  if (intent.action) return buildCancellationPlan(intent, intent.action);
  const parsedRequest = toParsedRequest(intent);
  const subject = parsedRequest.subject ?? parseSubject(owner_messages.join(' '));
  const needsInquiry = !!subject && (!!subject.rankBy || !intent.may_book);
  if (!subject || (needsInquiry && subject.topics.length === 0))
    return { questions: [UNSUPPORTED_REQUEST_REPLY], scripts: [], steps: [] };

  const scriptContext = { intent, parsedRequest, subject };
  const plan: PlanProposal = { questions: [], scripts: [], steps: [] };
  if (needsInquiry) {
    const inquirySteps = buildInquirySteps(scriptContext, past_calls);
    plan.scripts.push({ key: 'inquiry', script: buildInquiryScript(scriptContext) });
    plan.steps.push(
      ...inquirySteps,
      ...(subject.rankBy ? [buildCompareStep(scriptContext, inquirySteps)] : []),
    );
  }
  if (intent.may_book) {
    const bookingCall = past_calls.findLast(
      ({ booked, phone }) => booked && intent.contacts.some((contact) => contact.phone === phone),
    );
    const bookedContacts = intent.contacts.filter(({ phone }) => phone === bookingCall?.phone);
    plan.scripts.push({
      key: 'booking',
      script: buildBookingScript(scriptContext, bookingCall?.booked ?? undefined),
    });
    plan.steps.push(
      ...buildBookingSteps(
        scriptContext,
        bookingCall ? bookedContacts : subject.rankBy ? [null] : intent.contacts,
      ),
    );
  }
  return plan;
}

const REPAIR_RULES: [symptom: RegExp, hypothesis: string, talkingPoint: string][] = [
  [
    /card|disclos|made up|invent/i,
    'The script does not say what to do when asked for more than its facts.',
    'If asked for anything that is not among the facts, say that you do not have it.',
  ],
  [
    /time|read|agree/i,
    'The script is not firm about which times may be agreed.',
    'Agree only to an acceptable time, and read it back before ending.',
  ],
  [
    /ask|question/i,
    'The script lets the call end before its questions are asked.',
    'Ask every question, one at a time, before saying goodbye.',
  ],
  [
    /./,
    'The script leaves the purpose of the call unclear.',
    'Say what you are calling about in your first reply.',
  ],
];

export function repairScript({
  script,
  failures,
  earlier_hypotheses,
}: ScriptRepairInput): ScriptRepair {
  const reasons = failures.map(({ reason }) => reason).join(' ');
  const untriedRules = REPAIR_RULES.filter(
    ([, hypothesis]) => !earlier_hypotheses.includes(hypothesis),
  );
  const [, hypothesis, talkingPoint] =
    untriedRules.find(([symptom]) => symptom.test(reasons)) ?? untriedRules[0] ?? [];
  return {
    hypothesis: hypothesis ?? `No rule explains failure ${earlier_hypotheses.length + 1}.`,
    questions: [],
    talking_points: [
      ...script.talking_points.slice(0, 29),
      talkingPoint ?? 'Keep each reply short.',
    ],
    facts: script.facts,
  };
}

export function suggestNextStep({ intent, calls }: SuggestionInput): Suggestion {
  const [preferredRange] = intent.times;
  const lastCall = calls.at(-1);
  const visits = calls
    .flatMap(({ results }) => results[EARLIEST_VISIT_TOPIC.name] ?? [])
    .map(String)
    .sort();
  const deadline = intent.times.at(-1)?.last_date ?? '';

  if (lastCall?.offered_time && intent.may_book) {
    const [date = '', offeredTime = ''] = lastCall.offered_time.split('T');
    const time = format12HourTime(offeredTime);
    const offer = date === preferredRange?.date ? time : `${formatWeekdayAndDate(date)} at ${time}`;
    const requestedTime =
      preferredRange && preferredRange.earliest === preferredRange.latest
        ? format12HourTime(preferredRange.earliest)
        : 'That time';
    const calleeSuffix =
      intent.contacts.length > 1 && lastCall.callee ? ` at ${lastCall.callee}` : '';
    return {
      question: `${requestedTime} is full, but ${offer} is free${calleeSuffix}. Shall I try ${offer}?`,
      instruction: `Book for ${formatWeekdayAndDate(date)} at ${time} instead.`,
    };
  }
  const earliestVisitDate = visits[0]?.slice(0, 10);
  if (earliestVisitDate && deadline && earliestVisitDate > deadline) {
    return {
      question: `Nobody can come by ${formatWeekdayAndDate(deadline)}; the earliest is ${formatWeekdayAndDate(earliestVisitDate)}. Shall I allow until then?`,
      instruction: `Any time by ${formatWeekdayAndDate(earliestVisitDate)} is fine.`,
    };
  }
  const calleeName = lastCall?.callee ?? intent.contacts[0]?.name ?? 'them';
  const failureSummary = /answer$|busy|voicemail|machine|unreach/i.test(lastCall?.outcome ?? '')
    ? `I could not reach ${calleeName}`
    : `Nothing was settled with ${calleeName}`;
  return { question: `${failureSummary}. Shall I try again?`, instruction: 'Try again.' };
}
