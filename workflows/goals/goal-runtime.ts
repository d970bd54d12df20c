import { setCurrentDetails, upsertSearchAttributes } from '@temporalio/workflow';
import type { GoalStepInput, GoalStepResult } from '../../activities/goal-step.js';
import type { GoalCheck } from '../../activities/goals.js';
import { SEARCH_ATTRIBUTES } from '../../domain/common/workflow-signals.js';
import type { Phase } from '../../domain/goals/goal.js';
import { localActivities, proxyModelActivities } from '../common/activity-proxies.js';
import { continueAsNewIfNeeded } from '../common/continue-as-new.js';
import { SignalWaiter } from '../common/signal-waiter.js';

/** The objective has changed or needs the owner's input, so the journey restarts. */
export class GoalRevisedError extends Error {}
export class GoalClosedError extends Error {}

type GoalState = GoalStepResult<unknown>['state'];
type Labels = Partial<Record<keyof typeof SEARCH_ATTRIBUTES, string>>;

/** The keys are the values of the `RingfenceAwaiting` search attribute. */
const WAIT_SUMMARIES = {
  answer: "Wait for the owner's answer",
  confirmation: "Wait for the owner's confirmation",
  approval: 'Wait for approval',
  call: 'Wait for the call to end',
  redial: 'Wait until the next dial is due',
  owner: 'Wait for the owner',
  carrier: 'Wait for the number to be routed',
  'more files': 'Wait for more files',
};

/** Runs the steps of a Goal's journey. Between them it processes the owner's messages. */
export class GoalRuntime {
  private readonly signals = new SignalWaiter('goal');
  private readonly labels: Labels = {};
  private revision = 0;

  constructor(readonly id: string) {}

  /** An activity that takes this does nothing if the Goal has been revised since. */
  get revisionRef(): GoalStepInput {
    return { goalId: this.id, revision: this.revision };
  }

  /** Returns once the owner has confirmed an objective and answered every question. */
  async waitForObjective(): Promise<GoalCheck> {
    for (;;) {
      await continueAsNewIfNeeded(this.id);
      const goal = await this.processPendingMessages(await localActivities.checkObjective(this.id));
      if (!goal.requiredInput) {
        this.revision = goal.revision;
        return goal;
      }
      await this.waitFor(goal.requiredInput, goal.draftExpiresInMs);
    }
  }

  /**
   * Runs an activity made by `defineGoalStep`, entering `phase` first if one is given. Throws
   * `GoalRevisedError` or `GoalClosedError` if the owner has ended this journey.
   */
  async runStep<Value>(
    step: (input: GoalStepInput) => Promise<GoalStepResult<Value>>,
    phase?: Phase,
  ): Promise<Value> {
    for (;;) {
      await continueAsNewIfNeeded(this.id);
      this.setLabels({ awaiting: 'nothing', ...(phase && { phase }) });
      const result = await step({ ...this.revisionRef, phase });
      // A message that arrives during a step skips the next step, or ends the next wait.
      const state =
        result.type === 'completed'
          ? this.applyState(result.state)
          : await this.processPendingMessages(result.state);
      if (state.requiredInput || state.revision !== this.revision) throw new GoalRevisedError();
      if (result.type === 'completed') return result.value;
    }
  }

  /** Waits for any signal, or for `timeoutMs`. The next step reads what has changed. */
  waitFor(awaiting: keyof typeof WAIT_SUMMARIES, timeoutMs: number | null = null): Promise<void> {
    this.setLabels({ awaiting });
    return this.signals.waitForSignal(WAIT_SUMMARIES[awaiting], timeoutMs);
  }

  /** Updates the search attributes and the details that the Temporal UI shows. */
  setLabels(labels: Labels): void {
    const changedKeys = (Object.keys(labels) as (keyof Labels)[]).filter(
      (key) => labels[key] !== this.labels[key],
    );
    if (changedKeys.length === 0) return;
    Object.assign(this.labels, labels);
    upsertSearchAttributes(
      changedKeys.map((key) => ({
        key: { name: SEARCH_ATTRIBUTES[key], type: 'KEYWORD' as const },
        value: labels[key] ?? null,
      })),
    );
    setCurrentDetails(
      `Phase: ${this.labels.phase}. Waiting for: ${this.labels.awaiting ?? 'nothing'}.`,
    );
  }

  private applyState<State extends GoalState>(state: State): State {
    this.setLabels({ phase: state.phase, kind: state.kind ?? 'unknown' });
    if (state.isClosed) throw new GoalClosedError();
    return state;
  }

  private async processPendingMessages<State extends GoalState>(
    initial: State,
  ): Promise<State | GoalCheck> {
    let state: State | GoalCheck = this.applyState(initial);
    while (state.hasUnreadMessage) {
      await continueAsNewIfNeeded(this.id);
      this.setLabels({ phase: 'normalize', awaiting: 'nothing' });
      state = this.applyState(
        await proxyModelActivities("Read the owner's message").readOwnerMessages(this.id),
      );
    }
    return state;
  }
}
