import { isQuoteInTranscript, type Quote, type Turn } from '../common/transcript.js';
import type { CalleeDialogueAct } from './callee-act.js';
import type { DatePiece } from './date-words.js';
import { findZones, isIdle, type Mention } from './mentions.js';
import {
  hasWordBefore,
  isCardinal,
  isSentenceEnd,
  getToken,
  tokenizeText,
  getWord,
  type Token,
} from './tokens.js';
import { isObjection } from './vocabulary/callee.js';
import {
  HOUR_LEADS,
  HOUR_TRAILS,
  IDENTIFIER_WORDS,
  NEGATORS,
  PAST_AUXILIARIES,
  PAST_MARKERS,
  PERIOD_WORDS,
  PLACEMENTS,
  REMARK_ROLES,
  SCHEDULING_WORDS,
  TIME_SHIFTS,
} from './vocabulary/scope.js';
import { MONTHS, WEEKDAYS } from './vocabulary/time.js';

/** A range of tokens, from `from` up to but not including `to`. */
export interface Span {
  from: number;
  to: number;
}

/** Bounds the cost of locating quotes. Further asides are read like any other speech. */
const MAX_ASIDES = 200;
const SCHEDULING_REACH = 4;
const IDENTIFIER_REACH = 8;
const CLAUSE_REACH = 7;
const DISPUTE_KINDS = ['negation', 'refusal', 'cancel'];

/** Returns the verbatim callee quotes among `asides`, keyed by turn index. */
export function groupAsidesByTurn(turns: Turn[], asides: Quote[]): Map<number, string[]> {
  const quotesByTurn = new Map<number, string[]>();
  for (const aside of asides.slice(0, MAX_ASIDES)) {
    if (!isQuoteInTranscript(turns, aside, 'user')) continue;
    quotesByTurn.set(aside.turn, [...(quotesByTurn.get(aside.turn) ?? []), aside.quote]);
  }
  return quotesByTurn;
}

/** Returns the first span of `tokens` that has the words of `phrase`. */
export function findPhrase(tokens: Token[], phrase: Token[]): Span | null {
  const joinWords = (items: Token[]): string => `|${items.map(({ word }) => word).join('|')}|`;
  const text = joinWords(tokens);
  const offset = phrase.length > 0 ? text.indexOf(joinWords(phrase)) : -1;
  if (offset < 0) return null;
  const from = text.slice(0, offset).split('|').length - 1;
  return { from, to: from + phrase.length };
}

/** Sets `isAside` on the tokens of turn `turnIndex` that `quote` covers. */
export function markAside(tokens: Token[], turnIndex: number, quote: string): void {
  const turnTokens = tokens.filter(({ turn }) => turn === turnIndex);
  const span = findPhrase(turnTokens, tokenizeText(quote));
  if (span) for (const token of turnTokens.slice(span.from, span.to)) token.isAside = true;
}

/** "The second gate", "that was some match on Sunday": the date words describe a side topic. */
function isSideTopicDate(
  tokens: Token[],
  { dates: [piece, other], time, from, to }: Mention,
): boolean {
  if (time || other || hasWordBefore(tokens, from, SCHEDULING_WORDS, CLAUSE_REACH)) return false;
  const isTopic = (index: number): boolean =>
    index >= 0 && REMARK_ROLES.match(tokens, index)?.kind === 'surroundings';
  const { form, value, pause } = getToken(tokens, to - 1);
  if (form === 'ordinal') return to - from === 1 && value <= 4 && pause === 'none' && isTopic(to);
  const topicIndex = from - (getWord(tokens, from - 1) === 'on' ? 2 : 1);
  return (
    piece?.by === 'weekday' &&
    piece.which === 'plain' &&
    isTopic(topicIndex) &&
    getToken(tokens, topicIndex).pause === 'none' &&
    hasWordBefore(tokens, from, PAST_AUXILIARIES, CLAUSE_REACH)
  );
}

