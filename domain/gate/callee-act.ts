import { findMentions, collectMentionTokens, type Mention } from './mentions.js';
import type { Cue } from './phrase-table.js';
import { isSentenceEnd, getToken, getWord, type Token } from './tokens.js';
import { CALLEE_PHRASES, isObjection, type CalleeCue } from './vocabulary/callee.js';
import {
  AFTER_ECHO,
  ASKING_VERBS,
  AUXILIARIES,
  BEFORE_ASSENT,
  HARMLESS_NOTES,
  MACHINE_NOTES,
  PLAIN_YES,
  QUOTING,
  SUBJECTS,
} from './vocabulary/grammar.js';

const ASSENTS = ['booked', 'firm', 'yes', 'faint'] as const;

export interface CalleeDialogueAct {
  tokens: Token[];
  cues: Cue<CalleeCue>[];
  mentions: Mention[];
  /** For each token, whether it is part of a question. */
  inQuestion: boolean[];
  asks: boolean;
  /** The strongest yes in it, whatever else it says. */
  assent: (typeof ASSENTS)[number] | null;
}

const SUBJECT_WORDS = 8;
const CLAUSE_SUBJECTS = new Set(['that', 'it', 'i', 'we', 'you', 'he', 'she', 'they']);

function toNoteCue({ word }: Token, index: number): Cue<CalleeCue> {
  const words = word.split(/\s+/);
  const span = { from: index, to: index + 1 };
  if (words.some((item) => MACHINE_NOTES.has(item))) return { kind: 'voicemail', ...span };
  return { kind: words.some((item) => HARMLESS_NOTES.has(item)) ? 'filler' : 'confusion', ...span };
}

/** "I can" must not swallow the start of "can not make it", nor "I will" of "will confirm later". */
function isHidingObjection(tokens: Token[], { kind, from, to }: Cue<CalleeCue>): boolean {
  if (isObjection(kind) || getToken(tokens, to - 1).pause !== 'none') return false;
  for (let index = from + 1; index < to; index++) {
    const inner = CALLEE_PHRASES.match(tokens, index);
    if (inner && inner.to > to && (kind === 'echo' || isObjection(inner.kind))) return true;
  }
  return false;
}

/** Nor must "oh no" swallow the start of "no problem", or "I will see" of "see you then". */
function isHidingAssent(tokens: Token[], { kind, from, to }: Cue<CalleeCue>): boolean {
  if ((kind !== 'change' && kind !== 'checking') || to - from < 2) return false;
  const inner = CALLEE_PHRASES.match(tokens, to - 1);
  const opensAssent = inner !== null && inner.to > to && ['firm', 'yes'].includes(inner.kind);
  return opensAssent && ['no', 'see'].includes(getWord(tokens, to - 1));
}

function findCues(tokens: Token[], mentions: Mention[]): Cue<CalleeCue>[] {
  let dated: Set<Token> | undefined;
  const spoken = CALLEE_PHRASES.find(tokens, (cue) => {
    const [before, first] = [getToken(tokens, cue.from - 1), getToken(tokens, cue.from)];
    // A month on its own is a change of plan. In a date, it is judged as a date.
    if (
      first.form === 'note' ||
      (cue.kind === 'change' && (dated ??= collectMentionTokens(tokens, mentions)).has(first))
    )
      return false;
    const continuesStatement = before.pause === 'none' && SUBJECTS.has(before.word);
    const inverted = AUXILIARIES.has(first.word) || before.word === 'is' || before.word === 'was';
    // In "it is does he need a car", no statement can go on with a second verb.
    const secondVerb = before.word === 'is' && ASKING_VERBS.has(first.word);
    if (cue.kind === 'question' && continuesStatement && inverted && !secondVerb) return false;
    return !isHidingObjection(tokens, cue) && !isHidingAssent(tokens, cue);
  });
  if (!tokens.some(({ form }) => form === 'note')) return spoken;
  const notes = tokens.flatMap((token, index) =>
    token.form === 'note' ? [toNoteCue(token, index)] : [],
  );
  return [...spoken, ...notes].sort((item, other) => item.from - other.from);
}

