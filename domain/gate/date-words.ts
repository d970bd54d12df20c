import { isSentenceEnd, isCardinal, getToken, getWord, type Token } from './tokens.js';
import {
  AFTER_PLAIN_ORDINAL,
  BEFORE_IDLE_TODAY,
  MONTHS,
  RELATIVE_DAYS,
  WEEKDAYS,
} from './vocabulary/time.js';
import { COUNTED } from './vocabulary/words.js';

/** One way of pointing at a day. "Tomorrow, Friday the 8th" has three, which must agree. */
export type DatePiece =
  | { by: 'weekday'; weekday: number; which: 'plain' | 'this' | 'next' }
  | { by: 'offset'; days: number; evening: boolean; idle: boolean }
  | { by: 'week'; weeks: number }
  | { by: 'date'; date: number; month?: number; year?: number; monthsAhead?: number }
  /** 3/4, in either order. */
  | { by: 'figures'; first: number; second: number; year?: number }
  /** "Next year" names no day, but can be said of one. */
  | { by: 'vague'; nextYear?: true };

export interface DateMention {
  kind: 'date';
  piece: DatePiece;
  from: number;
  to: number;
}

type Read = [piece: DatePiece, to: number] | null;

const isDayNumber = ({ value }: Token): boolean => value >= 1 && value <= 31;

function readYear(tokens: Token[], index: number): [year: number | undefined, to: number] {
  const [first, second] = [getToken(tokens, index), getToken(tokens, index + 1)];
  if (isSentenceEnd(getToken(tokens, index - 1))) return [undefined, index];
  if (first.value >= 1900 && first.value <= 2099) return [first.value, index + 1];
  const spelled = first.word === 'twenty' && second.form === 'spelled' && second.value > 20;
  return spelled && second.value < 30 ? [2000 + second.value, index + 2] : [undefined, index];
}

/** "March 12", "March the twelfth, 2027" */
function readMonthFirst(tokens: Token[], index: number, month: number): Read {
  const dayIndex = getWord(tokens, index + 1) === 'the' ? index + 2 : index + 1;
  const day = getToken(tokens, dayIndex);
  if (!isDayNumber(day) || isSentenceEnd(getToken(tokens, index))) return null;
  const [year, to] = readYear(tokens, dayIndex + 1);
  return [{ by: 'date', date: day.value, month, year }, to];
}

/** "12 March", "the twelfth of March", "the 12th" */
function readDayFirst(tokens: Token[], index: number): Read {
  const day = getToken(tokens, index);
  const date = day.value;
  const monthIndex = getWord(tokens, index + 1) === 'of' ? index + 2 : index + 1;
  const monthWord = day.pause === 'none' ? getWord(tokens, monthIndex) : '';
  const month = MONTHS.get(monthWord);
  const following = getToken(tokens, monthIndex + 1);
  // In "table for 2 March 12th" the month belongs to what follows, and "may I" is no month.
  const claimed =
    monthIndex === index + 1 &&
    getToken(tokens, monthIndex).pause === 'none' &&
    (following.form === 'ordinal' ||
      following.word === 'i' ||
      (following.value > 12 && following.value <= 31));
  if (month && !claimed) {
    const [year, to] = readYear(tokens, monthIndex + 1);
    return [{ by: 'date', date, month, year }, to];
  }
  if (following.word === 'month' && ['this', 'next', 'the'].includes(monthWord)) {
    return [{ by: 'date', date, monthsAhead: monthWord === 'next' ? 1 : 0 }, monthIndex + 2];
  }

  if (day.form !== 'ordinal') return null;
  const before = getWord(tokens, index - 1);
  const next = getToken(tokens, index + 1);
  const named = next.capital && !WEEKDAYS.has(next.word);
  if (day.pause === 'none' && (named || AFTER_PLAIN_ORDINAL.has(next.word))) return null;
  const plainly = date > 3 || /\d/.test(day.word);
  const led =
    before === 'the' ||
    WEEKDAYS.has(before) ||
    (plainly && !isCardinal(getToken(tokens, index - 1)));
  return led ? [{ by: 'date', date }, index + 1] : null;
}

