import type { Turn } from '../common/transcript.js';
import { replaceActionVerb } from './action-read-back.js';
import { normalizeTokens } from './language.js';
import { tokenizeText } from './tokens.js';
import { parseUtterances } from './utterances.js';

/** `replaceActionVerb` turns the action's own participle, such as "cancelled", into "confirmed". */
const COMPLETION_PARTICIPLES = new Set([
  'confirmed',
  'done',
  'processed',
  'submitted',
  'ended',
  'closed',
]);

/** Whether the callee spoke of `action` as carried out. It ignores negation, so it errs towards true. */
export function mayHaveActed(turns: Turn[], action: string, languageTag: string): boolean {
  const { utterances, language } = parseUtterances(turns, languageTag);
  const actionTokens = normalizeTokens(tokenizeText(action), language, true);
  return utterances
    .filter(({ speaker }) => speaker !== 'bot')
    .flatMap((utterance) => replaceActionVerb(utterance, actionTokens).tokens)
    .some(({ word }) => COMPLETION_PARTICIPLES.has(word));
}
