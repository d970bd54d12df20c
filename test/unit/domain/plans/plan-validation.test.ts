import { describe, expect, it } from 'vitest';
import type { TimeRange } from '../../../../domain/bookings/slot.js';
import type { TaskIntent } from '../../../../domain/goals/intent.js';
import { validatePlan } from '../../../../domain/plans/plan-validation.js';
import type { CompareStep, PlanDraft, Step } from '../../../../domain/plans/plan.js';
import type { RunSpec } from '../../../../domain/run-specs/run-spec.js';
import {
  BOOK_WINNER_STEP,
  buildBookStep,
  buildCompareStep,
  buildField,
  buildInquireStep,
  buildIntent,
  buildSpec,
  EVENING,
  FALLBACK_STEP,
  INQUIRY_SPEC,
  INQUIRY_STEPS,
  MARIO,
} from '../builders.js';

const THIRD_CONTACT = { name: 'Peach', phone: '+12025550102' };
const BOOKING_SCRIPT = { key: 'booking', script: buildSpec() };
const INQUIRY_SCRIPT = { key: 'inquiry', script: INQUIRY_SPEC };
const COMPARISON_STEPS = [...INQUIRY_STEPS, buildCompareStep()];

/** Includes exactly the scripts that `steps` use. */
const buildDraft = (...steps: Step[]): PlanDraft => ({
  steps,
  scripts: [BOOKING_SCRIPT, INQUIRY_SCRIPT].filter(({ key }) =>
    steps.some((step) => step.tool !== 'compare' && step.script === key),
  ),
});

const buildSingleStepDraft = (
  step: Step & { script: string },
  overrides: Partial<RunSpec>,
): PlanDraft => ({ steps: [step], scripts: [{ key: step.script, script: buildSpec(overrides) }] });

const buildTimeDraft = (...ranges: Partial<TimeRange>[]) =>
  buildSingleStepDraft(buildBookStep(), {
    agreement: { what: 'a table', acceptable: ranges.map((range) => ({ ...EVENING, ...range })) },
  });

const buildCompareDraft = (overrides: Partial<CompareStep>) =>
  buildDraft(...INQUIRY_STEPS, buildCompareStep(overrides));

const buildConditionDraft = (field: string, value: string | number) =>
  buildCompareDraft({ only_if: [{ field, is: 'at_most', value }] });

/** Compares two inquiries whose scripts give `total_price` the types in `types`. */
const buildTypedDraft = (
  types: ('number' | 'integer' | 'string')[],
  overrides: Partial<CompareStep> = {},
): PlanDraft => ({
  steps: [
    ...INQUIRY_STEPS.map((step) => ({ ...step, script: step.id })),
    buildCompareStep(overrides),
  ],
  scripts: INQUIRY_STEPS.map(({ id }, index) => ({
    key: id,
    script: { ...INQUIRY_SPEC, result_fields: [buildField('total_price', types[index])] },
  })),
});

const INTENT = buildIntent({ contacts: [...buildIntent().contacts, THIRD_CONTACT] });

describe('a valid plan', () => {
  it.each<[string, PlanDraft]>([
    ['books once', buildDraft(buildBookStep())],
    [
      'chains fallbacks, in any order',
      buildDraft(
        buildBookStep({ id: 'third', callee: THIRD_CONTACT, fallback_for: 'fallback' }),
        FALLBACK_STEP,
        buildBookStep(),
      ),
    ],
    [
      'books two needs with one callee',
      buildDraft(buildBookStep(), buildBookStep({ id: 'lunch', need: 'lunch' })),
    ],
    ['inquires and books with one callee', buildDraft(buildInquireStep(), buildBookStep())],
    ['books the winner of a comparison', buildDraft(...COMPARISON_STEPS, BOOK_WINNER_STEP)],
    [
      'books a winner without a time_field',
      buildDraft(...COMPARISON_STEPS, {
        ...BOOK_WINNER_STEP,
        winner: { of: 'compare', time_field: null },
      }),
    ],
    ["narrows the owner's times", buildTimeDraft({ earliest: '19:30', latest: '19:30' })],
    ['ranks by a datetime', buildCompareDraft({ field: 'ready_at' })],
    [
      'ranks and filters by an integer',
      buildTypedDraft(['integer', 'integer'], {
        only_if: [{ field: 'total_price', is: 'at_most', value: 50 }],
      }),
    ],
    ['filters by a number', buildConditionDraft('total_price', 50)],
    ['filters a datetime by a date', buildConditionDraft('ready_at', '2027-01-15')],
    ['filters a datetime by a datetime', buildConditionDraft('ready_at', '2027-01-15T12:00')],
  ])('%s', (_title, draft) => {
    expect(validatePlan(draft, INTENT)).toEqual([]);
  });
});

