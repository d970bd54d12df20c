import { findDictationEnd, CLOCK_OPENERS, readTime, type TimeMention } from './clock-times.js';
import { readDate, type DateMention, type DatePiece } from './date-words.js';
import { isSentenceEnd, isCardinal, getToken, getWord, type Token } from './tokens.js';
import {
  DAY_PARTS,
  CONNECTING_WORDS,
  MONTHS,
  MOVING,
  RELATIVE_DAYS,
  ROLE_LEADS,
  ROLE_TRAILS,
  SHORT_ZONE_NAMES,
  STREETS,
  WEEKDAYS,
  ZONE_NAMES,
  type Half,
} from './vocabulary/time.js';

interface HalfMention {
  kind: 'half';
  half: Half;
  from: number;
  to: number;
}
type Piece = TimeMention | DateMention | HalfMention;

/**
 * `dismissed`: "instead of six". `replacing`: "make it seven". `arrival` and `ending` lie around
 * the booking: "arrive by 6:45", "we close at ten". `bound`: "after three".
 */
export type Role = 'plain' | 'dismissed' | 'replacing' | 'arrival' | 'ending' | 'bound';

/** A date, a time or both, said in one breath: "on Friday the 8th at seven in the evening". */
export interface Mention {
  dates: DatePiece[];
  time: TimeMention | null;
  half: Half | null;
  role: Role;
  from: number;
  to: number;
}

/** How far back a rule looks for the words that introduce a mention. */
const LEAD_WORDS = 6;

const MENTION_OPENERS = new Set([
  ...CLOCK_OPENERS,
  ...WEEKDAYS.keys(),
  ...MONTHS.keys(),
  ...RELATIVE_DAYS.listFirstWords(),
  ...DAY_PARTS.listFirstWords(),
]);

function readHalf(tokens: Token[], index: number): HalfMention | number {
  const cue = DAY_PARTS.match(tokens, index);
  if (!cue) return index + 1;
  const opensAsGreeting = index === 0 && cue.to === 1;
  if (cue.kind === 'greeting' || opensAsGreeting) return cue.to;
  return { kind: 'half', half: cue.kind, from: index, to: cue.to };
}

function findPieces(tokens: Token[], moving: boolean): Piece[] {
  const pieces: Piece[] = [];
  let numbersEnd = 0;
  for (let index = 0; index < tokens.length;) {
    const { form, word } = getToken(tokens, index);
    if (form === 'word' && !MENTION_OPENERS.has(word)) {
      index++;
      continue;
    }
    let read: Piece | number | null = readDate(tokens, index);
    // A run of numbers is looked over once, from its first.
    if (!read && index >= numbersEnd && isCardinal(getToken(tokens, index))) {
      read = findDictationEnd(tokens, index);
      for (numbersEnd = index; isCardinal(getToken(tokens, numbersEnd));) numbersEnd++;
    }
    read ??= readTime(tokens, index, moving) ?? readHalf(tokens, index);
    if (typeof read !== 'number') pieces.push(read);
    index = typeof read === 'number' ? read : read.to;
  }
  return pieces;
}

function isContinuation(tokens: Token[], mention: Mention, piece: Piece): boolean {
  if (piece.from - mention.to > 3 || isSentenceEnd(getToken(tokens, mention.to - 1))) return false;
  if (tokens.slice(mention.to, piece.from).some(({ word }) => !CONNECTING_WORDS.has(word)))
    return false;
  if (mention.time?.loose) return false;
  if (piece.kind === 'time') return !mention.time && (!piece.loose || piece.from === mention.to);
  if (piece.kind === 'half') return true;
  return mention.dates.every(({ by }) => by !== piece.piece.by);
}

function getHalfOfDate(tokens: Token[], { to }: DateMention): Half | null {
  const word = getWord(tokens, to - 1);
  if (word === 'tonight') return 'night';
  return word === 'morning' ? 'am' : word === 'evening' || word === 'afternoon' ? 'pm' : null;
}

