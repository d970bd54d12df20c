import {
  ABBREVIATIONS,
  CARDINALS,
  CLITICS,
  COUNTED,
  ORDINALS,
  RESPELLINGS,
} from './vocabulary/words.js';

export type Pause = 'none' | 'comma' | 'stop' | 'question' | 'dash';

export interface Token {
  /** In lower case, without accents. */
  word: string;
  /** As transcribed. Empty for the later tokens of one source word, such as "can't". */
  text: string;
  /** `figures` is anything else with digits: 7:30, 3/12, $40, 555-0100. `note` is [beep]. */
  form: 'word' | 'digits' | 'spelled' | 'ordinal' | 'figures' | 'note';
  /** The number that it stands for, or -1. */
  value: number;
  /** Written like a name: "Reyes". */
  capital: boolean;
  /** The punctuation after it. Speech may come with none. */
  pause: Pause;
  turn: number;
  /** The annotator marked it as having no bearing on the agreement. */
  isAside: boolean;
}

/** Returned for an index out of range, so that rules need no bounds checks. */
const BOUNDARY_TOKEN: Token = {
  word: '',
  text: '',
  form: 'word',
  value: -1,
  capital: false,
  pause: 'stop',
  turn: -1,
  isAside: false,
};
export const getToken = (tokens: Token[], index: number): Token =>
  index >= 0 && index < tokens.length ? (tokens[index] ?? BOUNDARY_TOKEN) : BOUNDARY_TOKEN;
export const getWord = (tokens: Token[], index: number): string => getToken(tokens, index).word;
export const isCardinal = ({ form }: Token): boolean => form === 'digits' || form === 'spelled';
export const isSentenceEnd = ({ pause }: Token): boolean =>
  pause === 'stop' || pause === 'question';

