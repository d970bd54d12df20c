import { findUtteranceIndex, type Dialogue } from './dialogue.js';
import { rejectFact, type FactVerdict } from './fact-status.js';
import type { Cue, Lexicon } from './language/lexicon.js';
import { hasCue, isClauseBoundary } from './mention-context.js';
import { findQuantities } from './parsers/quantities.js';
import { isContentWord, tokenizeText, toStem, type Token } from './tokens.js';

/** Returns the words and figures that carry meaning, each with its token index. */
function listTerms(tokens: Token[], lexicon: Lexicon): [term: string, index: number][] {
  const figures = findQuantities(tokens, lexicon).flatMap(({ readings, start }) =>
    readings.map((reading): [string, number] => [reading, start]),
  );
  const words = tokens.flatMap((token, index): [string, number][] =>
    isContentWord(token, lexicon) ? [[toStem(token.word), index]] : [],
  );
  return [...figures, ...words];
}

/**
 * Verifies free text, which has no value to parse. Its words and figures must all be in the cited
 * utterance, and it must keep any negation or doubt of the clauses that they come from.
 */
export function verifyText(value: string, turn: number, dialogue: Dialogue): FactVerdict {
  const { utterances, lexicon } = dialogue;
  const { tokens = [] } = utterances[findUtteranceIndex(dialogue, turn)] ?? {};
  const valueTokens = tokenizeText(value, lexicon);
  const valueTerms = listTerms(valueTokens, lexicon);
  const spokenTerms = new Map(
    valueTerms.length > 0
      ? listTerms(tokens, lexicon)
      : tokens.map(({ word }, index) => [word, index]),
  );
  const indexes = (
    valueTerms.length > 0
      ? valueTerms.map(([term]) => term)
      : valueTokens.slice(0, -1).map(({ word }) => word)
  )
    .map((term) => spokenTerms.get(term) ?? -1)
    .sort((a, b) => a - b);
  let [start = -1] = indexes;
  let end = (indexes.at(-1) ?? 0) + 1;
  if (start < 0) return rejectFact('not_said');
  while (start > 0 && !isClauseBoundary(tokens, start, lexicon)) start--;
  while (!isClauseBoundary(tokens, end, lexicon)) end++;

  const isInValue = (...cues: Cue[]): boolean =>
    hasCue(valueTokens, 0, valueTokens.length, ...cues);
  const isOmitted = (cueEnd: number, ...cues: Cue[]): boolean =>
    hasCue(tokens, start, cueEnd, ...cues) && !isInValue(...cues);
  if (isOmitted(end, 'negator', 'denial', 'obsolete')) return rejectFact('negated');
  if (isInValue('negator') && !hasCue(tokens, 0, end, 'negator', 'denial'))
    return rejectFact('different_value');
  if (isOmitted(end + 3, 'doubt')) return rejectFact('hedged');
  if (hasCue(tokens, end, tokens.length, 'retraction') && !isInValue('retraction'))
    return rejectFact('corrected');
  return { status: 'stated', reason: 'said_by_callee' };
}
