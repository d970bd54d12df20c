import type { FieldKeywords } from './claim.js';
import type { Dialogue, Utterance } from './dialogue.js';
import type { Lexicon } from './language/lexicon.js';
import { analyzeMentions, type AnalyzedMention } from './mention-context.js';
import { isContentWord, isSentenceStart, toStem, type Token } from './tokens.js';
import type { ValueMatcher } from './value-matcher.js';

export interface AnalyzedUtterance extends Utterance {
  mentions: AnalyzedMention[];
}

/** A callee's utterance, with the bot's utterance that it answers. */
export interface Exchange {
  prompt: AnalyzedUtterance | undefined;
  reply: AnalyzedUtterance;
  /** Whether the prompt reads back the claimed value, or another value for the same field. */
  readBack: 'claimed' | 'other' | undefined;
  answer: 'yes' | 'no' | undefined;
  /** False once the bot has asked about something else. */
  isOnTopic: boolean;
}

/** A yes or a no counts only this near the start of a reply. */
const MAX_ANSWER_OFFSET = 6;

function classifyAnswer({ tokens }: Utterance): Exchange['answer'] {
  const opening = tokens.slice(0, MAX_ANSWER_OFFSET);
  const yesIndex = opening.findIndex(({ cue }) => cue === 'affirmation');
  const noIndex = opening.findIndex(
    ({ cue }) => cue === 'denial' || cue === 'negator' || cue === 'retraction',
  );
  // "Yeah, no" is a no.
  if (
    noIndex >= 0 &&
    (yesIndex < 0 ||
      noIndex < yesIndex ||
      (noIndex === yesIndex + 1 && opening[noIndex]?.cue === 'denial'))
  )
    return 'no';
  return yesIndex >= 0 ? 'yes' : undefined;
}

function getLastQuestion(tokens: Token[]): Token[] {
  const end = tokens.findLastIndex(({ separator }) => separator === '?');
  return tokens.slice(Math.max(0, tokens.slice(0, end).findLastIndex(isSentenceStart)), end);
}

/** Whether the bot's question is mostly about something that the field does not name. */
function isNewTopic({ tokens }: Utterance, keywords: FieldKeywords, lexicon: Lexicon): boolean {
  const stems = getLastQuestion(tokens)
    .filter((token) => isContentWord(token, lexicon))
    .map(({ word }) => toStem(word));
  return stems.filter((stem) => !keywords.has(stem)).length * 2 >= Math.max(1, stems.length);
}

function classifyReadBack(
  prompt: AnalyzedUtterance | undefined,
  lexicon: Lexicon,
): Exchange['readBack'] {
  if (!prompt) return undefined;
  const isOpenQuestion =
    prompt.isQuestion &&
    getLastQuestion(prompt.tokens)
      .slice(0, 2)
      .some(({ word }) => lexicon.classes.interrogative.has(word));
  if (isOpenQuestion) return undefined;
  if (prompt.mentions.some(({ isMatch }) => isMatch)) return 'claimed';
  const hasOtherValue = prompt.mentions.some(
    ({ isWeak, hasOtherLabel, keywordScore }) => !isWeak && (!hasOtherLabel || keywordScore > 1),
  );
  return hasOtherValue ? 'other' : undefined;
}

/** Returns the exchanges from the cited one onwards, and the earlier ones that it reads back. */
export function collectExchanges(
  { utterances, lexicon }: Dialogue,
  citedIndex: number,
  matcher: ValueMatcher,
  keywords: FieldKeywords,
): Exchange[] {
  const analyzed = utterances.map((utterance) => {
    const { tokens } = utterance;
    const mentions = analyzeMentions(
      tokens,
      matcher.findMentions(tokens),
      matcher.expected,
      keywords,
      lexicon,
    );
    const { speaker, lastTurn, isQuestion, isInterrupted } = utterance;
    return { speaker, tokens, lastTurn, isQuestion, isInterrupted, mentions };
  });
  const getPrompt = (index: number): AnalyzedUtterance | undefined =>
    analyzed[index - 1]?.speaker === 'bot' ? analyzed[index - 1] : undefined;
  let firstIndex = citedIndex;
  while (firstIndex >= 2 && classifyReadBack(getPrompt(firstIndex), lexicon)) firstIndex -= 2;
  // A closing read-back may repeat a value that was given several questions earlier.
  const isEarlierMatch = ({ speaker, mentions }: AnalyzedUtterance, index: number): boolean =>
    index < firstIndex && speaker === 'user' && mentions.some(({ isMatch }) => isMatch);
  if (
    classifyReadBack(getPrompt(citedIndex), lexicon) === 'claimed' &&
    !analyzed[firstIndex]?.mentions.some(({ isMatch }) => isMatch)
  ) {
    const earlierIndex = analyzed.findLastIndex(isEarlierMatch);
    if (earlierIndex >= 0) firstIndex = earlierIndex;
  }

  const exchanges: Exchange[] = [];
  let isOnTopic = true;
  for (const [index, reply] of analyzed.entries()) {
    // An unattributed utterance can withdraw a value, but `verifyValue` takes no support from it.
    if (index < firstIndex || reply.speaker === 'bot') continue;
    const prompt = getPrompt(index);
    const readBack = classifyReadBack(prompt, lexicon);
    if (index === firstIndex || index === citedIndex || readBack === 'claimed') isOnTopic = true;
    else if (prompt?.isQuestion && !readBack) isOnTopic = !isNewTopic(prompt, keywords, lexicon);
    exchanges.push({
      prompt,
      reply,
      readBack: isOnTopic ? readBack : undefined,
      answer: classifyAnswer(reply),
      isOnTopic,
    });
  }
  return exchanges;
}
