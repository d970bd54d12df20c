import { describe, expect, it } from 'vitest';
import type { Grant } from '../../../../domain/approvals/approval.js';
import {
  proposeGrant,
  proposeTestCall,
  type GrantContext,
} from '../../../../domain/approvals/grant-proposal.js';
import type { Risk, TaskIntent } from '../../../../domain/goals/intent.js';
import type { Template } from '../../../../domain/publishing/template.js';
import {
  addMinutes,
  BOOK_WINNER_STEP,
  buildApproval,
  buildBookedRun,
  buildBookStep,
  buildCompareStep,
  buildGrantedCall,
  buildInquireStep,
  buildIntent,
  buildPlanSnapshot,
  buildReceipt,
  buildRun,
  buildSpec,
  buildSpecSnapshot,
  FALLBACK_STEP,
  INQUIRY_SPEC,
  INQUIRY_STEPS,
  LUIGI,
  MARIO,
  MINUTE_MS,
  NOW,
  TERMS,
  USD_PER_MINUTE,
  type PlanOverrides,
} from '../builders.js';

const CONTEXT: GrantContext = {
  now: NOW,
  approvalTtlMs: 24 * 60 * MINUTE_MS,
  usdPerMinute: USD_PER_MINUTE,
  isCarrierSimulated: false,
};
const TOMORROW = addMinutes(24 * 60).toISOString();
const INQUIRY_PLAN = { steps: [buildInquireStep()] };
const FALLBACK_PLAN = { steps: [buildBookStep(), FALLBACK_STEP] };

const buildProposal = (plan: PlanOverrides, intent: Partial<TaskIntent> = {}) =>
  proposeGrant(buildPlanSnapshot(plan), buildIntent(intent), CONTEXT);

describe('the calls of a proposed grant', () => {
  const comparisonSteps = [...INQUIRY_STEPS, buildCompareStep(), BOOK_WINNER_STEP];
  const inquiryRuns = INQUIRY_STEPS.map(({ id }) =>
    buildRun({ stepId: id, receipt: buildReceipt({ total_price: 40 }) }),
  );
  it.each<[string, PlanOverrides, string[]]>([
    ['include a fallback in advance', FALLBACK_PLAN, ['book', 'fallback']],
    ['exclude a booking whose winner is unknown', { steps: comparisonSteps }, ['ask', 'ask_mario']],
    [
      'include that booking once the inquiries are done',
      { steps: comparisonSteps, runs: inquiryRuns },
      ['book'],
    ],
    [
      'exclude a step whose variables are unknown',
      { steps: [buildInquireStep(), buildBookStep({ depends_on: ['ask'] })] },
      ['ask'],
    ],
    [
      'exclude a waiting step that already has an approval',
      {
        steps: [
          buildBookStep({ id: 'first', callee: MARIO }),
          buildBookStep({ fallback_for: 'first' }),
        ],
        approvals: [buildApproval()],
      },
      ['first'],
    ],
    [
      'exclude a fallback that is not needed',
      { steps: [...FALLBACK_PLAN.steps, buildInquireStep()], runs: [buildBookedRun()] },
      ['ask'],
    ],
    [
      'exclude a fallback whose rehearsal failed',
      {
        steps: [buildBookStep(), { ...FALLBACK_STEP, script: 'failed' }],
        specs: {
          booking: buildSpecSnapshot(),
          failed: buildSpecSnapshot({ conclusion: 'not_ok' }),
        },
      },
      ['book'],
    ],
  ])('%s', (_title, plan, expectedStepIds) => {
    expect(buildProposal(plan).grant.calls.map(({ step_id }) => step_id)).toEqual(expectedStepIds);
  });
});

