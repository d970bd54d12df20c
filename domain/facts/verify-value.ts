import { extractKeywords, type ValueClaim } from './claim.js';
import { findUtteranceIndex, type Dialogue } from './dialogue.js';
import { collectExchanges, type Exchange } from './exchanges.js';
import { rejectFact, type FactReason, type FactVerdict } from './fact-status.js';
import { isUnattributed } from './field-attribution.js';
import type { Lexicon } from './language/lexicon.js';
import { CORRECTION_CUES, findLaterObjection, type Support } from './later-corrections.js';
import { hasCue, type AnalyzedMention } from './mention-context.js';
import { getWord, isContentWord, type Token } from './tokens.js';
import { createValueMatcher } from './value-matcher.js';

const ACKNOWLEDGEMENT = /^(?:uh|huh|mm|hm|hmm|mhm|aja)$/;

const isRival = ({ isMatch, isWeak }: AnalyzedMention): boolean => !isMatch && !isWeak;
const findMatch = (mentions: AnalyzedMention[] = []): AnalyzedMention | undefined =>
  mentions.findLast(({ isMatch }) => isMatch);
/** "Twelve fifty" is 12.5 or 1250, so a yes to those words confirms neither. */
const isAmbiguousQuantity = ({ isQuantity, readings }: AnalyzedMention): boolean =>
  !!isQuantity && readings.length > 1;

/** Whether the bot read the value back in full, and the callee said yes with no reservation. */
function isAffirmedReadBack({ prompt, reply, readBack, answer }: Exchange): boolean {
  const mention = findMatch(prompt?.mentions);
  if (!prompt || !mention || readBack !== 'claimed' || answer !== 'yes' || reply.speaker !== 'user')
    return false;
  const { tokens } = reply;
  // If the prompt has several values or names something else, its words must tie this one to the field.
  const isAttributed = prompt.mentions.some(isRival)
    ? prompt.mentions.every((other) => other.isMatch || other.keywordScore < mention.keywordScore)
    : !mention.hasOtherLabel || mention.keywordScore > 0;
  return (
    isAttributed &&
    !isAmbiguousQuantity(mention) &&
    prompt.isQuestion &&
    !prompt.isInterrupted &&
    !mention.isNegated &&
    !mention.isInRange &&
    !reply.isQuestion &&
    !reply.mentions.some(isRival) &&
    !hasCue(
      tokens,
      0,
      tokens.length,
      ...CORRECTION_CUES,
      'negator',
      'contrast',
      'doubt',
      'approximation',
      'foreign',
    )
  );
}

/** Judges the callee's last mention of the value by its own clause, and by its neighbours. */
function findMentionObjection(
  { prompt, reply: { tokens, mentions }, readBack, answer }: Exchange,
  mention: AnalyzedMention,
  { type }: ValueClaim,
): FactReason | undefined {
  if (mention.isNegated) return 'negated';
  if (readBack === 'claimed' && answer === 'no') return 'read_back_conflict';
  // "Yes, twelve fifty" in reply to "$12.50?" excludes 1250.
  if (
    readBack === 'other' &&
    answer === 'yes' &&
    isAmbiguousQuantity(mention) &&
    prompt?.mentions.some(({ readings }) =>
      readings.some((reading) => mention.readings.includes(reading)),
    )
  )
    return 'read_back_conflict';
  if (mention.isInRange) return 'range';
  if (mention.isHedged) return 'hedged';
  const isContact = type === 'phone' || type === 'email';
  if (isContact && hasCue(tokens, mention.start - 5, mention.start, 'foreign'))
    return 'other_field';
  const rivals = mentions.filter((other) => isRival(other) && !other.isNegated && !other.isPast);
  if (mention.isPast && rivals.length > 0) return 'corrected';
  const labelledRival = rivals.findLast(({ keywordScore }) => keywordScore > mention.keywordScore);
  const isAboutOtherField =
    labelledRival &&
    mention.hasOtherLabel &&
    mention.keywordScore === 0 &&
    !hasCue(tokens, labelledRival.end, mention.end + 2, ...CORRECTION_CUES, 'contrast');
  return isAboutOtherField ? 'other_field' : undefined;
}

/** Whether the reply is a yes and nothing else. "Right" or "mm-hm" alone may only acknowledge. */
const isExplicitYes = (tokens: Token[], lexicon: Lexicon): boolean =>
  !tokens.some((token) => isContentWord(token, lexicon) || token.cue === 'certainty') &&
  tokens.some(
    ({ cue, word }, index) =>
      cue === 'affirmation' && !(word === 'right' ? index === 0 : ACKNOWLEDGEMENT.test(word)),
  );

