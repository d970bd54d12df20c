import type { FieldKeywords } from './claim.js';
import type { Cue, Lexicon } from './language/lexicon.js';
import type { Mention } from './parsers/mention.js';
import {
  getWord,
  hasPauseBefore,
  isContentWord,
  isSentenceStart,
  toStem,
  type Token,
} from './tokens.js';

/** A mention, with what the words around it say about it. */
export interface AnalyzedMention extends Mention {
  isMatch: boolean;
  isNegated: boolean;
  /** Reported as a former value: "it was 45". */
  isPast: boolean;
  isHedged: boolean;
  isInRange: boolean;
  /** The summed weight of the field's keywords in the mention's clause. */
  keywordScore: number;
  /** Whether the clause names something that the field does not. */
  hasOtherLabel: boolean;
  clauseStart: number;
}

/** Every search around a mention is bounded, which keeps verification linear. */
const MAX_CLAUSE_LENGTH = 8;
const MAX_NEGATION_DISTANCE = 5;
const MAX_COMPLEMENT_LENGTH = 14;
const MAX_DOUBT_DISTANCE = 30;
const MAX_PROPOSAL_DISTANCE = 12;
/** As in "Friday at the earliest". */
const LIMIT_WORD = /^(?:earliest|latest|most|least)$/;
const PROPOSAL_WORD = /^(?:can|could|how|what|would|puede|podemos|tal)$/;
/** A negative predicate that takes a clause: "no way it's", "not true that", "I doubt". */
const NEGATIVE_PREDICATE =
  /(?:\b(?:no|not|never|zero)|n't) (?:a |the )?(?:way|chance|hope|true|case|possible|saying|said|mean|as if|as though|see how|that it's|going to be)\b|\b(?:impossible|unlikely|untrue|(?<!no )doubt|wish (?:it|that)|if only|if it were|who (?:told|said)|nowhere near|nothing like|far from|fat chance|ni hablar|imposible|dudo|no es (?:cierto|verdad))\b/;

export const hasCue = (tokens: Token[], start: number, end: number, ...cues: Cue[]): boolean =>
  tokens.slice(Math.max(0, start), end).some(({ cue }) => cue && cues.includes(cue));

export function isClauseBoundary(tokens: Token[], index: number, lexicon: Lexicon): boolean {
  return (
    hasPauseBefore(tokens, index) ||
    tokens[index]?.turn !== tokens[index - 1]?.turn ||
    lexicon.classes.conjunction.has(getWord(tokens, index))
  );
}

/** Returns the cues that govern the mention at `start`. "Not right it's fifty" has none. */
function listGoverningCues(
  tokens: Token[],
  start: number,
  clauseStart: number,
  { classes }: Lexicon,
): Cue[] {
  const cues: Cue[] = [];
  let isPastSubject = false;
  for (
    let index = start - 1;
    index >= Math.max(clauseStart, start - MAX_NEGATION_DISTANCE);
    index--
  ) {
    const { word = '', cue } = tokens[index] ?? {};
    if (classes.until.has(word) || cue === 'revision' || cue === 'denial') break;
    // "The old number is 45" is obsolete, although "is" ends the scope of a negator.
    if (cue && (!isPastSubject || cue === 'obsolete')) cues.push(cue);
    if (word === 'is') isPastSubject = true;
    else if (classes.clauseStart.has(word) && cue !== 'foreign') break;
  }
  return cues;
}

/** Whether the mention at `start` is in the complement of a `NEGATIVE_PREDICATE`, at any depth. */
function isInNegatedComplement(
  tokens: Token[],
  start: number,
  previousEnd: number,
  lexicon: Lexicon,
): boolean {
  const minIndex = Math.max(previousEnd, start - MAX_COMPLEMENT_LENGTH);
  let index = start;
  while (index > minIndex && !isClauseBoundary(tokens, index, lexicon)) index--;
  const words = tokens.slice(index, start).map(({ word }) => word);
  return NEGATIVE_PREDICATE.test(words.join(' '));
}

