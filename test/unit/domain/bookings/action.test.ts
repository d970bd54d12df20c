import { describe, expect, it } from 'vitest';
import { proposeGrant } from '../../../../domain/approvals/grant-proposal.js';
import {
  computeActionVerdict,
  getBookingStatus,
  type FinishedCall,
} from '../../../../domain/bookings/booking-status.js';
import { computeDigest } from '../../../../domain/common/digest.js';
import { describeRun } from '../../../../domain/goals/report.js';
import { validatePlan } from '../../../../domain/plans/plan-validation.js';
import { computeStepStates } from '../../../../domain/plans/step-state.js';
import { resolveAgreementTerms } from '../../../../domain/run-specs/agreement.js';
import { CallNotes } from '../../../../domain/runs/call-notes.js';
import { decideRedial } from '../../../../domain/runs/redial-policy.js';
import {
  addMinutes,
  buildBookStep,
  buildIntent,
  buildPlanSnapshot,
  buildRun,
  buildSpec,
  buildSpecSnapshot,
  FALLBACK_STEP,
  MARIO,
  NOW,
  TERMS,
  USD_PER_MINUTE,
} from '../builders.js';

const what = 'the cancellation of the membership';
const ACTION = { what, max_fee: 50, currency: 'USD' };
const ACTION_TERMS = { ...TERMS, acceptable: [], action: ACTION };
const ACTION_INTENT = buildIntent({ may_book: false, times: [], action: ACTION });

const buildActionSpec = (max_fee = 50) =>
  buildSpec({ agreement: { what, acceptable: [] }, action_limits: { max_fee, currency: 'USD' } });

const buildSnapshot = (overrides = {}, spec = buildActionSpec()) =>
  buildPlanSnapshot({ specs: { booking: buildSpecSnapshot({ spec }) }, ...overrides });

describe('planning an action', () => {
  const validateDraft = (intent, script = buildActionSpec()) =>
    validatePlan({ scripts: [{ key: 'booking', script }], steps: [buildBookStep()] }, intent);

  it('accepts an agreement with no time only if the intent has an action', () => {
    expect(validateDraft(ACTION_INTENT)).toEqual([]);
    expect(validateDraft(buildIntent()).join()).toContain('no acceptable time');
  });

  it('rejects a Plan that books a time instead', () => {
    const validationErrors = validateDraft(ACTION_INTENT, buildSpec()).join();
    expect(validationErrors).toContain('intent.action needs a book step');
    expect(validationErrors).toContain('did not ask for a booking');
  });

  it('rejects an amount term, which would be read back beside the fee', () => {
    const terms = [{ name: 'limit', type: 'amount' as const, value: '$50' }];
    const script = buildSpec({ agreement: { what, acceptable: [], terms } });
    expect(validateDraft(ACTION_INTENT, script).join()).toContain('amount among the terms');
  });

  it('shows the limit on the card, covers it in the digest, and allows no text', () => {
    const context = {
      now: NOW,
      approvalTtlMs: 3600_000,
      usdPerMinute: USD_PER_MINUTE,
      isCarrierSimulated: false,
    };
    const [limited, free] = [50, 0].map((maxFee) =>
      proposeGrant(buildSnapshot({}, buildActionSpec(maxFee)), ACTION_INTENT, context),
    );
    expect(limited.card.action[0]).toContain(`${what}, with no fee above $50, and nothing else.`);
    expect(free.card.action[0]).toContain(`${what}, with no fee, and nothing else.`);
    expect(limited.card.risks.join()).not.toContain('booking');
    expect(limited.grant).toMatchObject({
      may_text: false,
      deadline: addMinutes(60).toISOString(),
    });
    expect(computeDigest(limited.grant)).not.toBe(computeDigest(free.grant));
  });
});

