import type { TimeRange } from '../bookings/slot.js';
import type { TaskIntent } from '../goals/intent.js';
import type { Field } from '../run-specs/fields.js';
import type { Script } from '../run-specs/run-spec.js';
import {
  getPrerequisiteIds,
  type BookStep,
  type CallStep,
  type CompareStep,
  type PlanDraft,
  type Step,
} from './plan.js';

/** Returns the validation errors of `draft`, which are sent to the GoalAgent for repair. */
export function validatePlan(draft: PlanDraft, intent: TaskIntent): string[] {
  const structureErrors = validateStructure(draft);
  if (structureErrors.length > 0) return structureErrors;
  const hasActionScript = draft.scripts.some(
    ({ script }) => script.agreement?.acceptable.length === 0,
  );
  return [
    ...collectErrors([
      [
        !!intent.action && !hasActionScript,
        'intent.action needs a book step whose script has an agreement with no acceptable time.',
      ],
    ]),
    ...draft.scripts.flatMap(({ key, script }) =>
      validateScript(script, intent).map((message) => `Script ${key} ${message}.`),
    ),
    ...draft.steps.flatMap((step) =>
      validateStep(step, draft, intent).map((message) => `Step ${step.id} ${message}.`),
    ),
  ];
}

const collectErrors = (checks: [failed: boolean, problem: string][]): string[] =>
  checks.filter(([failed]) => failed).map(([, message]) => message);

const hasDuplicates = (names: string[]): boolean => new Set(names).size < names.length;

function validateStructure({ steps, scripts }: PlanDraft): string[] {
  const orderedIds = new Set<string>();
  for (let pass = 0; pass < steps.length; pass++) {
    for (const step of steps) {
      if (getPrerequisiteIds(step).every((id) => orderedIds.has(id))) orderedIds.add(step.id);
    }
  }
  const unreachableIds = steps.filter((step) => !orderedIds.has(step.id)).map((step) => step.id);
  const usedKeys = steps.flatMap((step) => (step.tool === 'compare' ? [] : [step.script]));
  const keys = scripts.map(({ key }) => key);
  return collectErrors([
    [usedKeys.length === 0, 'The plan makes no call.'],
    [hasDuplicates(steps.map(({ id }) => id)), 'Two steps share an id.'],
    [hasDuplicates(keys), 'Two scripts share a key.'],
    [
      unreachableIds.length > 0,
      `These steps wait on a cycle or an unknown step: ${unreachableIds.join(', ')}.`,
    ],
    [usedKeys.some((key) => !keys.includes(key)), 'A step names a script that is not there.'],
    [keys.some((key) => !usedKeys.includes(key)), 'A script is used by no step.'],
  ]);
}

const isRangeWithin = (inner: TimeRange, outer: TimeRange): boolean =>
  outer.date <= inner.date &&
  inner.last_date <= outer.last_date &&
  outer.earliest <= inner.earliest &&
  inner.latest <= outer.latest;

function validateScript(script: Script, intent: TaskIntent): string[] {
  const times = script.agreement?.acceptable;
  return collectErrors([
    [times?.length === 0 && !intent.action, 'has an agreement with no acceptable time'],
    [
      !!times?.some((range) => !intent.times.some((allowed) => isRangeWithin(range, allowed))),
      'accepts a time outside those that the owner gave',
    ],
    [
      times?.length === 0 && !!script.agreement?.terms?.some(({ type }) => type === 'amount'),
      'has an amount among the terms of an action: remove it, because code reads back the fee',
    ],
    [hasDuplicates(script.result_fields.map(({ name }) => name)), 'repeats a result field'],
    [script.on_behalf_of !== intent.on_behalf_of, `must call on behalf of ${intent.on_behalf_of}`],
  ]);
}

function findStepScript(step: Step | undefined, { scripts }: PlanDraft): Script | undefined {
  return step?.tool === 'compare'
    ? undefined
    : scripts.find(({ key }) => key === step?.script)?.script;
}

