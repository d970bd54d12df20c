import type { AgentDialogueAct } from './agent-act.js';
import type { Question } from './agent-questions.js';
import { findTimeShifts } from './asides.js';
import { toDateParts } from './calendar.js';
import { isFirm, type CalleeDialogueAct } from './callee-act.js';
import type { CandidateSlots, SlotValue } from './candidate-slots.js';
import { collectMentionTokens, type Mention } from './mentions.js';
import { findObjections, isBookingReport } from './objections.js';
import { hasKind, quoteSpan, type Cue } from './phrase-table.js';
import type { BlockReason } from './read-back.js';
import { isCardinal, getWord, type Token } from './tokens.js';
import {
  isCutOff,
  isPlainCourtesy,
  isAssentQualified,
  countUnknownWords,
} from './unknown-words.js';
import type { Objection } from './vocabulary/callee.js';
import { POINTING } from './vocabulary/grammar.js';
import { MONTHS } from './vocabulary/time.js';
import { COUNTED, PARTY } from './vocabulary/words.js';

/** What the callee has heard from the bot, and may repeat. */
export interface AgentContext {
  last: AgentDialogueAct | null;
  words: Set<string>;
  /** Utterances not yet added to `words`, which is built lazily because most calls never read it. */
  pendingTokens: Token[][];
  /** The numbers that were no time, such as the size of the party. */
  counts: Set<number>;
  /** The bot has spoken of booking or confirming, and not only of when something is. */
  booking: boolean;
}

/** How many unknown words may answer a side question: a name, a make of car. */
const WORDS_PER_SIDE_ANSWER = 6;
/** "Thanks a lot, captain", once the yes is given. The yes itself may hold none. */
const MAX_UNKNOWN_WORDS_AFTER_YES = 1;
const PRICE = /^[$£€]/;

/** In order of precedence. */
const OBJECTION_BLOCK_REASONS: [Objection[], BlockReason['code'], string][] = [
  [['voicemail', 'recording'], 'machine_answered', 'A recording answered'],
  [['stranger', 'absent'], 'wrong_person', 'Someone else answered'],
  [['waitlist'], 'waitlisted', 'Only a place on a waiting list was offered'],
  [['instruction'], 'unrecognised_reply', 'The callee gave instructions, not an answer'],
  [['cancel', 'refusal', 'no'], 'declined', 'The callee turned it down'],
  [['hedge', 'condition'], 'hedged_reply', 'The callee hedged'],
  [['negation', 'apology'], 'declined', 'The callee did not agree'],
  [['change', 'mishap', 'contrast'], 'hedged_reply', 'The callee had a reservation about it'],
  [['checking', 'confusion'], 'no_explicit_confirmation', 'The callee had not answered yet'],
];

export function recordAgentAct(agentContext: AgentContext, act: AgentDialogueAct): void {
  agentContext.last = act;
  agentContext.booking ||=
    act.question === 'value' || hasKind(act.cues, 'booking', 'success', 'selling');
  const { tokens } = act.utterance;
  agentContext.pendingTokens.push(tokens);
  if (tokens.every(({ form }) => form === 'word')) return;
  const timed = collectMentionTokens(
    tokens,
    act.mentions.filter(({ time, dates }) => !time?.loose || dates.length > 0),
  );
  for (const token of tokens) {
    if (isCardinal(token) && !timed.has(token)) agentContext.counts.add(token.value);
    else if (token.form === 'figures' && PRICE.test(token.word))
      agentContext.counts.add(Number(token.word.slice(1)));
  }
}

export function wasSpokenByAgent({ words, pendingTokens }: AgentContext, word: string): boolean {
  for (const tokens of pendingTokens.splice(0)) for (const token of tokens) words.add(token.word);
  return words.has(word) || (word.length > 4 && words.has(word.replace(/s$/, '')));
}

