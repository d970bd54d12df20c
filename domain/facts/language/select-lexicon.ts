import { ENGLISH } from './english.js';
import type { Lexicon } from './lexicon.js';
import { SPANISH } from './spanish.js';

const SPANISH_WORDS = /\b(?:el|la|los|de|del|es|que|por|para|una?|gracias|usted|hola|son)\b/gi;
const ENGLISH_WORDS = /\b(?:the|is|it|that|you|of|for|this|what|and|thank)\b/gi;

/** Returns the lexicon of a BCP 47 tag, or undefined if the language is not supported. */
export const findLexicon = (language: string): Lexicon | undefined =>
  [ENGLISH, SPANISH].find((lexicon) => lexicon.language === language.toLowerCase().split('-')[0]);

/** Chooses between English and Spanish by their most frequent words. */
export function detectLexicon(text: string): Lexicon {
  const countMatches = (pattern: RegExp): number => text.match(pattern)?.length ?? 0;
  const spanishCount = countMatches(SPANISH_WORDS);
  return spanishCount > 0 && spanishCount > countMatches(ENGLISH_WORDS) ? SPANISH : ENGLISH;
}
