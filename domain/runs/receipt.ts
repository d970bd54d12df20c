import * as z from 'zod';
import { Quote } from '../common/transcript.js';
import { FACT_REASON_DESCRIPTIONS, FactReason, FactStatus } from '../facts/fact-status.js';
import { Scalar, type FieldValues } from '../run-specs/fields.js';

const LocalDateTime = z.string().regex(/^\d{4}-\d\d-\d\dT\d\d:\d\d$/);

const FieldClaim = z.object({ name: z.string(), value: Scalar, ...Quote.shape });

/** The results that a model extracted from a transcript. Untrusted until `verifyReceipt` runs. */
export const ReceiptDraft = z.object({
  fields: z.array(FieldClaim).max(60),
  outcome: z.enum(['agreed', 'declined', 'answered', 'unclear']),
  evidence: Quote.nullable().describe("The other party's words that show the outcome."),
  offered_time: z
    .object({ value: LocalDateTime, ...Quote.shape })
    .nullable()
    .describe('A time that the other party proposed instead, YYYY-MM-DDTHH:MM.'),
  confidence: z.enum(['low', 'medium', 'high']),
  summary: z.string().min(1).max(600),
});
export type ReceiptDraft = z.infer<typeof ReceiptDraft>;

const UnverifiedField = z.object({
  name: z.string(),
  status: FactStatus.extract(['unverified']),
  reason: FactReason,
});
type UnverifiedField = z.infer<typeof UnverifiedField>;

/** An unverified value is not stored, so no consumer of `fields` can use one. */
export const Receipt = ReceiptDraft.extend({
  fields: z.array(
    FieldClaim.extend({
      status: FactStatus.exclude(['unverified'])
        .nullable()
        .default(null)
        .describe('Null in a receipt of release 0.1.0, which checked only the quote.'),
    }),
  ),
  unverified: z.array(UnverifiedField).default([]),
  /** The names in `unverified`, and those of extracted fields that the RunSpec does not have. */
  unsupported: z.array(z.string()),
});
export type Receipt = z.infer<typeof Receipt>;

export const describeUnverifiedField = ({ name, reason }: UnverifiedField): string =>
  `${name.replaceAll('_', ' ')} is unverified: ${FACT_REASON_DESCRIPTIONS[reason]}`;

export function getReceiptValues(receipt: Receipt | null): FieldValues {
  return Object.fromEntries(receipt?.fields.map(({ name, value }) => [name, value]) ?? []);
}
