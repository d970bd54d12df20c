// Whether a value in the callee's reply answers the claimed field, or another one.
import type { FieldKeywords } from './claim.js';
import { CORRECTION_CUES } from './later-corrections.js';
import type { AnalyzedUtterance } from './exchanges.js';
import { hasCue, type AnalyzedMention } from './mention-context.js';
import type { Token } from './tokens.js';

const MAX_REFUSAL_DISTANCE = 15;
/** These consist of function words, so `hasOtherLabel` misses them. */
const PHRASAL_VERB = /\b(?:gets?|go|goes|comes?|checks?) (?:in|out|back|off)\b/;
/** "The sofa itself is 400" gives the item's own price, and not a charge that relates to it. */
const INTENSIFIER = /\b(?:itself|themselves|alone|on its own)\b/;
const WITHHOLDING =
  /(?:n't|not|cant|dont) (?:\w+ ){0,2}(?:give|share|release|disclose|have|got|see|find|listed)\b/;
const NOMINAL_SUBJECT = /(?:\b(?:is|are)|(?<!\bit|\bthat|\bthere)'s)$/;

const getLeadIn = (tokens: Token[], { clauseStart, start }: AnalyzedMention): string =>
  tokens
    .slice(clauseStart, start)
    .map(({ word }) => word)
    .join(' ');

/** Whether the callee withholds the answer and offers another value: "I can't give his, but ours is". */
function isSubstitute(tokens: Token[], mention: AnalyzedMention): boolean {
  const { clauseStart, keywordScore, hasOtherLabel } = mention;
  const precedingWords = tokens
    .slice(Math.max(0, clauseStart - MAX_REFUSAL_DISTANCE), clauseStart)
    .map(({ word }) => word);
  return (
    keywordScore === 0 &&
    (hasOtherLabel || /\b(?:ours?|mine)\b/.test(getLeadIn(tokens, mention))) &&
    NOMINAL_SUBJECT.test(getLeadIn(tokens, mention)) &&
    WITHHOLDING.test(precedingWords.join(' ')) &&
    !hasCue(tokens, clauseStart - MAX_REFUSAL_DISTANCE, mention.start, 'retraction', 'certainty')
  );
}

/**
 * Whether `mention` may answer another field: it is a substitute, or it and another value of the reply
 * each have a description, and no keyword ties `mention` to the field.
 */
export function isUnattributed(
  { tokens, mentions }: AnalyzedUtterance,
  mention: AnalyzedMention,
  keywords: FieldKeywords,
): boolean {
  const isDescribed = (other: AnalyzedMention): boolean =>
    other.hasOtherLabel || PHRASAL_VERB.test(getLeadIn(tokens, other));
  const hasIntensifier = INTENSIFIER.test(getLeadIn(tokens, mention));
  // The unit in "forty bags" also applies to a second count that omits it.
  const isNamed = mention.keywordScore > (keywords.get(mention.unit ?? '') ?? 0);
  const index = mentions.indexOf(mention);
  const isCompetitor = (other?: AnalyzedMention): boolean => {
    if (!other || other.isMatch || other.isWeak || other.isNegated || other.isPast) return false;
    const [start, end] = [Math.min(mention.end, other.end), Math.max(mention.start, other.start)];
    return (
      (!other.unit || other.unit === '$' || other.unit === mention.unit) &&
      (hasIntensifier || (isDescribed(other) && other.clauseStart < other.start)) &&
      !hasCue(tokens, start, end, ...CORRECTION_CUES)
    );
  };
  const isContested =
    (hasIntensifier || (!isNamed && isDescribed(mention) && mention.clauseStart < mention.start)) &&
    [mentions[index - 1], mentions[index + 1]].some(isCompetitor);
  return (
    isContested ||
    (isSubstitute(tokens, mention) && mentions.every((other) => other.isMatch || other.isWeak))
  );
}
