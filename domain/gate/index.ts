import { parseOrExplain, readCall } from '../call-snapshot.js';
import type { Slot } from '../slot.js';
import { spokenSlot } from '../spoken.js';
import type { Turn } from '../transcript.js';
import type { ReasonCode, Verdict } from '../verdict.js';
import { GateInput, type Pattern } from './input.js';

export { GateInput, Hold, Pattern } from './input.js';
export { previewCall, PreviewInput, type CallPreview } from './preview.js';

export interface CallContext {
  started_at: string;
  timezone: string;
  service_type: string;
}

const MONTHS = 'JanFebMarAprMayJunJulAugSepOctNovDec';
const READ_BACK = /day, ([A-Z][a-z]{2})[a-z]* (\d+) at (\d+):(\d\d)\s([AP])M/;
const pad = (value: number): string => String(value).padStart(2, '0');

export const knowsLanguage = (bcp47: string): boolean => /^en(?:[-_]|$)/i.test(bcp47);
export const soundsUrgent = (text: string): boolean => /chest pain|can't breathe/i.test(text);
export const canAskAgain = ({ reason_code }: Verdict): boolean =>
  reason_code === 'no_explicit_confirmation';

export function readReply(text: string): 'yes' | 'no' | 'unclear' {
  if (/^\W*no\b/i.test(text)) return 'no';
  return /^\W*yes\b/i.test(text) && !/\b(but|no|not)\b/i.test(text) ? 'yes' : 'unclear';
}

export function settledValue(turns: Turn[], context: CallContext): Slot | null {
  const said = turns.map(({ text }) => READ_BACK.exec(text)).findLast(Boolean);
  if (!said) return null;
  const [, month = '', day, hour, minute, half] = said;
  const year = Number(context.started_at.slice(0, 4));
  return {
    appointment_date: `${year}-${pad(MONTHS.indexOf(month) / 3 + 1)}-${pad(Number(day))}`,
    appointment_time: `${pad((Number(hour) % 12) + (half === 'P' ? 12 : 0))}:${minute}`,
    timezone: context.timezone,
    service_type: context.service_type,
  };
}

export const mayHaveAgreed = (turns: Turn[], context: CallContext): boolean =>
  settledValue(turns, context) !== null;

function reasonFor(call: unknown, input: unknown): ReasonCode {
  const { turns, task_completed } = readCall(call);
  const { intended_value } = parseOrExplain(GateInput, input, 'input');
  if (!task_completed) return 'claim_absent';
  const at = turns.findLastIndex(({ speaker, text }) => speaker === 'bot' && READ_BACK.test(text));
  if (!turns[at]?.text.includes(spokenSlot(intended_value))) return 'claim_parse_mismatch';
  return readReply(turns[at + 1]?.text ?? '') === 'yes'
    ? 'allow_clean'
    : 'no_explicit_confirmation';
}

export function verifyCall(call: unknown, input: unknown): Verdict {
  const rest = { repair_target: null, ghost_booking_prevented: false, checks: [] };
  try {
    const reason_code = reasonFor(call, input);
    const decision = reason_code === 'allow_clean' ? 'ALLOW' : 'BLOCK';
    return { decision, reason_code, reason_detail: reason_code, ...rest };
  } catch (error) {
    return {
      decision: 'BLOCK',
      reason_code: 'malformed_input',
      reason_detail: String(error),
      ...rest,
    };
  }
}

export function patternFrom(
  call: unknown,
  input: unknown,
  action: Pattern['action'],
): Pattern | null {
  const { decision, reason_code } = verifyCall(call, input);
  return decision === 'BLOCK' ? { action, reason_code, signs: [reason_code] } : null;
}
