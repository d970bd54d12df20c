import type { CallingPolicy } from '../../domain/runs/calling-policy.js';
import type { Approval } from '../../prisma/repositories/approvals.js';
import type { Goal } from '../../prisma/repositories/goals.js';
import type { Run } from '../../prisma/repositories/run-row.js';
import type { DiscardedRun } from '../../prisma/repositories/run-stages.js';

/** Lets a feature notify the features that depend on it, without importing them. */
export interface DomainEvents {
  /** Raised under the Goal lock, before the revision is incremented. */
  GoalRevised: { goal: Goal };
  /** Raised under the Goal lock, before the status is set. */
  GoalClosed: { goal: Goal };
  ApprovalDecided: { goal: Goal; approval: Approval };
  /** Raised under the dial lock, when approvals are voided or revoked. */
  ApprovalsEnded: { approvalIds: string[] };
  /** Raised before the Run's cost is reserved, so that the slot lock precedes the spend tally's row lock. */
  RunClaiming: { run: Run; approval: Approval | null; policy: CallingPolicy };
  RunClaimed: { run: Run };
  RunDeferred: { run: Run; reason: string; until: Date };
  /** The claim was given back. `run` is as it was claimed. */
  RunReleased: { run: Run };
  RunParked: { run: Run };
  /** `costAdjustmentUsd` is the actual cost less the amount reserved at the claim. */
  RunFinished: { run: Run; costAdjustmentUsd: number };
  RunsDiscarded: { runs: DiscardedRun[]; outcome: 'canceled' | 'timed_out' };
  /** The owner or a text reply has decided what the Run booked. */
  BookingSettled: { run: Run };
}

export type EventHandlers<HandlerDeps> = {
  [Name in keyof DomainEvents]: ((deps: HandlerDeps, event: DomainEvents[Name]) => Promise<void>)[];
};

/** Runs the handlers in order, in the caller's transaction. A handler's error rolls it back. */
export async function raiseEvent<
  HandlerDeps extends { eventHandlers: EventHandlers<HandlerDeps> },
  Name extends keyof DomainEvents,
>(deps: HandlerDeps, name: Name, event: DomainEvents[Name]): Promise<void> {
  for (const handle of deps.eventHandlers[name]) await handle(deps, event);
}
