import { toWordSet, type Lexicon } from '../language/lexicon.js';
import { getWord, hasPauseBefore, type Token } from '../tokens.js';
import { scanMentions, type Mention } from './mention.js';
import { parseDigitGroup, parseLetter, parseRepeatedPart, type SpelledPart } from './spelling.js';

/** Words that may occur between the characters of a code, and are not part of it. */
const FILLERS = toWordSet(`dash hyphen slash dot space guion um uh er erm then and the number letter
  letters capital lowercase uppercase followed by`);
const POSITION_WORDS = toWordSet(
  'first second third fourth fifth last middle ends end starts not no',
);
const PRONOUN_LEAD_INS = toWordSet(`need needs want have has had got get find found that this which
  the new old right wrong other good long`);
const MAX_FILLER_COUNT = 3;
const MIN_SUFFIX_LENGTH = 4;
/** Stands for a spoken "oh", which is the digit 0 or the letter O. */
const OH = '*';

type PartParser = (index: number) => SpelledPart | undefined;

function readParts(tokens: Token[], start: number, parsePart: PartParser): SpelledPart[] {
  const parts: SpelledPart[] = [];
  for (let part = parsePart(start); part;) {
    parts.push(part);
    let index = part.end;
    while (index < part.end + MAX_FILLER_COUNT && FILLERS.has(getWord(tokens, index))) index++;
    const next = parsePart(index);
    // One short word after a pause or a filler starts the next phrase: "…four, I think".
    const isDetached = index > part.end || hasPauseBefore(tokens, index);
    const startsPhrase =
      next &&
      isDetached &&
      next.end === index + 1 &&
      !hasPauseBefore(tokens, next.end) &&
      !parsePart(next.end) &&
      !FILLERS.has(getWord(tokens, next.end)) &&
      (tokens[index]?.separator !== ',' || /^(?:a|i|oh)$/.test(getWord(tokens, index)));
    part = startsPhrase ? undefined : next;
  }
  return parts;
}

/** The run's text, also without a first or last "a", "I" or "oh", which may be ordinary words. */
function listReadings(parts: SpelledPart[]): string[] {
  const text = parts.map((part) => part.text).join('');
  const isAmbiguous = (part?: SpelledPart): boolean => /^[ai*]$/.test(part?.text ?? '');
  const withoutFirst = isAmbiguous(parts[0]) ? [text, text.slice(1)] : [text];
  const half = text.slice(0, text.length / 2);
  return [
    ...withoutFirst,
    ...(isAmbiguous(parts.at(-1)) ? withoutFirst.map((reading) => reading.slice(0, -1)) : []),
    ...(half.length > 3 && half + half === text ? [half] : []),
  ];
}

/** Whether the run starts with one character that is singled out, and then gives the whole code. */
function isRestart(tokens: Token[], start: number, [first, ...rest]: SpelledPart[]): boolean {
  if (!first || !rest.some(({ text }) => text.includes(first.text))) return false;
  const isSetApart = tokens[first.end]?.separator === '.' || first.end - start > 2;
  const leadIn = tokens.slice(Math.max(0, start - 4), start);
  return isSetApart && leadIn.some(({ word }) => POSITION_WORDS.has(word));
}

/** Whether "one" is a pronoun that ends its sentence, as in "I have one. B, four". */
const isFinalPronoun = (tokens: Token[], index: number): boolean =>
  getWord(tokens, index) === 'one' &&
  /^[.?]$/.test(tokens[index + 1]?.separator ?? '') &&
  !hasPauseBefore(tokens, index) &&
  PRONOUN_LEAD_INS.has(getWord(tokens, index - 1));

/**
 * Applies a dictated correction of the last characters: "555 0172, sorry, 0178". The fragment must
 * differ from the end of the value in exactly one character, which proves its alignment.
 */
function applySuffixCorrection(tokens: Token[], mentions: Mention[]): Mention[] {
  const [value, fragment] = [mentions.findLast(({ isWeak }) => !isWeak), mentions.at(-1)];
  const [text, suffix] = [
    value?.readings[0],
    fragment?.readings.findLast(({ length }) => length >= MIN_SUFFIX_LENGTH),
  ];
  if (!value || !text || !fragment?.isWeak || !suffix) return mentions;
  const prefix = text.slice(0, -suffix.length);
  const differences = suffix
    .split('')
    .filter((character, index) => character !== text[prefix.length + index]);
  const isCued = tokens
    .slice(value.end, fragment.start)
    .some(({ cue }) => cue === 'revision' || cue === 'retraction' || cue === 'denial');
  return isCued && differences.length === 1
    ? mentions.with(-1, { ...fragment, readings: [prefix + suffix], isWeak: false })
    : mentions;
}

