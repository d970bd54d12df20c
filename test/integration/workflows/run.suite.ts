import { describe, expect, it } from 'vitest';
import {
  failWith,
  HOUR_MS,
  returnInOrder,
  ROW_ID,
  startWorkflow,
  type ActivityMocks,
} from './harness.js';

const PLACED = { stage: 'placed', recheckMs: HOUR_MS } as const;
const ANSWERED = { stage: 'ended', recheckMs: null, wasAnswered: true } as const;
const UNANSWERED = { ...ANSWERED, wasAnswered: false } as const;

// A new step of the Run workflow goes into these lists, and into `startRun` if it returns a value.
const AFTER_ANSWERED_CALL = ['createReceipt', 'verifyBooking', 'auditDrift', 'finishRun'];
const AFTER_UNANSWERED_CALL = ['verifyBooking', 'finishRun'];

/** By default the call is placed, and has been answered and ended by the first check. */
async function startRun(overrides: ActivityMocks = {}) {
  const run = await startWorkflow('run', {
    dialRun: () => PLACED,
    checkCall: () => ANSWERED,
    finishRun: () => ({ needsTextConfirmation: false }),
    ...overrides,
  });
  await run.waitUntilIdle();
  return run;
}

describe('run workflow', () => {
  it('dials once, checks the call after each signal, and processes the transcript', async () => {
    const run = await startRun({ checkCall: returnInOrder(PLACED, ANSWERED) });
    expect(await run.takeCalls()).toEqual(['dialRun']);
    expect(await run.listTimers()).toEqual([
      { summary: 'Wait for the call to end', timeoutMs: HOUR_MS },
    ]);
    expect(await run.sendSignal('callChanged')).toEqual(['checkCall']);
    expect(await run.sendSignal('callChanged')).toEqual(['checkCall', ...AFTER_ANSWERED_CALL]);
    expect(await run.getStatus()).toBe('COMPLETED');
  });

  it('polls a dial whose outcome is unknown, and never repeats it', async () => {
    const run = await startRun({ dialRun: () => ({ stage: 'dialing', recheckMs: 5 }) });
    await run.handle.result();
    expect(await run.takeCalls()).toEqual(['dialRun', 'checkCall', ...AFTER_ANSWERED_CALL]);
  });

  it('keeps a signal that arrives during an activity', async () => {
    const run = await startRun({
      checkCall: async () => {
        if (run.listArguments('checkCall').length > 1) return ANSWERED;
        await run.handle.signal('callChanged', ROW_ID);
        return PLACED;
      },
    });
    expect(await run.sendSignal('callChanged')).toEqual([
      'checkCall',
      'checkCall',
      ...AFTER_ANSWERED_CALL,
    ]);
  });

  it('dials a deferred Run when it is admitted again', async () => {
    const run = await startRun({
      dialRun: returnInOrder({ stage: 'queued', recheckMs: null }, PLACED),
    });
    expect(await run.listTimers()).toEqual([]);
    expect(await run.sendSignal('admitted')).toEqual(['dialRun']);
    expect(await run.sendSignal('admitted')).toEqual(['checkCall', ...AFTER_ANSWERED_CALL]);
  });

  it('does not read the transcript of an unanswered call', async () => {
    const run = await startRun({ checkCall: () => UNANSWERED });
    expect(await run.sendSignal('callChanged')).toEqual(['checkCall', ...AFTER_UNANSWERED_CALL]);
    expect(await run.getStatus()).toBe('COMPLETED');
  });

  it('waits without a timer or a redial while the Run is parked', async () => {
    const parked = { stage: 'parked', recheckMs: null } as const;
    const run = await startRun({
      dialRun: () => parked,
      checkCall: returnInOrder(parked, UNANSWERED),
    });
    expect(await run.sendSignal('admitted')).toEqual(['checkCall']);
    expect(await run.listTimers()).toEqual([]);
    expect(await run.sendSignal('callChanged')).toEqual(['checkCall', ...AFTER_UNANSWERED_CALL]);
  });

  it('finishes the Run even if the receipt fails', async () => {
    const run = await startRun({ createReceipt: failWith('model_unavailable') });
    expect(await run.sendSignal('callChanged')).toEqual(['checkCall', ...AFTER_ANSWERED_CALL]);
    expect(await run.getStatus()).toBe('COMPLETED');
    expect(await run.getMaxAttempts('createReceipt')).toBe(12);
  });

  it('sends one text question, and settles the booking after the reply', async () => {
    const run = await startRun({
      finishRun: () => ({ needsTextConfirmation: true }),
      checkTextQuestion: returnInOrder(HOUR_MS, null),
    });
    expect(await run.sendSignal('callChanged')).toEqual([
      'checkCall',
      ...AFTER_ANSWERED_CALL,
      'sendTextQuestion',
      'checkTextQuestion',
    ]);
    expect(await run.listTimers()).toContainEqual({
      summary: 'Wait for a reply by text',
      timeoutMs: HOUR_MS,
    });
    expect(await run.sendSignal('textAnswered')).toEqual([
      'checkTextQuestion',
      'settleBookingByText',
    ]);
    expect(await run.getStatus()).toBe('COMPLETED');
  });
});
