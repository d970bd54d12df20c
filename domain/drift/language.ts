import { LEXICON } from './lexicon.js';
import type { TokenizedText } from './tokenizer.js';

/** English speech has about 0.4 markers per word, and other languages under 0.1. */
const MIN_MARKER_RATIO = 0.12;
/** A shorter text could be only a name and an address. */
const MIN_WORD_COUNT = 8;
const NON_LATIN_LETTER = /[^\P{L}\p{Script=Latin}]/u;

/** True if `utterances` are English, or too short to classify. */
export function isEnglishSpeech(utterances: TokenizedText[]): boolean {
  let totalWordCount = 0;
  let markerCount = 0;
  for (const { stems, englishMarkerCount } of utterances) {
    totalWordCount += stems.length;
    markerCount += englishMarkerCount;
  }
  if (totalWordCount === 0 || markerCount / totalWordCount >= MIN_MARKER_RATIO) return true;
  if (utterances.some(({ normalized }) => NON_LATIN_LETTER.test(normalized))) return false;
  return totalWordCount < MIN_WORD_COUNT || utterances.some(isMostlyKnown);
}

function isMostlyKnown({ normalized, stems }: TokenizedText): boolean {
  return (
    stems.length >= 4 &&
    normalized.split(' ').filter((word) => LEXICON.has(word)).length > stems.length * 0.6
  );
}

/** A goal is terse, so a quarter of its words in `LEXICON` is sufficient. */
export function isEnglishGoal({ normalized, stems, englishMarkerCount }: TokenizedText): boolean {
  if (englishMarkerCount > 0) return true;
  if (stems.length < 4) return !NON_LATIN_LETTER.test(normalized);
  const knownWords = normalized.split(' ').filter((word) => word.length > 3 && LEXICON.has(word));
  return knownWords.length >= stems.length / 4;
}
