import { LEXICON, stemWord } from './lexicon.js';

/** A word that indicates a topic, as opposed to a stop word. */
export interface ContentTerm {
  word: string;
  stem: string;
  topics: readonly string[];
  /** Capitalized in mid-sentence. A proper name is weak evidence of a topic. */
  isName: boolean;
}

export interface TokenizedText {
  /** Lower case, without apostrophes, with each word and each `.`, `,` and `?` between spaces. */
  normalized: string;
  /** One stem for each word, including stop words but not numerals. */
  stems: string[];
  terms: ContentTerm[];
  englishMarkerCount: number;
}

const TOKEN = /[\p{L}\p{M}]+|\$?\d+(?:[:.,]\d+)*[a-z]*|[.,?!;:]/gu;
const PUNCTUATION = new Map(
  Object.entries({ '.': '.', '!': '.', ';': '.', ':': ',', ',': ',', '?': '?' }),
);
const NUMERAL = /^[$\d]/;
const MIN_TERM_LENGTH = 3;

export function tokenizeText(text: string): TokenizedText {
  const tokens = [''];
  const stems: string[] = [];
  const terms: ContentTerm[] = [];
  const hasCase = /[a-z]/.test(text);
  let englishMarkerCount = 0;
  let isSentenceStart = true;
  for (const token of text.replace(/['’`]/g, '').match(TOKEN) ?? []) {
    const punctuation = token.length === 1 ? PUNCTUATION.get(token) : undefined;
    const word = punctuation ?? token.toLowerCase();
    const isName = hasCase && !isSentenceStart && word !== token;
    tokens.push(word);
    isSentenceStart = punctuation === '.' || punctuation === '?';
    if (punctuation) continue;
    const entry = LEXICON.get(word);
    if (!entry && NUMERAL.test(word)) continue;
    const stem = entry?.stem ?? stemWord(word);
    stems.push(stem);
    if (entry?.isEnglishMarker) englishMarkerCount += 1;
    if (entry ? entry.isGeneric : word.length < MIN_TERM_LENGTH) continue;
    terms.push({ word, stem, topics: entry?.topics ?? [], isName });
  }
  return { normalized: `${tokens.join(' ')} `, stems, terms, englishMarkerCount };
}

export function countDistinctStems(terms: ContentTerm[]): number {
  return new Set(terms.map((term) => term.stem)).size;
}

/** Returns `normalized` without its questions: "Have you booked?" reports no booking. */
export function extractStatements({ normalized }: Pick<TokenizedText, 'normalized'>): string {
  if (!normalized.includes('?')) return normalized;
  return normalized
    .split(/(?<=[.?])(?= )/)
    .map((sentence) => {
      if (!sentence.endsWith('?')) return sentence;
      return sentence.slice(0, sentence.lastIndexOf(',') + 1);
    })
    .join('')
    .concat(' ');
}
