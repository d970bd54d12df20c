import { describe, expect, it } from 'vitest';
import { APPROVAL_WAIT, buildGoalState, buildRehearsal, startGoal } from './goal-mocks.js';
import { failWith, HOUR_MS, returnInOrder, ROW_ID } from './harness.js';

const PLANNING = ['checkObjective', 'inspectGoal', 'classifyRisk', 'writePlan'];
const AFTER_PLANNING = ['prepareRehearsals', 'selectNextAction'];

describe('goal workflow: journeys', () => {
  it('has one timeline row for each step from the draft to the approval', async () => {
    const state = buildGoalState({
      hasUnreadMessage: true,
      requiredInput: 'confirmation',
      draftExpiresInMs: HOUR_MS,
    });
    const goal = await startGoal(state, {
      prepareRehearsals: () => [buildRehearsal('spec_1', [0, 1])],
      selectNextAction: () => ({ type: 'ask_approval' }),
    });
    await goal.waitUntilIdle();
    state.requiredInput = null;
    await goal.sendSignal('confirmed');

    expect(await goal.listTimelineRows()).toEqual([
      'local checkObjective',
      "activity readOwnerMessages: Read the owner's message",
      "timer: Wait for the owner's confirmation",
      'signal confirmed',
      'local checkObjective',
      'local inspectGoal',
      'local classifyRisk',
      'activity writePlan: Write the plan and its scripts',
      'local prepareRehearsals',
      'activity rehearseScenario: Rehearse scenario 1',
      'activity rehearseScenario: Rehearse scenario 2',
      'local concludeRehearsal',
      'local selectNextAction',
      'local requestApproval',
      'timer: Wait for approval',
    ]);
    expect((await goal.handle.describe()).searchAttributes).toMatchObject({
      RingfenceKind: ['outbound'],
      RingfencePhase: ['approval_required'],
      RingfenceAwaiting: ['approval'],
    });
  });

  it('outbound: dials after the approval, reports after the call, and ends when closed', async () => {
    const state = buildGoalState({ hasPlan: true });
    const goal = await startGoal(state, {
      selectNextAction: returnInOrder(
        APPROVAL_WAIT,
        { type: 'dial' },
        { type: 'verify', runIds: ['run_1'] },
      ),
    });
    expect(await goal.takeCalls()).toEqual(['checkObjective', ...AFTER_PLANNING]);
    expect(await goal.sendSignal('approvalDecided')).toEqual(['selectNextAction', 'queueRuns']);
    expect(await goal.sendSignal('runFinished')).toEqual([
      'selectNextAction',
      'recordRunResults',
      'writeReport',
    ]);
    expect(goal.listArguments('recordRunResults')).toEqual([
      [{ goalId: ROW_ID, revision: 1 }, ['run_1']],
    ]);
    expect(await goal.getStatus()).toBe('RUNNING');

    state.isClosed = true;
    await goal.sendSignal('closed');
    expect(await goal.getStatus()).toBe('COMPLETED');
  });

  it('outbound: does not plan while a call is in progress', async () => {
    const goal = await startGoal(buildGoalState(), {
      inspectGoal: returnInOrder('call_in_progress', 'ready'),
    });
    expect(await goal.takeCalls()).toEqual(['checkObjective', 'inspectGoal']);
    expect(await goal.sendSignal('runFinished')).toEqual([...PLANNING.slice(1), ...AFTER_PLANNING]);
  });

  it('outbound: redials when the timer fires, without a signal', async () => {
    const goal = await startGoal(buildGoalState({ hasPlan: true }), {
      selectNextAction: returnInOrder({ type: 'wait', on: 'redial', ms: 5 }, { type: 'dial' }),
    });
    await expect.poll(() => goal.listArguments('queueRuns')).toHaveLength(1);
    expect(await goal.listTimers()).toEqual([
      { summary: 'Wait until the next dial is due', timeoutMs: 5 },
    ]);
  });

  it('reusable: writes the template once, and offers it again after each signal', async () => {
    const goal = await startGoal(buildGoalState({ kind: 'reusable' }));
    expect(await goal.takeCalls()).toEqual([
      'checkObjective',
      'writeTemplate',
      'prepareRehearsals',
      'offerVersion',
      'processTestCalls',
    ]);
    expect(await goal.sendSignal('published')).toEqual(['offerVersion', 'processTestCalls']);
  });

  it('inbound: debounces uploads, reads every part, and asks to bind the number', async () => {
    const parts = [0, 1].map((part) => ({ materialId: 'mat_1', part }));
    const goal = await startGoal(buildGoalState({ kind: 'inbound' }), {
      getUploadDebounceMs: returnInOrder(HOUR_MS, 0),
      listUnreadParts: returnInOrder(parts, []),
    });
    expect(await goal.takeCalls()).toEqual(['checkObjective', 'getUploadDebounceMs']);
    expect(await goal.sendSignal('revised')).toEqual([
      'getUploadDebounceMs',
      'listUnreadParts',
      'readMaterialPart',
      'readMaterialPart',
      'listUnreadParts',
      'writeHotline',
      'prepareRehearsals',
      'reportHotlineVersion',
      'applyBindingDecision',
    ]);
    expect(await goal.sendSignal('approvalDecided')).toEqual(['applyBindingDecision']);
    expect((await goal.listTimers()).map(({ summary }) => summary)).toEqual([
      'Wait for more files',
      'Wait for approval',
      'Wait for approval',
    ]);
  });
});

