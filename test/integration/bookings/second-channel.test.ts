import { afterAll, beforeAll, describe, expect, it, onTestFinished, vi } from 'vitest';
import { editRunSpec } from '../../../api/contract/run-specs.js';
import { settleRun } from '../../../api/contract/runs.js';
import { TranscriptRecorder } from '../../../services/runs/transcript-recorder.js';
import { useSecondChannelFixtures } from '../../support/fixtures/second-channel.js';
import { startLoopbackServer } from '../../support/loopback.js';
import { BOOKING_DATE, buildCleaningObjective, buildTableObjective } from '../../support/owner.js';

const {
  sandbox,
  owner,
  createCallee,
  getDials,
  getTextsTo,
  createCorrectingCallee,
  runGoalUntilTexted,
} = useSecondChannelFixtures();

describe('after a BLOCK', () => {
  it('books the corrected time on a YES by text', async () => {
    const phone = createCallee('0105');
    const goal = await owner.runGoalToCompletion(buildCleaningObjective(phone));
    expect(goal.runs).toMatchObject([
      {
        verification: {
          decision: 'BLOCK',
          // The agent may or may not start a second read-back before they hang up.
          reason_code: expect.stringMatching(/^(self_correction|no_explicit_confirmation)$/),
          ghost_booking_prevented: true,
        },
        booking: { appointment_date: BOOKING_DATE, appointment_time: '15:30', via: 'text' },
      },
    ]);
    expect(goal.report?.status).toBe('complete');
    expect(getTextsTo(phone)).toMatchObject([{ body: expect.stringContaining('3:30 PM') }]);
    expect(getDials(phone)).toHaveLength(1);
  });

  it('sends no text when the end of the transcript is missing, since it may hold a correction', async () => {
    const { transcripts } = sandbox.deps.store;
    // Simulates a crash just before the callee's last turn is stored.
    vi.spyOn(TranscriptRecorder.prototype, 'recordTurn').mockReturnValue();
    vi.spyOn(TranscriptRecorder.prototype, 'finalize').mockImplementation(function (turns) {
      const correctionIndex = turns.findIndex(({ text }) => text.includes('make it'));
      return transcripts.upsertTurns(this.lease, [...turns.slice(0, correctionIndex).entries()]);
    });
    onTestFinished(() => void vi.restoreAllMocks());

    const phone = createCallee('0105');
    const { runs } = await owner.runGoalToCompletion(buildCleaningObjective(phone));
    expect(getDials(phone)).toMatchObject([{ booked: { time: '15:30' } }]);
    expect(runs).toMatchObject([{ standing: 'unsettled', booking: null }]);
    expect(getTextsTo(phone)).toEqual([]);
  });

  it.each([
    ['NO', 'no'],
    ['yes but make it 4', 'unclear'],
    ['STOP', 'stopped'],
  ])('leaves the booking unsettled on the reply "%s"', async (reply, status) => {
    const phone = createCorrectingCallee();
    const goal = await runGoalUntilTexted(phone);
    await sandbox.carrier.simulateInboundSms(phone, reply);
    expect((await owner.waitUntilIdle(goal)).runs).toMatchObject([
      { standing: 'unsettled', booking: null, text_question: { status, reply } },
    ]);
    expect(await sandbox.deps.store.suppressions.has('owner', phone)).toBe(reply === 'STOP');
  });

  it.each([
    ['a time that the owner did not allow', (phone: string) => buildCleaningObjective(phone, '')],
    [
      'an owner who wants no texts',
      (phone: string) => `${buildCleaningObjective(phone)}. Don't text them.`,
    ],
  ])('sends no text for %s, and lets the owner decide', async (_, objective) => {
    const phone = createCallee('0105');
    const goal = await owner.runGoalToCompletion(objective(phone));
    expect(goal.report).toMatchObject({
      status: 'blocked',
      result: expect.stringContaining('3:30 PM'),
    });
    expect(getTextsTo(phone)).toEqual([]);

    await owner.api(settleRun, {
      params: goal.runs[0]!,
      body: { booked: { date: BOOKING_DATE, time: '15:30' } },
    });
    expect(await owner.waitUntilIdle(goal)).toMatchObject({
      report: { status: 'complete' },
      runs: [{ booking: { via: 'owner' } }],
    });
  });
});

describe("the owner's hold", () => {
  const holdResponses: (string | number)[] = [];
  const requestedUrls: string[] = [];
  let holdServer: Awaited<ReturnType<typeof startLoopbackServer>>;
  beforeAll(async () => {
    holdServer = await startLoopbackServer((request, response) => {
      requestedUrls.push(request.url ?? '');
      const status = holdResponses.shift();
      response
        .writeHead(typeof status === 'number' ? status : 200, {
          'content-type': 'application/json',
        })
        .end(JSON.stringify({ status }));
    });
  });
  afterAll(() => holdServer.close());

  async function runWithHold(objective: string, ...statuses: (string | number)[]) {
    holdResponses.splice(0, Infinity, ...statuses);
    const goal = await owner.runGoalToApproval(objective);
    await owner.api(editRunSpec, {
      params: goal,
      body: { based_on: 1, changes: { hold_url: `${holdServer.url}/hold` } },
    });
    return (await owner.approveGoal(await owner.waitUntilIdle(goal))).runs[0]!;
  }

  it.each([
    ['held', 'allow_clean'],
    ['lost', 'slot_lost'],
    ['expired', 'hold_expired'],
  ])('is checked just before the booking is stored (%s)', async (status, reason_code) => {
    const run = await runWithHold(buildTableObjective(createCallee()), status);
    expect(run.verification?.reason_code).toBe(reason_code);
    expect(!!run.booking).toBe(status === 'held');
    expect(requestedUrls.at(-1)).toContain(`appointment_date=${BOOKING_DATE}`);
  });

  it('books nothing while it cannot be checked', async () => {
    const phone = createCallee();
    const run = await runWithHold(`${buildTableObjective(phone)}. Don't text them.`, 500);
    expect(run).toMatchObject({
      booking: null,
      verification: {
        checks: expect.arrayContaining([expect.objectContaining({ id: 'E6', outcome: 'fail' })]),
      },
    });
  });

  it('is checked again, for the corrected time, after a YES', async () => {
    const run = await runWithHold(buildCleaningObjective(createCallee('0105')), 'held', 'lost');
    expect(run).toMatchObject({
      booking: null,
      standing: 'unsettled',
      text_question: { status: 'yes' },
    });
    expect(decodeURIComponent(requestedUrls.at(-1)!)).toContain('appointment_time=15:30');
  });
});