function classifyRole(tokens: Token[], mention: Mention, moving: boolean): Role {
  const last = getToken(tokens, mention.to - 1);
  if (last.pause === 'none' && ROLE_TRAILS.match(tokens, mention.to)) return 'dismissed';
  // "At two— at two thirty."
  const brokenOff = last.pause === 'dash' && mention.time?.start.fixed === false;
  if (brokenOff && mention.to < tokens.length) return 'dismissed';

  let start = mention.from;
  for (; start > mention.from - 3 && CONNECTING_WORDS.has(getWord(tokens, start - 1)); start--) {
    if (moving && getWord(tokens, start - 1) === 'from') return 'dismissed';
  }
  if (moving && getWord(tokens, start - 1) === 'to') return 'replacing';
  for (let index = Math.max(start - LEAD_WORDS, 0); index < mention.from; index++) {
    const cue = ROLE_LEADS.match(tokens, index);
    if (!cue || cue.to < start || cue.to > mention.from) continue;
    // "I'll stop by at four" sets no limit.
    if (
      cue.kind === 'bound' &&
      getWord(tokens, cue.from) === 'by' &&
      ['at', 'on'].includes(getWord(tokens, cue.to))
    )
      continue;
    const { pause } = getToken(tokens, cue.to - 1);
    if (pause === 'none' || (cue.kind === 'replacing' && pause !== 'stop')) return cue.kind;
  }
  return 'plain';
}

export function findMentions(tokens: Token[]): Mention[] {
  const moving = tokens.some(({ word }) => MOVING.has(word));
  const mentions: Mention[] = [];
  for (const piece of findPieces(tokens, moving)) {
    let mention = mentions.at(-1);
    if (!mention || !isContinuation(tokens, mention, piece)) {
      mention = {
        dates: [],
        time: null,
        half: null,
        role: 'plain',
        from: piece.from,
        to: piece.to,
      };
      mentions.push(mention);
    }
    mention.to = piece.to;
    if (piece.kind === 'time') mention.time = piece;
    else if (piece.kind === 'half') mention.half = piece.half;
    else {
      mention.dates.push(piece.piece);
      mention.half ??= getHalfOfDate(tokens, piece);
    }
  }
  for (const mention of mentions) mention.role = classifyRole(tokens, mention, moving);
  return mentions;
}

export function collectMentionTokens(tokens: Token[], mentions: Mention[]): Set<Token> {
  const inside = new Set<Token>();
  for (const { from, to } of mentions)
    for (let index = from; index < to; index++) inside.add(getToken(tokens, index));
  return inside;
}

/** "That's all for today." */
export const isIdle = ({ dates, time }: Mention): boolean =>
  !time && dates.length === 1 && dates[0]?.by === 'offset' && dates[0].idle;

export interface ZoneMention {
  /** The zones that it may mean. None for "my time". */
  zones: readonly string[];
  turn: number;
}

const ZONE_HINTS = new Set([...ZONE_NAMES.keys(), 'time', 'timezone', 'ahead', 'behind', 'here']);
const OWNERS = ['my', 'our', 'your', 'his', 'her', 'their'];

export function findZones(tokens: Token[], mentions: Mention[]): ZoneMention[] {
  if (!tokens.some(({ word }) => ZONE_HINTS.has(word))) return [];
  const afterTimes = new Set(mentions.flatMap(({ time, to }) => (time ? [time.to, to] : [])));
  const found: ZoneMention[] = [];
  tokens.forEach(({ word, pause, turn }, index) => {
    const next = getToken(tokens, index + 1);
    const zones = ZONE_NAMES.get(word);
    const afterTime = afterTimes.has(index) && !isSentenceEnd(getToken(tokens, index - 1));
    if (zones) {
      const noun = next.word === 'coast' ? getWord(tokens, index + 2) : next.word;
      const called = pause === 'none' && ['time', 'standard', 'daylight', 'summer'].includes(noun);
      const isPlaceName = pause === 'none' && (next.capital || STREETS.has(next.word));
      const led = afterTime || ['that', 'is', 'on', 'mean'].includes(getWord(tokens, index - 1));
      const named = SHORT_ZONE_NAMES.has(word)
        ? led
        : afterTime && getToken(tokens, index - 1).pause === 'none';
      if (called || (named && !isPlaceName)) found.push({ zones, turn });
    } else if (next.word === 'time' && pause === 'none') {
      const owned = OWNERS.includes(word) && (afterTime || getWord(tokens, index - 1) === 'that');
      const placed =
        afterTime &&
        !next.capital &&
        !['local', 'that', 'this', 'on', 'the', 'same'].includes(word);
      if (owned || placed) found.push({ zones: [], turn });
    } else if (
      word === 'timezone' ||
      (word === 'time' && ['zone', 'difference'].includes(next.word))
    ) {
      found.push({ zones: [], turn });
    } else if (word === 'here' && afterTime && getToken(tokens, index - 1).pause === 'none') {
      found.push({ zones: [], turn });
    } else if (word.startsWith('hour') && ['ahead', 'behind'].includes(next.word)) {
      if (getWord(tokens, index - 2) === 'are' || getWord(tokens, index - 2) === 'am')
        found.push({ zones: [], turn });
    }
  });
  return found;
}
