import { describe, expect, it } from 'vitest';
import type {
  ApprovalSnapshot,
  RunSnapshot,
  SpecSnapshot,
} from '../../../../domain/plans/plan-snapshot.js';
import type { CompareStep } from '../../../../domain/plans/plan.js';
import type { CallTarget, StepState } from '../../../../domain/plans/step-state-types.js';
import { computeStepStates, resolveCallTarget } from '../../../../domain/plans/step-state.js';
import type { FieldValues } from '../../../../domain/run-specs/fields.js';
import { verifyReceipt } from '../../../../domain/runs/verify-receipt.js';
import { buildTurns } from '../../facts/dialogues.js';
import {
  addMinutes,
  BOOK_WINNER_STEP,
  buildApproval,
  buildBookedRun,
  buildBookStep,
  buildCompareStep,
  buildGrant,
  buildGrantedCall,
  buildInquireStep,
  buildPlanSnapshot,
  buildReceipt,
  buildRun,
  buildSlot,
  buildSpecSnapshot,
  buildUnansweredRun,
  EVENING,
  FALLBACK_STEP,
  INQUIRY_SPEC,
  INQUIRY_STEPS,
  LUIGI,
  MARIO,
  NOW,
  TERMS,
  type PlanOverrides,
} from '../builders.js';

const CALLING: StepState = { status: 'calling' };
const WAITING: StepState = { status: 'waiting' };
const NOT_NEEDED: StepState = { status: 'not_needed' };
const NEEDS_APPROVAL: StepState = { status: 'needs_approval' };
const toDone = (run: RunSnapshot): StepState => ({ status: 'done', run });
const toHalted = (run: RunSnapshot): StepState => ({ status: 'halted', run });
const toFailed = (reason: string): StepState => ({ status: 'failed', reason });
const toStopped = (reason: string): StepState => ({ status: 'stopped', reason });
const toDue = (dueAt: Date, attempt: number, approval = buildApproval()): StepState => ({
  status: 'due',
  dueAt,
  attempt,
  approval,
  call: buildGrantedCall(),
});

const getState = (stepId: string, overrides: PlanOverrides) =>
  computeStepStates(buildPlanSnapshot(overrides)).get(stepId);

const buildInquiryRun = (values: FieldValues, overrides: Partial<RunSnapshot> = {}) =>
  buildRun({ stepId: 'ask', receipt: buildReceipt(values), ...overrides });
const buildMarioRun = (values: FieldValues, overrides: Partial<RunSnapshot> = {}) =>
  buildInquiryRun(values, {
    id: 'run_2',
    stepId: 'ask_mario',
    phone: MARIO.phone,
    terms: { ...TERMS, callee_name: 'Mario' },
    ...overrides,
  });

const BOOKED = buildBookedRun();
const REFUSED = buildRun({ bookingStatus: 'not_booked' });
const UNSETTLED = buildRun({ bookingStatus: 'unsettled' });
const TEXTING = buildRun({ bookingStatus: 'texting' });
const PARKED = buildRun({ stage: 'parked', outcome: null });
const PRICE = { total_price: 40 };

describe('a booking step with a Run', () => {
  it.each<[string, RunSnapshot, StepState]>([
    ['is calling while the Run is queued', buildRun({ stage: 'queued' }), CALLING],
    ['is calling until the result is stored', buildRun({ stage: 'ended' }), CALLING],
    ['is done once booked', BOOKED, toDone(BOOKED)],
    ['halts on a parked Run', PARKED, toHalted(PARKED)],
    ['halts on an unsettled booking', UNSETTLED, toHalted(UNSETTLED)],
    ['halts while an SMS is unanswered', TEXTING, toHalted(TEXTING)],
    ['fails on a refusal', REFUSED, toFailed('nothing was booked. They are busy.')],
    [
      'fails when settled as not booked without a receipt',
      buildRun({ bookingStatus: 'not_booked', receipt: null, transcriptHasGap: true }),
      toFailed('nothing was booked'),
    ],
    [
      'fails on the wrong person',
      buildRun({ outcome: 'wrong_person' }),
      toFailed('someone else answered'),
    ],
    [
      'fails on a carrier failure',
      buildRun({ outcome: 'call_failed' }),
      toFailed('the call failed'),
    ],
    [
      'fails on a policy refusal',
      buildRun({ outcome: 'not_allowed', detail: 'do_not_call' }),
      toFailed('the number is on your do-not-call list'),
    ],
    [
      'stops on a cancellation',
      buildRun({ outcome: 'canceled' }),
      toStopped('the call was canceled'),
    ],
    [
      'stops on a timeout',
      buildRun({ outcome: 'timed_out' }),
      toStopped('the call could not be placed before its deadline'),
    ],
    [
      'stops on an unknown outcome',
      buildRun({ outcome: 'unknown' }),
      toStopped('it is not known whether the call was placed'),
    ],
    [
      'stops on a missing outcome',
      buildRun({ outcome: null }),
      toStopped('it is not known whether the call was placed'),
    ],
  ])('%s', (_title, run, expected) => {
    expect(getState('book', { runs: [run], approvals: [buildApproval()] })).toEqual(expected);
  });
});

