import * as z from 'zod';
import { TimeZone } from '../bookings/slot.js';
import { parseCallSnapshot, parseWithSchema } from '../common/call-snapshot.js';
import { isQuoteInTranscript } from '../common/transcript.js';
import { FactClaim } from './claim.js';
import { buildDialogue } from './dialogue.js';
import { rejectFact, type FactVerdict } from './fact-status.js';
import { detectLexicon, findLexicon } from './language/select-lexicon.js';
import { verifyValue } from './verify-value.js';

export const FactsInput = z.object({
  business_tz: TimeZone,
  claims: z.array(FactClaim).max(100),
  language: z
    .string()
    .optional()
    .describe('A BCP 47 tag. By default, English or Spanish is detected.'),
});
export type FactsInput = z.input<typeof FactsInput>;

export interface FactsResult {
  claims: (FactVerdict & { name: string })[];
  /** Set if the call or the input is malformed. `claims` is then empty. */
  error?: string;
}

export const toMalformedFactsResult = (error: string): FactsResult => ({ claims: [], error });

/** Gives each claim about a finished call a status, in order. It is pure, and never throws. */
export function verifyFacts(call: unknown, input: unknown): FactsResult {
  try {
    const { turns, started_at } = parseCallSnapshot(call);
    const { business_tz, claims, language } = parseWithSchema(FactsInput, input, 'input');
    const lexicon = language
      ? findLexicon(language)
      : detectLexicon(turns.map(({ text }) => text).join(' '));
    const startedAt = started_at ? new Date(started_at) : undefined;
    const dialogue = lexicon && buildDialogue(turns, lexicon, startedAt, business_tz);
    const verifyClaim = (claim: FactClaim): FactVerdict => {
      if (!isQuoteInTranscript(turns, claim, 'user')) return rejectFact('quote_not_found');
      return dialogue ? verifyValue(claim, dialogue) : rejectFact('unsupported_language');
    };
    return { claims: claims.map((claim) => ({ name: claim.name, ...verifyClaim(claim) })) };
  } catch (error) {
    return toMalformedFactsResult(error instanceof Error ? error.message : String(error));
  }
}
