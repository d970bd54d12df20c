import type { Term } from '../../domain/bookings/term.js';
import type { Verdict } from '../../domain/bookings/verdict.js';
import type { Annotations } from '../../domain/common/annotations.js';
import { resolveAgreementTerms } from '../../domain/run-specs/agreement.js';
import type { CallState } from './call-state.js';
import { rejectToolCall, type ToolOutcome } from './define-tool.js';
import { renderTermCorrection } from './fixed-phrases.js';
import {
  computeLiveVerdict,
  fetchLiveAnnotations,
  getRecoverableVerdict,
  MAX_CONFIRMATION_RETRIES,
} from './live-verdict.js';
import { findAllowedSlot, readBackAction, readBackSlot, speakQuestion } from './read-back.js';

const rejectHangUp = (reason: string): ToolOutcome =>
  rejectToolCall(`The line is still open, because ${reason}`);

const recordRetry = (call: CallState): void =>
  call.updateNotes({ asked_again: call.notes.asked_again + 1 });

function repeatReadBack(call: CallState, verdict: Verdict | null): ToolOutcome {
  const { read_back, read_back_action } = call.notes;
  const { action } = call.config;
  if (action && read_back_action) {
    call.speakText(call.getPhrase('askAgain'));
    return readBackAction(call, action, read_back_action.fee);
  }
  const { appointment_date: date = '', appointment_time: time = '' } =
    verdict?.repair_target ?? read_back ?? {};
  if (!findAllowedSlot(call, date, time)) {
    return rejectHangUp(
      'they seem to mean a time that the owner does not accept. Ask which time they have, then call read_back or end as declined.',
    );
  }
  call.speakText(call.getPhrase('askAgain'));
  return readBackSlot(call, date, time);
}

/** A verdict does not identify its term, so each term is verified alone. */
function correctTerms(call: CallState, annotations?: Annotations): ToolOutcome {
  const { spec, variables } = call.config;
  const hasMismatch = (terms: Term[]): boolean =>
    computeLiveVerdict(call, { annotations, terms })?.reason_code === 'term_mismatch';
  const terms = resolveAgreementTerms(spec, variables).filter((term) => hasMismatch([term]));
  if (terms.length === 0 || hasMismatch([])) {
    return rejectHangUp(
      'they seem to have another fee or service than the one read back. Ask what they have, then call read_back or end as declined.',
    );
  }
  call.updateNotes({ correction_pending: true });
  return speakQuestion(call, renderTermCorrection(call.config, terms));
}

async function resolveBlock(call: CallState): Promise<ToolOutcome | null> {
  const { turnSignal } = call;
  const annotations = await fetchLiveAnnotations(call);
  if (turnSignal.aborted) return rejectHangUp('they spoke again. Answer that first.');
  const verdict = getRecoverableVerdict(call, annotations);
  if (!verdict) {
    call.annotations = annotations;
    return null;
  }
  recordRetry(call);
  if (verdict.reason_code === 'term_mismatch') return correctTerms(call, annotations);
  const objections = annotations?.objections.map(({ quote }) => quote) ?? [];
  if (objections.length === 0) return repeatReadBack(call, verdict);
  const { result, next } = rejectHangUp(
    'their words in "objections" put the agreement in doubt. Ask about that. If they withdraw it, or what they mean is within your brief, call read_back again; otherwise end as declined.',
  );
  return { result: { ...result, objections }, next };
}

/**
 * Keeps the call open to confirm an unverified agreement. Yields null if the call may end. Only a
 * recoverable BLOCK makes it asynchronous, so a plain yes never waits for the annotator.
 */
export function retryConfirmation(
  call: CallState,
): ToolOutcome | Promise<ToolOutcome | null> | null {
  const { read_back, read_back_action, asked_again, correction_pending } = call.notes;
  if (correction_pending) return repeatReadBack(call, null);
  if (!call.config.spec.agreement || asked_again >= MAX_CONFIRMATION_RETRIES) return null;
  if (read_back || read_back_action) return getRecoverableVerdict(call) && resolveBlock(call);
  recordRetry(call);
  return rejectHangUp(
    'nothing has been read back. If something was agreed, call read_back. If not, end as declined.',
  );
}
