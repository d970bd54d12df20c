import * as z from 'zod';
import { Quote } from '../common/transcript.js';
import type { Lexicon } from './language/lexicon.js';
import { isContentWord, tokenizeText, toStem } from './tokens.js';

export const FactType = z.enum(['amount', 'count', 'code', 'phone', 'email', 'date']);
export type FactType = z.infer<typeof FactType>;

export const FactClaim = z.object({
  name: z.string().max(200),
  description: z.string().max(1000).default(''),
  type: FactType,
  value: z.union([z.string().max(320), z.number()]).describe('A date is YYYY-MM-DD.'),
  ...Quote.shape,
});
export type FactClaim = z.infer<typeof FactClaim>;

/** A claim, or the HH:MM half of a `datetime` field. */
export type ValueClaim = Omit<FactClaim, 'type' | 'quote'> & { type: FactType | 'time' };

/** The stems of the words that identify a field, weighted 2 in its name and 1 in its description. */
export type FieldKeywords = Map<string, number>;

export function extractKeywords(
  { name, description }: Pick<FactClaim, 'name' | 'description'>,
  lexicon: Lexicon,
): FieldKeywords {
  const listStems = (text: string, weight: number): [string, number][] =>
    tokenizeText(text, lexicon)
      .filter((token) => isContentWord({ word: token.word, cue: undefined }, lexicon))
      .map(({ word }) => [toStem(word), weight]);
  return new Map([
    ...listStems(description, 1),
    ...listStems(name.replace(/_|(?<=[a-z])(?=[A-Z])/g, ' '), 2),
  ]);
}
