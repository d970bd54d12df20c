import type { Annotations } from '../common/annotations.js';
import type { Turn } from '../common/transcript.js';
import { groupAsidesByTurn, markAside } from './asides.js';
import { normalizeTokens, selectLanguage, type Language } from './language.js';
import { getToken, tokenize, type Token } from './tokens.js';
import { CALLEE_PHRASES } from './vocabulary/callee.js';
import { MONTHS } from './vocabulary/time.js';
import { INCOMPLETE_ENDINGS, createWordSet } from './vocabulary/words.js';

/** One speaker's consecutive turns, joined across the other speaker's backchannels. */
export interface Utterance {
  speaker: Turn['speaker'];
  tokens: Token[];
  /** Indexes of the turns that it was made from. */
  turns: number[];
  interrupted: boolean;
}

export interface ParsedTranscript {
  utterances: Utterance[];
  language: Language;
  /** An annotator read the call and marked no objection. */
  isCleared: boolean;
}

const ACKNOWLEDGEMENTS = createWordSet('yes yeah yep okay right sure alright');
const AFTER_NUMBER = createWordSet('am pm oclock of');

function joinTurns(turns: Turn[]): Utterance[] {
  const groups: { last: Turn; parts: { text: string; turn: number }[] }[] = [];
  turns.forEach((last, turn) => {
    if (!last.text.trim() && !last.interrupted) return;
    const group = groups.at(-1);
    const part = { text: last.text, turn };
    // After an interruption the bot starts afresh.
    if (group?.last.speaker === last.speaker && !group.last.interrupted) {
      group.parts.push(part);
      group.last = last;
    } else groups.push({ last, parts: [part] });
  });
  return groups.map(({ last, parts }) => ({
    speaker: last.speaker,
    tokens: tokenize(parts),
    turns: parts.map(({ turn }) => turn),
    interrupted: last.interrupted === true,
  }));
}

/** Whether `between` is an "mm-hm" or a "hello" that landed inside one sentence of the bot's. */
function isBackchannel(before: Utterance, between: Utterance, after: Utterance): boolean {
  if (before.speaker !== 'bot' || after.speaker !== 'bot' || before.interrupted) return false;
  const last = getToken(before.tokens, before.tokens.length - 1);
  if (between.speaker === 'bot' || between.tokens.length > 4) return false;
  if (last.pause !== 'none' && last.pause !== 'comma') return false;

  const cues = CALLEE_PHRASES.find(between.tokens).filter(({ kind }) =>
    ['filler', 'greeting'].includes(kind),
  );
  const idle = cues.reduce((sum, { from, to }) => sum + to - from, 0);
  if (idle === between.tokens.length) return true;

  // A "yes" may be an answer, unless the sentence plainly goes on.
  const next = getToken(after.tokens, 0);
  const inNumber =
    (last.form !== 'word' || MONTHS.has(last.word)) &&
    (next.form !== 'word' || AFTER_NUMBER.has(next.word));
  const goesOn = last.pause === 'none' && (INCOMPLETE_ENDINGS.has(last.word) || inNumber);
  return goesOn && between.tokens.every(({ word }) => ACKNOWLEDGEMENTS.has(word));
}

/** Without `languageTag`, the language is that of the bot's first words. */
export function parseUtterances(
  turns: Turn[],
  languageTag?: string,
  annotations?: Annotations,
): ParsedTranscript {
  const joined = joinTurns(turns);
  const sample = joined.filter(({ speaker }) => speaker === 'bot').slice(0, 2);
  const language = selectLanguage(
    sample.flatMap(({ tokens }) => tokens),
    languageTag,
  );
  const asidesByTurn = groupAsidesByTurn(turns, annotations?.asides ?? []);
  const utterances: Utterance[] = [];
  for (const utterance of joined) {
    for (const turn of utterance.turns)
      for (const quote of asidesByTurn.get(turn) ?? []) markAside(utterance.tokens, turn, quote);
    utterance.tokens = normalizeTokens(utterance.tokens, language, utterance.speaker === 'bot');
    const [before, between] = [utterances.at(-2), utterances.at(-1)];
    if (before && between && isBackchannel(before, between, utterance)) {
      utterances.pop();
      for (const token of utterance.tokens) before.tokens.push(token);
      for (const turn of utterance.turns) before.turns.push(turn);
      before.interrupted = utterance.interrupted;
    } else utterances.push(utterance);
  }
  return { utterances, language, isCleared: annotations?.objections.length === 0 };
}
