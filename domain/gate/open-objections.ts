import type { Quote } from '../common/transcript.js';
import { canNameSlot, findTimeShifts } from './asides.js';
import type { BlockingFinding } from './blocking-conditions.js';
import type { CalleeDialogueAct } from './callee-act.js';
import type { CandidateSlots, SlotValue } from './candidate-slots.js';
import { HALF_DAY } from './clock-times.js';
import type { Mention } from './mentions.js';
import { findObjections } from './objections.js';
import type { Offer } from './offer.js';
import { hasKind, quoteSpan } from './phrase-table.js';
import { isBlockReason, isFull } from './read-back.js';
import { getToken, type Token } from './tokens.js';
import { RESERVATIONS } from './vocabulary/scope.js';

interface OpenObjection extends BlockingFinding {
  /** The slot that the bot had requested. Null if the objection applies to any slot. */
  requested: SlotValue | null;
  /** A later yes to the request withdraws it: "We're full… no, here's one, that's fine." */
  isWithdrawable: boolean;
}

const MAX_QUOTE_LENGTH = 200;
const MAX_OPEN_OBJECTIONS = 50;

/** "Only" and "just" are as often emphasis as a restriction. */
const isWeakMarker = ({ word, isAside }: Token): boolean =>
  !isAside && (word === 'only' || word === 'just');

const isSameStart = (first: SlotValue, second: SlotValue): boolean =>
  first.day === second.day && first.start % HALF_DAY === second.start % HALF_DAY;

/**
 * Tracks what the callee said against the bot's request. People affirm a first read-back without
 * listening, so only a changed request or a second read-back supersedes an objection.
 */
export class OpenObjections {
  /** Callee turns before this index are superseded by a repeated read-back. */
  supersededBefore = 0;
  /** The bot has asked for the booking, so it is the callee who grants it. */
  hasRequest = false;
  private hasReadBack = false;
  private objections: OpenObjection[] = [];
  private readonly requests: { turn: number; slot: SlotValue }[] = [];

  /** With `isCleared`, a weak marker is no objection. */
  constructor(private readonly isCleared: boolean) {}

  recordOffer({ turns, purpose, reading, stated }: Offer, slot: SlotValue | null): void {
    const [turn = 0] = turns;
    if (slot) this.requests.push({ turn, slot });
    if (this.hasReadBack && (isFull(stated) || !isBlockReason(reading))) {
      this.supersededBefore = turn;
      this.objections = [];
    }
    this.hasRequest ||= purpose === 'request';
    this.hasReadBack ||= purpose === 'read_back';
  }

  recordReply(
    act: CalleeDialogueAct,
    turns: number[],
    candidates: CandidateSlots,
    counts: ReadonlySet<number>,
  ): void {
    const requested = this.requests.at(-1)?.slot ?? null;
    const { tokens, mentions, inQuestion, assent } = act;
    const isWithdrawn = this.hasReadBack
      ? assent === 'booked'
      : assent === 'booked' || assent === 'firm' || (assent === 'yes' && mentions.length > 0);
    if (isWithdrawn)
      this.objections = this.objections.filter(({ isWithdrawable }) => !isWithdrawable);
    if (!this.hasRequest || this.hasReadBack || this.objections.length > MAX_OPEN_OBJECTIONS)
      return;

    // "We can do seven" may repeat the size of the party.
    const isCount = ({ time, dates }: Mention): boolean =>
      time !== null &&
      dates.length === 0 &&
      !time.isCertain &&
      time.to - time.from === 1 &&
      counts.has(tokens[time.from]?.value ?? -1);
    const conflict =
      requested &&
      findSlotConflict(
        act,
        (mention) => isCount(mention) || candidates.isConsistent(mention, requested),
      );
    if (conflict) {
      const detail = `The callee named another date or time ("${quoteSpan(tokens, conflict)}"), and the read-back ignored it.`;
      this.objections.push({
        code: 'multi_time_mention',
        detail,
        turns,
        requested,
        isWithdrawable: false,
      });
    }
    const [shift] = findTimeShifts(act);
    if (shift) {
      const detail = `The callee moved the time ("${quoteSpan(tokens, shift)}"), and the read-back ignored it.`;
      this.objections.push({
        code: 'multi_time_mention',
        detail,
        turns,
        requested,
        isWithdrawable: false,
      });
    }
    const lastAssent =
      act.cues.findLast(({ kind }) => kind === 'booked' || kind === 'firm')?.from ?? -1;
    const refusals = findObjections(act, 'value').filter(
      ({ kind }) => kind === 'refusal' || kind === 'cancel',
    );
    for (const cue of [...RESERVATIONS.find(tokens), ...refusals]) {
      const isWithdrawable = cue.kind !== 'condition' && cue.kind !== 'substitution';
      if (
        cue.kind === 'neutral' ||
        (this.isCleared && isWeakMarker(getToken(tokens, cue.from))) ||
        inQuestion[cue.from] ||
        (isWithdrawable && cue.from < lastAssent)
      )
        continue;
      const detail = `The callee had a reservation ("${quoteSpan(tokens, cue)}"), and the read-back ignored it.`;
      this.objections.push({
        code: 'hedged_reply',
        detail,
        turns,
        requested: cue.kind === 'condition' ? null : requested,
        isWithdrawable,
      });
    }
  }

  /** Returns an objection that the grammar found, and that still applies to `slot`. */
  findUnanswered(slot: SlotValue): BlockingFinding | null {
    return (
      this.objections.find(({ requested }) => !requested || isSameStart(requested, slot)) ?? null
    );
  }

  /** Returns the first of the annotator's `objections` that no read-back has superseded. */
  findAnnotated(objections: Quote[], namesSlot: (turn: number) => boolean): BlockingFinding | null {
    const last = this.requests.at(-1);
    const lastOtherIndex = this.requests.findLastIndex(
      ({ slot }) => last && !isSameStart(slot, last.slot),
    );
    const changeTurn = lastOtherIndex < 0 ? 0 : (this.requests[lastOtherIndex + 1]?.turn ?? 0);
    const objection = objections.find(
      ({ turn }) =>
        turn < 0 || (turn >= this.supersededBefore && !(turn < changeTurn && namesSlot(turn))),
    );
    if (!objection) return null;
    const detail = `The callee objected: "${objection.quote.slice(0, MAX_QUOTE_LENGTH)}"`;
    return { code: 'objection_raised', detail, turns: [objection.turn] };
  }
}

/** Returns a mention that rules the requested slot out, or that the callee ends on in its place. */
function findSlotConflict(
  { tokens, mentions, cues }: CalleeDialogueAct,
  isSlotMatch: (mention: Mention) => boolean,
): Mention | undefined {
  const named = mentions.filter((mention) => canNameSlot(tokens, mention));
  const offered = named.filter(({ role }) => role === 'plain' || role === 'replacing');
  const isChoice =
    tokens.some(({ word }) => word === 'or') && !hasKind(cues, 'refusal', 'negation');
  const lastTime = offered.findLast(({ time }) => time);
  const lastDate = offered.findLast(({ dates }) => dates.length > 0);
  const candidates = [
    lastTime && { ...lastTime, dates: [] },
    lastDate && { ...lastDate, time: null },
    offered.at(-1),
  ];
  if (isChoice && offered.some(isSlotMatch)) return undefined;
  const last = named.at(-1);
  return [...candidates, last?.role === 'dismissed' ? last : undefined].find(
    (mention) => mention && !isSlotMatch(mention),
  );
}