/** Whether a bare hour or half of the day stands where a slot would: "call it eight", "in the morning". */
function isBareSlot(tokens: Token[], { time, from, to }: Mention): boolean {
  if (!time) {
    const isTopic = (index: number): boolean =>
      REMARK_ROLES.match(tokens, index)?.kind === 'surroundings';
    return (
      [from, from - 2].some((index) => getWord(tokens, index) === 'in') &&
      !hasNeighbor(tokens, from, CLAUSE_REACH, isTopic)
    );
  }
  if (getWord(tokens, to) === 'it' && getWord(tokens, to + 1) === 'is') return true;
  const endsPhrase =
    to === tokens.length ||
    getToken(tokens, to - 1).pause !== 'none' ||
    HOUR_TRAILS.has(getWord(tokens, to));
  return endsPhrase && [1, 2].some((gap) => HOUR_LEADS.match(tokens, from - gap)?.to === from);
}

/** False for a past date, a bare number, and "today" or "this morning" in small talk. */
export function canNameSlot(tokens: Token[], mention: Mention): boolean {
  const { dates, time, from, to } = mention;
  if (time) {
    const isIdentifier =
      dates.length === 0 &&
      !time.isCertain &&
      !['at', 'for', 'to', 'it'].includes(getWord(tokens, from - 1)) &&
      hasWordBefore(tokens, from, IDENTIFIER_WORDS, IDENTIFIER_REACH);
    if (isIdentifier || !time.loose) return !isIdentifier;
  }
  const isPast = [from - 1, from].some((index) => PAST_MARKERS.has(getWord(tokens, index)));
  if (isIdle(mention) || isPast || isSideTopicDate(tokens, mention)) return false;
  const isCurrent = (piece: DatePiece): boolean =>
    (piece.by === 'offset' && piece.days === 0) || (piece.by === 'week' && piece.weeks === 0);
  if (!dates.every(isCurrent)) return true;
  if (time && getToken(tokens, time.from).value > 12) return false;
  return (
    mention.role !== 'plain' ||
    (dates.length === 0 && isBareSlot(tokens, mention)) ||
    hasWordBefore(tokens, from, SCHEDULING_WORDS, SCHEDULING_REACH) ||
    ['instead', 'only', 'rather'].includes(getWord(tokens, to))
  );
}

/** Whether `isMatch` holds for an index within `reach` of `index`, in the same sentence. */
function hasNeighbor(
  tokens: Token[],
  index: number,
  reach: number,
  isMatch: (index: number) => boolean,
): boolean {
  for (
    let other = index - 1;
    other >= index - reach && !isSentenceEnd(getToken(tokens, other));
    other--
  )
    if (isMatch(other)) return true;
  for (
    let other = index + 1;
    other <= index + reach && !isSentenceEnd(getToken(tokens, other - 1));
    other++
  )
    if (isMatch(other)) return true;
  return false;
}

/** Returns a test for whether a negation, refusal or cancellation is next to a token. */
function createDisputeTest({ tokens, cues }: CalleeDialogueAct): (index: number) => boolean {
  const starts = new Set(
    cues.filter(({ kind }) => DISPUTE_KINDS.includes(kind)).map(({ from }) => from),
  );
  return (index) =>
    starts.size > 0 && hasNeighbor(tokens, index, SCHEDULING_REACH, (other) => starts.has(other));
}

/** Whether the period word at `index` is where the callee puts the booking, and not its length. */
function isPlacedInPeriod(tokens: Token[], index: number): boolean {
  if (getWord(tokens, index + 1) === 'instead') return true;
  const previous = getToken(tokens, index - 1);
  if ((isCardinal(previous) || previous.word === 'an') && getWord(tokens, index - 2) !== 'in')
    return false;
  for (
    let from = index - 1;
    from >= index - CLAUSE_REACH && getToken(tokens, from).pause === 'none';
    from--
  )
    if (PLACEMENTS.match(tokens, from)) return true;
  return false;
}

