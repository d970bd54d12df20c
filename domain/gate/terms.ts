import type { Term } from '../bookings/term.js';
import type { Span } from './asides.js';
import type { BlockingFinding } from './blocking-conditions.js';
import { quoteSpan } from './phrase-table.js';
import {
  findNumbers,
  findTermStatements,
  isVocabularyWord,
  type TermStatement,
} from './term-statements.js';
import { hasWordBefore, getToken, getWord, type Token } from './tokens.js';
import type { Utterance } from './utterances.js';
import {
  EXCLUDING_WORDS,
  LIMIT_WORDS,
  PLACE_NOUNS,
  PRICE_WORDS,
  TITLES,
} from './vocabulary/terms.js';

export interface TermContext {
  terms: Term[];
  /** `intended_value.service_type`, or '' for an action. */
  service: string;
  /** The bot's last read-back. */
  readBack: Token[];
  /** The callee's utterances that no repeated read-back has superseded. */
  replies: Utterance[];
  /** The slot's hour and day of the month, which "for seven" may repeat. */
  slotNumbers: number[];
  normalizeText: (text: string) => Token[];
}

const MIN_PREFIX_LENGTH = 3;
const PLACE_EXCLUSION_REACH = 3;

/** Merges spellings that a speech recognizer cannot tell apart: "Kathryn" and "Cathrin". */
const toPhoneticKey = (word: string): string =>
  word
    .replace(/ph/g, 'f')
    .replace(/(?<=.)h|e$/g, '')
    .replace(/c?k|c/g, 'k')
    .replace(/y/g, 'i')
    .replace(/z/g, 's')
    .replace(/(.)\1/g, '$1');

const toKeys = (tokens: Token[]): string[] =>
  tokens
    .filter(({ word }) => !TITLES.has(word) && !['the', 'of'].includes(word))
    .map(({ word }) => toPhoneticKey(word));

const isSameWord = (spoken: string, expected: string): boolean =>
  spoken === expected ||
  (spoken.length >= MIN_PREFIX_LENGTH &&
    expected.length > spoken.length + 1 &&
    expected.startsWith(spoken));

const parseTermNumber = ({ value }: Term, { normalizeText }: TermContext): number | undefined =>
  typeof value === 'number' ? value : findNumbers(normalizeText(value))[0]?.value;

const isNumeric = ({ type }: Term): boolean => type === 'count' || type === 'amount';

export function reportMismatch(
  name: string,
  expected: Term['value'],
  stated: string,
  turn: number,
): BlockingFinding {
  const detail = `The term "${name}" should be "${expected}", but the call has "${stated}".`;
  return { code: 'term_mismatch', detail, turns: [turn] };
}

/** Returns a test for whether a statement gives the value of `term`. */
function createTermMatcher(
  term: Term,
  context: TermContext,
): (statement: TermStatement, tokens: Token[]) => boolean {
  const { readBack, slotNumbers, normalizeText } = context;
  if (isNumeric(term)) {
    const expected = parseTermNumber(term, context);
    const isMaximum =
      term.type === 'amount' &&
      findNumbers(readBack).some(
        ({ value, from }) => value === expected && hasWordBefore(readBack, from, LIMIT_WORDS, 3),
      );
    return ({ value = NaN, isTentative }) =>
      value === expected ||
      (isMaximum && value <= (expected ?? 0)) ||
      (isTentative === true && value > (expected ?? 0) && slotNumbers.includes(value));
  }
  const expectedKeys = toKeys(normalizeText(String(term.value)));
  const readBackKeys = new Set(toKeys(readBack));
  return ({ from, to, isTentative }, tokens) => {
    const keys = toKeys(tokens.slice(from, to));
    const matches = keys.map((key) => expectedKeys.some((expected) => isSameWord(key, expected)));
    // Without capitals, the word after a name cannot be told from a part of it.
    const isLastWord = !getToken(tokens, from).capital && keys[0] === expectedKeys.at(-1);
    return (
      matches.every(Boolean) ||
      isLastWord ||
      (isTentative === true && keys.every((key) => readBackKeys.has(key)))
    );
  };
}

