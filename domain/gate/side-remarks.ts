import { createSlotConflictTest, type Span } from './asides.js';
import type { CalleeDialogueAct } from './callee-act.js';
import type { Language } from './language.js';
import type { Mention } from './mentions.js';
import { findObjections } from './objections.js';
import { hasKind, type Cue } from './phrase-table.js';
import { isVocabularyWord } from './term-statements.js';
import { isSentenceEnd, hasWordBefore, getToken, getWord, type Token } from './tokens.js';
import { isObjection, type CalleeCue } from './vocabulary/callee.js';
import { NEUTRAL_WORDS, EMPHASIS_WORDS } from './vocabulary/neutral.js';
import {
  CLAUSE_MARKERS,
  CLOSING_WORDS,
  COMPLETION_WORDS,
  QUALIFYING_OPENERS,
  REMARK_ROLES,
  RETRACTION_OPENERS,
} from './vocabulary/scope.js';
import { createWordSet } from './vocabulary/words.js';

export interface RemarkContext {
  isSlotMatch: (mention: Mention) => boolean;
  /** Whether the bot has said `word`, so that the callee may be repeating it. */
  wasSpoken: (word: string) => boolean;
  /** The callee has already said yes. */
  isAgreed: boolean;
  language: Language;
}

const ASSENT_KINDS: CalleeCue[] = ['booked', 'firm', 'yes', 'faint', 'echo'];
const ANSWER_KINDS: CalleeCue[] = [...ASSENT_KINDS, 'courtesy', 'filler', 'contingency'];
/** These objections can be about a side topic: "the doorbell doesn't work". No other kind can. */
const TOPIC_BOUND_KINDS: CalleeCue[] = [
  'no',
  'negation',
  'apology',
  'contrast',
  'condition',
  'checking',
  'change',
  'refusal',
  'parent',
];
const ANSWER_OPENERS = createWordSet('yes yeah yep that');
const POSTPONING_WORDS = createWordSet('maybe may might perhaps');
const NEED_LIMITERS = createWordSet('not no nothing all everything what');
const MAX_REMARK_WORDS = 40;
const MAX_FRAGMENT_WORDS = 3;
/** "It's a consultation", "that's my shift". */
const REDEFINING_WORDS = createWordSet('a an the for with at in my when');

/** Returns, for each sentence, the span between its leading and trailing words of assent. */
function findRemarkSpans(
  { tokens, cues, mentions }: CalleeDialogueAct,
  context: RemarkContext,
): Span[] {
  const isAnswer = tokens.map(() => false);
  const isCued = tokens.map(() => false);
  for (const { kind, from, to } of cues)
    (ANSWER_KINDS.includes(kind) ? isAnswer : isCued).fill(true, from, to);
  for (const mention of mentions)
    if (context.isSlotMatch(mention)) isAnswer.fill(true, mention.from, mention.to);
  const isNeutral = (index: number): boolean => {
    const word = getWord(tokens, index);
    return (
      !isCued[index] &&
      (NEUTRAL_WORDS.has(word) || EMPHASIS_WORDS.has(word) || context.wasSpoken(word))
    );
  };
  const isEcho = new Set(
    cues.filter(({ kind }) => kind === 'echo').flatMap(({ from, to }) => [from, to - 1]),
  );
  const spans: Span[] = [];
  let start = 0;
  tokens.forEach((token, last) => {
    if (!isSentenceEnd(token) && last < tokens.length - 1) return;
    let [from, to] = [start, last + 1];
    for (let index = start; index <= last && (isAnswer[index] || isNeutral(index)); index++) {
      if (
        (isAnswer[index] && !isEcho.has(index)) ||
        getToken(tokens, index).pause !== 'none' ||
        index === last
      )
        from = index + 1;
    }
    // A lone "good" or "right" at the end belongs to the remark: "the weather is good".
    for (let index = last; index >= from && (isAnswer[index] || isNeutral(index)); index--) {
      const previous = getToken(tokens, index - 1);
      const opensClause =
        previous.pause !== 'none' ||
        previous.word === 'sorry' ||
        ANSWER_OPENERS.has(getWord(tokens, index));
      if (opensClause && isAnswer.slice(index, index + 3).includes(true)) to = index;
    }
    if (from < to) spans.push({ from, to });
    start = last + 1;
  });
  return spans;
}

interface Remark {
  tokens: Token[];
  cues: Cue<CalleeCue>[];
  objections: Cue<CalleeCue>[];
  precedingWord: string;
  /** The reply has a firm yes. */
  isFirm: boolean;
  /** The callee apologizes for the interruption, and then says yes. */
  isInterruption: boolean;
}