describe('an inquiry step with a Run', () => {
  const partialState = toStopped('the line dropped, so part of the call is missing');
  it.each<[string, RunSnapshot, StepState]>([
    ['is done without its optional fields', buildInquiryRun(PRICE), toDone(buildInquiryRun(PRICE))],
    [
      'fails without a required field',
      buildInquiryRun({}),
      toFailed('no total price was given. They are busy.'),
    ],
    [
      'fails on an urgent call',
      buildInquiryRun(PRICE, { detail: 'urgent' }),
      toFailed('no answer was given. They are busy.'),
    ],
    [
      'ignores an answer from the wrong person',
      buildInquiryRun(PRICE, { outcome: 'wrong_person' }),
      toFailed('someone else answered'),
    ],
    ['stops on a transcript gap', buildInquiryRun(PRICE, { transcriptHasGap: true }), partialState],
    [
      'stops on a transcript that was not finalised',
      buildInquiryRun(PRICE, { transcriptFinalized: false }),
      partialState,
    ],
    [
      'stops without a receipt',
      buildInquiryRun({}, { receipt: null }),
      toStopped('the call could not be read'),
    ],
  ])('%s', (_title, run, expected) => {
    expect(getState('ask', { steps: [buildInquireStep()], runs: [run] })).toEqual(expected);
  });
});

describe('a step whose rehearsal did not pass', () => {
  it.each<[Partial<SpecSnapshot>, string]>([
    [{ conclusion: null }, 'its rehearsal was uncertain'],
    [{ conclusion: 'uncertain' }, 'its rehearsal was uncertain'],
    [{ conclusion: 'not_ok' }, 'its rehearsal was not ok'],
    [
      { conclusion: 'not_ok', stoppedBy: 'attempts_spent' },
      'its rehearsal was not ok, and 3 attempts are used up',
    ],
    [
      { conclusion: 'not_ok', stoppedBy: 'declined' },
      'it asks for a call that Ringfence does not make',
    ],
  ])('stops despite an approval: %j', (overrides, reason) => {
    const specs = { booking: buildSpecSnapshot(overrides) };
    expect(getState('book', { specs, approvals: [buildApproval()] })).toEqual(toStopped(reason));
  });
});

describe('a step before its first dial', () => {
  const pending = buildApproval({ status: 'pending' });
  const buildDelayedApproval = (minutes: number) =>
    buildApproval({ grant: buildGrant({ not_before: addMinutes(minutes).toISOString() }) });
  const expiredState = toStopped('the approval expired');
  it.each<[string, ApprovalSnapshot[], StepState]>([
    ['needs approval if there is none', [], NEEDS_APPROVAL],
    [
      'needs approval if only another step is approved',
      [buildApproval({ grant: buildGrant({ calls: [buildGrantedCall({ step_id: 'other' })] }) })],
      NEEDS_APPROVAL,
    ],
    ['awaits a pending approval', [pending], { status: 'awaiting_approval', approval: pending }],
    ['is due at once when approved', [buildApproval()], toDue(NOW, 1)],
    [
      'is due at not_before',
      [buildDelayedApproval(30)],
      toDue(addMinutes(30), 1, buildDelayedApproval(30)),
    ],
    [
      'uses the newest approval',
      [buildApproval({ status: 'void' }), buildApproval()],
      toDue(NOW, 1),
    ],
    [
      'stops when rejected',
      [buildApproval({ status: 'rejected' })],
      toStopped('you rejected the call'),
    ],
    [
      'stops when revoked',
      [buildApproval({ status: 'revoked' })],
      toStopped('you revoked the approval'),
    ],
    [
      'stops when void',
      [buildApproval({ status: 'void' })],
      toStopped('the approval was withdrawn'),
    ],
    [
      'stops when a pending approval expires',
      [buildApproval({ status: 'pending', expiresAt: NOW })],
      expiredState,
    ],
    [
      'stops at the deadline, though not_before preceded it',
      [{ ...buildDelayedApproval(-30), expiresAt: NOW }],
      expiredState,
    ],
    ['stops if not_before is at the deadline', [buildDelayedApproval(60)], expiredState],
  ])('%s', (_title, approvals, expected) => {
    expect(getState('book', { approvals })).toEqual(expected);
  });
});