/** A question runs from its opening words, or from the clause that has the mark, to a full stop. */
function markQuestions(tokens: Token[], cues: Cue<CalleeCue>[]): boolean[] {
  const marks = tokens.map(() => false);
  for (const { kind, from } of cues) if (kind === 'question') marks[from] = true;
  // With no punctuation, "yes that's fine" shows where a question has ended.
  const isAnswerStart = (index: number): boolean =>
    PLAIN_YES.has(getWord(tokens, index)) && ['that', 'it'].includes(getWord(tokens, index + 1));
  let clauseStart = 0;
  tokens.forEach((token, index) => {
    const opensSentence = isSentenceEnd(getToken(tokens, index - 1));
    if (opensSentence)
      marks[index] ||= AUXILIARIES.has(token.word) && !CALLEE_PHRASES.match(tokens, index);
    else if (marks[index - 1] && !isAnswerStart(index)) marks[index] = true;
    if (token.pause === 'question' && !marks[index]) marks.fill(true, clauseStart, index + 1);
    if (token.pause !== 'none') clauseStart = index + 1;
  });
  return marks;
}

/** "That would be perfect" is a yes. "Far from perfect" and "the name is perfect" are not. */
function isStandaloneAssent(
  tokens: Token[],
  from: number,
  phraseEnds: Set<number>,
  isCleared: boolean,
): boolean {
  if (PLAIN_YES.has(getWord(tokens, from))) return !QUOTING.has(getWord(tokens, from - 1));
  for (let index = from; index > from - SUBJECT_WORDS; index--) {
    const before = getToken(tokens, index - 1);
    if (before.pause !== 'none' || phraseEnds.has(index)) return true;
    if (isCleared && CLAUSE_SUBJECTS.has(getWord(tokens, index)) && !QUOTING.has(before.word))
      return true;
    // Without punctuation, a subject after a name opens a clause: "for ms reyes that's right".
    const followsName = ['under', 'name', 'mr', 'mrs', 'ms'].some((lead) =>
      [2, 3].some((gap) => getWord(tokens, index - gap) === lead),
    );
    if (
      (getWord(tokens, index) === 'that' || (index === from && !BEFORE_ASSENT.has(before.word))) &&
      followsName &&
      !QUOTING.has(before.word)
    )
      return true;
    const partOnly =
      getWord(tokens, index - 2) === 'the' && ['time', 'date', 'day'].includes(before.word);
    if (partOnly || !BEFORE_ASSENT.has(before.word)) return false;
  }
  return false;
}

/** With `isCleared` (an annotator marked no objection), a subject opens a clause after any word. */
export function parseCalleeAct(tokens: Token[], isCleared = false): CalleeDialogueAct {
  const mentions = findMentions(tokens);
  const cues = findCues(tokens, mentions);
  const inQuestion = markQuestions(tokens, cues);

  const phraseEnds = new Set(mentions.map(({ to }) => to));
  const said = new Set<CalleeCue>();
  cues.forEach(({ kind, from, to }, index) => {
    // "Friday's all booked" may well mean that it is full.
    const full =
      getWord(tokens, to - 1) === 'booked' &&
      getWord(tokens, from - 1) === 'is' &&
      getWord(tokens, to) !== 'for' &&
      phraseEnds.has(from - 1);
    if (!inQuestion[from] && !full && isStandaloneAssent(tokens, from, phraseEnds, isCleared)) {
      const complete =
        to === tokens.length ||
        getToken(tokens, to - 1).pause !== 'none' ||
        cues[index + 1]?.from === to ||
        AFTER_ECHO.has(getWord(tokens, to));
      said.add(kind === 'echo' && complete ? 'yes' : kind);
    }
    if (kind !== 'topic' && kind !== 'negation') phraseEnds.add(to);
  });
  const assent = ASSENTS.find((kind) => said.has(kind)) ?? null;
  return { tokens, cues, mentions, inQuestion, asks: inQuestion.includes(true), assent };
}

export const isFirm = ({ assent }: CalleeDialogueAct): boolean =>
  assent === 'firm' || assent === 'booked';