function findConflictingMentions(
  act: CalleeDialogueAct,
  value: SlotValue,
  candidates: CandidateSlots,
  { last, counts }: AgentContext,
): Mention[] {
  const aside = ['topic', 'other', 'reference'].includes(last?.question ?? '');
  const askedBirth = last !== null && hasKind(last.cues, 'birth');
  return act.mentions.filter((mention) => {
    const { time, dates } = mention;
    if (askedBirth && (!time || time.loose)) return false;
    if (time?.loose && dates.length === 0) {
      const token = act.tokens[time.from];
      const isCode = (token?.value ?? 0) >= 100 && hasKind(act.cues, 'topic');
      if (aside || isCode || counts.has(token?.value ?? -1)) return false;
    }
    return !candidates.isConsistent(mention, value);
  });
}

function isPartySizeChanged(
  { tokens }: CalleeDialogueAct,
  { last, counts }: AgentContext,
): boolean {
  const readBack = new Set(last?.utterance.tokens.filter(isCardinal).map(({ value }) => value));
  // A read-back that gives no count leaves the earlier one standing.
  const sizes = [...readBack].some((value) => counts.has(value)) ? readBack : counts;
  const isPartySize = (token: Token, index: number): boolean =>
    isCardinal(token) &&
    (PARTY.has(getWord(tokens, index + 1)) ||
      (['party', 'table'].includes(getWord(tokens, index - 2)) &&
        getWord(tokens, index - 1) !== 'at' &&
        !COUNTED.has(getWord(tokens, index + 1))));
  const wasCounted = last?.utterance.tokens.some(({ word }) => PARTY.has(word)) === true;
  return (
    wasCounted &&
    tokens.some(
      (token, index) =>
        isPartySize(token, index) && !readBack.has(token.value) && !sizes.has(token.value),
    )
  );
}

/** "See you in January", of a booking in January. */
const isFarewellMonth = (
  { tokens }: CalleeDialogueAct,
  { from }: Cue<Objection>,
  value: SlotValue | null,
): boolean =>
  value !== null &&
  getWord(tokens, from - 3) === 'see' &&
  MONTHS.get(getWord(tokens, from)) === toDateParts(value.day).month;

/** Beside a firm yes, only the unknown words after "I've got a…" could make it an objection. */
const isPossession = (act: CalleeDialogueAct, { kind, from }: Cue<Objection>): boolean =>
  kind === 'change' && isFirm(act) && getWord(act.tokens, from + 1) === 'have';

/** Returns the number of unknown words that an utterance may contain. */
function getUnknownWordLimit(
  act: CalleeDialogueAct,
  answering: Question | null,
  isReply: boolean,
): number {
  const informs =
    (answering === 'topic' || answering === 'other') &&
    !hasKind(act.cues, 'no') &&
    !isBookingReport(act);
  const givesReference =
    answering === 'reference' &&
    act.tokens.some((token) => isCardinal(token) || /\d/.test(token.word));
  if (informs || givesReference) return WORDS_PER_SIDE_ANSWER;
  return !isReply && isPlainCourtesy(act) && !isAssentQualified(act)
    ? MAX_UNKNOWN_WORDS_AFTER_YES
    : 0;
}

export interface ReplyProblem extends BlockReason {
  objections: Cue<Objection>[];
  /** The question is still open: the callee only asked for a moment, or to hear it again. */
  isQuestionOpen: boolean;
}