function isSideRemark(
  { tokens, cues, objections, isFirm, isInterruption, precedingWord }: Remark,
  language: Language,
): boolean {
  const roles = REMARK_ROLES.find(tokens);
  if (tokens.length > MAX_REMARK_WORDS || hasKind(roles, 'agreement')) return false;
  const isInstruction = hasKind(roles, 'instruction');
  if (hasKind(roles, 'prerequisite') && !isInstruction) return false;
  if (objections.some(({ kind }) => !TOPIC_BOUND_KINDS.includes(kind))) return false;
  if (isInterruption) return true;
  const opener = getWord(tokens, 0);
  // A neutral phrase may hide the opener: "if the lot is full, park opposite".
  const isNeutralOpener = roles[0]?.kind === 'neutral' && roles[0].from === 0 && isInstruction;
  if (QUALIFYING_OPENERS.has(opener) && !isNeutralOpener) return false;
  if (isInstruction || hasKind(roles, 'surroundings')) return true;

  // With no known topic, only a firm yes outweighs the remark.
  if (
    !isFirm ||
    hasKind(roles, 'scheduling') ||
    RETRACTION_OPENERS.has(opener) ||
    RETRACTION_OPENERS.has(precedingWord)
  )
    return false;
  if (tokens.some(({ word }) => word === 'just') && !hasKind(cues, 'question')) return false;
  if (['it', 'that'].includes(opener) && REDEFINING_WORDS.has(getWord(tokens, 2))) return false;
  const contentWordCount = tokens.filter(({ word }) => !isVocabularyWord(word)).length;
  // A negation needs a subject of its own. In Spanish, the negated verb is often unknown.
  const mayNegate = language === 'en' && contentWordCount > 0;
  if (objections.some(({ kind }) => !mayNegate || !['negation', 'contrast'].includes(kind)))
    return false;
  if (tokens.some(({ word }) => CLAUSE_MARKERS.has(word))) return true;
  // A short fragment is a form of address or an intensifier, unless it is an adverb: "theoretically".
  return (
    objections.length === 0 &&
    tokens.length <= MAX_FRAGMENT_WORDS &&
    contentWordCount <= 1 &&
    !tokens.some(({ capital }) => capital) &&
    !tokens.some(({ word, form }) => form !== 'word' || /(ly|mente)$|^the$/.test(word))
  );
}

/** Returns a function that yields the cues of each span, for spans given in order. */
function createCueReader(cues: Cue<CalleeCue>[]): (span: Span) => Cue<CalleeCue>[] {
  let index = 0;
  return ({ from, to }) => {
    while ((cues[index]?.to ?? Infinity) <= from) index++;
    const firstIndex = index;
    while ((cues[index]?.from ?? Infinity) < to) index++;
    return cues.slice(firstIndex, index);
  };
}

/** Returns the index after a "sorry" that is followed by a yes and by no objection, or 0. */
function findInterruptionEnd({ tokens, cues }: CalleeDialogueAct): number {
  const apologyIndex = tokens.findLastIndex(({ word }) => word === 'sorry');
  const laterCues = cues.filter(({ from }) => from > apologyIndex);
  const assentIndex = laterCues.findLastIndex(({ kind }) =>
    ['booked', 'firm', 'yes'].includes(kind),
  );
  const isResumed =
    assentIndex >= 0 && !laterCues.slice(assentIndex).some(({ kind }) => isObjection(kind));
  return apologyIndex > 0 && isResumed ? (laterCues[assentIndex]?.from ?? 0) : 0;
}

/**
 * Returns the remarks that have no bearing on the agreement: small talk, directions, a reference
 * number, or words to someone else.
 */
export function findSideRemarks(act: CalleeDialogueAct, context: RemarkContext): Span[] {
  const { tokens, cues, assent } = act;
  const { isAgreed, language } = context;
  if (!isAgreed && (assent === null || assent === 'faint')) return [];
  const isFirm =
    assent === 'firm' ||
    assent === 'booked' ||
    (isAgreed && (assent !== null || hasKind(cues, 'courtesy', 'closing')));
  const hasSlotConflict = createSlotConflictTest(act, context.isSlotMatch);
  const interruptionEnd = isFirm ? findInterruptionEnd(act) : 0;
  const [readCues, readObjections] = [
    createCueReader(cues),
    createCueReader(findObjections(act, 'value')),
  ];
  return findRemarkSpans(act, context).filter((span) => {
    const remark = {
      tokens: tokens.slice(span.from, span.to),
      cues: readCues(span),
      precedingWord: getWord(tokens, span.from - 1),
      objections: readObjections(span),
      isFirm,
      isInterruption: span.to <= interruptionEnd,
    };
    return !hasSlotConflict(span) && isSideRemark(remark, language);
  });
}

/** "Nothing for now, thanks." `isPrompted` is true after the bot's "anything else?". */
export function isClosingFormula({ tokens }: CalleeDialogueAct, isPrompted: boolean): boolean {
  const isNewRequest = ({ word }: Token, index: number): boolean => {
    const next = getWord(tokens, index + 1);
    if (word === 'not') return ['all', 'good', 'fine', 'okay', 'done', 'set'].includes(next);
    if (word === 'later') return !hasWordBefore(tokens, index, POSTPONING_WORDS, 1);
    if (!['need', 'want', 'require'].includes(word)) return false;
    return (
      ['it', 'that', 'this', 'the'].includes(next) || !hasWordBefore(tokens, index, NEED_LIMITERS)
    );
  };
  const isComplete = tokens.some(({ word }) => COMPLETION_WORDS.has(word));
  return (
    tokens.every(({ word }) => CLOSING_WORDS.has(word)) &&
    !tokens.some(isNewRequest) &&
    (isComplete || (isPrompted && getWord(tokens, 0) !== 'yes'))
  );
}

/** Whether `reply` is the line echoing the first or last words of the bot's `prompt`. */
export function isLineEcho(reply: Token[], prompt: Token[]): boolean {
  const isMatchAtOffset = (offset: number): boolean =>
    reply.every(({ word }, index) => word === getWord(prompt, offset + index));
  const wordCount = reply
    .map(({ text }) => text)
    .join(' ')
    .trim()
    .split(/ +/).length;
  // A lone "correct" is a usual answer to "Is that correct?".
  if (wordCount === 1 && getWord(reply, 0) !== 'right') return false;
  return isMatchAtOffset(prompt.length - reply.length) || isMatchAtOffset(0);
}