const LETTER = String.raw`[^\s\d!-\/:-@[-\x60{-\xbf\u2000-\u206f]`;
const PIECE = new RegExp(
  [
    String.raw`[ap]\.\s?m\b`,
    `${LETTER}+(?:['’"\`]${LETTER}+)*`,
    String.raw`[$£€#]?\d+(?:[:./-]\d+)*(?:(?:st|nd|rd|th)\b)?`,
    String.raw`[[<][^[\]<>]{1,60}[\]>]`,
    String.raw`\.\.\.|--|[,.;:?!¿¡…—–%-]`,
  ].join('|'),
  'iy',
);
const PAUSES = new Map<string, Pause>([
  ...[',', ':', '-', '–', '¿', '¡'].map((mark) => [mark, 'comma'] as const),
  ...['.', ';', '!'].map((mark) => [mark, 'stop'] as const),
  ...['...', '…', '--', '—'].map((mark) => [mark, 'dash'] as const),
  ['?', 'question'],
]);
const SPACE = 32;
const APOSTROPHES = /['’"`]/g;
const HOUR_RANGE = /^(\d\d?(?::\d\d)?)-(\d\d?(?::\d\d)?)$/;

type Reading = Pick<Token, 'word' | 'form' | 'value' | 'capital'>;

function expandContraction(lower: string): string[] {
  const respelled = RESPELLINGS.get(lower.replace(APOSTROPHES, ''));
  if (lower === "we'd") return ['we', 'would'];
  if (respelled) return respelled;
  // "Elevenish"
  if (lower.endsWith('ish') && CARDINALS.has(lower.slice(0, -3)))
    return [lower.slice(0, -3), 'ish'];
  const [stem = '', clitic = ''] = lower.split(APOSTROPHES);
  const meant = CLITICS.get(clitic);
  if (!meant) return [stem + clitic];
  return [meant === 'not' ? stem.replace(/n$/, '') : stem, meant];
}

function readWord(word: string, capital: boolean): Reading {
  const value = CARDINALS.get(word) ?? ORDINALS.get(word) ?? -1;
  const form = value < 0 ? 'word' : CARDINALS.has(word) ? 'spelled' : 'ordinal';
  return { word, form, value, capital };
}

/** "Sí" keeps its accent, which is all that separates "yes" from "if". */
const removeAccents = (word: string): string =>
  word === 'sí' ? word : word.normalize('NFD').replace(/[\u0300-\u036f]/g, '');

function readPiece(piece: string): Reading[] {
  const word = piece.toLowerCase();
  const plain = { word, value: -1, capital: false };
  if (/^[[<]/.test(word)) return [{ ...plain, word: word.slice(1, -1).trim(), form: 'note' }];
  if (/^[ap]\./.test(word)) return [readWord(`${word.charAt(0)}m`, false)];
  if (word === '%') return [readWord('percent', false)];
  if (/^\d{1,4}$/.test(word)) return [{ ...plain, form: 'digits', value: Number(word) }];
  if (/^\d+[a-z]/.test(word)) return [{ ...plain, form: 'ordinal', value: parseInt(word, 10) }];
  const [, first, last] = HOUR_RANGE.exec(word) ?? [];
  if (first && last) return [first, 'to', last].flatMap(readPiece);
  if (/\d/.test(word)) return [{ ...plain, form: 'figures' }];
  const capital = piece.charAt(0) !== word.charAt(0) && piece !== piece.toUpperCase();
  return expandContraction(removeAccents(word)).map((part, index) =>
    readWord(part, capital && index === 0),
  );
}

// Calls use few distinct words, and caching their readings halves the cost of a batch.
const MAX_CACHE_SIZE = 20_000;
const pieceCache = new Map<string, Reading[]>();
function parsePieceCached(piece: string): Reading[] {
  let readings = pieceCache.get(piece);
  if (!readings) {
    if (pieceCache.size >= MAX_CACHE_SIZE) pieceCache.clear();
    readings = readPiece(piece);
    if (piece.length <= 30) pieceCache.set(piece, readings);
  }
  return readings;
}

/** "forty five" and "twenty first" become one token, but not "(seven) thirty, four people". */
function joinCompounds(tokens: Token[]): Token[] {
  const joined: Token[] = [];
  tokens.forEach((token, index) => {
    const tens = getToken(joined, joined.length - 1);
    const isUnit = token.value >= 1 && token.value <= 9 && !/\d/.test(token.word);
    const follows = isUnit && tens.form === 'spelled' && tens.value >= 20 && tens.value % 10 === 0;
    const startsCount =
      follows &&
      isCardinal(getToken(joined, joined.length - 2)) &&
      COUNTED.has(getWord(tokens, index + 1));
    if (follows && tens.pause === 'none' && !startsCount) {
      const value = tens.value + token.value;
      joined[joined.length - 1] = {
        ...token,
        word: `${tens.word} ${token.word}`,
        text: `${tens.text} ${token.text}`,
        value,
      };
    } else joined.push(token);
  });
  return joined;
}

/** The parts are joined before they are read, so where a turn was split cannot matter. */
export function tokenize(parts: { text: string; turn: number }[]): Token[] {
  const texts = parts.map((part) => part.text.trim());
  const text = texts.join(' ');
  const tokens: Token[] = [];
  let part = 0;
  let partEnd = texts[0]?.length ?? 0;
  let hasTens = false;
  for (let start = 0, end; start < text.length; start = end) {
    // A sticky test allocates nothing, where a match would make an array for every word.
    PIECE.lastIndex = start;
    const found = text.charCodeAt(start) !== SPACE && PIECE.test(text);
    end = found ? PIECE.lastIndex : start + 1;
    if (!found) continue;
    const piece = text.slice(start, end);
    while (start > partEnd) partEnd += 1 + (texts[++part]?.length ?? Infinity);
    const pause =
      piece.length === 1 || piece === '...' || piece === '--' ? PAUSES.get(piece) : undefined;
    if (!pause) {
      const turn = parts[part]?.turn ?? 0;
      let source = piece;
      for (const { word, form, value, capital } of parsePieceCached(piece)) {
        tokens.push({
          word,
          text: source,
          form,
          value,
          capital,
          pause: 'none',
          turn,
          isAside: false,
        });
        source = '';
        hasTens ||= form === 'spelled' && value >= 20;
      }
      continue;
    }
    const last = tokens.at(-1);
    if (!last || last.pause === 'question') continue;
    const nextCharacter = text.charAt(end).trim();
    if (piece === '¿' || piece === '¡') last.pause = last.pause === 'none' ? pause : last.pause;
    else if (piece === '-') last.pause = nextCharacter ? last.pause : 'dash';
    else if (piece !== '.' || !ABBREVIATIONS.has(last.word)) last.pause = pause;
  }
  return hasTens ? joinCompounds(tokens) : tokens;
}

export const tokenizeText = (text: string): Token[] => tokenize([{ text, turn: 0 }]);

/** Whether one of `words` is among the `reach` tokens before `index`, in the same sentence. */
export function hasWordBefore(
  tokens: Token[],
  index: number,
  words: ReadonlySet<string>,
  reach = 5,
): boolean {
  for (
    let before = index - 1;
    before >= index - reach && !isSentenceEnd(getToken(tokens, before));
    before--
  ) {
    if (words.has(getWord(tokens, before))) return true;
  }
  return false;
}
