import type { Lexicon } from '../language/lexicon.js';
import { getWord, hasPauseBefore, isContentWord, toStem, type Token } from '../tokens.js';
import { parseCardinal, parseDigit, type ParsedNumber } from './cardinals.js';
import { scanMentions, type Mention } from './mention.js';

interface Figure {
  values: number[];
  end: number;
}

/** Rounds away floating-point error, so that 12 + 0.1 + 0.2 equals 12.3. */
export const toQuantityReading = (value: number): string => String(Math.round(value * 1e6) / 1e6);

function readDigits(tokens: Token[], start: number, lexicon: Lexicon): string {
  let digits = '';
  for (let index = start; index === start || !hasPauseBefore(tokens, index); index++) {
    const digit = parseDigit(getWord(tokens, index), lexicon);
    if (digit === undefined) break;
    digits += digit;
  }
  return digits;
}

/** Parses the second half of "twelve fifty" or "twelve oh five". */
function parseTwoDigits(
  tokens: Token[],
  start: number,
  lexicon: Lexicon,
): ParsedNumber | undefined {
  if (hasPauseBefore(tokens, start) || /^\d/.test(getWord(tokens, start))) return undefined;
  const digits = readDigits(tokens, start, lexicon);
  if (/^0[1-9]$/.test(digits)) return { value: Number(digits), end: start + 2 };
  const number = parseCardinal(tokens, start, lexicon);
  return number && number.value >= 10 && number.value < 100 ? number : undefined;
}

function parseDecimal(tokens: Token[], whole: ParsedNumber, lexicon: Lexicon): Figure | undefined {
  if (!/^(?:point|punto|coma)$/.test(getWord(tokens, whole.end))) return undefined;
  const digits = readDigits(tokens, whole.end + 1, lexicon);
  const fraction = digits ? undefined : parseCardinal(tokens, whole.end + 1, lexicon);
  if (!digits && !fraction) return undefined;
  const end = fraction?.end ?? whole.end + 1 + digits.length;
  const scale = lexicon.scales.get(getWord(tokens, end));
  const value = Number(`${whole.value}.${fraction?.value ?? digits}`);
  return { values: [value * (scale ?? 1)], end: scale ? end + 1 : end };
}

/** Parses a number with its colloquial forms: "one eighty", "five zero", "two point five". */
function parseFigure(tokens: Token[], start: number, lexicon: Lexicon): Figure | undefined {
  if (/^(?:half|media)$/.test(getWord(tokens, start))) {
    const scaleIndex = start + (getWord(tokens, start + 1) === 'a' ? 2 : 1);
    const scale = lexicon.scales.get(getWord(tokens, scaleIndex));
    return scale ? { values: [scale / 2], end: scaleIndex + 1 } : undefined;
  }
  const first = parseCardinal(tokens, start, lexicon);
  if (!first) return undefined;
  const decimal = parseDecimal(tokens, first, lexicon);
  if (decimal) return decimal;
  const second = parseTwoDigits(tokens, first.end, lexicon);
  // In "of thirty six eighteen instalments", the two numbers are separate.
  const isSeparate =
    second &&
    first.value > 20 &&
    getWord(tokens, start - 1) === 'of' &&
    findUnit(tokens, second.end, lexicon);
  if (second && second.value !== first.value && !isSeparate) {
    const withCents = first.value + second.value / 100;
    if (first.value >= 100) return { values: [withCents], end: second.end };
    const hundreds = first.value * 100 + second.value;
    const cents = parseTwoDigits(tokens, second.end, lexicon);
    return cents
      ? { values: [hundreds + cents.value / 100], end: cents.end }
      : { values: [hundreds, withCents], end: second.end };
  }
  const digits =
    tokens[first.end]?.separator === '-' && /^\d/.test(getWord(tokens, start))
      ? ''
      : readDigits(tokens, start, lexicon);
  return digits.length > 1
    ? { values: [Number(digits)], end: start + digits.length }
    : { values: [first.value], end: first.end };
}

/** Parses the cents in "dollars and fifty cents", "pounds fifty" and "doce con cincuenta". */
function parseCents(
  tokens: Token[],
  index: number,
  isMoney: boolean,
  lexicon: Lexicon,
): ParsedNumber | undefined {
  const link = getWord(tokens, index);
  const start = /^(?:and|y|con)$/.test(link) ? index + 1 : index;
  const cents = parseCardinal(tokens, start, lexicon);
  if (!cents || cents.value >= 100) return undefined;
  if (lexicon.classes.minorUnit.has(getWord(tokens, cents.end)))
    return { value: cents.value, end: cents.end + 1 };
  const isImplied =
    link === 'con' || (isMoney && start === index && tokens[index]?.separator === ' ');
  return isImplied && cents.value >= 10 && !findUnit(tokens, cents.end, lexicon)
    ? cents
    : undefined;
}

