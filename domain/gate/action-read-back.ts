import { parseAgentAct, type AgentDialogueAct } from './agent-act.js';
import { findPhrase, removeSpans } from './asides.js';
import type { SlotValue } from './candidate-slots.js';
import { findMentions } from './mentions.js';
import type { Offer } from './offer.js';
import { getToken, getWord, type Token } from './tokens.js';
import type { Utterance } from './utterances.js';

/** Matches no date or time, so any that the callee adds to an action counts as a change. */
const NO_SLOT: SlotValue = { day: -1, start: -1, end: null };

const toStem = (word: string): string =>
  word.replace(/l?(?:ation|ing|ed)$|e$/, '').replace(/l$/, '');

/** Returns the offer in a bot utterance that contains `action`, or null for any other utterance. */
export function createActionOffer(
  utterance: Utterance,
  action: Token[],
): { act: AgentDialogueAct; offer: Offer } | null {
  const span = utterance.speaker === 'bot' ? findPhrase(utterance.tokens, action) : null;
  if (!span) return null;
  const act = parseAgentAct(
    replaceActionVerb({ ...utterance, tokens: removeSpans(utterance.tokens, [span]) }, action),
  );
  const endsInQuestion =
    getToken(utterance.tokens, utterance.tokens.length - 1).pause === 'question';
  const asksAfterAction = span.to < utterance.tokens.length && (endsInQuestion || !act.announces);
  const isReadBack =
    act.question === 'value' &&
    asksAfterAction &&
    act.failure !== 'stated' &&
    !utterance.interrupted;
  const purpose = isReadBack ? 'read_back' : 'request';
  const reading = isReadBack
    ? NO_SLOT
    : ({ code: 'partial_readback', detail: 'The action was not read back.' } as const);
  return {
    act: { ...act, utterance },
    offer: {
      reading,
      stated: [],
      turns: utterance.turns,
      promptStyle: 'asked',
      enquiry: false,
      purpose,
    },
  };
}

/**
 * Reads the action's verb as "confirm", so that "it's cancelled" agrees to a cancellation and
 * "I can't cancel it" refuses one. Drops dates that only repeat the action.
 */
export function replaceActionVerb(utterance: Utterance, action: Token[]): Utterance {
  const stem = toStem(
    getWord(action, Number(['to', 'the', 'a', 'an'].includes(getWord(action, 0)))),
  );
  const actionWords = new Set(action.map(({ word }) => word));
  const repeatedDates = findMentions(utterance.tokens).filter(({ from, to }) =>
    utterance.tokens.slice(from, to).every(({ word }) => actionWords.has(word)),
  );
  const tokens = removeSpans(utterance.tokens, repeatedDates).map((token, index, kept) => {
    // "She has to come in to cancel" leaves the action undone.
    const isInfinitive = utterance.speaker !== 'bot' && getWord(kept, index - 1) === 'to';
    if (toStem(token.word) !== stem || isInfinitive) return token;
    const word = token.word.endsWith('ation')
      ? 'confirmation'
      : token.word.endsWith('ed')
        ? 'confirmed'
        : 'confirm';
    return { ...token, word };
  });
  return { ...utterance, tokens };
}