describe('the limits of a proposed grant', () => {
  const redial = { max_dials: 3, every_minutes: 20, until: null };
  const bookingDayIntent = { not_before: { date: '2027-01-15', time: '09:00' } };
  const singleDialGrant: Grant = {
    calls: [buildGrantedCall({ max_dials: 1 })],
    redial_after_minutes: 0,
    deadline: TOMORROW,
    max_spend_usd: 0.51,
    may_text: true,
  };

  it('are one dial within 24 hours by default', () => {
    expect(buildProposal({}).grant).toEqual(singleDialGrant);
  });

  it.each<[string, PlanOverrides, Partial<TaskIntent>, Partial<Grant>]>([
    [
      "follow the owner's redial settings",
      {},
      { redial },
      { calls: [buildGrantedCall({ max_dials: 3 })], redial_after_minutes: 20, deadline: TOMORROW },
    ],
    [
      'cover the cost of every dial, plus one cent',
      FALLBACK_PLAN,
      { redial },
      { max_spend_usd: 3.01 },
    ],
    [
      'cover 20 more minutes for a transfer',
      {
        specs: {
          booking: buildSpecSnapshot({
            spec: buildSpec({ transfer: { phone: MARIO.phone, when: 'On request.' } }),
          }),
        },
      },
      {},
      { max_spend_usd: 1.01 },
    ],
    [
      "end at redial.until, in the RunSpec's time zone",
      {},
      { redial: { ...redial, until: { date: '2027-01-08', time: '17:00' } } },
      { deadline: '2027-01-08T22:00:00.000Z' },
    ],
    [
      'are not extended by a later redial.until',
      {},
      { redial: { ...redial, until: { date: '2027-01-12', time: '17:00' } } },
      { deadline: TOMORROW },
    ],
    [
      'count 24 hours from a future not_before',
      {},
      { not_before: { date: '2027-01-11', time: '09:00' } },
      { not_before: '2027-01-11T14:00:00.000Z', deadline: '2027-01-12T14:00:00.000Z' },
    ],
    [
      'ignore a past not_before',
      {},
      { not_before: { date: '2027-01-08', time: '09:00' } },
      { not_before: undefined, deadline: TOMORROW },
    ],
    [
      'end at the last time that could be booked',
      {},
      bookingDayIntent,
      { deadline: '2027-01-16T01:00:00.000Z' },
    ],
    [
      'last 24 hours if an inquiry is also covered',
      { steps: [buildBookStep(), buildInquireStep()] },
      bookingDayIntent,
      { deadline: '2027-01-16T14:00:00.000Z', may_text: true },
    ],
    ['allow no SMS if the owner forbade it', {}, { may_text: false }, { may_text: false }],
    ['allow no SMS for an inquiry', INQUIRY_PLAN, {}, { may_text: false }],
  ])('%s', (_title, plan, intent, expected) => {
    expect(buildProposal(plan, intent).grant).toMatchObject(expected);
  });
});

describe('the card of a proposed grant', () => {
  it.each<[string, PlanOverrides, Risk, Risk]>([
    ['rates an inquiry at least medium', INQUIRY_PLAN, 'low', 'medium'],
    ['rates a booking high', {}, 'low', 'high'],
    ['takes a higher risk from the intent', INQUIRY_PLAN, 'high', 'high'],
    [
      'takes a higher risk from the step',
      { steps: [buildInquireStep({ risk: 'high' })] },
      'low',
      'high',
    ],
  ])('%s', (_title, plan, risk_level, expected) => {
    expect(buildProposal(plan, { risk_level }).card.risk_level).toBe(expected);
  });

  it('shows a fallback as conditional, and counts one booking for the chain', () => {
    const { card } = buildProposal(FALLBACK_PLAN);
    expect(card.why).toBe('Book dinner.');
    expect(card.action).toEqual([
      expect.stringMatching(/^Call Luigi on \+1 202 555 0100/),
      expect.stringMatching(/^Only if that fails, call Mario on \+1 202 555 0101/),
    ]);
    expect(card.risks).toContain('It can make one booking in your name.');
  });

  it("warns of an earlier Plan's booking", () => {
    const { card } = buildProposal({ runs: [buildBookedRun({ planId: 'plan_0' })] });
    expect(card.risks).toContain(
      'This Goal has already booked Luigi for Friday, January 15 at 7:00 PM.',
    );
  });
});

describe('a proposed test call', () => {
  const buildTemplate = (second_channel: boolean) =>
    ({ description: 'Dinner.', input_fields: [], samples: [], second_channel }) as Template;
  const textingSpec = buildSpec({ template: buildTemplate(true) });
  const inquiryTerms = { ...TERMS, acceptable: [] };
  it.each([
    ['may send an SMS if the template has second_channel', textingSpec, TERMS, true, 'high'],
    [
      'sends no SMS without second_channel',
      buildSpec({ template: buildTemplate(false) }),
      TERMS,
      false,
      'high',
    ],
    ['sends no SMS without a template', buildSpec(), TERMS, false, 'high'],
    [
      'sends no SMS if it cannot book',
      { ...INQUIRY_SPEC, template: textingSpec.template },
      inquiryTerms,
      false,
      'medium',
    ],
  ])('is one dial, and %s', (_title, spec, terms, expectedMayText, expectedRisk) => {
    const { grant, card } = proposeTestCall(
      buildSpecSnapshot({ spec }),
      { phone: LUIGI.phone, terms },
      CONTEXT,
    );
    expect(grant).toEqual({
      calls: [buildGrantedCall({ step_id: 'test', terms, max_dials: 1 })],
      redial_after_minutes: 0,
      deadline: TOMORROW,
      max_spend_usd: 0.51,
      may_text: expectedMayText,
    });
    expect(card.risk_level).toBe(expectedRisk);
  });
});
