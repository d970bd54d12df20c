import { randomUUID } from 'node:crypto';
import { expect, it } from 'vitest';
import { revokeApproval } from '../../../api/contract/approvals.js';
import { cancelRun, settleRun } from '../../../api/contract/runs.js';
import { claimDial } from '../../../services/runs/claim-dial.js';
import { buildTableObjective, waitUntil } from '../owner.js';
import { overrideSettings, useSandbox, useSingleScenarioRehearsal } from '../sandbox.js';

/** The tests of the at-most-once dial guarantee, which must hold on both databases. */
export function defineAtMostOnceTests({ isEmbedded }: { isEmbedded: boolean }) {
  const { sandbox, owner, createCallee, getDials } = useSandbox({
    isEmbedded,
    timing: { pollIntervalMs: 300, reconcileTimeoutMs: 60_000 },
  });
  useSingleScenarioRehearsal(sandbox);

  it.each(['accept_then_reset', 'accept_then_500'] as const)(
    'reconciles the call without redialling after %s',
    async (type) => {
      const phone = createCallee();
      sandbox.carrier.injectFault({ type, phone });
      expect((await owner.runGoalToCompletion(buildTableObjective(phone))).report?.status).toBe(
        'complete',
      );
      expect(getDials(phone)).toHaveLength(1);
    },
  );

  it('retries after a 429, which placed no call', async () => {
    const phone = createCallee();
    sandbox.carrier.injectFault({ type: 'rate_limit', phone, times: 2 });
    expect((await owner.runGoalToCompletion(buildTableObjective(phone))).runs).toMatchObject([
      { status: 'completed' },
    ]);
    expect(getDials(phone)).toHaveLength(1);
  });

  it('parks a Run whose dial outcome is unknown, and dials nothing until it is settled', async () => {
    overrideSettings(sandbox.deps.timing, { reconcileTimeoutMs: 1500 });
    const phone = createCallee();
    sandbox.carrier.injectFault({ type: 'server_error', phone });
    let goal = await owner.runGoalToCompletion(
      `${buildTableObjective(phone)}. If nobody answers, ring again.`,
    );
    expect(goal).toMatchObject({
      runs: [{ status: 'parked' }],
      report: { next_decision: expect.stringContaining('ringfence settle') },
    });

    goal = await owner.sendMessage(goal, 'try 8 pm');
    expect(goal).toMatchObject({
      waiting_for: null,
      report: { next_decision: expect.stringContaining('ringfence settle') },
    });
    await owner.api(settleRun, { params: goal.runs[0]!, body: { booked: null } });
    goal = await owner.waitUntilIdle(goal);
    expect(getDials(phone)).toEqual([]);
    expect((await owner.approveGoal(goal)).report?.status).toBe('complete');
    expect(getDials(phone)).toHaveLength(1);
  });

  it('does not redial when the call was only matched in the call list', async () => {
    overrideSettings(sandbox.deps.timing, { reconcileTimeoutMs: 1500 });
    const phone = createCallee('0102');
    sandbox.carrier.injectFault({ type: 'accept_then_reset', phone });
    sandbox.carrier.injectFault({ type: 'lose_webhook', phone, times: 'always' });
    const goal = await owner.runGoalToCompletion(
      `${buildTableObjective(phone)}. If nobody answers, ring again.`,
    );
    expect(goal.runs).toMatchObject([{ status: 'parked' }]);
    expect(getDials(phone)).toHaveLength(1);
  });

  it('dials and books once when its workflow is reset to any earlier point', async () => {
    const phone = createCallee();
    const goal = await owner.runGoalToCompletion(buildTableObjective(phone));
    const workflowId = `run/${goal.runs[0]!.id}`;
    const original = sandbox.temporal.workflow.getHandle(workflowId);
    await original.result();
    const { runId } = await original.describe();
    const { events } = await original.fetchHistory();
    const resetPoints = events!.filter((event) => event.workflowTaskCompletedEventAttributes);
    expect(resetPoints.length).toBeGreaterThan(2);

    for (const { eventId } of resetPoints) {
      const reset = await sandbox.temporal.workflowService.resetWorkflowExecution({
        namespace: 'default',
        workflowExecution: { workflowId, runId },
        workflowTaskFinishEventId: eventId,
        requestId: randomUUID(),
      });
      await sandbox.temporal.workflow.getHandle(workflowId, reset.runId).result();
    }
    expect(getDials(phone)).toHaveLength(1);
    expect((await owner.getState(goal)).runs).toEqual(goal.runs);
  });

  it('lets one of many simultaneous claims win', async () => {
    const phone = createCallee();
    const { store } = sandbox.deps;
    const goal = await owner.runGoalToApproval(buildTableObjective(phone));
    sandbox.carrier.injectFault({ type: 'keep_ringing', phone });
    await owner.submitDecision(goal);
    const { id } = await waitUntil(
      async () =>
        (await store.runs.listInteractive(goal.id))[0] ?? Promise.reject(new Error('No Run yet')),
    );
    let winCount = 0;
    while (['queued', 'admitted'].includes((await store.runs.get(id)).stage)) {
      const claims = await Promise.all(
        Array.from({ length: 10 }, () => claimDial(sandbox.deps, id, [])),
      );
      winCount += claims.filter((claim) => claim !== null).length;
    }
    // If this test won the claim, no call exists, and the Run is parked after this timeout.
    overrideSettings(sandbox.deps.timing, { reconcileTimeoutMs: 1500 });
    await owner.api(cancelRun, { params: { id } });
    await owner.waitUntilIdle(goal);
    // The Run's workflow also competes for the claim, and dials only if it wins.
    expect(winCount + getDials(phone).length).toBe(1);
  });

  it('cancels at the carrier a call that is still queued there when the approval is revoked', async () => {
    const phone = createCallee();
    sandbox.carrier.injectFault({ type: 'hold_in_queue', phone });
    const goal = await owner.runGoalToApproval(buildTableObjective(phone));
    const approval = await owner.submitDecision(goal);
    await waitUntil(() => expect(getDials(phone)).toHaveLength(1));
    await owner.api(revokeApproval, { params: approval });
    expect((await owner.waitUntilIdle(goal)).runs).toMatchObject([
      { status: 'canceled', standing: 'not_booked' },
    ]);
    expect(getDials(phone)).toMatchObject([{ status: 'canceled', rang: false }]);
  });
}
