import type { Cue, Lexicon } from './language/lexicon.js';

/** What precedes a token: nothing, a space, a joining character, or punctuation by strength. */
type Separator = '' | ' ' | '-' | '/' | ':' | ',' | '.' | '?';

export interface Token {
  /** In lower case, without accents. Empty in the last token, which holds the final punctuation. */
  word: string;
  separator: Separator;
  isUpperCase: boolean;
  /** The index of the transcript turn. */
  turn: number;
  /** Set on every word of a cue phrase. */
  cue: Cue | undefined;
  isCueStart: boolean;
}

const TOKEN_PATTERN =
  /\d+(?:[.,]\d+)*(?:(?:st|nd|rd|th)\b)?|\p{L}+(?:'\p{L}+)*|[$£€₹@_%+]|(?<=[\p{L}\d])\.(?=[\p{L}\d])/giu;
const SYMBOL_WORDS = new Map(
  Object.entries({ '£': '$', '€': '$', '₹': '$', '.': 'dot', _: 'underscore', '%': 'percent' }),
);

function toSeparator(text: string): Separator {
  if (text === '' || text === ' ' || text === '-' || text === '/' || text === ':') return text;
  if (text === '–') return '-';
  if (text.includes('?')) return '?';
  if (/\.\.|…/.test(text)) return ',';
  if (/[.!;]/.test(text)) return '.';
  return /[,:—–-]/.test(text) ? ',' : ' ';
}

const normalizeText = (text: string): string =>
  (/[^ -~]/.test(text)
    ? text.normalize('NFD').replace(/\p{M}/gu, '').replaceAll('’', "'")
    : text
  ).replace(/\b([ap])\. ?m\b\.?/gi, '$1m');

export const getWord = (tokens: Token[], index: number): string => tokens[index]?.word ?? '';

/** Whether punctuation, or the end of the utterance, precedes `tokens[index]`. */
export function hasPauseBefore(tokens: Token[], index: number): boolean {
  const separator = tokens[index]?.separator;
  return !getWord(tokens, index) || separator === ',' || separator === '.' || separator === '?';
}

export const isSentenceStart = ({ separator }: Token): boolean =>
  separator === '.' || separator === '?';

/** "Oh" before or after a digit is a zero, and not an interjection. */
function isSpokenZero(tokens: Token[], index: number, lexicon: Lexicon): boolean {
  const isNumber = (offset: number): boolean =>
    lexicon.numbers.has(getWord(tokens, index + offset));
  return getWord(tokens, index) === 'oh' && isNumber(-1) && isNumber(1);
}

function tagCues(tokens: Token[], lexicon: Lexicon): void {
  for (let index = 0; index < tokens.length; index++) {
    const phrases = lexicon.cues.get(getWord(tokens, index));
    if (!phrases) continue;
    const phrase = phrases.find(({ words }) =>
      words.every(
        (word, offset) =>
          offset === 0 ||
          (getWord(tokens, index + offset) === word && !hasPauseBefore(tokens, index + offset)),
      ),
    );
    if (!phrase || isSpokenZero(tokens, index, lexicon)) continue;
    const isDenial = getWord(tokens, index) === 'no' && hasPauseBefore(tokens, index + 1);
    for (const [offset, token] of tokens.slice(index, index + phrase.words.length).entries()) {
      token.cue = isDenial ? 'denial' : phrase.cue;
      token.isCueStart = offset === 0;
    }
    index += phrase.words.length - 1;
  }
}

/** Splits one speaker's consecutive turns into words, numerals and symbols, and tags the cues. */
export function tokenizeTurns(turns: { text: string; turn: number }[], lexicon: Lexicon): Token[] {
  const tokens: Token[] = [];
  let pendingText = '';
  const appendToken = (text: string, separatorText: string, turn: number): void => {
    const word = text.toLowerCase();
    tokens.push({
      word: (word.length === 1 && SYMBOL_WORDS.get(word)) || word,
      separator: toSeparator(pendingText + separatorText),
      isUpperCase: word !== text && text === text.toUpperCase(),
      turn,
      cue: undefined,
      isCueStart: false,
    });
    pendingText = '';
  };
  for (const { text: rawText, turn } of turns) {
    const text = normalizeText(rawText);
    let offset = 0;
    for (const match of text.match(TOKEN_PATTERN) ?? []) {
      const index = text.indexOf(match, offset);
      appendToken(match, text.slice(offset, index), turn);
      offset = index + match.length;
    }
    pendingText += `${text.slice(offset)} `;
  }
  appendToken('', '', turns.at(-1)?.turn ?? 0);
  tagCues(tokens, lexicon);
  return tokens;
}

export const tokenizeText = (text: string, lexicon: Lexicon): Token[] =>
  tokenizeTurns([{ text, turn: 0 }], lexicon);

/** A crude stem, which is enough to match "refills" with "refill" and "delivered" with "delivery". */
export const toStem = (word: string): string => word.replace(/'s$|s$/, '').slice(0, 5);

/** Whether the token names something, unlike a function word, a number or a cue. */
export function isContentWord(
  { word, cue }: Pick<Token, 'word' | 'cue'>,
  lexicon: Lexicon,
): boolean {
  return (
    word.length > 1 &&
    !cue &&
    !/^\d/.test(word) &&
    !lexicon.classes.function.has(word) &&
    !lexicon.classes.majorUnit.has(word) &&
    !lexicon.numbers.has(word)
  );
}