describe('a step after an unanswered dial', () => {
  const buildAttempts = (count: number) =>
    Array.from({ length: count }, (_, index) => buildUnansweredRun({ attempt: index + 1 }));
  it.each<[string, RunSnapshot[], Partial<ApprovalSnapshot>, StepState]>([
    ['is due after the redial delay', buildAttempts(1), {}, toDue(addMinutes(20), 2)],
    ['is due for the last approved dial', buildAttempts(2), {}, toDue(addMinutes(20), 3)],
    ['fails after max_dials', buildAttempts(3), {}, toFailed('nobody answered, after 3 dials')],
    [
      'fails after its only approved dial',
      [buildUnansweredRun({ detail: 'busy' })],
      { grant: buildGrant({ calls: [buildGrantedCall({ max_dials: 1 })] }) },
      toFailed('the line was busy'),
    ],
    [
      'stops if the redial would be at the deadline',
      buildAttempts(1),
      { expiresAt: addMinutes(20) },
      toStopped('nobody answered before the deadline'),
    ],
    [
      'stops when revoked',
      buildAttempts(1),
      { status: 'revoked' },
      toStopped('you revoked the approval'),
    ],
    [
      'stops when the Run was canceled',
      [buildUnansweredRun({ cancelRequested: true })],
      {},
      toStopped('the call was canceled'),
    ],
    [
      'is due if the next dial exactly reaches max_spend_usd',
      [buildUnansweredRun({ costUsd: 1.5 })],
      {},
      toDue(addMinutes(20), 2),
    ],
    [
      'stops if the next dial could exceed max_spend_usd',
      [buildUnansweredRun({ costUsd: 1 }), buildRun({ stepId: 'other', costUsd: 0.51 })],
      {},
      toStopped('the approved spend is used up'),
    ],
    [
      "ignores another approval's spend",
      [buildUnansweredRun(), buildRun({ stepId: 'other', approvalId: 'approval_2', costUsd: 9 })],
      {},
      toDue(addMinutes(20), 2),
    ],
  ])('%s', (_title, runs, overrides, expected) => {
    expect(getState('book', { runs, approvals: [buildApproval(overrides)] })).toEqual(expected);
  });
});

describe('a fallback step', () => {
  // The fallback comes first, to show that the order of steps has no effect.
  const steps = [FALLBACK_STEP, buildBookStep()];
  it.each<[string, PlanOverrides, StepState]>([
    ['waits while the primary needs approval', {}, WAITING],
    [
      'waits while the primary awaits approval',
      { approvals: [buildApproval({ status: 'pending' })] },
      WAITING,
    ],
    ['waits while the primary is calling', { runs: [buildRun({ stage: 'placed' })] }, WAITING],
    [
      'waits while the primary can redial',
      { runs: [buildUnansweredRun()], approvals: [buildApproval()] },
      WAITING,
    ],
    ['proceeds after a clear refusal', { runs: [REFUSED] }, NEEDS_APPROVAL],
    ['is not needed after a booking', { runs: [BOOKED] }, NOT_NEEDED],
    ['halts with an unsettled primary', { runs: [UNSETTLED] }, toHalted(UNSETTLED)],
    [
      'stops with a stopped primary',
      { runs: [buildRun({ outcome: 'canceled' })] },
      toStopped('the call was canceled'),
    ],
  ])('%s', (_title, overrides, expected) => {
    expect(getState('fallback', { steps, ...overrides })).toEqual(expected);
  });

  it.each<[string, RunSnapshot[], StepState]>([
    ['waits', [], WAITING],
    ['is not needed', [BOOKED], NOT_NEEDED],
  ])('%s if the fallback before it in the chain does', (_title, runs, expected) => {
    const chain = [...steps, buildBookStep({ id: 'third', fallback_for: 'fallback' })];
    expect(getState('third', { steps: chain, runs })).toEqual(expected);
  });
});