function findRuns(
  tokens: Token[],
  expected: string,
  createParser: (joinsHundreds: boolean) => PartParser,
): Mention[] {
  const resolveOh = (reading: string): string =>
    reading.replaceAll(OH, (_, index: number) => (expected[index] === 'o' ? 'o' : '0'));
  const hasScale = tokens.some(({ word }) => word === 'hundred' || word === 'thousand');
  const parsers = (hasScale ? [true, false] : [true]).map(createParser);
  return scanMentions(tokens.length, (start) => {
    if (!parsers[0]?.(start) || isFinalPronoun(tokens, start)) return undefined;
    const runs = parsers.map((parser) => readParts(tokens, start, parser));
    const [parts = []] = runs;
    const articleCount = Number(parts[0]?.text === 'a' && parts[0].end === start + 1);
    if (isRestart(tokens, start + articleCount, parts.slice(articleCount)))
      runs.push(parts.slice(articleCount + 1));
    const end = parts.at(-1)?.end;
    if (end === undefined) return undefined;
    if (end === start + 1 && /^(?:a|i|oh|one|y|o|un|una)$/.test(getWord(tokens, start)))
      return undefined;
    const readings = runs.flatMap(listReadings).map(resolveOh);
    const length = readings[0]?.length ?? 0;
    return { start, end, readings, isWeak: length < Math.max(3, expected.length - 2) };
  });
}

export const toCodeReading = (value: string): string =>
  value.toLowerCase().replace(/[^a-z\d]/g, '');

/**
 * Finds runs of letters and digits. `expected` is the claimed code. It resolves "oh", and shows which
 * whole words belong to the code, as in "SAVE twenty". A claim must still equal a whole run.
 */
export function findCodes(tokens: Token[], lexicon: Lexicon, expected: string): Mention[] {
  const expectedWords = new Set(expected.match(/[a-z]{2,}/g));
  const parseWord: PartParser = (index) => {
    const { word = '', isUpperCase = false } = tokens[index] ?? {};
    const isJoinedToDigits =
      (index > 0 && tokens[index]?.separator === '') ||
      (tokens[index + 1]?.separator === '' && getWord(tokens, index + 1) !== '');
    const isAbbreviation = isUpperCase && word.length <= 4 && !/^(?:id|ok|pin)$/.test(word);
    return /^[a-z]+$/.test(word) &&
      word !== 'dot' &&
      (expectedWords.has(word) || isJoinedToDigits || isAbbreviation)
      ? { text: word, end: index + 1 }
      : undefined;
  };
  const mentions = findRuns(
    tokens,
    expected,
    (joinsHundreds) => (start) =>
      parseRepeatedPart(tokens, start, (index) => {
        const word = getWord(tokens, index);
        if (word === 'oh') return { text: OH, end: index + 1 };
        const letter = expectedWords.has(word) ? undefined : parseLetter(tokens, index, true);
        if (word === 'o' && letter?.end === index + 1) return { text: OH, end: index + 1 };
        return letter ?? parseDigitGroup(tokens, index, lexicon, joinsHundreds) ?? parseWord(index);
      }),
  );
  return applySuffixCorrection(tokens, mentions);
}

/** Drops the North American country code, which speakers add or omit freely. */
export const toPhoneReading = (value: string): string =>
  value.replace(/\D/g, '').replace(/^1(?=\d{10}$)/, '');

/** Finds runs of digits. `expected` is the claimed number, from `toPhoneReading`. */
export function findPhoneNumbers(tokens: Token[], lexicon: Lexicon, expected: string): Mention[] {
  const mentions = findRuns(
    tokens,
    expected,
    (joinsHundreds) => (start) =>
      parseRepeatedPart(tokens, start, (index) =>
        /^oh?$/.test(getWord(tokens, index))
          ? { text: OH, end: index + 1 }
          : parseDigitGroup(tokens, index, lexicon, joinsHundreds),
      ),
  );
  const numbers = mentions.map((mention) => ({
    ...mention,
    readings: mention.readings.map(toPhoneReading),
    isWeak: (mention.readings[0]?.length ?? 0) < 7,
  }));
  return applySuffixCorrection(tokens, numbers);
}