describe('an invalid plan', () => {
  const outsideTimes = /^Script booking accepts a time outside/;
  const badRanking = /^Step compare must rank by a number or datetime/;
  const badCondition = /^Step compare has a condition/;
  it.each<[string, PlanDraft, RegExp[], Partial<TaskIntent>?]>([
    ['has no steps', buildDraft(), [/makes no call/]],
    [
      'repeats a step id',
      buildDraft(buildBookStep(), buildInquireStep({ id: 'book' })),
      [/share an id/],
    ],
    [
      'repeats a script key',
      { steps: [buildBookStep()], scripts: [BOOKING_SCRIPT, BOOKING_SCRIPT] },
      [/share a key/],
    ],
    [
      'has a cycle',
      buildDraft(buildBookStep({ depends_on: ['fallback'] }), FALLBACK_STEP),
      [/cycle or an unknown step: book, fallback\./],
    ],
    [
      'depends on an unknown step',
      buildDraft(buildBookStep({ depends_on: ['missing'] })),
      [/unknown step: book\./],
    ],
    [
      'names a missing script',
      buildDraft(buildBookStep({ script: 'missing' })),
      [/names a script that is not there/],
    ],
    [
      'has an unused script',
      { steps: [buildBookStep()], scripts: [BOOKING_SCRIPT, INQUIRY_SCRIPT] },
      [/used by no step/],
    ],

    [
      'has an agreement without times',
      buildTimeDraft(),
      [/^Script booking has an agreement with no acceptable time/],
    ],
    ['accepts an earlier day', buildTimeDraft({ date: '2027-01-14' }), [outsideTimes]],
    ['accepts a later day', buildTimeDraft({ last_date: '2027-01-16' }), [outsideTimes]],
    ['accepts an earlier time', buildTimeDraft({ earliest: '18:59' }), [outsideTimes]],
    [
      'accepts a later time in its second range',
      buildTimeDraft({}, { latest: '20:01' }),
      [outsideTimes],
    ],
    [
      'repeats a result field',
      buildSingleStepDraft(buildBookStep(), {
        result_fields: [buildField('note', 'string'), buildField('note', 'number')],
      }),
      [/^Script booking repeats a result field/],
    ],
    [
      'calls on behalf of another person',
      buildSingleStepDraft(buildBookStep(), { on_behalf_of: 'Bob' }),
      [/^Script booking must call on behalf of Ada/],
    ],

    [
      'calls a number that the owner did not give',
      buildDraft(buildBookStep()),
      [/^Step book calls a number that the owner did not supply/],
      { contacts: [MARIO] },
    ],
    [
      'falls back from a booking to an inquiry',
      buildDraft(buildBookStep(), buildInquireStep({ fallback_for: 'book' })),
      [/^Step ask is a fallback for another kind/],
    ],
    [
      'inquires twice with one callee',
      buildDraft(buildInquireStep(), buildInquireStep({ id: 'again' })),
      [/^Step ask may ring the same number/, /^Step again may ring the same number/],
    ],
    [
      'has a fallback that could be the winner',
      buildDraft(...COMPARISON_STEPS, BOOK_WINNER_STEP, FALLBACK_STEP),
      [/^Step book may ring the same number/, /^Step fallback may ring the same number/],
    ],
    [
      'lets an inquiry agree',
      buildSingleStepDraft(buildInquireStep(), { result_fields: INQUIRY_SPEC.result_fields }),
      [/^Step ask only asks/],
    ],
    [
      'has an inquiry with only optional fields',
      buildSingleStepDraft(buildInquireStep(), {
        agreement: null,
        result_fields: [buildField('note', 'string', false)],
      }),
      [/^Step ask needs a required result field/],
    ],

    [
      'books without may_book',
      buildDraft(buildBookStep()),
      [/^Step book books, and the owner did not ask/],
      { may_book: false },
    ],
    [
      'books without an agreement',
      buildDraft(buildBookStep({ script: 'inquiry' })),
      [/^Step book books, so its script needs an agreement/],
    ],
    [
      'has neither callee nor winner',
      buildDraft(buildBookStep({ callee: null })),
      [/^Step book needs exactly one of/],
    ],
    [
      'has both callee and winner',
      buildDraft(...COMPARISON_STEPS, { ...BOOK_WINNER_STEP, callee: MARIO }),
      [/^Step book needs exactly one of/],
    ],
    [
      'takes a winner from an inquiry',
      buildDraft(buildInquireStep({ id: 'compare' }), BOOK_WINNER_STEP),
      [/^Step book takes its winner from no compare step/],
    ],
    [
      'takes a time from a number field',
      buildDraft(...COMPARISON_STEPS, {
        ...BOOK_WINNER_STEP,
        winner: { of: 'compare', time_field: 'total_price' },
      }),
      [/^Step book takes its time from a field/],
    ],
    [
      'books one need in parallel',
      buildDraft(buildBookStep(), { ...FALLBACK_STEP, fallback_for: null }),
      [/^Step book could book twice/, /^Step fallback could book twice/],
    ],
    [
      'has two fallbacks for one booking',
      buildDraft(buildBookStep(), FALLBACK_STEP, {
        ...FALLBACK_STEP,
        id: 'third',
        callee: THIRD_CONTACT,
      }),
      [
        /^Step book could book twice/,
        /^Step fallback could book twice/,
        /^Step third could book twice/,
      ],
    ],
    [
      'falls back to another need',
      buildDraft(buildBookStep(), { ...FALLBACK_STEP, need: 'lunch' }),
      [/^Step fallback could book twice/],
    ],

    ['ranks by an unknown field', buildCompareDraft({ field: 'missing' }), [badRanking]],
    ['ranks no steps', buildCompareDraft({ depends_on: [] }), [badRanking]],
    ['ranks by a string', buildTypedDraft(['string', 'string']), [badRanking]],
    ['ranks by a field with two types', buildTypedDraft(['number', 'string']), [badRanking]],
    [
      'ranks another comparison',
      buildDraft(...COMPARISON_STEPS, buildCompareStep({ id: 'outer', depends_on: ['compare'] })),
      [/^Step outer must rank by/],
    ],
    ['filters by an unknown field', buildConditionDraft('missing', 50), [badCondition]],
    ['filters a number by a string', buildConditionDraft('total_price', '50'), [badCondition]],
    ['filters a datetime by a weekday', buildConditionDraft('ready_at', 'Friday'), [badCondition]],
  ])('%s', (_title, draft, expectedPatterns, intentOverrides = {}) => {
    expect(validatePlan(draft, { ...INTENT, ...intentOverrides })).toEqual(
      expectedPatterns.map((pattern) => expect.stringMatching(pattern)),
    );
  });
});