/** Returns the words around a term's own word that rule it out: "no time for color". */
export function findExclusion(
  tokens: Token[],
  words: ReadonlySet<string>,
  reach: number,
): Span | null {
  for (let index = 0; index < tokens.length; index++) {
    if (!words.has(getWord(tokens, index))) continue;
    for (const step of [-1, 1]) {
      for (let other = index + step; Math.abs(other - index) <= reach; other += step) {
        if (getToken(tokens, step < 0 ? other : other - 1).pause !== 'none') break;
        const isIdiom = ['problem', 'worries', 'bother', 'trouble', 'need', 'forget'].includes(
          getWord(tokens, other + 1),
        );
        if (
          !EXCLUDING_WORDS.has(getWord(tokens, other)) ||
          words.has(getWord(tokens, other)) ||
          isIdiom
        )
          continue;
        return { from: Math.min(index, other), to: Math.max(index, other) + 1 };
      }
    }
  }
  return null;
}

function findStatedMismatch(
  term: Term,
  context: TermContext,
  statementsByReply: TermStatement[][],
): BlockingFinding | null {
  const isStated = statementsByReply.some((statements) =>
    statements.some(({ type }) => type === term.type),
  );
  const matchers = context.terms
    .filter(({ type }) => isStated && type === term.type)
    .map((other) => createTermMatcher(other, context));
  const ownWords = new Set(
    term.type === 'place'
      ? context
          .normalizeText(String(term.value))
          .map(({ word }) => word)
          .filter((word) => !isVocabularyWord(word) && !PLACE_NOUNS.has(word))
      : [],
  );
  const readBackTurn = getToken(context.readBack, 0).turn;
  let mismatch: BlockingFinding | null = null;
  context.replies.forEach(({ tokens }, replyIndex) => {
    const report = (span: Span): BlockingFinding =>
      reportMismatch(
        term.name,
        term.value,
        quoteSpan(tokens, span),
        getToken(tokens, span.from).turn,
      );
    let isContradicted = false;
    for (const statement of statementsByReply[replyIndex] ?? []) {
      if (statement.type !== term.type) continue;
      const { pause, turn } = getToken(tokens, statement.to - 1);
      if (!matchers.some((matches) => matches(statement, tokens))) {
        // The read-back answers an earlier question, such as "Was that for three?".
        if (pause === 'question' && turn < readBackTurn) continue;
        [mismatch, isContradicted] = [report(statement), true];
      } else if (!isContradicted && !statement.isTentative) mismatch = null;
    }
    const exclusion =
      ownWords.size > 0 ? findExclusion(tokens, ownWords, PLACE_EXCLUSION_REACH) : null;
    if (exclusion) mismatch ??= report(exclusion);
  });
  return mismatch;
}

/** Returns a mismatch if the callee states another value for one of `context.terms`. */
export function findTermMismatch(context: TermContext): BlockingFinding | null {
  if (context.terms.length === 0) return null;
  const initials = new Set(
    context.terms
      .filter(({ type }) => type === 'name')
      .map(({ value }) =>
        context
          .normalizeText(String(value))
          .map(({ word }) => word.charAt(0))
          .join(''),
      ),
  );
  const statementsByReply = context.replies.map(({ tokens }) =>
    findTermStatements(tokens, initials),
  );
  for (const term of context.terms) {
    const mismatch = findStatedMismatch(term, context, statementsByReply);
    if (mismatch) return mismatch;
  }
  return null;
}

/** "With no fee", "without charge". */
const isZeroAmount = (tokens: Token[], index: number): boolean =>
  ['no', 'without'].includes(getWord(tokens, index)) && PRICE_WORDS.has(getWord(tokens, index + 1));

function isTermSpoken(term: Term, tokens: Token[], context: TermContext): boolean {
  if (isNumeric(term)) {
    const expected = parseTermNumber(term, context);
    if (expected === 0 && tokens.some((_, index) => isZeroAmount(tokens, index))) return true;
    return findNumbers(tokens).some(
      ({ value, type }) => value === expected && (type ?? term.type) === term.type,
    );
  }
  const spokenKeys = new Set(toKeys(tokens));
  return toKeys(context.normalizeText(String(term.value))).every((key) => spokenKeys.has(key));
}

/** A yes proves only what was read back, or what the callee stated unprompted. */
export function findOmittedTerm(context: TermContext): BlockingFinding | null {
  const { terms, readBack, replies } = context;
  const term = terms.find(
    (item) =>
      ![readBack, ...replies.map(({ tokens }) => tokens)].some((tokens) =>
        isTermSpoken(item, tokens, context),
      ),
  );
  if (!term) return null;
  const { turn } = getToken(readBack, 0);
  const other = findTermStatements(readBack).find(({ type }) => type === term.type);
  if (other) return reportMismatch(term.name, term.value, quoteSpan(readBack, other), turn);
  return {
    code: 'partial_readback',
    detail: `The read-back left out the term "${term.name}" ("${term.value}").`,
    turns: [turn],
  };
}
