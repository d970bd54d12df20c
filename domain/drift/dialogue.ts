import type { Turn } from '../common/transcript.js';
import * as act from './dialogue-acts.js';
import { ANSWERING_MACHINE, OPENING } from './outcome-patterns.js';
import { hasPhrase } from './phrase-pattern.js';
import { tokenizeText, type TokenizedText } from './tokenizer.js';

/** Consecutive turns of one speaker, merged. */
export interface Utterance extends TokenizedText {
  /** Index of its first turn in the transcript. */
  turnIndex: number;
  text: string;
  isQuestion: boolean;
}

/** An agent utterance, with the callee's utterances before (`prompt`) and after it (`reply`). */
export interface Exchange {
  prompt: Utterance | undefined;
  agent: Utterance;
  reply: Utterance | undefined;
}

export interface Dialogue {
  exchanges: Exchange[];
  agent: Utterance[];
  callee: Utterance[];
}

const INTERJECTION = /^\W*(?:hello|hi|mm+\W?hm+|mhm|uh\W?huh|mm+|yeah|okay|ok|right)\W*$/i;
const INCOMPLETE_ENDING = /(?:[,\-–—]|\b(?:a|an|the|your|our|my|of|and|or|but|behalf))\s?$/i;

/** True if `turn` is a callee's backchannel between two halves of an agent's sentence. */
function isMidSentenceInterjection(before?: Turn, turn?: Turn, after?: Turn): boolean {
  if (before?.speaker !== 'bot' || turn?.speaker !== 'user' || after?.speaker !== 'bot') {
    return false;
  }
  if (turn.text.length > 12 || !INTERJECTION.test(turn.text)) return false;
  if (before.interrupted || INCOMPLETE_ENDING.test(before.text.slice(-10))) return true;
  // A lower-case start is a signal only if the transcriber uses capitals.
  return /^[a-z]/.test(after.text) && /^[A-Z]/.test(before.text) && /\w$/.test(before.text);
}

/** Merges fragments, and drops turns that are empty or have an unknown speaker. */
export function buildDialogue(turns: Turn[]): Dialogue {
  const mergedTurns: { isAgent: boolean; turnIndex: number; text: string }[] = [];
  turns.forEach((turn, index) => {
    const text = turn.text.trim();
    if (!text || turn.speaker === 'unknown') return;
    if (isMidSentenceInterjection(turns[index - 1], turn, turns[index + 1])) return;
    const isAgent = turn.speaker === 'bot';
    const last = mergedTurns.at(-1);
    if (last?.isAgent === isAgent) last.text += ` ${text}`;
    else mergedTurns.push({ isAgent, turnIndex: index, text });
  });

  const dialogue: Dialogue = { exchanges: [], agent: [], callee: [] };
  for (const { isAgent, turnIndex, text } of mergedTurns) {
    const { normalized, stems, terms, englishMarkerCount } = tokenizeText(text);
    const isQuestion = act.QUESTION.test(normalized);
    const utterance = { isQuestion, normalized, stems, terms, englishMarkerCount, turnIndex, text };
    const lastExchange = dialogue.exchanges.at(-1);
    if (isAgent) {
      dialogue.exchanges.push({
        prompt: dialogue.callee.at(-1),
        agent: utterance,
        reply: undefined,
      });
    } else if (lastExchange) lastExchange.reply = utterance;
    (isAgent ? dialogue.agent : dialogue.callee).push(utterance);
  }
  return dialogue;
}

/** Exchanges `first` to `last`, inclusive. */
export interface ExchangeSpan {
  first: number;
  last: number;
}

/** True if the other party placed the call and stated a request, so that they set the agenda. */
export function isInboundCall(exchanges: Exchange[]): boolean {
  const [first] = exchanges;
  if (!first) return false;
  const { prompt, agent } = first;
  if (hasPhrase(act.SERVICE_GREETING, agent)) return true;
  if (!prompt || hasPhrase(OPENING, prompt) || hasPhrase(ANSWERING_MACHINE, prompt)) return false;
  if (exchanges.some((exchange) => hasPhrase(act.SELF_IDENTIFICATION, exchange.agent)))
    return false;
  if (hasPhrase(act.REQUEST, prompt)) return true;
  if (hasPhrase(act.INTRODUCTION, agent)) return false;
  return prompt.stems.length > 5 || (prompt.stems.length > 3 && !prompt.normalized.includes(','));
}