function hasDoubtBefore(tokens: Token[], start: number): boolean {
  let isEarlierSentence = false;
  for (let index = start - 1; index >= Math.max(0, start - MAX_DOUBT_DISTANCE); index--) {
    const cue = tokens[index]?.cue;
    isEarlierSentence ||= isSentenceStart(tokens[index + 1]!);
    // The sentence "I guess you need the code." is a guess about the listener, and not about the value.
    if (
      isEarlierSentence &&
      getWord(tokens, index) === 'you' &&
      /^(?:don't|need|want)$/.test(getWord(tokens, index + 1))
    )
      index--;
    else if (cue === 'doubt') return true;
    if (cue === 'certainty' || cue === 'retraction' || cue === 'revision' || cue === 'denial')
      break;
  }
  return false;
}

function isApproximate(
  tokens: Token[],
  { start, end, isQuantity }: Mention,
  clauseStart: number,
): boolean {
  const isPostfix =
    /^(?:ish|odd|or|and|y|something|thereabouts|roughly|approximately|aproximadamente)$/;
  const hasPostfix = tokens
    .slice(end, end + 2)
    .some(
      (token) =>
        token.cue === 'approximation' && isPostfix.test(token.word) && !isSentenceStart(token),
    );
  const articleCount = Number(/^(?:a|the|like|el|los)$/.test(getWord(tokens, start - 1)));
  const prefixIndex = start - 1 - articleCount;
  const cues: Cue[] = isQuantity ? ['approximation', 'bound'] : ['approximation'];
  return (
    hasPostfix || (prefixIndex >= clauseStart - 1 && hasCue(tokens, prefixIndex, start, ...cues))
  );
}

/** Whether the value is asked ("was it 45?"). "Can we do Friday?" proposes a date, and is no guess. */
function isGuessedQuestion(tokens: Token[], { start, end, isQuantity }: Mention): boolean {
  if (tokens[end]?.separator !== '?') return false;
  const leadIn = tokens.slice(Math.max(0, start - MAX_PROPOSAL_DISTANCE), start);
  return !!isQuantity || !leadIn.some(({ word }) => PROPOSAL_WORD.test(word));
}

/** Whether two adjacent mentions are the ends of a range, or alternatives. */
function isRange(tokens: Token[], first: Mention, second: Mention, { classes }: Lexicon): boolean {
  const linkLength = second.start - first.end;
  if (linkLength > 4 || first.readings.some((reading) => second.readings.includes(reading)))
    return false;
  if (linkLength === 0) return tokens[second.start]?.separator === '-';
  const link = tokens.slice(first.end, second.start).map(({ word }) => word);
  if (classes.alternative.has(link[0] ?? ''))
    return !hasCue(tokens, first.end, second.start, 'revision', 'denial');
  const lead = tokens.slice(Math.max(0, first.start - 4), first.start).map(({ word }) => word);
  if (linkLength > 2 || lead.some((word) => classes.change.has(word))) return false;
  return classes.rangeLink.has(link[0] ?? '') || lead.includes('between') || lead.includes('entre');
}

export function analyzeMentions(
  tokens: Token[],
  mentions: Mention[],
  expected: string,
  keywords: FieldKeywords,
  lexicon: Lexicon,
): AnalyzedMention[] {
  return mentions.map((mention, index) => {
    const { start, end, unit } = mention;
    const [previous, next] = [mentions[index - 1], mentions[index + 1]];
    const minStart = Math.max(previous?.end ?? 0, start - MAX_CLAUSE_LENGTH);
    const maxEnd = Math.min(next?.start ?? tokens.length, end + MAX_CLAUSE_LENGTH);
    let [clauseStart, clauseEnd] = [start, end];
    while (clauseStart > minStart && !isClauseBoundary(tokens, clauseStart, lexicon)) clauseStart--;
    while (clauseEnd < maxEnd && !isClauseBoundary(tokens, clauseEnd, lexicon)) clauseEnd++;
    // With no punctuation between two values, the words between them introduce the second.
    if (clauseEnd === next?.start)
      clauseEnd = Math.min(clauseEnd, end + Number(!!unit && unit !== '$'));
    const clause = [...tokens.slice(clauseStart, start), ...tokens.slice(end, clauseEnd)];
    const stems = clause
      .filter((token) => isContentWord(token, lexicon))
      .filter(({ word }) => !lexicon.months.has(word) && !lexicon.weekdays.has(word))
      .map(({ word }) => toStem(word));
    const cues = listGoverningCues(tokens, start, clauseStart, lexicon);
    // "The old number is 45" answers a field that asks for the old value.
    const isCueAskedFor = clause.some(
      ({ word, cue }) => cue === 'obsolete' && keywords.has(toStem(word)),
    );
    const hasEnded =
      cues.includes('past') &&
      !!mention.isQuantity &&
      lexicon.classes.until.has(getWord(tokens, end));
    const limit = getWord(tokens, end) === 'at' && LIMIT_WORD.exec(getWord(tokens, end + 2))?.[0];
    return {
      start,
      end,
      unit,
      readings: mention.readings,
      isQuantity: !!mention.isQuantity,
      isWeak: !!mention.isWeak && !keywords.has(unit ?? ''),
      isMatch: mention.readings.includes(expected),
      isNegated:
        cues.includes('negator') ||
        isInNegatedComplement(tokens, start, previous?.end ?? 0, lexicon) ||
        hasEnded ||
        (cues.includes('obsolete') && !isCueAskedFor),
      isPast: cues.includes('past'),
      isHedged:
        hasDoubtBefore(tokens, start) ||
        (!!limit && !keywords.has(toStem(limit))) ||
        isApproximate(tokens, mention, clauseStart) ||
        isGuessedQuestion(tokens, mention),
      isInRange:
        (!!previous && isRange(tokens, previous, mention, lexicon)) ||
        (!!next && isRange(tokens, mention, next, lexicon)),
      keywordScore: [...new Set(stems)].reduce((sum, stem) => sum + (keywords.get(stem) ?? 0), 0),
      hasOtherLabel: stems.some((stem) => !keywords.has(stem)),
      clauseStart,
    };
  });
}