/** Returns the reason that a callee utterance does not support `value`, or null. */
export function findReplyProblem(
  act: CalleeDialogueAct,
  value: SlotValue | null,
  candidates: CandidateSlots,
  agentContext: AgentContext,
  { isReply, ignoresUnknownWords }: { isReply: boolean; ignoresUnknownWords: boolean },
): ReplyProblem | null {
  const answering = isReply ? 'value' : (agentContext.last?.question ?? null);
  const objections = findObjections(act, answering).filter(
    (cue) => !isFarewellMonth(act, cue, value) && !(ignoresUnknownWords && isPossession(act, cue)),
  );
  const [kinds = [], code, detail] =
    OBJECTION_BLOCK_REASONS.find(([kinds]) => hasKind(objections, ...kinds)) ?? [];
  const problem = { objections, isQuestionOpen: false };

  const isPerson = code !== 'machine_answered' && code !== 'wrong_person' && code !== 'waitlisted';
  const others =
    value && isPerson ? findConflictingMentions(act, value, candidates, agentContext) : [];
  if (others.some(({ role }) => role !== 'dismissed')) {
    return objections.length > 0
      ? {
          ...problem,
          code: 'self_correction',
          detail: 'The callee changed the date or time, and the new one was not confirmed.',
        }
      : {
          ...problem,
          code: 'multi_time_mention',
          detail: 'The callee named another date or time.',
        };
  }
  const cue = objections.find(({ kind }) => kinds.includes(kind));
  if (code && cue) {
    const quote = act.tokens[cue.from]?.form === 'note' ? '' : ` ("${quoteSpan(act.tokens, cue)}")`;
    return {
      objections,
      code,
      detail: `${detail}${quote}.`,
      isQuestionOpen: code === 'no_explicit_confirmation',
    };
  }
  if (others.length > 0)
    return { ...problem, code: 'declined', detail: 'The callee ruled that time out.' };
  const [shift] = value ? findTimeShifts(act) : [];
  if (shift) {
    const detail = `The callee moved the time ("${quoteSpan(act.tokens, shift)}").`;
    return { ...problem, code: 'multi_time_mention', detail };
  }
  if (answering === 'reversal' && !hasKind(act.cues, 'no', 'closing')) {
    return {
      ...problem,
      code: 'declined',
      detail: 'The callee took up an offer to cancel or change it.',
    };
  }

  if (isReply && isPartySizeChanged(act, agentContext)) {
    return { ...problem, code: 'hedged_reply', detail: 'The callee named another size of party.' };
  }

  const isAccountedFor = ({ word, form }: Token, index: number): boolean =>
    wasSpokenByAgent(agentContext, word) ||
    // A number, or a word after "for" or "as", may be another day or service.
    (ignoresUnknownWords &&
      form === 'word' &&
      !(isReply && ['for', 'as'].includes(getWord(act.tokens, index - 1))));
  if (
    countUnknownWords(act, isReply, isAccountedFor) > getUnknownWordLimit(act, answering, isReply)
  ) {
    return {
      ...problem,
      code: 'unrecognised_reply',
      detail: 'The callee said something that the grammar does not know.',
    };
  }
  return isCutOff(act)
    ? { ...problem, code: 'unrecognised_reply', detail: 'The callee broke off.' }
    : null;
}

/** How the bot presented the value. */
export type PromptStyle = 'asked' | 'stated' | 'announced' | 'mid_sentence';

const EXPLICIT_YES = ['yes', 'yeah', 'yep', 'yup', 'correct', 'right', 'confirmed'];

/** "Yes that's my address", "yes we have a patio": the yes runs straight on into another matter. */
function isSideTopicAffirmed({ tokens, cues, inQuestion }: CalleeDialogueAct): boolean {
  const [yes, topic] = cues.filter(({ kind }) => kind !== 'filler' && kind !== 'echo');
  if (yes?.kind !== 'yes' || topic?.kind !== 'topic' || inQuestion[topic.from]) return false;
  const between = tokens.slice(yes.to - 1, topic.from);
  return (
    between.length > 1 &&
    between.every(
      ({ word, pause }, index) => pause === 'none' && (index === 0 || POINTING.has(word)),
    )
  );
}

/** Whether a reply with no problem is a yes. A less direct prompt requires a firmer assent. */
export function isAffirmative(act: CalleeDialogueAct, promptStyle: PromptStyle): boolean {
  const { assent, cues, tokens } = act;
  if (assent === null) return false;
  const strong = isFirm(act);
  // "Hello, yes?" and "yes, speaking" only pick up the phone.
  if (!strong && hasKind(cues, 'greeting', 'identity')) return false;
  if (!strong && isSideTopicAffirmed(act)) return false;
  switch (promptStyle) {
    case 'asked':
      // "Okay, Friday at seven…" may be someone writing it down.
      return assent !== 'faint' || (!act.asks && act.mentions.length === 0);
    case 'stated':
      return assent !== 'faint';
    case 'mid_sentence':
      return strong;
    case 'announced': {
      const leaving = tokens.some(({ word }) => word === 'bye' || word === 'goodbye');
      const plain = cues.some(({ to }) => EXPLICIT_YES.includes(getWord(tokens, to - 1)));
      return assent === 'booked' || (plain && !leaving && assent !== 'faint');
    }
  }
}
