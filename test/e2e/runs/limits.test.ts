import { describe, expect, it } from 'vitest';
import { admitRuns } from '../../../services/runs/admit-runs.js';
import { buildTableObjective, waitUntil } from '../../support/owner.js';
import { overrideSettings, useSandbox, useSingleScenarioRehearsal } from '../../support/sandbox.js';

const { sandbox, owner, createCallee, getDials } = useSandbox({ timing: { pollIntervalMs: 300 } });
useSingleScenarioRehearsal(sandbox);

describe('the calling policy, at the moment of dialling', () => {
  it('releases the only live-call slot when a call goes unanswered', async () => {
    overrideSettings(sandbox.deps.policy, { maxLiveCalls: 1 });
    const [unanswered, next] = [createCallee('0102'), createCallee()];
    const [first, second] = await Promise.all([
      owner.runGoalToApproval(buildTableObjective(unanswered)),
      owner.runGoalToApproval(buildTableObjective(next)),
    ]);
    sandbox.carrier.injectFault({ type: 'keep_ringing', phone: unanswered });
    await owner.submitDecision(first);
    await waitUntil(() => expect(getDials(unanswered)).toHaveLength(1));
    await owner.submitDecision(second);
    await owner.waitForState(second, ({ runs }) => runs[0]?.status === 'queued');
    await admitRuns(sandbox.deps);
    expect((await sandbox.deps.store.runs.listInteractive(second.id))[0]?.stage).toBe('queued');

    sandbox.carrier.clearFaults();
    expect((await owner.waitUntilIdle(second)).report?.status).toBe('complete');
  });

  it('caps the dials to one number, whatever an approval allows', async () => {
    overrideSettings(sandbox.deps.policy, { maxDialsPerNumberPerDay: 2 });
    const phone = createCallee('0102');
    const goal = await owner.runGoalToCompletion(
      `${buildTableObjective(phone)}. If nobody answers, ring again every 2 minutes, four times at most.`,
    );
    expect(goal.runs.map(({ outcome }) => outcome)).toEqual([
      'no_answer',
      'no_answer',
      'not_allowed',
    ]);
    expect(getDials(phone)).toHaveLength(2);
  });

  it('neither dials nor plans past the daily spend cap', async () => {
    const phone = createCallee();
    const goal = await owner.runGoalToApproval(buildTableObjective(phone));
    overrideSettings(sandbox.deps.policy, { dailySpendUsd: 0.0001 });
    await owner.submitDecision(goal);
    await owner.waitForState(goal, ({ runs }) => runs[0]?.detail_code === 'daily_spend');
    expect((await owner.startGoal(buildTableObjective(phone))).waiting_for?.text).toContain(
      'RINGFENCE_DAILY_SPEND_USD',
    );
    expect(getDials(phone)).toEqual([]);
  });
});

describe('bounded waits', () => {
  it('continues as new after many signals, and still accepts its approval', async () => {
    const goal = await owner.runGoalToApproval(buildTableObjective(createCallee()));
    const workflow = sandbox.temporal.workflow.getHandle(`goal/${goal.id}`);
    const { runId } = await workflow.describe();
    for (let signalCount = 0; signalCount < 600; signalCount += 20) {
      await Promise.all(
        Array.from({ length: 20 }, () => workflow.signal('ownerWrote', 'msg_none')),
      );
    }
    const done = await owner.approveGoal(goal);
    expect(done).toMatchObject({
      report: { status: 'complete' },
      run_specs: [{ version: 1 }],
      approvals: [{ status: 'approved' }],
    });
    expect((await workflow.describe()).runId).not.toBe(runId);
  });
});
