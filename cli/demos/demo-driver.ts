import { decideApproval } from '../../api/contract/approvals.js';
import * as goals from '../../api/contract/goals.js';
import { getRun } from '../../api/contract/runs.js';
import type { EphemeralInstance } from '../../bootstrap/ephemeral-instance.js';
import { printCall } from '../call-view.js';
import { printLine, printMessage, printProgress } from '../output.js';
import { followGoal } from '../remote.js';

export const DEMO_TIMEZONE = 'America/New_York';

/** Acts as the owner through the public API, prints each step, and records the demo's checks. */
export class DemoDriver {
  readonly checks: { claim: string; holds: boolean }[] = [];
  private readonly seenMessageIds = new Set<string>();

  constructor(
    readonly sandbox: EphemeralInstance,
    private readonly quiet: boolean,
  ) {}

  printStep(text: string): void {
    if (this.quiet) printProgress(text);
    else printLine(`\n${text}`, 'bold');
  }

  printExchange(request: string, response: object): void {
    this.printStep(request);
    if (!this.quiet) printLine(JSON.stringify(response, null, 2));
  }

  recordCheck(claim: string, holds: boolean): void {
    this.checks.push({ claim, holds });
  }

  /** Prints new messages until the Goal waits for its owner or is idle. */
  waitUntilIdle(id: string): Promise<goals.GoalState> {
    return followGoal(
      this.sandbox.api,
      id,
      this.seenMessageIds,
      (message) => void (this.quiet || printMessage(message)),
    );
  }

  async startGoal(objective: string): Promise<goals.GoalState> {
    return this.waitUntilIdle(
      (await this.sandbox.api(goals.createGoal, { body: { objective, timezone: DEMO_TIMEZONE } }))
        .id,
    );
  }

  async sendMessage({ id }: goals.GoalState, text: string): Promise<goals.GoalState> {
    await this.sandbox.api(goals.sendGoalMessage, { params: { id }, body: { text } });
    return this.waitUntilIdle(id);
  }

  async confirmGoal({ id }: goals.GoalState): Promise<goals.GoalState> {
    this.printStep('[The owner confirms.]');
    await this.sandbox.api(goals.confirmGoal, { params: { id } });
    return this.waitUntilIdle(id);
  }

  async approvePending({ id, waiting_for }: goals.GoalState): Promise<goals.GoalState> {
    if (waiting_for?.type !== 'approval')
      throw new Error(
        `Expected Goal ${id} to wait for an approval, but waiting_for.type is ${waiting_for?.type}.`,
      );
    this.printStep('[The owner approves.]');
    await this.sandbox.api(decideApproval, {
      params: waiting_for,
      body: { decision: 'approve', digest: waiting_for.digest },
    });
    return this.waitUntilIdle(id);
  }

  async showCall(id: string | undefined): Promise<void> {
    if (!id || this.quiet) return;
    printLine();
    printCall(await this.sandbox.api(getRun, { params: { id } }));
  }
}
