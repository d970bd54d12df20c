import type { GrantedCall } from '../approvals/approval.js';
import type { CallTerms } from '../run-specs/run-spec.js';
import type { ApprovalSnapshot, RunSnapshot } from './plan-snapshot.js';

export interface CallTarget {
  phone: string;
  terms: CallTerms;
}

export type StepState =
  /** `run` is the evidence. For a compare step, it is the Run of the best candidate. */
  | { status: 'done'; run: RunSnapshot }
  /** A definite failure, so a fallback step may run. */
  | { status: 'failed'; reason: string }
  /** The step may not dial, or dial again. Its fallback does not run either. */
  | { status: 'stopped'; reason: string }
  /** Blocked until the owner or an SMS reply settles `run`. */
  | { status: 'halted'; run: RunSnapshot }
  | { status: 'not_needed' }
  | { status: 'waiting' }
  | { status: 'calling' }
  | { status: 'needs_approval' }
  | { status: 'awaiting_approval'; approval: ApprovalSnapshot }
  | { status: 'due'; dueAt: Date; approval: ApprovalSnapshot; call: GrantedCall; attempt: number };

export type StepStates = Map<string, StepState>;