describe('the status of an action', () => {
  function getStatus(fee: number | null, reply: string, overrides: Partial<FinishedCall> = {}) {
    const phrase = `${what}, with ${fee ? `a fee of $${fee}` : 'no fee'}`;
    const call: FinishedCall = {
      spec: buildActionSpec(),
      terms: ACTION_TERMS,
      outcome: 'answered',
      startedAt: NOW,
      turns: [
        { speaker: 'bot', text: `Just to confirm: ${phrase}. Is that right?` },
        { speaker: 'user', text: reply },
      ],
      partial: false,
      notes: CallNotes.parse({ read_back_action: fee === null ? null : { phrase, fee } }),
      receipt: { outcome: 'agreed', confidence: 'high' },
      ...overrides,
    };
    return getBookingStatus(call, computeActionVerdict(call, ACTION));
  }

  it.each([
    ['no fee', 0, 'Yes.', 'agreed'],
    ['a fee at the limit', 50, 'Yes.', 'agreed'],
    ['a fee above the limit', 51, 'Yes.', 'unsettled'],
    ['a read-back that code did not speak', null, 'Yes.', 'unsettled'],
    ['another fee in the reply', 25, 'Yes, and the fee is $75.', 'unsettled'],
    ['a fee in the reply to "no fee"', 0, 'Yes, with a $75 cancellation fee.', 'unsettled'],
  ])('after %s', (_, fee, reply, expected) => expect(getStatus(fee, reply)).toBe(expected));

  it('is unsettled after a read-back, even if the receipt says declined', () => {
    const receipt = { outcome: 'declined', confidence: 'high' } as const;
    expect(getStatus(0, 'No.', { receipt })).toBe('unsettled');
  });

  it.each([
    ["There's a $75 fee.", 'not_agreed'],
    ["I've cancelled it, and that's $75.", 'unsettled'],
  ])('after a declined call with "%s" is %s', (text, expected) => {
    const turns: FinishedCall['turns'] = [
      { speaker: 'bot', text: 'Is there a fee?' },
      { speaker: 'user', text },
    ];
    const receipt = { outcome: 'declined', confidence: 'high' } as const;
    expect(getStatus(null, '', { turns, receipt })).toBe(expected);
  });

  it('is not_agreed if nobody answered', () => {
    expect(getStatus(null, '', { outcome: 'no_answer', turns: [], receipt: null })).toBe(
      'not_agreed',
    );
  });

  it('omits the fee from the summary if the owner settled it', () => {
    const run = buildRun({ terms: ACTION_TERMS, bookingStatus: 'agreed' });
    expect(describeRun(run)).toBe(`Agreed with Luigi: ${what}.`);
  });
});

describe('an action is never done twice', () => {
  const getStatuses = (run, steps = [buildBookStep(), FALLBACK_STEP]) => {
    const runs = [buildRun({ terms: ACTION_TERMS, ...run })];
    return [...computeStepStates(buildSnapshot({ steps, runs })).values()].map(
      ({ status }) => status,
    );
  };
  const EARLIER_RUN = { planId: 'plan_0', bookingStatus: 'agreed' };
  const REWORDED_RUN = {
    ...EARLIER_RUN,
    terms: { ...ACTION_TERMS, action: { ...ACTION, what: 'leaving' } },
  };

  it.each([
    ['is agreed', { bookingStatus: 'agreed' }, ['done', 'not_needed']],
    ['is unsettled', { bookingStatus: 'unsettled' }, ['halted', 'halted']],
    ['is refused', { bookingStatus: 'not_agreed' }, ['failed', 'needs_approval']],
    [
      'is unsettled in an earlier Plan',
      { ...EARLIER_RUN, bookingStatus: 'unsettled' },
      ['halted', 'halted'],
    ],
    ['is agreed in an earlier Plan', EARLIER_RUN, ['done', 'not_needed']],
    ['is agreed in other words', REWORDED_RUN, ['stopped', 'stopped']],
    ['is agreed on another number', { ...EARLIER_RUN, phone: MARIO.phone }, ['stopped', 'stopped']],
  ])('if it %s', (_, run, expected) => expect(getStatuses(run)).toEqual(expected));

  it('allows a second action once the Plan assigns the first Run to its own step', () => {
    const steps = [
      buildBookStep({ done_by_run: 'run_1' }),
      buildBookStep({ id: 'locker', need: 'locker' }),
    ];
    expect(getStatuses(REWORDED_RUN, steps)).toEqual(['done', 'needs_approval']);
  });

  it.each([
    ['not_agreed', 'redial'],
    ['unsettled', 'stop'],
    ['agreed', 'stop'],
  ] as const)('an unanswered call that is %s gives %s', (bookingStatus, expected) => {
    const limits = { maxDials: 3, delayMs: 0, deadline: addMinutes(60) };
    expect(decideRedial(buildRun({ outcome: 'no_answer', bookingStatus }), limits, NOW).type).toBe(
      expected,
    );
  });
});

it('substitutes variables in terms, and omits a term whose variable is unset', () => {
  const terms = [
    { name: 'party_size', type: 'count', value: '{{size}}' },
    { name: 'name', type: 'name', value: '{{customer}}' },
    { name: 'price', type: 'amount', value: '${{price}}' },
  ] as const;
  const spec = buildSpec({ agreement: { what: 'a table', acceptable: [], terms: [...terms] } });
  expect(
    resolveAgreementTerms(spec, { size: 4, customer: '{{size}}' }).map(({ value }) => value),
  ).toEqual([4, '{{size}}']);
});
