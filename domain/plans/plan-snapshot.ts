import type { ApprovalStatus, Grant } from '../approvals/approval.js';
import type { Slot } from '../bookings/slot.js';
import type { TextStatus } from '../bookings/text-status.js';
import type { Verdict } from '../bookings/verdict.js';
import type { RehearsalConclusion, ScenarioResult } from '../run-specs/rehearsal.js';
import type { BreakerReason } from '../run-specs/repair-budget.js';
import type { CallTerms, RunSpec, RunSpecRef } from '../run-specs/run-spec.js';
import type { AnnotationStatus, CallAnnotations } from '../runs/call-annotations.js';
import type { CallNotes } from '../runs/call-notes.js';
import type { Receipt } from '../runs/receipt.js';
import type { BookingStatus, Outcome, RunSource, RunStage } from '../runs/run.js';
import type { Plan } from './plan.js';

export interface RunSnapshot {
  id: string;
  source: RunSource;
  planId: string | null;
  stepId: string | null;
  attempt: number;
  cancelRequested: boolean;
  phone: string;
  terms: CallTerms;
  stage: RunStage;
  outcome: Outcome | null;
  detail: string | null;
  answeredAt: Date | null;
  transcriptFinalized: boolean;
  transcriptHasGap: boolean;
  resultReported: boolean;
  isSimulated: boolean;
  costUsd: number;
  approvalId: string | null;
  endedAt: Date | null;
  notes: CallNotes | null;
  receipt: Receipt | null;
  annotations: CallAnnotations | null;
  annotationStatus: AnnotationStatus | null;
  verdict: Verdict | null;
  bookingStatus: BookingStatus | null;
  booking: { slot: Slot; via: string; createdAt: Date } | null;
  text: { status: TextStatus; reply: string | null } | null;
}

export interface SpecSnapshot extends RunSpecRef {
  spec: RunSpec;
  conclusion: RehearsalConclusion | null;
  stoppedBy: BreakerReason | null;
  results: ScenarioResult[];
}

export interface ApprovalSnapshot {
  id: string;
  status: ApprovalStatus;
  expiresAt: Date;
  grant: Grant;
  /** The delay before a redial, from `grant.redial_after_minutes`. */
  redialDelayMs: number;
}

/** The stored state of a Plan. `selectNextAction` is a pure function of it. */
export interface PlanSnapshot {
  id: string;
  plan: Plan;
  createdAt: Date;
  /** By script key. */
  specs: Record<string, SpecSnapshot>;
  approvals: ApprovalSnapshot[];
  /** Every interactive Run of the Goal, oldest first, those of earlier Plans included. */
  runs: RunSnapshot[];
  now: Date;
  usdPerMinute: number;
}

export function requireSpec(snapshot: PlanSnapshot, key: string): SpecSnapshot {
  const spec = snapshot.specs[key];
  if (!spec) throw new Error(`Plan ${snapshot.id} has no stored RunSpec for script key "${key}".`);
  return spec;
}

/** Whether the callee may believe in a booking that is not verified. */
export const isBookingUnsettled = ({
  bookingStatus,
}: Pick<RunSnapshot, 'bookingStatus'>): boolean =>
  bookingStatus === 'unsettled' || bookingStatus === 'texting';

/** Whether the transcript of an answered call may be missing turns. */
export const isTranscriptPartial = ({
  answeredAt,
  transcriptFinalized: sealed,
  transcriptHasGap: gap,
}: Pick<RunSnapshot, 'answeredAt' | 'transcriptFinalized' | 'transcriptHasGap'>): boolean =>
  answeredAt !== null && (!sealed || gap);
