import { DateTime } from 'luxon';
import { describe, expect, it } from 'vitest';
import { cancelRun } from '../../../api/contract/runs.js';
import { buildTableObjective, TIME_ZONE } from '../../support/owner.js';
import { overrideSettings, useSandbox, useSingleScenarioRehearsal } from '../../support/sandbox.js';

const { sandbox, owner, createCallee, getDials } = useSandbox({ timing: { pollIntervalMs: 300 } });
useSingleScenarioRehearsal(sandbox);

describe('the calling policy, at the moment of dialling', () => {
  it("defers a call outside the callee's hours, where the owner can cancel it", async () => {
    const opening = DateTime.now().setZone(TIME_ZONE).plus({ hours: 6 }).startOf('hour');
    overrideSettings(sandbox.deps.policy, {
      hours: { from: opening.hour, until: opening.hour + 1 },
    });
    const phone = createCallee();
    const goal = await owner.runGoalToApproval(buildTableObjective(phone));
    await owner.submitDecision(goal);
    const { runs } = await owner.waitForState(
      goal,
      (goalState) => goalState.runs[0]?.detail_code === 'calling_hours',
    );
    expect(runs).toMatchObject([{ status: 'queued' }]);
    expect(DateTime.fromISO(runs[0]!.not_before!, { zone: TIME_ZONE }).toFormat('H:mm')).toBe(
      `${opening.hour}:00`,
    );

    await owner.api(cancelRun, { params: runs[0]! });
    expect((await owner.waitUntilIdle(goal)).runs).toMatchObject([{ status: 'canceled' }]);
    expect(getDials(phone)).toEqual([]);
  });

  it("suppresses a number for all of the owner's Goals, even one that is already rehearsed", async () => {
    const phone = createCallee('0112');
    const pendingGoal = await owner.runGoalToApproval(buildTableObjective(phone, 'at 9 pm'));
    const first = await owner.runGoalToCompletion(buildTableObjective(phone));
    expect(first).toMatchObject({
      waiting_for: null,
      runs: [{ detail_code: 'opted_out', standing: 'not_booked' }],
    });

    expect((await owner.approveGoal(pendingGoal)).runs).toMatchObject([
      { outcome: 'not_allowed', detail_code: 'do_not_call' },
    ]);
    expect((await owner.runGoalToApproval(buildTableObjective(phone))).waiting_for?.text).toContain(
      'do-not-call',
    );
    expect(getDials(phone)).toHaveLength(1);
  });
});

describe('bounded waits', () => {
  it('dials nothing once an approval has expired', async () => {
    overrideSettings(sandbox.deps.timing, { approvalTtlMs: 300 });
    const phone = createCallee();
    const started = await owner.runGoalToApproval(buildTableObjective(phone));
    const goal = await owner.waitForState(started, ({ report }) => report);
    expect(goal).toMatchObject({
      waiting_for: null,
      report: { result: expect.stringContaining('expired') },
    });
    await expect(
      owner.submitDecision({
        ...goal,
        waiting_for: { type: 'approval', text: '', ...goal.approvals[0]! },
      }),
    ).rejects.toMatchObject({ status: 409 });
    expect(getDials(phone)).toEqual([]);
  });

  it('closes a draft that is never confirmed', async () => {
    overrideSettings(sandbox.deps.timing, { draftTtlMs: 300 });
    const goal = await owner.waitForState(
      await owner.startGoal(buildTableObjective(createCallee())),
      ({ status }) => status === 'closed',
    );
    expect(goal.messages.at(-1)?.text).toContain('expired');
  });
});