function findUnit(tokens: Token[], index: number, lexicon: Lexicon): string | undefined {
  const token = tokens[index];
  const isUnit =
    token &&
    !hasPauseBefore(tokens, index) &&
    token.turn === tokens[index - 1]?.turn &&
    isContentWord(token, lexicon);
  return isUnit ? toStem(token.word) : undefined;
}

/** Whether "one" is a pronoun or part of an idiom: "that one", "one moment". */
function isPronoun(tokens: Token[], index: number, { classes }: Lexicon): boolean {
  if (!/^(?:one|un|una|uno)$/.test(getWord(tokens, index))) return false;
  if (/^(?:moment|sec|second|thing|momento|momentito|segundo)$/.test(getWord(tokens, index + 1)))
    return true;
  const isAfterDeterminer =
    !hasPauseBefore(tokens, index) && classes.determiner.has(getWord(tokens, index - 1));
  // "Just the one" is a count.
  return isAfterDeterminer && !/^(?:just|only)$/.test(getWord(tokens, index - 2));
}

function parseQuantity(tokens: Token[], start: number, lexicon: Lexicon): Mention | undefined {
  const { majorUnit, minorUnit } = lexicon.classes;
  const word = getWord(tokens, start);
  const hasSymbol = word === '$' || word === 'rs';
  const figure =
    word === 'a' && /^(?:dollar|buck|pound|quid|euro|single)$/.test(getWord(tokens, start + 1))
      ? { values: [1], end: start + 1 }
      : parseFigure(tokens, hasSymbol ? start + 1 : start, lexicon);
  if (!figure || (figure.end === start + 1 && isPronoun(tokens, start, lexicon))) return undefined;
  let { values, end } = figure;
  let isMoney = hasSymbol;
  if (minorUnit.has(getWord(tokens, end)) && !hasPauseBefore(tokens, end)) {
    [values, end, isMoney] = [values.map((value) => value / 100).slice(0, 1), end + 1, true];
  } else {
    const isNextSymbol = getWord(tokens, end) === '$' && tokens[end + 1]?.separator === '';
    if (majorUnit.has(getWord(tokens, end)) && !isNextSymbol) [end, isMoney] = [end + 1, true];
    const cents = parseCents(tokens, end, isMoney, lexicon);
    if (cents) [values, end, isMoney] = [[(values[0] ?? 0) + cents.value / 100], cents.end, true];
  }
  const isIncidental =
    /^(?:one|un|una)$/.test(word) && end === start + 1
      ? !hasPauseBefore(tokens, end)
      : /^(?:at|till|until|by|las)$/.test(getWord(tokens, start - 1));
  return {
    start,
    end,
    readings: values.map(toQuantityReading),
    unit: isMoney ? '$' : findUnit(tokens, end, lexicon),
    isQuantity: true,
    isWeak: isIncidental && !isMoney,
  };
}

/** Finds amounts and counts. Tokens inside `excluded` mentions, such as dates, are skipped. */
export function findQuantities(
  tokens: Token[],
  lexicon: Lexicon,
  excluded: Mention[] = [],
): Mention[] {
  const isExcluded = new Uint8Array(tokens.length);
  for (const { start, end } of excluded) isExcluded.fill(1, start, end);
  return scanMentions(tokens.length, (index) =>
    isExcluded[index] ? undefined : parseQuantity(tokens, index, lexicon),
  );
}

/** Finds a zero that has no numeral: "none", "it's free", or "no" before one of `nounStems`. */
export function findImpliedZeros(
  tokens: Token[],
  lexicon: Lexicon,
  nounStems: Set<string>,
): Mention[] {
  return scanMentions(tokens.length, (start) => {
    const word = getWord(tokens, start);
    if (!lexicon.classes.zero.has(word)) return undefined;
    if (!/^(?:no|sin)$/.test(word)) {
      // In "lockers free" and "nothing's posted", the word is not an answer.
      const previous = tokens[start - 1];
      const isAnswer =
        word === 'nothing'
          ? /^(?:owes?|costs?|pays?|it's|you)$/.test(previous?.word ?? '') ||
            hasPauseBefore(tokens, start + 1)
          : word !== 'free' ||
            /^(?:is|are|be|for|totally|completely|.*'s|)$/.test(previous?.word ?? '');
      return isAnswer ? { start, end: start + 1, readings: ['0'] } : undefined;
    }
    const end = start + (getWord(tokens, start + 1) === 'more' ? 3 : 2);
    const noun = toStem(getWord(tokens, end - 1));
    const isCounted = nounStems.has(noun) || /^(?:charg|fee|cost|costo|cargo)$/.test(noun);
    return isCounted && !hasPauseBefore(tokens, start + 1)
      ? { start, end, readings: ['0'] }
      : undefined;
  });
}
