import type { Annotations } from '../common/annotations.js';
import type { Turn } from '../common/transcript.js';
import {
  mayHaveActed,
  mayHaveAgreed,
  settledValue,
  verifyAction,
  verifyCall,
  type GateInput,
  type Hold,
} from '../gate/index.js';
import type { CallTerms, RunSpec } from '../run-specs/run-spec.js';
import { substituteVariables } from '../run-specs/variables.js';
import type { CallNotes } from '../runs/call-notes.js';
import type { Receipt } from '../runs/receipt.js';
import type { BookingStatus, Outcome } from '../runs/run.js';
import type { Action } from './action.js';
import { buildActionInput, buildCommonGateInput } from './gate-terms.js';
import { isSlotAcceptable, type Slot } from './slot.js';
import type { Verdict } from './verdict.js';

export interface FinishedCall {
  spec: RunSpec;
  terms: CallTerms;
  outcome: Outcome | null;
  startedAt: Date;
  turns: Turn[];
  partial: boolean;
  notes: CallNotes | null;
  receipt: Pick<Receipt, 'outcome' | 'confidence'> | null;
  annotations?: Annotations | null;
}

const toCallContext = ({
  spec,
  terms,
  startedAt,
}: FinishedCall): Parameters<typeof settledValue>[1] => ({
  started_at: startedAt.toISOString(),
  timezone: spec.timezone,
  service_type: substituteVariables(spec.agreement?.what ?? '', terms.variables),
});

/**
 * Returns the slot for the gate to verify: the settled value, or else the last read-back, if
 * `terms.acceptable` includes it. Defaults to the owner's first choice.
 */
export function getIntendedSlot(call: FinishedCall): Slot | null {
  const [preferredRange] = call.terms.acceptable;
  if (!preferredRange) return null;
  const context = toCallContext(call);
  const settledSlot = settledValue(call.turns, context);
  const start = [settledSlot, call.notes?.read_back].find(
    (slot) => slot && isSlotAcceptable(slot, call.terms.acceptable),
  );
  return {
    appointment_date: start?.appointment_date ?? preferredRange.date,
    appointment_time: start?.appointment_time ?? preferredRange.earliest,
    ...(call.terms.window_end && { appointment_end_time: call.terms.window_end }),
    timezone: context.timezone,
    service_type: context.service_type,
  };
}

/** Converts a call to the gate's input format. The receipt supplies only the claim to verify. */
export function toGateCall(call: FinishedCall): unknown {
  return {
    status: call.outcome === 'answered' ? 'completed' : 'failed',
    task_completed: call.receipt?.outcome === 'agreed',
    completion_confidence: { label: call.receipt?.confidence ?? 'low' },
    created_at: call.startedAt.toISOString(),
    transcript_partial: call.partial,
    transcript: call.turns,
  };
}

export function buildGateInput(
  { spec, terms, annotations }: FinishedCall,
  intended: Slot,
): GateInput {
  return {
    ...buildCommonGateInput(spec, terms.variables),
    intent: 'book',
    intended_value: intended,
    annotations: annotations ?? undefined,
  };
}

/** If both the owner's system and a campaign hold the slot, both holds must still be valid. */
export const selectStrictestHold = (ownerHold?: Hold, campaignHold?: Hold): Hold | undefined =>
  campaignHold?.recheck?.status === 'held'
    ? (ownerHold ?? campaignHold)
    : (campaignHold ?? ownerHold);

export const isHoldActive = ({ recheck, expires_at }: Hold, now: Date): boolean =>
  recheck?.status === 'held' && !(expires_at && new Date(expires_at) <= now);

function blockIfUrgent(call: FinishedCall, verdict: Verdict): Verdict {
  if (!call.notes?.urgent) return verdict;
  // The Voice Agent detects more emergency phrases than the gate's grammar does.
  const reason_detail = 'The callee said something urgent, and the call was ended.';
  return {
    ...verdict,
    decision: 'BLOCK',
    reason_code: 'urgent_content',
    reason_detail,
    repair_target: null,
  };
}

export const computeVerdict = (call: FinishedCall, input: GateInput): Verdict =>
  blockIfUrgent(call, verifyCall(toGateCall(call), input));

/** Only code's read-back checks the fee against `max_fee`, so a yes to other wording is a BLOCK. */
export function computeActionVerdict(call: FinishedCall, action: Action): Verdict {
  const readBack = call.notes?.read_back_action;
  const input = buildActionInput(
    call.spec,
    call.terms.variables,
    readBack ?? { phrase: action.what, fee: 0 },
  );
  const annotations = call.annotations ?? undefined;
  const verdict = blockIfUrgent(call, verifyAction(toGateCall(call), { ...input, annotations }));
  if (verdict.decision === 'BLOCK' || (readBack && readBack.fee <= action.max_fee)) return verdict;
  return {
    ...verdict,
    decision: 'BLOCK',
    reason_code: 'no_explicit_confirmation',
    reason_detail: 'The action was not read back with a fee within its limit.',
    ghost_booking_prevented: true,
    checks: [],
  };
}

/** Returns the gate's verdict on a live test, assuming a receipt that claims an agreement. */
export function computeLiveTestVerdict(
  liveTest: Omit<FinishedCall, 'outcome' | 'partial' | 'receipt'>,
): Verdict | null {
  const call: FinishedCall = {
    ...liveTest,
    outcome: 'answered',
    partial: false,
    receipt: { outcome: 'agreed', confidence: 'high' },
  };
  if (call.terms.action) return computeActionVerdict(call, call.terms.action);
  const intended = getIntendedSlot(call);
  return intended && computeVerdict(call, buildGateInput(call, intended));
}

/** BLOCK does not imply `not_booked` or `not_agreed`, which require a clear refusal or an unanswered call. */
export function getBookingStatus(call: FinishedCall, verdict: Verdict): BookingStatus {
  const { action } = call.terms;
  const [positive, negative] = action
    ? (['agreed', 'not_agreed'] as const)
    : (['booked', 'not_booked'] as const);
  if (verdict.decision === 'ALLOW') return positive;
  // The callee may have carried out an action that was read back, whatever they said afterwards.
  if (call.notes?.read_back_action) return 'unsettled';
  if (action && mayHaveActed(call.turns, action.what, call.spec.language)) return 'unsettled';
  if (call.partial || mayHaveAgreed(call.turns, toCallContext(call))) return 'unsettled';
  const hasRefused = call.receipt?.outcome === 'declined' || call.notes?.opted_out;
  return call.outcome !== 'answered' || hasRefused ? negative : 'unsettled';
}