function validateStep(step: Step, draft: PlanDraft, intent: TaskIntent): string[] {
  if (step.tool === 'compare') return validateCompareStep(step, draft);
  const script = findStepScript(step, draft);
  const phone = step.callee?.phone;
  const primaryStep = draft.steps.find(({ id }) => id === step.fallback_for);
  const commonErrors = collectErrors([
    [
      !!phone && !intent.contacts.some((contact) => contact.phone === phone),
      'calls a number that the owner did not supply',
    ],
    [!!primaryStep && primaryStep.tool !== step.tool, 'is a fallback for another kind of step'],
    [
      hasDuplicateCall(step, draft),
      'may ring the same number for the same thing as another step: make them one call',
    ],
  ]);
  if (step.tool === 'book') return [...commonErrors, ...validateBookStep(step, draft, intent)];
  return commonErrors.concat(
    collectErrors([
      [!!script?.agreement, 'only asks, so its script may agree to nothing'],
      [!script?.result_fields.some(({ required }) => required), 'needs a required result field'],
    ]),
  );
}

/** An approval limits dials per step, so a duplicate step would double the dials to one number. */
function hasDuplicateCall(step: CallStep, { steps }: PlanDraft): boolean {
  const getPurposeKey = (call: CallStep): string =>
    call.tool === 'book' ? `book ${call.need}` : 'inquire';
  const isPossiblySameCallee = (other: CallStep): boolean =>
    !other.callee || !step.callee || other.callee.phone === step.callee.phone;
  return steps.some(
    (other) =>
      other !== step &&
      other.tool !== 'compare' &&
      getPurposeKey(other) === getPurposeKey(step) &&
      isPossiblySameCallee(other),
  );
}

/** Returns the type of result field `name`, if all compared steps declare it with the same type. */
function getComparedFieldType(
  step: CompareStep,
  name: string,
  draft: PlanDraft,
): Field['type'] | undefined {
  const types = step.depends_on.map((id) => {
    const script = findStepScript(
      draft.steps.find((other) => other.id === id),
      draft,
    );
    return script?.result_fields.find((field) => field.name === name)?.type;
  });
  return types.every((type) => type === types[0]) ? types[0] : undefined;
}

function validateCompareStep(step: CompareStep, draft: PlanDraft): string[] {
  const isValidCondition = ({ field, value }: CompareStep['only_if'][number]): boolean => {
    const type = getComparedFieldType(step, field, draft);
    if (type === 'datetime') return /^\d{4}-\d\d-\d\d(T\d\d:\d\d)?$/.test(String(value));
    return typeof value === (type === 'integer' ? 'number' : type);
  };
  return collectErrors([
    [
      !['number', 'integer', 'datetime'].includes(
        getComparedFieldType(step, step.field, draft) ?? '',
      ),
      'must rank by a number or datetime field that every step in depends_on collects',
    ],
    [
      !step.only_if.every(isValidCondition),
      'has a condition whose field is not collected or has another type',
    ],
  ]);
}

function validateBookStep(step: BookStep, draft: PlanDraft, intent: TaskIntent): string[] {
  const comparison = draft.steps.find(({ id }) => id === step.winner?.of);
  const timeField = step.winner?.time_field;
  const alternatives = draft.steps.filter(
    (other): other is BookStep => other.tool === 'book' && other.need === step.need,
  );
  const isSingleFallbackChain =
    !hasDuplicates(alternatives.map((alternative) => alternative.fallback_for ?? '')) &&
    (!step.fallback_for || alternatives.some(({ id }) => id === step.fallback_for));
  const agreement = findStepScript(step, draft)?.agreement;
  const isAction = !!intent.action && agreement?.acceptable.length === 0;
  return collectErrors([
    [!intent.may_book && !isAction, 'books, and the owner did not ask for a booking'],
    [!agreement, 'books, so its script needs an agreement'],
    [!step.callee === !step.winner, 'needs exactly one of callee and winner'],
    [!!step.winner && comparison?.tool !== 'compare', 'takes its winner from no compare step'],
    [
      !!timeField &&
        comparison?.tool === 'compare' &&
        getComparedFieldType(comparison, timeField, draft) !== 'datetime',
      'takes its time from a field that is no datetime result of the compared steps',
    ],
    [
      !isSingleFallbackChain,
      'could book twice: steps with one need must form a single chain of fallbacks',
    ],
  ]);
}
