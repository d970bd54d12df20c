import { toWordSet, type Lexicon } from '../language/lexicon.js';
import { getWord, hasPauseBefore, isSentenceStart, type Token } from '../tokens.js';
import { scanMentions, type Mention } from './mention.js';
import { parseDigitGroup, parseLetter, parseRepeatedPart, type SpelledPart } from './spelling.js';

const SYMBOLS = new Map(
  Object.entries({
    dot: '.',
    period: '.',
    point: '.',
    punto: '.',
    underscore: '_',
    hyphen: '-',
    dash: '-',
    guion: '-',
    plus: '+',
    '+': '+',
    at: '@',
    '@': '@',
    arroba: '@',
  }),
);
const FILLER_PHRASES = [
  'all one word',
  'one word',
  'all lowercase',
  'all lower case',
  'no spaces',
  'no space',
  'the number',
  'the letter',
  'the digit',
  'the digits',
  'the numbers',
  'the letters',
  'the numeral',
  'then',
  'followed by',
  'the rate of',
  'the rate',
  'um',
  'uh',
].map((phrase) => phrase.split(' '));
const LEAD_IN_WORDS = toWordSet(
  'email mail address id send write contact spelled called reach via',
);
const SPELLING_LINKS = toWordSet(`that's thats that which is spelled spelt`);
/** Bounds the search on each side of "at". */
const MAX_PART_COUNT = 48;

interface EmailPart extends SpelledPart {
  start: number;
  kind: 'symbol' | 'character' | 'word';
}

function parsePart(tokens: Token[], start: number, lexicon: Lexicon): EmailPart {
  const word = getWord(tokens, start);
  if (word === 'guion' && getWord(tokens, start + 1) === 'bajo')
    return { text: '_', start, end: start + 2, kind: 'symbol' };
  const symbol = SYMBOLS.get(word);
  if (symbol) return { text: symbol, start, end: start + 1, kind: 'symbol' };
  const character = parseRepeatedPart(
    tokens,
    start,
    (index) => parseLetter(tokens, index, false) ?? parseDigitGroup(tokens, index, lexicon, true),
  );
  return character
    ? { ...character, start, kind: 'character' }
    : { text: word, start, end: start + 1, kind: 'word' };
}

function splitParts(tokens: Token[], lexicon: Lexicon): EmailPart[] {
  const parts: EmailPart[] = [];
  for (let index = 0; index < tokens.length - 1;) {
    const start = index;
    const filler = FILLER_PHRASES.find(
      (words) =>
        words[0] === tokens[start]?.word &&
        words.every((word, offset) => getWord(tokens, start + offset) === word),
    );
    if (filler) {
      index += filler.length;
      continue;
    }
    const part = parsePart(tokens, start, lexicon);
    // A hyphen between single letters is only how spelling is transcribed: "J-O-N".
    if (tokens[start]?.separator === '-' && (part.kind === 'word' || parts.at(-1)?.kind === 'word'))
      parts.push({ text: '-', start, end: start, kind: 'symbol' });
    parts.push(part);
    index = part.end;
  }
  return parts;
}

const joinParts = (parts: EmailPart[]): string => parts.map(({ text }) => text).join('');

/** Replaces a word with its spelling inside an address: "j dot Lee, that's L, E, A, at". */
function mergeInlineSpellings(parts: EmailPart[]): EmailPart[] {
  const merged: EmailPart[] = [];
  for (let index = 0; index < parts.length; index++) {
    const part = parts[index]!;
    let start = index + 1;
    while (start < index + 3 && SPELLING_LINKS.has(parts[start]?.text ?? '')) start++;
    let end = start;
    while (
      part.kind === 'word' &&
      parts[end]?.kind === 'character' &&
      /^[a-z]/.test(parts[end]!.text)
    )
      end++;
    const text = joinParts(parts.slice(start, end));
    const isSpelling =
      text.length > 2 &&
      parts[end]?.kind === 'symbol' &&
      (text === part.text ||
        (start > index + 1 &&
          parts[index - 1]?.kind === 'symbol' &&
          text.startsWith(part.text.charAt(0))));
    merged.push(isSpelling ? { ...part, text, end: parts[end - 1]!.end } : part);
    if (isSpelling) index = end - 1;
  }
  return merged;
}

