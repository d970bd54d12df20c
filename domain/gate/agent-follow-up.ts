import type { AgentDialogueAct } from './agent-act.js';
import type { CandidateSlots, SlotValue } from './candidate-slots.js';
import type { Mention } from './mentions.js';
import { hasKind } from './phrase-table.js';
import { isFull } from './read-back.js';

/** "Perfect, Friday the 8th at seven, under Reyes." */
const MAX_CLOSING_ECHO_WORDS = 14;

/**
 * Whether the bot takes an agreed `value` back. With `mayBeAnswer`, a bare negation answers the
 * callee's question instead: "No, they don't."
 */
export function isAgreementRetracted(
  { failure, cues, mentions }: AgentDialogueAct,
  value: SlotValue,
  candidates: CandidateSlots,
  mayBeAnswer: boolean,
): boolean {
  if (failure === 'stated' || hasKind(cues, 'deferral')) return true;
  if (
    mentions.some(
      (mention) => mention.role === 'dismissed' && !candidates.isConsistent(mention, value),
    )
  )
    return true;
  return failure !== null && !hasKind(cues, 'success') && !mayBeAnswer;
}

/** Classifies what the bot says after `value` was agreed. A `remark` leaves the agreement standing. */
export function classifyFollowUp(
  act: AgentDialogueAct,
  value: SlotValue,
  candidates: CandidateSlots,
  wasAskedBirthDate: boolean,
): 'new_offer' | 'question' | 'remark' {
  const {
    stated,
    question,
    utterance: { tokens },
    announces,
  } = act;
  const isOtherSubject = ({ time, dates }: Mention): boolean =>
    !time &&
    (wasAskedBirthDate || dates.every((piece) => piece.by === 'offset' && piece.days === 0));
  const advisesArrival = tokens.some(({ word }) => word === 'early' || word === 'arrive');
  const statesOtherSlot = stated.some(
    (mention) =>
      !isOtherSubject(mention) &&
      !candidates.isConsistent(advisesArrival ? { ...mention, role: 'arrival' } : mention, value),
  );
  const isClosingEcho = act.opensWithPraise && tokens.length <= MAX_CLOSING_ECHO_WORDS;
  const isPrompt = tokens.some(({ word, pause }) => pause === 'question' || word === 'please');
  const asksAgain = question === 'value' && (stated.length > 0 || (isPrompt && !announces));
  if (statesOtherSlot || (isFull(stated) && (asksAgain || !(announces || isClosingEcho))))
    return 'new_offer';
  return asksAgain ? 'question' : 'remark';
}
