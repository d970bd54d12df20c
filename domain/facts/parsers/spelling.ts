import { toWordSet, type Lexicon } from '../language/lexicon.js';
import { getWord, hasPauseBefore, type Token } from '../tokens.js';
import { parseCardinal } from './cardinals.js';

export interface SpelledPart {
  text: string;
  end: number;
}

/** The NATO alphabet, and the police and older radio alphabets. Each word is its first letter. */
const ALPHABET_WORDS =
  toWordSet(`alpha alfa bravo charlie delta echo foxtrot golf hotel india juliet
  juliett kilo lima mike november oscar papa quebec romeo sierra tango uniform victor whiskey whisky
  xray yankee zulu adam apple baker boy charles david edward frank george henry ida john king lincoln
  mary nancy nora ocean paul peter queen robert sam tom union william zebra zed zee bee dee jay kay`);
const REPEAT_COUNTS = new Map(
  Object.entries({ double: 2, doble: 2, triple: 3, treble: 3, quadruple: 4 }),
);

/** Words that may come between a letter's link and its example: "X like, uh, the X-Men". */
const EXAMPLE_LEAD_INS = toWordSet('in en like the um uh er erm eh');

/** Skips the example in "B as in boy", "C for Chennai" and "M de Madrid". */
function skipExample(tokens: Token[], index: number, letter: string): number {
  const link = getWord(tokens, index);
  if (!/^(?:as|for|like|de|como)$/.test(link)) return index;
  let end = index + 1;
  while (end < index + 5 && EXAMPLE_LEAD_INS.has(getWord(tokens, end))) end++;
  if (!getWord(tokens, end).startsWith(letter)) return index;
  const nextWord = getWord(tokens, end + 1);
  const isCompound =
    getWord(tokens, end) === letter &&
    tokens[end + 1]?.separator === '-' &&
    /^[a-z]{2}/.test(nextWord);
  return end + (isCompound || nextWord === 'ray' ? 2 : 1);
}

/** Parses one letter. `allowsAlphabet` also accepts a spelling-alphabet word on its own. */
export function parseLetter(
  tokens: Token[],
  index: number,
  allowsAlphabet: boolean,
): SpelledPart | undefined {
  const word = getWord(tokens, index);
  const letter = word.charAt(0);
  if (word === 'x' && getWord(tokens, index + 1) === 'ray') return { text: 'x', end: index + 2 };
  const isLetter = /^[a-z]$/.test(word) || (allowsAlphabet && ALPHABET_WORDS.has(word));
  return isLetter ? { text: letter, end: skipExample(tokens, index + 1, letter) } : undefined;
}

/**
 * Parses one group of digits: "0147", "seven", "forty two", "eight hundred". With `joinsHundreds`,
 * "two hundred twelve" is 212, and otherwise 200 followed by 12.
 */
export function parseDigitGroup(
  tokens: Token[],
  index: number,
  lexicon: Lexicon,
  joinsHundreds: boolean,
): SpelledPart | undefined {
  const word = getWord(tokens, index);
  if (/^\d[\d.,]*$/.test(word)) return { text: word.replace(/\D/g, ''), end: index + 1 };
  const value = lexicon.numbers.get(word);
  if (value === undefined) return undefined;
  const nextWord = getWord(tokens, index + 1);
  const scale = /^(?:hundred|thousand)$/.test(nextWord) && lexicon.scales.get(nextWord);
  if (scale && !joinsHundreds) return { text: String(value * scale), end: index + 2 };
  // In a code, "k" is a letter, and "fifty five zero" is 550.
  const window = tokens.slice(index, index + 8);
  const stopIndex = window.findIndex((token) => /^(?:k|zero|oh)$/.test(token.word));
  const number = parseCardinal(stopIndex > 0 ? window.slice(0, stopIndex) : window, 0, lexicon);
  return number && { text: String(number.value), end: index + number.end };
}

/** Applies "double" or "triple" to the single character that `parsePart` finds after it. */
export function parseRepeatedPart(
  tokens: Token[],
  index: number,
  parsePart: (index: number) => SpelledPart | undefined,
): SpelledPart | undefined {
  const count = REPEAT_COUNTS.get(getWord(tokens, index));
  if (!count) return parsePart(index);
  const part = hasPauseBefore(tokens, index + 1) ? undefined : parsePart(index + 1);
  return part && { text: part.text.charAt(0).repeat(count) + part.text.slice(1), end: part.end };
}