describe('goal workflow: interruptions', () => {
  it('reads a message that arrives between steps, and retries the skipped step', async () => {
    const state = buildGoalState();
    const goal = await startGoal(state, { classifyRisk: () => (state.hasUnreadMessage = true) });
    expect(await goal.takeCalls()).toEqual([
      ...PLANNING,
      'readOwnerMessages',
      'writePlan',
      ...AFTER_PLANNING,
    ]);
  });

  it('restarts the journey when a message revises the objective', async () => {
    const state = buildGoalState({ hasPlan: true });
    const goal = await startGoal(state, {
      readOwnerMessages: () => Object.assign(state, buildGoalState({ revision: 2 })),
    });
    await goal.waitUntilIdle();
    state.hasUnreadMessage = true;
    expect(await goal.sendSignal('ownerWrote')).toEqual([
      'selectNextAction',
      'readOwnerMessages',
      ...PLANNING,
      ...AFTER_PLANNING,
    ]);
    expect(goal.listArguments('writePlan')).toMatchObject([[{ revision: 2 }]]);
  });

  it('discards the result of a step during which the Goal was revised', async () => {
    const state = buildGoalState({ hasPlan: true });
    const goal = await startGoal(state, {
      selectNextAction: () => {
        if (state.revision === 2) return APPROVAL_WAIT;
        state.revision = 2;
        return { type: 'dial' };
      },
    });
    const journey = ['checkObjective', ...AFTER_PLANNING];
    expect(await goal.takeCalls()).toEqual([...journey, ...journey]);
  });

  it('runs no further step once the Goal is closed', async () => {
    const state = buildGoalState();
    const goal = await startGoal(state, { classifyRisk: () => (state.isClosed = true) });
    expect(await goal.takeCalls()).toEqual(['checkObjective', 'inspectGoal', 'classifyRisk']);
    expect(await goal.getStatus()).toBe('COMPLETED');
  });

  it('ends when its draft expires', async () => {
    const draft = buildGoalState({ requiredInput: 'answer', draftExpiresInMs: 5 });
    const goal = await startGoal(draft, {
      checkObjective: returnInOrder(draft, { ...draft, isClosed: true }),
    });
    await goal.handle.result();
    expect(await goal.listTimers()).toEqual([
      { summary: "Wait for the owner's answer", timeoutMs: 5 },
    ]);
  });

  it('reports a failed model activity, and waits for the owner', async () => {
    const goal = await startGoal(buildGoalState(), { writePlan: failWith('spend_cap') });
    expect((await goal.takeCalls()).slice(-3)).toEqual([
      'writePlan',
      'reportGoalFailure',
      'checkObjective',
    ]);
    expect(goal.listArguments('reportGoalFailure')).toEqual([[ROW_ID, 'spend_cap']]);
    expect(await goal.getStatus()).toBe('RUNNING');
  });

  it('continues as new after 500 events, and resumes from the stored Plan', async () => {
    const state = buildGoalState();
    let roundCount = 0;
    // Each round adds four events: two local activities and two changes of phase.
    const goal = await startGoal(state, {
      writePlan: () => (state.hasPlan = true),
      selectNextAction: returnInOrder({ type: 'dial' }, APPROVAL_WAIT),
      queueRuns: () => ({ type: 'ask_approval' }),
      requestApproval: () => (++roundCount < 125 ? { type: 'dial' } : APPROVAL_WAIT),
    });
    await goal.waitUntilIdle();
    await goal.sendSignal('approvalDecided');

    expect(await goal.hasContinuedAsNew()).toBe(true);
    expect(goal.listArguments('checkObjective')).toEqual([[ROW_ID], [ROW_ID]]);
    expect(goal.listArguments('writePlan')).toHaveLength(1);
    expect(goal.listArguments('reportGoalFailure')).toEqual([]);
  });
});

describe('goal workflow: rehearsal', () => {
  const startRehearsal = (overrides: Parameters<typeof startGoal>[1]) =>
    startGoal(buildGoalState({ hasPlan: true }), {
      prepareRehearsals: () => [buildRehearsal('spec_1')],
      ...overrides,
    });

  it('repairs a failed script, and rehearses the new version', async () => {
    const goal = await startRehearsal({
      concludeRehearsal: returnInOrder('not_ok', 'ok'),
      repairScript: () => buildRehearsal('spec_2'),
    });
    expect((await goal.takeCalls()).slice(2)).toEqual([
      'rehearseScenario',
      'concludeRehearsal',
      'repairScript',
      'rehearseScenario',
      'concludeRehearsal',
      'selectNextAction',
    ]);
    expect(goal.listArguments('rehearseScenario')).toEqual([
      ['spec_1', 0],
      ['spec_2', 0],
    ]);
  });

  it('stops rehearsing a script that cannot be repaired', async () => {
    const goal = await startRehearsal({
      concludeRehearsal: () => 'uncertain',
      repairScript: () => null,
    });
    expect((await goal.takeCalls()).slice(-2)).toEqual(['repairScript', 'selectNextAction']);
  });

  it('rehearses only the scripts that pass screening', async () => {
    const goal = await startRehearsal({
      prepareRehearsals: () => ['rejected', 'accepted'].map((id) => buildRehearsal(id, [0], true)),
      screenScript: (specId) => specId === 'accepted',
    });
    await goal.waitUntilIdle();
    expect(goal.listArguments('rehearseScenario')).toEqual([['accepted', 0]]);
  });

  it('does not conclude a rehearsal whose model request failed', async () => {
    const goal = await startRehearsal({ rehearseScenario: failWith('model_unavailable') });
    expect((await goal.takeCalls()).slice(2)).toEqual([
      'rehearseScenario',
      'reportGoalFailure',
      'checkObjective',
    ]);
    expect(await goal.getMaxAttempts('rehearseScenario')).toBe(6);
  });
});
