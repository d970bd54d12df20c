import type { AgentDialogueAct } from './agent-act.js';
import type { CalleeDialogueAct } from './callee-act.js';
import type { CandidateSlots, TimeReading, SlotValue } from './candidate-slots.js';
import { HALF_DAY } from './clock-times.js';
import { isIdle, type Mention } from './mentions.js';
import { hasKind } from './phrase-table.js';
import { isBlockReason, isFull, parseReadBack, type BlockReason } from './read-back.js';
import type { AgentContext, PromptStyle } from './reply-problems.js';
import { getWord } from './tokens.js';
import { PARTY } from './vocabulary/words.js';

/** A date or time that the bot has stated, and that awaits an answer. */
export interface Offer {
  reading: SlotValue | BlockReason;
  stated: Mention[];
  turns: number[];
  promptStyle: PromptStyle;
  /** "Do you have a table…?" A yes to that books nothing yet. */
  enquiry: boolean;
  /** `request`: the bot says what it is calling for. `read_back`: it asks to confirm the details. */
  purpose: 'request' | 'read_back' | 'other';
}

/** The most pieces that a read-back is gathered from, across the callee's "okay"s. */
const MAX_PIECES = 8;
/** "Of course, take your time." */
const SHORT_REMARK_WORDS = 6;
/** "Okay, yes." Anything longer may be an answer of its own. */
export const ACKNOWLEDGEMENT_WORDS = 3;

function getPromptStyle({ question, announces, utterance }: AgentDialogueAct): PromptStyle {
  if (utterance.tokens.at(-1)?.pause === 'comma') return 'mid_sentence';
  return question === 'value' ? 'asked' : announces ? 'announced' : 'stated';
}

function classifyPurpose(
  { utterance: { tokens }, cues, stated, question }: AgentDialogueAct,
  isEnquiry: boolean,
): Offer['purpose'] {
  const asksIfRight = ['right', 'correct'].includes(getWord(tokens, tokens.length - 1));
  if (!asksIfRight && (isEnquiry || tokens.some(({ word }) => word === 'calling')))
    return 'request';
  return isFull(stated) && question === 'value' && (asksIfRight || hasKind(cues, 'asking'))
    ? 'read_back'
    : 'other';
}

/** People say yes to a first read-back without listening, even when it goes against what they said. */
function findMishearing(
  value: SlotValue,
  requested: TimeReading | null,
  candidates: CandidateSlots,
): BlockReason | null {
  if (requested?.isUnambiguous && Math.abs(requested.start - value.start) === HALF_DAY) {
    return { code: 'ambiguous_time', detail: 'The read-back swapped AM and PM.' };
  }
  const thisWeek = value.day - candidates.now.day <= 7;
  const ruledOut =
    thisWeek &&
    candidates.ruledOut.some((item) => !item.time && !candidates.isConsistent(item, value));
  return ruledOut
    ? { code: 'multi_time_mention', detail: 'The callee had ruled that day out.' }
    : null;
}

/** Builds the offer in a bot utterance, merged with `earlier` if that was incomplete. */
export function makeOffer(
  act: AgentDialogueAct,
  earlier: Offer | null,
  candidates: CandidateSlots,
  isFirst: boolean,
): Offer {
  const { utterance, cues } = act;
  const gathers =
    earlier &&
    earlier.promptStyle !== 'asked' &&
    earlier.stated.length < MAX_PIECES &&
    !isFull(act.stated);
  const stated = gathers ? [...earlier.stated, ...act.stated] : act.stated;
  const turns = gathers ? [...earlier.turns, ...utterance.turns] : utterance.turns;
  const requested = candidates.time;
  let reading = parseReadBack(stated, candidates);

  if (utterance.interrupted) {
    reading = { code: 'partial_readback', detail: 'The read-back was cut off.' };
  } else if (isFirst && !isBlockReason(reading))
    reading = findMishearing(reading, requested, candidates) ?? reading;
  const enquiry = hasKind(cues, 'enquiry') && !hasKind(cues, 'asking');
  return {
    reading,
    stated,
    turns,
    promptStyle: getPromptStyle(act),
    enquiry,
    purpose: classifyPurpose(act, enquiry),
  };
}

export function repeatOffer(offer: Offer, act: AgentDialogueAct): Offer {
  const turns = [...offer.turns.slice(-MAX_PIECES), ...act.utterance.turns];
  return { ...offer, turns, promptStyle: getPromptStyle(act) };
}

/** Returns the offer that remains open after another bot utterance, or null. */
export function updateOfferAfterRemark(
  offer: Offer,
  act: AgentDialogueAct,
  calleeAsked: boolean,
): Offer | null {
  const { question, utterance, failure, announces } = act;
  const brief = utterance.tokens.length <= SHORT_REMARK_WORDS && !announces;
  const goesOn = !calleeAsked && (brief || offer.promptStyle !== 'asked');
  const keeps = act.onlyAsks || (goesOn && (question === null || question === 'value'));
  if (!keeps || failure === 'stated' || utterance.interrupted) return null;
  return question === 'value' || announces ? repeatOffer(offer, act) : offer;
}

/** Returns the callee's proposed dates and times. A bare number counts only where a time is expected. */
export function findProposals(
  act: CalleeDialogueAct,
  candidates: CandidateSlots,
  { counts }: AgentContext,
  objects: boolean,
): Mention[] {
  const { tokens, cues, mentions } = act;
  if (hasKind(cues, 'recording', 'voicemail') && !hasKind(cues, 'greeting')) return [];
  const answersWhen = tokens.length <= ACKNOWLEDGEMENT_WORDS && !candidates.time;
  const correctsTime = objects && !tokens.some(({ word }) => PARTY.has(word));
  const isMeant = ({ time, dates, from }: Mention): boolean => {
    if (!time?.loose || dates.length > 0 || answersWhen) return true;
    return (
      correctsTime && getWord(tokens, from - 1) !== 'for' && !counts.has(tokens[from]?.value ?? -1)
    );
  };
  return mentions.filter(
    (item) => ['plain', 'replacing'].includes(item.role) && !isIdle(item) && isMeant(item),
  );
}