/** Returns the phrases that change the slot and have no value: "the next night", "closed Mondays". */
export function findTimeShifts(act: CalleeDialogueAct): Span[] {
  const { tokens, mentions, cues } = act;
  const phrases = TIME_SHIFTS.find(tokens);
  // "Half past" is a shift only if no hour follows it.
  const timeStarts = new Set(mentions.map(({ time }) => time?.from));
  const shifts: Span[] = phrases.filter(
    ({ kind, from }) => kind === 'shift' && !timeStarts.has(from),
  );
  for (const { kind, from, to } of cues)
    if (
      kind === 'change' &&
      MONTHS.has(getWord(tokens, from)) &&
      SCHEDULING_WORDS.has(getWord(tokens, from - 2))
    )
      shifts.push({ from, to });
  if (!tokens.some(({ word }) => PERIOD_WORDS.has(word) || word.endsWith('days'))) return shifts;
  const isParsed = tokens.map(() => false);
  for (const { from, to } of [...mentions, ...phrases]) isParsed.fill(true, from, to);
  // "Have a good day" and "see you later" name no period.
  for (const { kind, from, to } of cues)
    if (to - from > 1 && !isObjection(kind) && kind !== 'topic') isParsed.fill(true, from, to);
  let isDisputed: ((index: number) => boolean) | undefined;
  tokens.forEach(({ word }, from) => {
    if (isParsed[from]) return;
    const isRecurringDay = word.endsWith('days') && WEEKDAYS.has(word.slice(0, -1));
    const isShift = isRecurringDay
      ? (isDisputed ??= createDisputeTest(act))(from) ||
        hasNeighbor(tokens, from, SCHEDULING_REACH, (index) => getWord(tokens, index) === 'only')
      : PERIOD_WORDS.has(word) && isPlacedInPeriod(tokens, from);
    if (isShift) shifts.push({ from, to: from + 1 });
  });
  return shifts;
}

/** Returns a test for whether a span holds a date, time or zone other than the read-back's. */
export function createSlotConflictTest(
  act: CalleeDialogueAct,
  isSlotMatch: (mention: Mention) => boolean,
): (span: Span) => boolean {
  const { tokens, mentions } = act;
  const isDisputed = createDisputeTest(act);
  const conflicts = tokens.map(() => false);
  for (const { from, to } of findTimeShifts(act)) conflicts.fill(true, from, to);
  for (const mention of mentions)
    if (
      canNameSlot(tokens, mention) &&
      (!isSlotMatch(mention) || (mention.role !== 'dismissed' && isDisputed(mention.from)))
    )
      conflicts.fill(true, mention.from, mention.to);
  const hasZone = findZones(tokens, mentions).length > 0;
  return ({ from, to }) => hasZone || conflicts.slice(from, to).includes(true);
}

/** Returns `tokens` without `spans`. Each gap ends a sentence, so that no phrase forms across it. */
export function removeSpans(tokens: Token[], spans: Span[]): Token[] {
  const isRemoved = tokens.map(() => false);
  for (const { from, to } of spans) isRemoved.fill(true, from, to);
  return tokens.flatMap((token, index): Token[] => {
    if (isRemoved[index]) return [];
    return isRemoved[index + 1] && token.pause !== 'question'
      ? [{ ...token, pause: 'stop' }]
      : [token];
  });
}

/** Returns the annotated asides that may be skipped. */
export function findSkippableAsides(
  act: CalleeDialogueAct,
  isSlotMatch: (mention: Mention) => boolean,
): Span[] {
  const { tokens } = act;
  const spans: Span[] = [];
  tokens.forEach(({ isAside }, index) => {
    const last = spans.at(-1);
    if (isAside && last?.to === index) last.to++;
    else if (isAside) spans.push({ from: index, to: index + 1 });
  });
  if (spans.length === 0) return spans;
  const hasSlotConflict = createSlotConflictTest(act, isSlotMatch);
  // Skipping "that's not" in "that's not right" would supply a yes.
  const isNegatingNextWords = ({ to }: Span): boolean =>
    to < tokens.length &&
    getToken(tokens, to - 1).pause === 'none' &&
    (NEGATORS.has(getWord(tokens, to - 1)) ||
      (NEGATORS.has(getWord(tokens, to - 2)) &&
        ['quite', 'really', 'say', 'be', 'all', 'exactly', 'think'].includes(
          getWord(tokens, to - 1),
        )));
  return spans.filter((span) => !hasSlotConflict(span) && !isNegatingNextWords(span));
}
