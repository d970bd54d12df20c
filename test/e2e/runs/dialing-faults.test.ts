import { describe, expect, it } from 'vitest';
import { cancelRun } from '../../../api/contract/runs.js';
import { suppressPhone } from '../../../services/accounts/suppressions.js';
import { parkRun } from '../../../services/runs/finish-run.js';
import { buildTableObjective, waitUntil } from '../../support/owner.js';
import { useSandbox, useSingleScenarioRehearsal } from '../../support/sandbox.js';
import { defineAtMostOnceTests } from '../../support/suites/at-most-once.js';

describe('at most one dial, on the embedded database', () =>
  defineAtMostOnceTests({ isEmbedded: true }));

describe.each([false, true])('carrier faults (embedded database: %s)', (isEmbedded) => {
  const { sandbox, owner, createCallee, getDials } = useSandbox({
    isEmbedded,
    timing: { pollIntervalMs: 300, reconcileTimeoutMs: 60_000 },
  });
  useSingleScenarioRehearsal(sandbox);

  it('hangs up on a call that is answered after its number was suppressed', async () => {
    const phone = createCallee();
    sandbox.carrier.injectFault({ type: 'keep_ringing', phone });
    const goal = await owner.runGoalToApproval(buildTableObjective(phone));
    await owner.submitDecision(goal);
    await waitUntil(() => expect(getDials(phone)[0]?.status).toBe('ringing'));
    await suppressPhone(sandbox.deps, 'owner', phone, 'test');
    sandbox.carrier.clearFaults();
    expect((await owner.waitUntilIdle(goal)).runs).toMatchObject([
      { status: 'canceled', booking: null },
    ]);
    expect(getDials(phone)[0]?.speech.filter(({ speaker }) => speaker === 'agent')).toEqual([]);
  });

  it('resumes a parked Run once the carrier reports that its call has ended', async () => {
    const phone = createCallee('0102');
    const { store } = sandbox.deps;
    sandbox.carrier.injectFault({ type: 'keep_ringing', phone });
    const goal = await owner.runGoalToApproval(buildTableObjective(phone));
    await owner.submitDecision(goal);
    await waitUntil(async () =>
      expect((await store.runs.listInteractive(goal.id))[0]?.stage).toBe('placed'),
    );
    await parkRun(sandbox.deps, (await store.runs.listInteractive(goal.id))[0]!);
    sandbox.carrier.clearFaults();
    const { messages } = await owner.waitForState(
      goal,
      ({ runs }) => runs[0]?.outcome === 'no_answer',
    );
    expect(messages.filter(({ kind }) => kind === 'alert')).toHaveLength(1);
  });

  it.each(['lose_webhook', 'repeat_webhook', 'reorder_webhook'] as const)(
    'ends and reports despite %s',
    async (type) => {
      const phone = createCallee();
      sandbox.carrier.injectFault({ type, phone, times: 'always' });
      const goal = await owner.runGoalToCompletion(buildTableObjective(phone));
      expect(goal.report?.status).toBe('complete');
      expect(goal.messages.filter(({ kind }) => kind === 'report')).toHaveLength(1);
    },
  );

  it('hangs up a live call when the owner cancels the Run', async () => {
    const phone = createCallee();
    // A silent callee would not do: the agent hangs up on its own after a few seconds.
    const greeting = [{ type: 'say', text: 'Hello, '.repeat(200), durationMs: 200_000 } as const];
    sandbox.carrier.setCallee(phone, {
      answerCall: () => ({ greeting, respondToSpeech: () => [] }),
    });
    const goal = await owner.runGoalToApproval(buildTableObjective(phone));
    await owner.submitDecision(goal);
    await waitUntil(() => expect(getDials(phone)[0]?.status).toBe('in-progress'));
    await owner.api(cancelRun, { params: (await owner.getState(goal)).runs[0]! });
    expect((await owner.waitUntilIdle(goal)).runs).toMatchObject([{ status: 'canceled' }]);
    expect(getDials(phone)).toMatchObject([{ status: 'completed' }]);
  });

  it("reports the carrier's error code when it rejects a call", async () => {
    const phone = createCallee();
    sandbox.carrier.injectFault({ type: 'reject', code: 21215, phone });
    expect((await owner.runGoalToCompletion(buildTableObjective(phone))).report?.result).toContain(
      '21215',
    );
  });
});
