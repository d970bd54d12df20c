import { createHash } from 'node:crypto';
import type { Check } from '../bookings/verdict.js';
import { parseWithSchema } from '../common/call-snapshot.js';
import { maskPhone } from '../common/masking.js';
import { formatSpokenSlot } from '../common/time-format.js';
import { PreviewInput } from './preview-input.js';

export interface CallPreview {
  task: string;
  result_schema: Record<string, unknown>;
  idempotency_key: string;
  /** Masked. */
  recipient: string | null;
  checklist: { id: Check['id']; requirement: string }[];
}

const RESULT_SCHEMA = {
  type: 'object',
  additionalProperties: false,
  required: ['confirmed', 'appointment_date', 'appointment_time'],
  properties: {
    confirmed: { type: 'boolean', description: 'The callee said yes to the full read-back.' },
    appointment_date: { type: 'string', description: 'YYYY-MM-DD, or empty if none was agreed.' },
    appointment_time: {
      type: 'string',
      description: '24-hour HH:MM, or empty if none was agreed.',
    },
  },
};

/** The call that would be placed and the checks that it would face. Throws on a bad input. */
export function previewCall(input: unknown): CallPreview {
  const plan = parseWithSchema(PreviewInput, input, 'input');
  const { intent, intended_value: slot, recipient, business_name, hold, patterns = [] } = plan;
  const when = formatSpokenSlot(slot);
  const identity = JSON.stringify([intent, recipient, plan.business_tz, slot, hold?.id]);
  const requirements: [Check['id'], string][] = [
    ['E1', 'The call completed, and claims its task done with confidence that is not low.'],
    ['E2', 'The conversation ends on exactly one date and time.'],
    ['E3', `That value is ${when} (${slot.timezone}).`],
    ['E4', 'The bot read back the date and the time, and the callee said yes to that.'],
    ['E5', 'No correction, hedge or second time is left open.'],
    [
      'E6',
      hold ? 'A fresh re-check shows the hold in place.' : 'Not applicable: no hold is named.',
    ],
    ['E7', `No learned pattern matches (${patterns.length} given).`],
  ];
  return {
    task:
      `Call${business_name ? ` on behalf of ${business_name}` : ''} to ${intent} this: ` +
      `${slot.service_type}, ${when} (${slot.timezone}). Say that you are an automated assistant. ` +
      `Before you finish, read back the weekday, date and time in full, ask "Is that right?" and ` +
      `wait for a clear yes. If anything changes, read it all back again. ` +
      `Voicemail is not a confirmation.`,
    result_schema: RESULT_SCHEMA,
    idempotency_key: `ringfence-${createHash('sha256').update(identity).digest('hex').slice(0, 32)}`,
    recipient: recipient ? maskPhone(recipient) : null,
    checklist: requirements.map(([id, requirement]) => ({ id, requirement })),
  };
}