function readFigures({ word }: Token, index: number): Read {
  const iso = /^(\d{4})-(\d\d)-(\d\d)$/.exec(word);
  if (iso) {
    return [
      { by: 'date', year: Number(iso[1]), month: Number(iso[2]), date: Number(iso[3]) },
      index + 1,
    ];
  }
  const [, first, second, year] = /^(\d\d?)\/(\d\d?)(?:\/(?:20)?(\d\d))?$/.exec(word) ?? [];
  if (!first || word === '24/7') return null;
  const fullYear = year ? 2000 + Number(year) : undefined;
  return [
    { by: 'figures', first: Number(first), second: Number(second), year: fullYear },
    index + 1,
  ];
}

function readWeekday(tokens: Token[], index: number, weekday: number): Read {
  const [before, next] = [getWord(tokens, index - 1), getToken(tokens, index + 1)];
  const isPlainWord = ['sat', 'sun'].includes(getWord(tokens, index));
  if (isPlainWord && next.form === 'word' && !MONTHS.has(next.word) && next.word !== 'at')
    return null;
  const unbroken = getToken(tokens, index).pause === 'none';
  const shifted = unbroken && ['week', 'fortnight'].includes(next.word);
  if (shifted || ['last', 'following', 'every', 'other', 'another'].includes(before)) {
    return [{ by: 'vague' }, index + 1];
  }
  if (unbroken && next.word === 'after' && getToken(tokens, index + 1).pause !== 'none') {
    return [{ by: 'vague' }, index + 2];
  }
  const which = before === 'next' ? 'next' : ['this', 'coming'].includes(before) ? 'this' : 'plain';
  return [{ by: 'weekday', weekday, which }, index + 1];
}

function readRelative(tokens: Token[], index: number): Read {
  const cue = RELATIVE_DAYS.match(tokens, index);
  if (!cue) return null;
  const { kind, to } = cue;
  if (kind === 'vague') return [{ by: 'vague' }, to];
  if (kind === 'next_year') return [{ by: 'vague', nextYear: true }, to];
  if (kind === 'this_week' || kind === 'next_week') {
    return [{ by: 'week', weeks: kind === 'next_week' ? 1 : 0 }, to];
  }
  const days = kind === 'today' ? 0 : kind === 'tomorrow' ? 1 : 2;
  const leadIndex = getWord(tokens, index - 1) === 'for' ? index - 2 : index - 1;
  const asked = ['make', 'do', 'book', 'see'].includes(getWord(tokens, leadIndex - 1));
  const idle = days === 0 && !asked && BEFORE_IDLE_TODAY.has(getWord(tokens, leadIndex));
  return [{ by: 'offset', days, evening: getWord(tokens, index) === 'tonight', idle }, to];
}

function readPiece(tokens: Token[], index: number): Read {
  const token = getToken(tokens, index);
  if (token.form === 'figures') return readFigures(token, index);
  if (token.form !== 'word') {
    if (COUNTED.has(getWord(tokens, index + 1)) && isCardinal(token))
      return readRelative(tokens, index);
    return isDayNumber(token) ? readDayFirst(tokens, index) : null;
  }
  const weekday = WEEKDAYS.get(token.word);
  if (weekday !== undefined) return readWeekday(tokens, index, weekday);
  const month = MONTHS.get(token.word);
  return month ? readMonthFirst(tokens, index, month) : readRelative(tokens, index);
}

export function readDate(tokens: Token[], index: number): DateMention | null {
  const read = readPiece(tokens, index);
  if (!read) return null;
  const [piece, to] = read;
  const led = piece.by === 'weekday' && piece.which !== 'plain';
  return { kind: 'date', piece, from: led ? index - 1 : index, to };
}
