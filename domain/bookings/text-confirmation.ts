import { formatSpokenSlot } from '../common/time-format.js';
import { readReply } from '../gate/index.js';
import type { Slot } from './slot.js';
import type { TextStatus } from './text-status.js';
import type { Verdict } from './verdict.js';

/** The BLOCK reasons that an SMS confirmation cannot resolve. */
const UNRECOVERABLE_REASONS: Verdict['reason_code'][] = [
  'fixture_block',
  'slot_lost',
  'hold_expired',
  'urgent_content',
  'unsupported_language',
];

export const getSlotToConfirm = (verdict: Verdict): Slot | null =>
  verdict.decision === 'BLOCK' && !UNRECOVERABLE_REASONS.includes(verdict.reason_code)
    ? verdict.repair_target
    : null;

export function formatConfirmationText(
  onBehalfOf: string,
  slot: Slot,
  code: string | null,
): string {
  return `This is the AI assistant that just called for ${onBehalfOf}. Is ${slot.service_type} on ${formatSpokenSlot(slot)} right? Reply YES${code ? ` ${code}` : ''} to confirm, or NO. Reply STOP to opt out.`;
}

/** Matches Twilio's opt-out keywords. */
export const isOptOutKeyword = (body: string): boolean =>
  /^\W*(stop|stop ?all|unsubscribe|cancel|end|quit|revoke|opt ?-?out)\W*$/i.test(body);

/** If `code` is set, a yes without it is `unclear`, because it may answer an earlier SMS. */
export function classifyTextReply(body: string, code: string | null): 'yes' | 'no' | 'unclear' {
  const numbers: string[] = body.match(/\d+/g) ?? [];
  const reply = readReply(code ? body.replace(code, ' ') : body);
  const hasExpectedCode = code ? numbers.length === 1 && numbers[0] === code : numbers.length === 0;
  return reply === 'yes' && !hasExpectedCode ? 'unclear' : reply;
}

export const TEXT_STATUS_DESCRIPTIONS: Record<TextStatus, string> = {
  open: 'A text asking them to confirm is waiting for a reply.',
  yes: 'They confirmed by text, but the slot is no longer held.',
  no: 'Asked by text, they said no.',
  unclear: 'Their reply to a text was unclear.',
  stopped: 'They replied STOP to a text, and are now on your do-not-call list.',
  undelivered: 'A text asking them to confirm could not be delivered.',
  expired: 'They did not reply to a text.',
  withdrawn: '',
};
