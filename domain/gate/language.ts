import { normalizeSpanishTokens } from './spanish-tokens.js';
import type { Token } from './tokens.js';
import { CALLEE_PHRASES } from './vocabulary/callee.js';
import { SMALL_TALK_WORDS, FOREIGN_WORDS, NEUTRAL_WORDS } from './vocabulary/neutral.js';
import { SPANISH_MARKERS } from './vocabulary/spanish.js';

export type Language = 'en' | 'es';

function parseLanguageTag(bcp47: string): Language | null {
  const primaryTag = bcp47.trim().toLowerCase().split(/[-_]/)[0];
  return primaryTag === 'en' || primaryTag === 'es' ? primaryTag : null;
}

/** Whether the grammar reads this language: English or Spanish. */
export const knowsLanguage = (bcp47: string): boolean => parseLanguageTag(bcp47) !== null;

/** Returns the tagged language, or else the one that more of the first words belong to. */
export function selectLanguage(tokens: Token[], bcp47?: string): Language {
  if (bcp47) return parseLanguageTag(bcp47) ?? 'en';
  let spanishLead = 0;
  for (const { word } of tokens.slice(0, SAMPLE_WORDS)) {
    spanishLead += SPANISH_MARKERS.has(word)
      ? 1
      : -Number(word !== 'a' && word !== 'me' && NEUTRAL_WORDS.has(word));
  }
  return spanishLead > 0 ? 'es' : 'en';
}

export const normalizeTokens = (tokens: Token[], language: Language, isBot = false): Token[] =>
  language === 'es' ? normalizeSpanishTokens(tokens, isBot) : tokens;

const MIN_WORDS_TO_JUDGE = 8;
const SAMPLE_WORDS = 40;
/** English talk of bookings is more than half made of the plain words. */
const MIN_ENGLISH_SHARE = 0.2;
const OTHER_SCRIPT = /(?!\p{Script=Latin})\p{L}/u;

export function isForeignLanguage(tokens: Iterable<Token>): boolean {
  let [words, english, foreign] = [0, 0, 0];
  for (const { word, form } of tokens) {
    if (form !== 'word') continue;
    if (++words > SAMPLE_WORDS) break;
    if (NEUTRAL_WORDS.has(word) || SMALL_TALK_WORDS.has(word) || CALLEE_PHRASES.getKind(word))
      english++;
    else if (FOREIGN_WORDS.has(word) || OTHER_SCRIPT.test(word)) foreign++;
  }
  return foreign > english || (words >= MIN_WORDS_TO_JUDGE && english < words * MIN_ENGLISH_SHARE);
}
