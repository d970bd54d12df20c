import { formatFee, type Action } from '../../domain/bookings/action.js';
import { isSlotAcceptable, type Slot } from '../../domain/bookings/slot.js';
import { substituteVariables } from '../../domain/run-specs/variables.js';
import type { CallState } from './call-state.js';
import { rejectToolCall, type ToolOutcome } from './define-tool.js';
import { renderActionPhrase, renderPhrase, renderReadBack } from './fixed-phrases.js';

const UNACCEPTABLE_TIME_ERROR =
  'The owner does not accept that time, and it was not read back. Do not agree to it: propose an acceptable time, or end as declined.';

/** Returns the slot that starts at `date` and `time`, or null if the owner has not allowed it. */
export function findAllowedSlot({ config }: CallState, date: string, time: string): Slot | null {
  const { spec, acceptable, window_end, variables } = config;
  const start = { appointment_date: date, appointment_time: time };
  if (!spec.agreement || !isSlotAcceptable(start, acceptable)) return null;
  if (window_end !== undefined && window_end <= time) return null;
  return {
    ...start,
    ...(window_end !== undefined && { appointment_end_time: window_end }),
    timezone: spec.timezone,
    service_type: substituteVariables(spec.agreement.what, variables),
  };
}

/** Speaks `said`, and gives the turn to the callee. */
export function speakQuestion(call: CallState, said: string): ToolOutcome {
  call.speakText(said);
  return { result: { said }, next: 'callee' };
}

export function readBackSlot(call: CallState, date: string, time: string): ToolOutcome {
  const slot = findAllowedSlot(call, date, time);
  if (!slot) return rejectToolCall(UNACCEPTABLE_TIME_ERROR);
  call.updateNotes({ read_back: slot, correction_pending: false });
  return speakQuestion(call, renderReadBack(call.config, slot));
}

export function readBackAction(call: CallState, action: Action, fee: number): ToolOutcome {
  if (fee > action.max_fee) {
    return rejectToolCall(
      `A fee of ${formatFee(fee, action.currency)} exceeds max_fee, and nothing was read back. Tell them not to go ahead, say that you will pass the fee on, and end as declined.`,
    );
  }
  const phrase = renderActionPhrase(call.config, action, fee);
  call.updateNotes({ read_back_action: { phrase, fee }, correction_pending: false });
  return speakQuestion(call, renderPhrase(call.config, 'readBackAction', { what: phrase }));
}