describe('a compare step', () => {
  const luigiRun = buildInquiryRun({ total_price: 40, ready_at: '2027-01-16T09:00' });
  const marioRun = buildMarioRun({ total_price: 60, ready_at: '2027-01-15T14:00' });
  const tiedRun = buildMarioRun(PRICE);
  const parkedRun = buildMarioRun({}, { stage: 'parked' });
  it.each<[string, Partial<CompareStep>, RunSnapshot[], StepState]>([
    ['selects the lowest value', {}, [luigiRun, marioRun], toDone(luigiRun)],
    ['selects the highest value', { prefer: 'highest' }, [luigiRun, marioRun], toDone(marioRun)],
    ['selects the first of equal values', {}, [luigiRun, tiedRun], toDone(luigiRun)],
    [
      'treats a date condition as the whole day',
      { only_if: [{ field: 'ready_at', is: 'at_most', value: '2027-01-15' }] },
      [luigiRun, marioRun],
      toDone(marioRun),
    ],
    ['skips a failed inquiry', {}, [buildInquiryRun({}), marioRun], toDone(marioRun)],
    ['waits for every inquiry', {}, [luigiRun], WAITING],
    ['halts with a parked inquiry', {}, [luigiRun, parkedRun], toHalted(parkedRun)],
    [
      'fails if no result meets only_if',
      { only_if: [{ field: 'total_price', is: 'at_most', value: 39 }] },
      [luigiRun, marioRun],
      toFailed('no answer meets your conditions'),
    ],
    [
      'fails if every inquiry failed',
      {},
      [buildInquiryRun({}), buildMarioRun({})],
      toFailed('there is nothing to compare'),
    ],
  ])('%s', (_title, overrides, runs, expected) => {
    const steps = [...INQUIRY_STEPS, buildCompareStep(overrides)];
    expect(getState('compare', { steps, runs })).toEqual(expected);
  });

  it('compares only verified prices', () => {
    const turns = buildTurns("What is the price? | It's $40. Sorry, I misread, it's $90.");
    const receipt = verifyReceipt(
      buildReceipt({ total_price: 40 }),
      INQUIRY_SPEC.result_fields,
      { turns, startedAt: NOW, timezone: 'UTC', language: 'en' },
      null,
    );
    const steps = [...INQUIRY_STEPS, buildCompareStep()];
    const runs = [{ ...luigiRun, receipt }, marioRun];
    expect(getState(luigiRun.stepId!, { steps, runs })).toEqual(
      toFailed('total price is unverified: they corrected or withdrew it afterwards'),
    );
    expect(getState('compare', { steps, runs })).toEqual(toDone(marioRun));
  });

  it('stops the booking of its winner if it fails', () => {
    const steps = [...INQUIRY_STEPS, buildCompareStep(), BOOK_WINNER_STEP];
    const runs = [buildInquiryRun({}), buildMarioRun({})];
    expect(getState('book', { steps, runs })).toEqual(toStopped('an earlier step did not succeed'));
  });
});

describe('a call target', () => {
  it.each<[string, RunSnapshot[], CallTarget | undefined]>([
    ['is unknown until a dependency is done', [], undefined],
    [
      "includes a dependency's results, prefixed by its step id",
      [buildInquiryRun(PRICE)],
      { phone: LUIGI.phone, terms: { ...TERMS, variables: { ask_total_price: 40 } } },
    ],
  ])('%s', (_title, runs, expected) => {
    const step = buildBookStep({ depends_on: ['ask'] });
    const snapshot = buildPlanSnapshot({ steps: [buildInquireStep(), step], runs });
    expect(resolveCallTarget(step, snapshot, computeStepStates(snapshot))).toEqual(expected);
  });

  const allEvening = { ...EVENING, latest: '23:59' };
  it.each([
    [
      'narrows to a quoted time that is acceptable',
      { ready_at: '2027-01-15T19:30' },
      { ...EVENING, earliest: '19:30', latest: '19:30' },
    ],
    [
      'keeps the range if the quoted time is outside it',
      { ready_at: '2027-01-15T12:00' },
      allEvening,
    ],
    ['keeps the range if only a day was quoted', { ready_at: '2027-01-15T23:59' }, allEvening],
    ['keeps the range if no time was quoted', {}, allEvening],
  ])('is the winner of a comparison, and %s', (_title, quotedTime, expectedRange) => {
    const variables = { total_price: 30, ...quotedTime };
    const step = { ...BOOK_WINNER_STEP, depends_on: ['compare'] };
    const snapshot = buildPlanSnapshot({
      steps: [...INQUIRY_STEPS, buildCompareStep(), step],
      runs: [buildInquiryRun(PRICE), buildMarioRun(variables)],
    });
    snapshot.specs.booking.spec.agreement.acceptable = [allEvening];
    expect(resolveCallTarget(step, snapshot, computeStepStates(snapshot))).toEqual({
      phone: MARIO.phone,
      terms: { callee_name: 'Mario', acceptable: [expectedRange], variables },
    });
  });
});

