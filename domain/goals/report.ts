import { describeActionProof, formatRunAction } from '../bookings/action-report.js';
import { TEXT_STATUS_DESCRIPTIONS } from '../bookings/text-confirmation.js';
import { formatSpokenDate, formatSpokenSlot } from '../common/time-format.js';
import { getHotlineOutcome, HOTLINE_OUTCOME_DESCRIPTIONS } from '../hotlines/hotline.js';
import type { PlanSnapshot, RunSnapshot } from '../plans/plan-snapshot.js';
import type { Step } from '../plans/plan.js';
import { findMissingFields } from '../plans/step-acceptance.js';
import type { StepState, StepStates } from '../plans/step-state-types.js';
import { computeStepStates } from '../plans/step-state.js';
import type { Scalar } from '../run-specs/fields.js';
import { getFailedScenarios } from '../run-specs/rehearsal.js';
import { getReceiptValues } from '../runs/receipt.js';
import { describeCallEnd } from '../runs/run.js';
import type { Report } from './goal.js';
import { explainBlock, explainRefusal, listCaveats, listInstructions } from './run-reasons.js';

export type ReportContent = Omit<Report, 'text'>;

function formatValue(value: Scalar): string {
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  const [, date, time] = /^(\d{4}-\d\d-\d\d)T(\d\d:\d\d)$/.exec(String(value)) ?? [];
  if (!date || !time) return String(value);
  return time === '23:59'
    ? formatSpokenDate(date)
    : formatSpokenSlot({ appointment_date: date, appointment_time: time });
}

function formatAnswers(run: RunSnapshot): string {
  return Object.entries(getReceiptValues(run.receipt))
    .map(([name, value]) => `${name.replaceAll('_', ' ')}: ${formatValue(value)}`)
    .join('; ');
}

/** Summarises a finished call in one line. It says "Booked" only for a verified booking. */
export function describeRun(run: RunSnapshot): string {
  if (run.source === 'inbound') return HOTLINE_OUTCOME_DESCRIPTIONS[getHotlineOutcome(run.notes)];
  const name = run.terms.callee_name ?? 'The callee';
  if (run.booking)
    return `Booked with ${name}: ${run.booking.slot.service_type} on ${formatSpokenSlot(run.booking.slot)}.`;
  const { action } = run.terms;
  if (run.bookingStatus === 'agreed') {
    const answers = formatAnswers(run);
    return `Agreed with ${name}${action ? `: ${formatRunAction(run, action)}` : ''}${answers && ` (${answers})`}.`;
  }
  if (run.outcome !== 'answered') {
    return `${name}: ${describeCallEnd({ outcome: run.outcome ?? 'unknown', detail: run.detail })}.`;
  }
  if (run.bookingStatus === 'not_booked' || run.bookingStatus === 'not_agreed')
    return [`${name}: nothing was ${action ? 'agreed' : 'booked'}.`, explainRefusal(run)]
      .filter(Boolean)
      .join(' ');
  if (!run.bookingStatus) return `${name}: ${formatAnswers(run) || 'no answer could be verified'}.`;
  const target = run.verdict?.repair_target;
  return [
    `${name}:`,
    run.verdict && explainBlock(run, run.verdict),
    action
      ? `It is not verified whether they agreed to ${action.what}.`
      : 'The booking is not verified, and may or may not stand.',
    target && `They may have meant ${formatSpokenSlot(target)}.`,
    run.text && TEXT_STATUS_DESCRIPTIONS[run.text.status],
    run.text?.status === 'unclear' && `It was: "${run.text.reply}"`,
  ]
    .filter(Boolean)
    .join(' ');
}

const getStepLabel = (step: Step): string =>
  (step.tool !== 'compare' && step.callee?.name) || step.title.replace(/\.$/, '');

