import * as z from 'zod';

export const FactStatus = z.enum(['confirmed', 'stated', 'unverified']);
export type FactStatus = z.infer<typeof FactStatus>;

export const FACT_REASON_DESCRIPTIONS = {
  read_back_affirmed: 'it was read back, and they affirmed it',
  said_by_callee: 'they said it, and did not take it back',
  readers_agree: 'the annotator gave the same answer independently',
  decided_by_gate: "the gate's verdict decides it",
  quote_not_found: 'the quoted words are not theirs',
  invalid_value: 'the value does not fit its type',
  not_said: 'they gave no such value',
  different_value: 'they gave a different value',
  agent_only: 'only the agent said it',
  negated: 'they said that it does not apply',
  hedged: 'they were not sure of it',
  range: 'they gave a range or alternatives',
  corrected: 'they corrected or withdrew it afterwards',
  read_back_conflict: 'the read-back and their answer disagree',
  other_field: 'they said it about something else',
  readers_disagree: 'the annotator gave a different answer',
  no_second_reading: 'the annotator gave no answer to compare it with',
  unsupported_language: 'figures cannot be parsed in the language of the call',
} as const;

export type FactReason = keyof typeof FACT_REASON_DESCRIPTIONS;
export const FactReason = z.enum(Object.keys(FACT_REASON_DESCRIPTIONS) as FactReason[]);

export interface FactVerdict {
  status: FactStatus;
  reason: FactReason;
}

export const rejectFact = (reason: FactReason): FactVerdict => ({ status: 'unverified', reason });