describe("a step and an earlier Plan's Run", () => {
  const moveToEarlierPlan = (run: RunSnapshot): RunSnapshot => ({ ...run, planId: 'plan_0' });
  const buildEarlierBooking = (time: string, minutes: number) =>
    moveToEarlierPlan(
      buildBookedRun({
        booking: { slot: buildSlot(time), via: 'text', createdAt: addMinutes(minutes) },
      }),
    );
  // The current Plan was created at minute -60.
  const knownBooking = buildEarlierBooking('19:00', -90);
  const lateBooking = buildEarlierBooking('19:00', -30);
  const inquiry = moveToEarlierPlan(buildInquiryRun(PRICE));
  const parked = moveToEarlierPlan(PARKED);
  const unsettled = moveToEarlierPlan(UNSETTLED);
  const keepingStep = buildBookStep({ done_by_run: 'run_1' });
  it.each<[string, PlanOverrides['steps'], RunSnapshot, StepState]>([
    ['reuses the booking in done_by_run', [keepingStep], knownBooking, toDone(knownBooking)],
    [
      'reuses the inquiry in done_by_run',
      [buildInquireStep({ done_by_run: 'run_1' })],
      inquiry,
      toDone(inquiry),
    ],
    ['does not reuse a refusal', [keepingStep], moveToEarlierPlan(REFUSED), NEEDS_APPROVAL],
    [
      'does not reuse a booking that the Plan knew of and did not keep',
      [buildBookStep()],
      knownBooking,
      NEEDS_APPROVAL,
    ],
    [
      'reuses a matching booking verified after planning',
      [buildBookStep()],
      lateBooking,
      toDone(lateBooking),
    ],
    [
      'stops on a different booking verified after planning',
      [buildBookStep({ callee: MARIO })],
      lateBooking,
      toStopped('an earlier call turned out to have booked, so say whether to move that booking'),
    ],
    [
      'stops if the kept booking has an unacceptable time',
      [keepingStep],
      buildEarlierBooking('17:00', -90),
      toStopped('an earlier call booked another time, so say whether to move that booking'),
    ],
    [
      'fails if its fallback keeps a booking',
      [buildBookStep({ callee: MARIO }), { ...keepingStep, id: 'fallback', fallback_for: 'book' }],
      knownBooking,
      toFailed('Luigi is booked instead'),
    ],
    [
      'ignores a kept booking for another need',
      [buildBookStep({ callee: MARIO }), { ...keepingStep, id: 'lunch', need: 'lunch' }],
      knownBooking,
      NEEDS_APPROVAL,
    ],
    [
      'halts a booking on an unsettled Run to any number',
      [buildBookStep({ callee: MARIO })],
      unsettled,
      toHalted(unsettled),
    ],
    [
      'does not halt an inquiry on an unsettled Run',
      [buildInquireStep()],
      unsettled,
      NEEDS_APPROVAL,
    ],
    [
      'halts an inquiry on a parked Run to its number',
      [buildInquireStep()],
      parked,
      toHalted(parked),
    ],
    [
      'does not halt an inquiry on a parked Run to another number',
      [buildInquireStep({ callee: MARIO })],
      parked,
      NEEDS_APPROVAL,
    ],
    [
      'waits for a call that is still live',
      [buildBookStep()],
      moveToEarlierPlan(buildRun({ stage: 'placed' })),
      CALLING,
    ],
  ])('%s', (_title, steps, run, expected) => {
    expect(getState(steps[0].id, { steps, runs: [run] })).toEqual(expected);
  });
});