function describeStep(step: Step, state: StepState): string | undefined {
  switch (state.status) {
    case 'done':
      return step.tool === 'compare' ? `Best: ${describeRun(state.run)}` : describeRun(state.run);
    case 'halted':
      return describeRun(state.run);
    case 'failed':
    case 'stopped':
      return `${getStepLabel(step)}: ${state.reason}`.replace(/(?<![.!?]"?)$/, '.');
    default:
      return undefined;
  }
}

const PROOF_DESCRIPTIONS: Record<string, string> = {
  transcript:
    'the full date and time were read back and affirmed on the call, and the gate allowed it',
  text: 'the callee confirmed it by text message',
  owner: 'you settled it yourself',
};

function describeEvidence(step: Step, run: RunSnapshot): string {
  if (step.tool === 'compare') return `Compared by code, on ${step.field.replaceAll('_', ' ')}.`;
  if (run.bookingStatus === 'agreed')
    return `${run.terms.callee_name}: ${describeActionProof(run)} (${run.id}).`;
  const quotes = (run.receipt?.fields ?? [])
    .map(
      ({ name, status, quote }) =>
        `"${quote}" (${name.replaceAll('_', ' ')}: ${status ?? 'quote only'})`,
    )
    .join(', ');
  const proof = run.booking ? PROOF_DESCRIPTIONS[run.booking.via] : `they said ${quotes}`;
  return `${run.terms.callee_name}: ${proof} (${run.id}).`;
}

function isAchieved(step: Step, steps: Step[], states: StepStates): boolean {
  const fallbacks = steps.filter(
    (other) => other.tool !== 'compare' && other.fallback_for === step.id,
  );
  return (
    states.get(step.id)?.status === 'done' ||
    fallbacks.some((other) => isAchieved(other, steps, states))
  );
}

/**
 * Ignores `mandatory: false` on a booking step and on a step that no other step depends on. A
 * fallback is never mandatory: it counts towards the step that it replaces.
 */
function isMandatory(step: Step, steps: Step[]): boolean {
  if (step.tool !== 'compare' && step.fallback_for) return false;
  const hasDependents = steps.some(({ depends_on }) => depends_on.includes(step.id));
  return step.mandatory || step.tool === 'book' || !hasDependents;
}

const formatSettlePrompt = (run: RunSnapshot): string =>
  run.stage === 'parked'
    ? `Check the carrier's call log, then settle the call: \`ringfence settle ${run.id}\`. It will not be dialled again by itself.`
    : run.terms.action
      ? `Read the transcript or ask them, then say whether it is agreed: \`ringfence settle ${run.id}\`. Nobody is called about it again until then.`
      : `Read the transcript or ask them, then say whether it is booked: \`ringfence settle ${run.id}\`. Nothing books again until then.`;

export function describeRehearsalFailures(snapshot: PlanSnapshot): string[] {
  return Object.values(snapshot.specs).flatMap(({ version, results }) =>
    getFailedScenarios(results).map(
      ({ name, verdict, reason }) =>
        `Rehearsal "${name}" of version ${version} (${verdict}): ${reason}`,
    ),
  );
}

export function buildPlanReport(snapshot: PlanSnapshot): ReportContent {
  const { steps } = snapshot.plan;
  const states = computeStepStates(snapshot);
  const rows = steps.map((step) => ({
    step,
    state: states.get(step.id) ?? { status: 'waiting' as const },
  }));
  const doneSteps = rows.flatMap(({ step, state }) =>
    state.status === 'done' ? [{ step, run: state.run }] : [],
  );
  const [unsettledRun] = rows.flatMap(({ state }) =>
    state.status === 'halted' ? [state.run] : [],
  );
  const isComplete = steps.every(
    (step) => !isMandatory(step, steps) || isAchieved(step, steps, states),
  );
  const earlierBookings = snapshot.runs.filter(
    (run) => run.booking && !doneSteps.some((row) => row.run === run),
  );
  // An agreed action is never repeated, so a missing result can only be reported.
  const missingResults = doneSteps.flatMap(({ step, run }) =>
    step.tool === 'book' && run.terms.action ? findMissingFields(step, run, snapshot) : [],
  );
  // Booking steps are listed first, because they matter most to the owner.
  const lines = rows
    .toSorted((a, b) => Number(b.step.tool === 'book') - Number(a.step.tool === 'book'))
    .flatMap(({ step, state }) => describeStep(step, state) ?? []);
  const planRuns = snapshot.runs.filter(({ planId }) => planId === snapshot.id);
  return {
    status:
      isComplete && !unsettledRun && missingResults.length === 0
        ? 'complete'
        : doneSteps.length > 0
          ? 'partial'
          : 'blocked',
    result: [...new Set([...lines, ...planRuns.flatMap(listInstructions)])].join('\n'),
    changed: doneSteps.flatMap(({ run }) =>
      run.booking ? [`A booking is recorded: /v1/runs/${run.id}/booking.ics`] : [],
    ),
    verification: doneSteps.map(({ step, run }) => describeEvidence(step, run)),
    open_risks: [
      ...planRuns.flatMap(listCaveats),
      ...earlierBookings.map((run) => `An earlier booking may still stand. ${describeRun(run)}`),
      ...missingResults.map((name) => `No ${name} could be verified. Ask them for it.`),
      ...describeRehearsalFailures(snapshot),
      ...(snapshot.runs.some(({ isSimulated }) => isSimulated)
        ? ['These were sandbox calls: a stand-in answered.']
        : []),
    ],
    next_decision: unsettledRun ? formatSettlePrompt(unsettledRun) : null,
  };
}

export function buildBlockedReport(result: string, next_decision: string | null): ReportContent {
  return {
    status: 'blocked',
    result,
    changed: [],
    verification: [],
    open_risks: [],
    next_decision,
  };
}

export const buildCompletedReport = (result: string): ReportContent => ({
  ...buildBlockedReport(result, null),
  status: 'complete',
});

export function renderReport(content: ReportContent): Report {
  const formatSection = (title: string, lines: string[]): string[] =>
    lines.length > 0 ? [`${title}:`, ...lines.map((line) => `- ${line}`)] : [];
  const text = [
    content.result,
    ...formatSection('Created or changed', content.changed),
    ...formatSection('Verification', content.verification),
    ...formatSection('Open items', content.open_risks),
    ...(content.next_decision ? [content.next_decision] : []),
  ].join('\n');
  return { ...content, text };
}