/** Whether the callee's own words leave open which field the value is for: "parking is fifty". */
function isAttributionUnclear(
  { reply: { tokens, mentions } }: Exchange,
  { mention, isCorrection, lexicon }: Support,
): boolean {
  if (mention.keywordScore > 0 || isCorrection) return false;
  const isCopula = (index: number): boolean => lexicon.classes.copula.has(getWord(tokens, index));
  const hasSubject =
    isCopula(mention.start - 1) ||
    isCopula(mention.end) ||
    /(?<!^it|^that)'s$/.test(getWord(tokens, mention.start - 1));
  return (
    mention.hasOtherLabel && (hasSubject || mentions.some((other) => isRival(other) && !other.unit))
  );
}

/** Whether the support only repeats a guess, with no look-up in between: "about fifty… yeah, fifty". */
function isRepeatedGuess(exchanges: Exchange[], { reply: { tokens } }: Exchange): boolean {
  const wasGuessed = exchanges.some(
    ({ reply, isOnTopic }) =>
      isOnTopic &&
      reply.mentions.some(({ isMatch, isHedged, isInRange }) => isMatch && (isHedged || isInRange)),
  );
  return (
    wasGuessed &&
    !hasCue(tokens, 0, tokens.length, 'certainty', 'revision') &&
    !tokens.some(({ word }) => word.startsWith('exact'))
  );
}

/**
 * Finds an affirmed read-back of a value that the callee never said whole. The reply must be only a
 * yes, and any other value of theirs must have been corrected: a careless yes to "15?" does not undo
 * "fifty".
 */
function findReadBackSupport(exchanges: Exchange[], lexicon: Lexicon): number {
  let hasStandingRival = false;
  return exchanges.findIndex((exchange) => {
    const { tokens, mentions } = exchange.reply;
    const rival = mentions.findLast(isRival);
    if (hasCue(tokens, rival?.end ?? 0, tokens.length, ...CORRECTION_CUES))
      hasStandingRival = false;
    else if (rival) hasStandingRival = true;
    return !hasStandingRival && isAffirmedReadBack(exchange) && isExplicitYes(tokens, lexicon);
  });
}

function explainMissingSupport(exchanges: Exchange[]): FactReason {
  if (exchanges.some(({ reply, isOnTopic }) => isOnTopic && reply.mentions.some(isRival)))
    return 'different_value';
  return exchanges.some(({ prompt }) => findMatch(prompt?.mentions)) ? 'agent_only' : 'not_said';
}

/** Verifies a claim whose quote is known to be the callee's. A yes in `objectedTurns` confirms nothing. */
export function verifyValue(
  claim: ValueClaim,
  dialogue: Dialogue,
  objectedTurns: number[] = [],
): FactVerdict {
  const { lexicon } = dialogue;
  const keywords = extractKeywords(claim, lexicon);
  const matcher = createValueMatcher(claim, dialogue, keywords);
  if (!matcher) return rejectFact('invalid_value');
  const exchanges = collectExchanges(
    dialogue,
    findUtteranceIndex(dialogue, claim.turn),
    matcher,
    keywords,
  );

  const statedIndex = exchanges.findLastIndex(
    ({ reply, isOnTopic }) => isOnTopic && reply.speaker === 'user' && findMatch(reply.mentions),
  );
  const isStated = statedIndex >= 0;
  const supportIndex = isStated ? statedIndex : findReadBackSupport(exchanges, lexicon);
  const exchange = exchanges[supportIndex];
  const mention = findMatch((isStated ? exchange?.reply : exchange?.prompt)?.mentions);
  if (!exchange || !mention) return rejectFact(explainMissingSupport(exchanges));

  const { tokens, mentions } = exchange.reply;
  const earlierRival = mentions.findLast((other) => isRival(other) && other.start < mention.start);
  const isCorrection =
    exchange.readBack === 'other' ||
    (!!earlierRival && hasCue(tokens, earlierRival.end, mention.start, ...CORRECTION_CUES));
  const support: Support = {
    mention,
    turn: tokens[mention.start]?.turn ?? 0,
    isCorrection,
    expected: matcher.expected,
    keywords,
    lexicon,
  };
  let objection = isStated
    ? (findMentionObjection(exchange, mention, claim) ??
      findLaterObjection(exchange, mention.end, support))
    : undefined;
  if (isRepeatedGuess(exchanges, exchange)) objection ??= 'hedged';
  for (const laterExchange of exchanges.slice(supportIndex + 1))
    objection ??= findLaterObjection(laterExchange, 0, { ...support, isCorrection: false });
  if (objection) return rejectFact(objection);

  const isOtherField =
    isStated && !isCorrection && isUnattributed(exchange.reply, mention, keywords);
  const needsFieldName = isOtherField || (isStated && isAttributionUnclear(exchange, support));
  const isConfirmed = exchanges
    .slice(supportIndex)
    .filter(({ prompt }) => !needsFieldName || findMatch(prompt?.mentions)?.keywordScore)
    .some((other) => isAffirmedReadBack(other) && !objectedTurns.includes(other.reply.lastTurn));
  if (isConfirmed) return { status: 'confirmed', reason: 'read_back_affirmed' };
  if (isOtherField) return rejectFact('other_field');
  return isStated ? { status: 'stated', reason: 'said_by_callee' } : rejectFact('agent_only');
}
