import { describe, expect, it } from 'vitest';
import { selectNextAction, type PlanAction } from '../../../../domain/plans/next-action.js';
import {
  addMinutes,
  buildApproval,
  buildBookedRun,
  buildBookStep,
  buildGrant,
  buildGrantedCall,
  buildInquireStep,
  buildPlanSnapshot,
  buildRun,
  buildUnansweredRun,
  FALLBACK_STEP,
  MARIO,
  MINUTE_MS,
  NOW,
  type PlanOverrides,
} from '../builders.js';

const PARALLEL_STEPS = [buildBookStep(), buildInquireStep({ callee: MARIO })];
const APPROVED = buildApproval();
const INQUIRY_GRANT = buildGrant({ calls: [buildGrantedCall({ step_id: 'ask' })] });
const buildPendingInquiry = (minutes: number) =>
  buildApproval({
    id: 'approval_2',
    status: 'pending',
    grant: INQUIRY_GRANT,
    expiresAt: addMinutes(minutes),
  });

describe("a Plan's next action", () => {
  it.each<[string, PlanOverrides, PlanAction]>([
    [
      'verifies only the finished Runs that are not reported',
      {
        runs: [
          buildUnansweredRun({ id: 'reported' }),
          buildUnansweredRun({ id: 'first', resultReported: false }),
          buildRun({ id: 'second', resultReported: false }),
          buildRun({ id: 'live', stage: 'placed', resultReported: false }),
        ],
      },
      { type: 'verify', runIds: ['first', 'second'] },
    ],
    [
      'verifies before it dials',
      {
        steps: PARALLEL_STEPS,
        approvals: [APPROVED],
        runs: [buildRun({ stepId: 'ask', resultReported: false })],
      },
      { type: 'verify', runIds: ['run_1'] },
    ],
    ['requests approval for an unapproved step', {}, { type: 'ask_approval' }],
    ['dials an approved step', { approvals: [APPROVED] }, { type: 'dial' }],
    [
      'dials before it requests another approval',
      { steps: PARALLEL_STEPS, approvals: [APPROVED] },
      { type: 'dial' },
    ],
    [
      'redials exactly when the delay ends',
      { approvals: [APPROVED], runs: [buildUnansweredRun({ endedAt: addMinutes(-20) })] },
      { type: 'dial' },
    ],
    [
      'waits for the rest of the redial delay',
      { approvals: [APPROVED], runs: [buildUnansweredRun({ endedAt: addMinutes(-5) })] },
      { type: 'wait', on: 'redial', ms: 15 * MINUTE_MS },
    ],
    [
      'waits for a pending approval until it expires',
      { approvals: [buildApproval({ status: 'pending' })] },
      { type: 'wait', on: 'approval', ms: 60 * MINUTE_MS },
    ],
    [
      'requests no second approval while one is pending',
      { steps: PARALLEL_STEPS, approvals: [buildPendingInquiry(30)] },
      { type: 'wait', on: 'approval', ms: 30 * MINUTE_MS },
    ],
    [
      'times out at a redial that precedes the expiry',
      {
        steps: PARALLEL_STEPS,
        approvals: [APPROVED, buildPendingInquiry(30)],
        runs: [buildUnansweredRun()],
      },
      { type: 'wait', on: 'approval', ms: 20 * MINUTE_MS },
    ],
    [
      'times out at an expiry that precedes the redial',
      {
        steps: PARALLEL_STEPS,
        approvals: [APPROVED, buildPendingInquiry(10)],
        runs: [buildUnansweredRun()],
      },
      { type: 'wait', on: 'approval', ms: 10 * MINUTE_MS },
    ],
    [
      'waits for a live call without a timeout',
      { runs: [buildRun({ stage: 'placed' })] },
      { type: 'wait', on: 'call', ms: null },
    ],
    [
      "waits for a live call until another step's redial",
      {
        steps: PARALLEL_STEPS,
        approvals: [APPROVED],
        runs: [buildUnansweredRun(), buildRun({ stepId: 'ask', stage: 'placed' })],
      },
      { type: 'wait', on: 'call', ms: 20 * MINUTE_MS },
    ],
    [
      'waits for the reply to a confirmation SMS',
      { runs: [buildRun({ bookingStatus: 'texting' })] },
      { type: 'wait', on: 'call', ms: null },
    ],
    [
      'reports a booking, and skips the fallback',
      { steps: [buildBookStep(), FALLBACK_STEP], runs: [buildBookedRun()] },
      { type: 'report' },
    ],
    [
      'reports an unsettled booking',
      { runs: [buildRun({ bookingStatus: 'unsettled' })] },
      { type: 'report' },
    ],
    [
      'reports a parked Run, and does not redial',
      { approvals: [APPROVED], runs: [buildRun({ stage: 'parked', outcome: null })] },
      { type: 'report' },
    ],
    [
      'reports a rejected approval',
      { approvals: [buildApproval({ status: 'rejected' })] },
      { type: 'report' },
    ],
    [
      'reports a pending approval that has expired',
      { approvals: [buildApproval({ status: 'pending', expiresAt: NOW })] },
      { type: 'report' },
    ],
  ])('%s', (_title, overrides, expected) => {
    expect(selectNextAction(buildPlanSnapshot(overrides))).toEqual(expected);
  });
});
