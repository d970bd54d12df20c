import type { Sentence } from './agent-sentences.js';
import { type Mention } from './mentions.js';
import { hasKind, type Cue } from './phrase-table.js';
import { isCardinal, getToken, getWord, type Token } from './tokens.js';
import {
  PRESENCE_WORDS,
  ATTENDING,
  CONFIRMING,
  CONFIRMING_FILLER,
  CONFIRMING_FRAMES,
  OPEN_ENDED,
  QUESTION_OPENERS,
  TAKING_OBJECT,
} from './vocabulary/agent.js';

/**
 * What a "yes" would answer: the date and time, "anything else?", "do you want to cancel?",
 * who is speaking, terms such as a deposit, a reference number, a side topic such as parking, or something else.
 */
export type Question =
  'value' | 'menu' | 'reversal' | 'identity' | 'terms' | 'reference' | 'topic' | 'other';

function isConfirmationQuestion(tokens: Token[]): boolean {
  const words = tokens.map(({ word }) => word);
  const choice = words.includes('or') && words.at(-1) !== 'not';
  if (choice || words[0] === 'what') return false;
  const twoInOne = QUESTION_OPENERS.find(tokens).some(
    ({ from }) => from > 1 && words[from - 1] === 'and',
  );
  if (!twoInOne && CONFIRMING_FRAMES.find(tokens).length > 0) return true;
  // A name may be who is addressed or who is coming, but not the object: "Do you take Aetna?"
  const isObject = (index: number): boolean =>
    getToken(tokens, index - 1).pause === 'none' &&
    TAKING_OBJECT.has(getWord(tokens, index - 1)) &&
    index > 1;
  const isUnderstood = ({ word, capital }: Token, index: number): boolean =>
    CONFIRMING.has(word) ||
    CONFIRMING_FILLER.has(word) ||
    (capital && index > 0 && !isObject(index));
  const isConfirmingWord = (word: string, index: number): boolean =>
    CONFIRMING.has(word) && (index > 0 || word !== 'do');
  return words.some(isConfirmingWord) && tokens.every(isUnderstood);
}

/** "Are you free on Friday at 7?", but not "is there live music on Friday at 7?" */
function isAboutAttendance({ tokens, cues }: Sentence): boolean {
  if (!OPEN_ENDED.match(tokens, 0) || hasKind(cues, 'booking', 'selling', 'asking')) return true;
  if (hasKind(cues, 'enquiry') && !hasKind(cues, 'topic')) return true;
  return tokens.some(
    ({ word }, index) =>
      index > 1 && word !== 'on' && (CONFIRMING.has(word) || ATTENDING.has(word)),
  );
}

function classifySideQuestion(cues: Cue<string>[]): Question {
  if (hasKind(cues, 'menu')) return 'menu';
  return hasKind(cues, 'topic', 'birth') ? 'topic' : 'other';
}

export function classifyQuestion(
  sentence: Sentence,
  stated: Mention[],
  afterValue: boolean,
): Question | null {
  const { tokens, cues, offset } = sentence;
  const openers = QUESTION_OPENERS.find(tokens);
  const marked = tokens.at(-1)?.pause === 'question';
  const asking = hasKind(cues, 'asking');
  const opened = openers.some(({ from }) => getToken(tokens, from - 1).pause !== 'none');
  const unpunctuated = tokens.at(-1)?.pause === 'none' && openers.length > 0;
  if (!marked && !opened && !unpunctuated && !asking) return hasKind(cues, 'menu') ? 'menu' : null;

  if (hasKind(cues, 'reversal') && !stated.some(({ role }) => role === 'replacing'))
    return 'reversal';
  if (hasKind(cues, 'aside')) return 'other';
  const isPersonNamed = ({ from, to }: Cue<string>): boolean =>
    getWord(tokens, from) === 'is' &&
    to - from === 2 &&
    getWord(tokens, from + 1) !== 'there' &&
    getToken(tokens, to).capital &&
    !CONFIRMING.has(getWord(tokens, to)) &&
    !stated.some((item) => item.from === offset + to);
  // "Is Tom there?"
  const asksFor =
    getWord(tokens, 0) === 'is' &&
    getToken(tokens, 1).capital &&
    stated.length === 0 &&
    PRESENCE_WORDS.has(getWord(tokens, tokens.length - 1));
  if (hasKind(cues, 'identity') || asksFor || openers.some(isPersonNamed)) return 'identity';

  const last = stated.at(-1);
  if (last) {
    const tail = openers.find(({ from }) => offset + from >= last.to);
    const orElse = tokens.some(
      ({ word }, index) =>
        word === 'or' && offset + index >= last.to && getWord(tokens, index + 1) !== 'not',
    );
    return !orElse &&
      isAboutAttendance(sentence) &&
      (!tail || isConfirmationQuestion(tokens.slice(tail.from)))
      ? 'value'
      : 'other';
  }
  if (hasKind(cues, 'reference')) return 'reference';
  if (
    isConfirmationQuestion(tokens) ||
    (hasKind(cues, 'selling') && !hasKind(cues, 'menu', 'topic'))
  )
    return 'value';
  // "Please confirm these details" before the value, but not "confirm your address" after it.
  if (asking && !afterValue && !hasKind(cues, 'topic', 'birth')) return 'value';
  const lastOpener = openers.at(-1);
  if (lastOpener && isConfirmationQuestion(tokens.slice(lastOpener.from))) return 'terms';
  // "And that is a table for two?" is one more part of the read-back.
  const side = classifySideQuestion(cues);
  const restates = openers.length === 0 && hasKind(cues, 'booking') && tokens.some(isCardinal);
  return side === 'other' && restates ? 'value' : side;
}