/** Returns the exclusive end of the domain that starts at `parts[start]`, if it has a dot. */
function findDomainEnd(parts: EmailPart[], start: number): number | undefined {
  let end: number | undefined;
  let wordCount = 0;
  for (let index = start; index < start + MAX_PART_COUNT; index++) {
    const [part, previous] = [parts[index], parts[index - 1]];
    if (!part || part.text === '@') break;
    wordCount = part.kind === 'symbol' ? 0 : wordCount + Number(part.kind === 'word');
    const isSpelledSuffix =
      end === index && part.kind === 'character' && previous?.kind === 'character';
    if (previous?.text === '.' || isSpelledSuffix) end = index + 1;
    else if (wordCount > 3 || (end && part.text !== '.')) break;
  }
  return end;
}

/** Returns each index at which the local part may start, the latest first. */
function findLocalStarts(
  tokens: Token[],
  parts: EmailPart[],
  atIndex: number,
  lexicon: Lexicon,
): number[] {
  const starts: number[] = [];
  for (let index = atIndex - 1; index >= Math.max(0, atIndex - MAX_PART_COUNT); index--) {
    const [previous, part] = [parts[index - 1], parts[index]];
    const firstToken = part && tokens[part.start];
    if (!part || !firstToken || part.text === '@') break;
    if (part.kind === 'symbol' || (previous?.kind === 'symbol' && previous.text !== '@')) continue;
    const hasPause = hasPauseBefore(tokens, part.start);
    const isPlainWord =
      previous?.kind === 'word' &&
      !lexicon.classes.function.has(previous.text) &&
      !LEAD_IN_WORDS.has(previous.text) &&
      !previous.text.includes("'") &&
      !tokens[previous.start]?.cue;
    if (isSentenceStart(firstToken) || !previous) return [...starts, index];
    // In "no H, J, O, N", the first letter may be the one that is left out.
    if (
      previous.kind === 'character' &&
      parts[index - 2]?.text === 'no' &&
      !hasPauseBefore(tokens, previous.start)
    )
      starts.push(index);
    if (previous.kind === 'character') continue;
    const isNewTurn = firstToken.turn !== tokens[previous.start]?.turn;
    // A word with no pause after it is part of the address: "john smith at".
    if (isPlainWord && !hasPause && !isNewTurn) continue;
    starts.push(index);
    // "All one word" implies at least two words, even function words: "help out, all one word, at".
    const isCompound =
      index === atIndex - 1 &&
      !hasPause &&
      !previous.text.includes("'") &&
      !lexicon.classes.copula.has(previous.text) &&
      tokens
        .slice(part.end, parts[atIndex]?.start)
        .some(({ word }) => /^(?:word|spaces?)$/.test(word));
    if (isCompound) continue;
    if (!isPlainWord || part.kind === 'word') break;
  }
  return starts;
}

/** Finds letters that are spelled, or a suffix such as "dot net", outside a whole address. */
function parseFragment(parts: EmailPart[], start: number): Mention | undefined {
  let end = start;
  while (parts[end]?.kind === 'character') end++;
  if (parts[start]?.text === '.') end = start + 2;
  if (end === start) return undefined;
  const text = joinParts(parts.slice(start, end));
  return text && !/^[ai\d]$/.test(text)
    ? { start, end, readings: [text], isWeak: true }
    : undefined;
}

/** Finds addresses, written or spoken: "p dot nair at example dot com". */
export function findEmailAddresses(tokens: Token[], lexicon: Lexicon): Mention[] {
  const parts = mergeInlineSpellings(splitParts(tokens, lexicon));
  const addresses = new Map<number, Mention>();
  for (const [atIndex, { text }] of parts.entries()) {
    const end = text === '@' ? findDomainEnd(parts, atIndex + 1) : undefined;
    const starts = end ? findLocalStarts(tokens, parts, atIndex, lexicon) : [];
    const start = starts.at(-1);
    // In "reach her at j.lee@example.org", the first "at" is a preposition.
    if (!end || start === undefined || (parts[end]?.text === '@' && findDomainEnd(parts, end + 1)))
      continue;
    const readings = starts.map((index) => joinParts(parts.slice(index, end)));
    addresses.set(start, { start, end, readings });
  }
  return scanMentions(
    parts.length,
    (index) => addresses.get(index) ?? parseFragment(parts, index),
  ).map((mention) => ({
    ...mention,
    start: parts[mention.start]?.start ?? 0,
    end: parts[mention.end - 1]?.end ?? tokens.length - 1,
  }));
}
