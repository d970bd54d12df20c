import type { FieldKeywords } from './claim.js';
import type { Exchange } from './exchanges.js';
import type { FactReason } from './fact-status.js';
import type { Cue, Lexicon } from './language/lexicon.js';
import { hasCue, isClauseBoundary, type AnalyzedMention } from './mention-context.js';
import { getWord, hasPauseBefore, toStem, type Token } from './tokens.js';

/** The mention that supports a claim. */
export interface Support {
  mention: AnalyzedMention;
  turn: number;
  /** Whether it replaces an earlier value, so that an apology after it refers to that value. */
  isCorrection: boolean;
  expected: string;
  keywords: FieldKeywords;
  lexicon: Lexicon;
}

export const CORRECTION_CUES: Cue[] = ['revision', 'retraction', 'denial', 'obsolete'];
const MAX_CUE_DISTANCE = 20;
const MAX_SCOPE_LENGTH = 5;

/** Whether `rival` is the part that the bot misread, then `expected` again: "with an i, n e i l". */
function isRestatement(rival: AnalyzedMention, { prompt }: Exchange, expected: string): boolean {
  const misreading = prompt?.mentions.findLast(({ isWeak }) => !isWeak)?.readings[0];
  if (!misreading || rival.isQuantity) return false;
  const errorIndex = expected
    .split('')
    .findIndex((character, index) => character !== misreading[index]);
  return (
    errorIndex > 0 &&
    rival.readings.some(
      (reading) =>
        reading.endsWith(expected) &&
        expected.startsWith(reading.slice(0, -expected.length), errorIndex),
    )
  );
}

/** Whether `mention` counts something, as in "three times". "Two sevens" is part of a code. */
function isFollowedByPlural(tokens: Token[], { end }: AnalyzedMention, lexicon: Lexicon): boolean {
  const word = getWord(tokens, end);
  const singulars = [word.slice(0, -1), word.slice(0, -2)];
  return (
    /^[a-z]{3,}s$/.test(word) &&
    !hasPauseBefore(tokens, end) &&
    !lexicon.classes.function.has(word) &&
    !tokens[end]?.cue &&
    !singulars.some((singular) => lexicon.numbers.has(singular))
  );
}

/** Whether `rival`, a different value that follows the support, replaces it. */
function isReplacement(
  rival: AnalyzedMention,
  exchange: Exchange,
  startIndex: number,
  support: Support,
): boolean {
  const { tokens } = exchange.reply;
  const { mention, keywords, lexicon } = support;
  if (rival.isNegated) return false;
  if (exchange.readBack === 'other' && isRestatement(rival, exchange, support.expected))
    return false;
  const cueStart = Math.max(startIndex, rival.start - MAX_CUE_DISTANCE);
  const isCued =
    hasCue(tokens, cueStart, rival.start, ...CORRECTION_CUES) ||
    hasCue(tokens, rival.end, rival.end + 2, 'revision');
  if (!exchange.isOnTopic) {
    const isRetracted = hasCue(tokens, cueStart, rival.start, 'retraction');
    // Otherwise the retraction is of the answer to the new question.
    const refersBack =
      exchange.reply.mentions[0] === rival ||
      tokens
        .slice(cueStart, rival.start)
        .some(({ word }) => /^(?:earlier|before|antes)$/.test(word));
    return rival.keywordScore > 1 ? isCued || !rival.hasOtherLabel : isRetracted && refersBack;
  }
  if (rival.isWeak) {
    const [fragment = ''] = rival.readings;
    const isRepetition =
      !rival.isQuantity && fragment.length > 1 && support.expected.endsWith(fragment);
    if (!rival.isQuantity && isFollowedByPlural(tokens, rival, lexicon)) return false;
    // After a wrong read-back, a fragment corrects the bot: "no, ninety-five at the end".
    if (isRepetition || exchange.readBack === 'other') return false;
    return isCued || (exchange.readBack === 'claimed' && exchange.answer !== 'yes');
  }
  // The cue in "sixty now, it was fifty" belongs to the support.
  const isCuedAgain = hasCue(
    tokens,
    cueStart + Number(getWord(tokens, cueStart) === 'now'),
    rival.start,
    ...CORRECTION_CUES,
  );
  if (rival.isPast && !mention.isPast && (!isCuedAgain || support.isCorrection)) return false;
  const hasOtherUnit =
    !!rival.unit && rival.unit !== '$' && rival.unit !== mention.unit && !keywords.has(rival.unit);
  if (hasOtherUnit && (!isCued || mention.unit)) return false;
  if (isCued || !rival.hasOtherLabel || rival.keywordScore > mention.keywordScore) return true;
  if (hasCue(tokens, cueStart, rival.start, 'contrast')) return mention.keywordScore === 0;
  // "With the coupon that comes to forty" revises a bare answer, as its subject is a pronoun.
  const hasPronounSubject = tokens
    .slice(Math.max(rival.clauseStart, rival.start - 3), rival.start)
    .some(({ word }) => lexicon.classes.anaphor.has(word));
  const isBareAnswer = mention.keywordScore === 0 && !mention.hasOtherLabel;
  const isSurcharge = tokens
    .slice(rival.end, rival.end + 2)
    .some(({ word }) => /^(?:extra|more|top|mas)$/.test(word));
  if (hasPronounSubject && isBareAnswer && !isSurcharge) return true;
  const isAddition =
    exchange.answer === 'yes' ||
    lexicon.classes.conjunction.has(getWord(tokens, rival.clauseStart));
  return tokens[rival.start]?.turn !== support.turn && !isAddition;
}

