import { isCardinal, getToken, tokenizeText, getWord, type Token } from './tokens.js';
import { AFTER_SPANISH_YES, SPANISH, SPANISH_CARDINALS } from './vocabulary/spanish.js';
import { MONTHS, WEEKDAYS } from './vocabulary/time.js';
import { COUNTED } from './vocabulary/words.js';

const CLOCK_FIGURES = /^(\d\d?):\d\d$/;
const MINUTES_BY_WORD = new Map([
  ['cuarto', 15],
  ['media', 30],
]);

const toNumberToken = (token: Token, value: number): Token => ({
  ...token,
  word: String(value),
  form: 'digits',
  value,
});

/** Reads number words, and joins compounds: "treinta y cinco", "ciento veinte". */
function parseNumbers(tokens: Token[]): Token[] {
  const parsed: Token[] = [];
  tokens.forEach((token, index) => {
    const value = SPANISH_CARDINALS.get(token.word);
    if (value === undefined) {
      const isYes =
        token.word === 'si' &&
        (token.pause !== 'none' ||
          index === tokens.length - 1 ||
          AFTER_SPANISH_YES.has(getWord(tokens, index + 1)));
      parsed.push(isYes ? { ...token, word: 'sí' } : token);
      return;
    }
    const [tens, last] = [getToken(parsed, parsed.length - 2), getToken(parsed, parsed.length - 1)];
    const isUnit = last.word === 'y' && value < 10 && tens.value >= 30 && tens.value % 10 === 0;
    const followsHundreds =
      last.value >= 100 && last.value % 100 === 0 && last.pause === 'none' && value < 100;
    const base = isUnit ? tens.value : followsHundreds ? last.value : 0;
    parsed.length -= isUnit ? 2 : Number(followsHundreds);
    parsed.push(toNumberToken(token, base + value));
  });
  return parsed;
}

/** Rewrites "siete y cuarto", "ocho menos diez" and "diez para las ocho" as figures. */
function parseClockTimes(tokens: Token[]): Token[] {
  const parsed: Token[] = [];
  for (let index = 0; index < tokens.length; index++) {
    const first = getToken(tokens, index);
    const link = getWord(tokens, index + 1);
    const isMinutesFirst = link === 'para' && ['las', 'la'].includes(getWord(tokens, index + 2));
    const lastIndex = index + (isMinutesFirst ? 3 : 2);
    const last = getToken(tokens, lastIndex);
    const [hourToken, minuteToken] = isMinutesFirst ? [last, first] : [first, last];
    const hour = hourToken.word === 'una' ? 1 : hourToken.value;
    const minutes = MINUTES_BY_WORD.get(minuteToken.word) ?? minuteToken.value;
    const isBefore =
      link === 'menos' || (isMinutesFirst && !['para', 'de'].includes(getWord(tokens, index - 1)));
    const isClockTime =
      (isBefore || link === 'y') &&
      first.pause === 'none' &&
      hour >= 1 &&
      hour <= 23 &&
      minutes > 0 &&
      minutes < 60 &&
      minutes % 5 === 0;
    if (!isClockTime) {
      parsed.push(first);
      continue;
    }
    const word = isBefore
      ? `${hour - 1 || 12}:${60 - minutes}`
      : `${hour}:${String(minutes).padStart(2, '0')}`;
    parsed.push({ ...last, word, text: word, form: 'figures', value: -1 });
    index = lastIndex;
  }
  return parsed;
}

const canonicalTokens = new Map<string, Token[]>();
function getCanonicalTokens(words: string): Token[] {
  let tokens = canonicalTokens.get(words);
  if (!tokens) canonicalTokens.set(words, (tokens = tokenizeText(words)));
  return tokens;
}

function replacePhrases(tokens: Token[]): Token[] {
  const replaced: Token[] = [];
  for (let index = 0; index < tokens.length;) {
    const cue = SPANISH.match(tokens, index);
    const source = tokens.slice(index, cue?.to ?? index + 1);
    const [first, last] = [getToken(source, 0), getToken(source, source.length - 1)];
    index += source.length;
    if (!cue) {
      replaced.push(first);
      continue;
    }
    const negatesVerb =
      cue.kind === 'no' &&
      last.pause === 'none' &&
      index < tokens.length &&
      getWord(tokens, index) !== 'gracias';
    const leadsHour =
      first.word === 'las' && cue.kind === 'the' && getToken(tokens, index).form !== 'word';
    const canonical = getCanonicalTokens(negatesVerb ? 'not' : leadsHour ? 'at' : cue.kind);
    canonical.forEach((token, offset) =>
      replaced.push({
        ...token,
        text: offset === 0 ? source.map(({ text }) => text).join(' ') : '',
        pause: offset === canonical.length - 1 ? last.pause : 'none',
        turn: first.turn,
        isAside: source.every(({ isAside }) => isAside),
      }),
    );
  }
  return replaced;
}

/** Spanish states a day of the month as a cardinal: "el trece", "jueves trece". */
function isDayOfMonth(tokens: Token[], index: number): boolean {
  const [previous, token] = [getToken(tokens, index - 1), getToken(tokens, index)];
  const isLed = WEEKDAYS.has(previous.word) || /^(hasta )?el$|^d[ií]a$/i.test(previous.text);
  const isCount = token.pause === 'none' && COUNTED.has(getWord(tokens, index + 1));
  return (
    isCardinal(token) &&
    token.value >= 1 &&
    token.value <= 31 &&
    isLed &&
    previous.pause === 'none' &&
    !isCount
  );
}

/** The agent's read-back uses the 24-hour clock in some locales: "hora: 9:30", "de 9:00 a 11:00". */
function findImpliedMeridiem(tokens: Token[], index: number): string | null {
  const hour = Number(CLOCK_FIGURES.exec(getWord(tokens, index))?.[1] ?? 0);
  const [lead, next] = [getToken(tokens, index - 1).text.toLowerCase(), getWord(tokens, index + 1)];
  const isTemplate =
    lead === 'hora' ||
    lead === 'de' ||
    (lead === 'a' && CLOCK_FIGURES.test(getWord(tokens, index - 2)));
  if (!isTemplate || hour < 1 || hour > 12 || ['am', 'pm', 'in', 'at'].includes(next)) return null;
  return hour === 12 ? 'pm' : 'am';
}

/** Converts Spanish tokens to the canonical words and word order that the grammar's rules read. */
export function normalizeSpanishTokens(source: Token[], isBot = false): Token[] {
  const tokens = replacePhrases(parseClockTimes(parseNumbers(source)));
  return tokens.flatMap((token, index): Token[] => {
    const leadsYear =
      token.word === 'of' &&
      MONTHS.has(getWord(tokens, index - 1)) &&
      getToken(tokens, index + 1).value >= 1900;
    if (leadsYear) return [];
    if (isDayOfMonth(tokens, index)) return [{ ...token, form: 'ordinal' }];
    const meridiem = isBot ? findImpliedMeridiem(tokens, index) : null;
    return meridiem
      ? [
          { ...token, pause: 'none' },
          { ...token, word: meridiem, text: '', form: 'word' },
        ]
      : [token];
  });
}
