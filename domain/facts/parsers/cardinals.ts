import type { Lexicon } from '../language/lexicon.js';
import { getWord, hasPauseBefore, type Token } from '../tokens.js';

export interface ParsedNumber {
  value: number;
  end: number;
}

/** Parses "1,250.50" and "1.250,50". Only Spanish groups thousands with a single ".". */
function parseNumeral(word: string, { language }: Lexicon): number | undefined {
  if (!/^\d[\d.,]*$/.test(word)) return undefined;
  if (language === 'es' && /^[1-9]\d{0,2}(?:\.\d{3})+(?:,\d+)?$/.test(word))
    return Number(word.replaceAll('.', '').replace(',', '.'));
  if (/^\d+(?:(?:,\d{2,3})*,\d{3})?(?:\.\d+)?$/.test(word)) return Number(word.replaceAll(',', ''));
  return /^\d+,\d\d?$/.test(word) ? Number(word.replace(',', '.')) : undefined;
}

/** The exclusive upper bound of a number word that can continue after `value`. */
function getContinuationLimit(value: number): number {
  if (value >= 100) return 100;
  return value >= 20 && value % 10 === 0 ? 10 : 0;
}

function getHalfLength(tokens: Token[], index: number): number {
  const word = getWord(tokens, index);
  if (word === 'and') return getWord(tokens, index + 2) === 'half' ? 3 : 0;
  return word === 'y' && /^medi[oa]$/.test(getWord(tokens, index + 1)) ? 2 : 0;
}

/** Parses one whole number in words or digits: "two thousand and five", "1.5 million", "mil cien". */
export function parseCardinal(
  tokens: Token[],
  start: number,
  lexicon: Lexicon,
): ParsedNumber | undefined {
  const { numbers, scales } = lexicon;
  const firstWord = getWord(tokens, start);
  const numeral = parseNumeral(firstWord, lexicon);
  if (numeral === undefined && !numbers.has(firstWord) && !scales.has(firstWord)) return undefined;
  let total = 0;
  let group = numeral ?? 0;
  let limit = numeral === undefined ? Infinity : 0;
  let lastScale = Infinity;
  let index = numeral === undefined ? start : start + 1;
  // A comma may follow the thousands: "one thousand, two hundred".
  while (
    index === start ||
    !hasPauseBefore(tokens, index) ||
    (limit === 1000 && tokens[index]?.separator === ',')
  ) {
    const word = getWord(tokens, index);
    const number = numbers.get(word);
    const scale = scales.get(word);
    const halfLength = index > start ? getHalfLength(tokens, index) : 0;
    if (number !== undefined) {
      // "Fifty five zero" repeats 50 digit by digit.
      const isSpelledOut =
        number * 10 === group && /^(?:zero|oh)$/.test(getWord(tokens, index + 1));
      if (number >= limit || (index > start && (number === 0 || isSpelledOut))) break;
      group += number;
      limit = getContinuationLimit(number);
    } else if (scale !== undefined) {
      const needsMultiplier =
        word === 'k' || (word === 'grand' && getWord(tokens, index - 1) !== 'a');
      if (scale >= lastScale || (index === start && needsMultiplier)) break;
      if (scale <= 100) {
        if (group >= 100) break;
        group = (group || 1) * scale;
        limit = scale === 100 ? 100 : 0;
      } else {
        total += (group || 1) * scale;
        [group, limit, lastScale] = [0, 1000, scale];
      }
    } else if (halfLength > 0) {
      group += group === 0 && total > 0 ? lastScale / 2 : 0.5;
      limit = 0;
      index += halfLength - 1;
    } else {
      const isLink = word === 'and' ? limit >= 100 : word === 'y' && limit === 10;
      const nextNumber = numbers.get(getWord(tokens, index + 1)) ?? Infinity;
      if (index === start || !isLink || nextNumber >= limit) break;
    }
    index++;
  }
  return index > start ? { value: total + group, end: index } : undefined;
}

/** Parses one digit, in a word or a numeral, including "oh". */
export function parseDigit(word: string, lexicon: Lexicon): number | undefined {
  if (word === 'oh' || (word === 'o' && lexicon.language === 'en')) return 0;
  const value = /^\d$/.test(word) ? Number(word) : lexicon.numbers.get(word);
  return value !== undefined && value < 10 ? value : undefined;
}