/** Whether the negator at `index` refers back to the value: "but it isn't", "nobody reads that". */
function isNegatingSupport(
  tokens: Token[],
  index: number,
  startIndex: number,
  { lexicon, keywords }: Support,
): boolean {
  let [start, end] = [index, index + 1];
  while (start > Math.max(startIndex, index - 3) && !isClauseBoundary(tokens, start, lexicon))
    start--;
  while (end < index + MAX_SCOPE_LENGTH && !isClauseBoundary(tokens, end, lexicon)) end++;
  const isAttached =
    start === startIndex && startIndex > 0 && !isClauseBoundary(tokens, start, lexicon);
  return (
    isAttached ||
    tokens
      .slice(start, end)
      .some(
        ({ word, cue }) =>
          cue === 'contrast' || lexicon.classes.anaphor.has(word) || keywords.has(toStem(word)),
      )
  );
}

/** Whether the "but" at `index` dismisses the value: "but that's the old list", "but we stopped that". */
function isDismissal(tokens: Token[], index: number, { lexicon }: Support): boolean {
  let end = index + 1;
  while (end < index + MAX_CUE_DISTANCE && !isClauseBoundary(tokens, end, lexicon)) end++;
  if (end === index + 1 || hasCue(tokens, index, end, 'neutral')) return false;
  return (
    /^(?:that|that's|eso)$/.test(getWord(tokens, index + 1)) ||
    /^(?:that|no|eso)$/.test(getWord(tokens, end - 1))
  );
}

/** Finds words that withdraw the support, or put it in doubt, without giving another value. */
function findWithdrawal(
  { reply, readBack }: Exchange,
  startIndex: number,
  support: Support,
): FactReason | undefined {
  const { tokens, mentions } = reply;
  const governsRival = new Uint8Array(tokens.length);
  for (const { isMatch, isNegated, isPast, isHedged, clauseStart, start } of mentions)
    if (!isMatch && (isNegated || isPast || isHedged)) governsRival.fill(1, clauseStart, start);
  const refersToOtherValue = support.isCorrection || readBack === 'other';
  for (let index = startIndex; index < tokens.length; index++) {
    const token = tokens[index];
    if (!token?.isCueStart || governsRival[index] || support.keywords.has(toStem(token.word)))
      continue;
    if (token.cue === 'doubt') return 'hedged';
    if (refersToOtherValue) continue;
    if (token.cue === 'retraction') return 'corrected';
    if (token.cue === 'obsolete') return 'negated';
    if (token.cue === 'contrast' && isDismissal(tokens, index, support)) return 'negated';
    if (token.cue === 'negator' && isNegatingSupport(tokens, index, startIndex, support))
      return 'negated';
    // Two cues in a row interrupt the speaker's own answer: "oh wait", "no, sorry".
    const previousCue = index > startIndex ? tokens[index - 1]?.cue : undefined;
    const isInterjection = (cue?: Cue): boolean => cue === 'revision' || cue === 'denial';
    if (
      isInterjection(token.cue) &&
      isInterjection(previousCue) &&
      token.word !== getWord(tokens, index - 1)
    )
      return 'corrected';
  }
  return undefined;
}

/** Checks the reply of `exchange`, from the token at `startIndex`, for anything that undoes `support`. */
export function findLaterObjection(
  exchange: Exchange,
  startIndex: number,
  support: Support,
): FactReason | undefined {
  const { reply, readBack, answer, isOnTopic } = exchange;
  const laterMentions = reply.mentions.filter(({ start }) => start >= startIndex);
  if (laterMentions.some((mention) => mention.isMatch && mention.isNegated)) return 'negated';
  if (
    laterMentions.some(
      (mention) => !mention.isMatch && isReplacement(mention, exchange, startIndex, support),
    )
  )
    return 'corrected';
  if (!isOnTopic) {
    const namesField = reply.tokens.some(({ word }) => support.keywords.get(toStem(word)) === 2);
    return namesField && hasCue(reply.tokens, 0, reply.tokens.length, 'retraction')
      ? 'corrected'
      : undefined;
  }
  if (startIndex === 0 && readBack && answer === (readBack === 'claimed' ? 'no' : 'yes'))
    return 'read_back_conflict';
  return findWithdrawal(exchange, startIndex, support);
}
