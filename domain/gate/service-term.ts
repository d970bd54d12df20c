import type { Span } from './asides.js';
import type { BlockingFinding } from './blocking-conditions.js';
import { quoteSpan } from './phrase-table.js';
import { isVocabularyWord } from './term-statements.js';
import { findExclusion, reportMismatch, type TermContext } from './terms.js';
import { isSentenceEnd, hasWordBefore, getToken, getWord, type Token } from './tokens.js';
import { GENERIC_SERVICE_WORDS, RECORDING_VERBS } from './vocabulary/terms.js';

const EXCLUSION_REACH = 4;
const SERVICE_LEADS = ['down for', 'will do'];
const RESTRICTING_WORDS = new Set(['just', 'only']);

/** "Just the cut", "we stopped offering hot stone", "a Swedish massage", "down for a consult". */
function findOtherService(
  tokens: Token[],
  serviceWords: string[],
  readBackWords: ReadonlySet<string>,
): Span | null {
  const isUnknown = (index: number): boolean => {
    const { word, form } = getToken(tokens, index);
    return (
      form === 'word' && word.length > 2 && !readBackWords.has(word) && !isVocabularyWord(word)
    );
  };
  for (let index = 0; index < tokens.length; index++) {
    const phrase = `${getWord(tokens, index - 1)} ${getWord(tokens, index)}`;
    if (
      SERVICE_LEADS.includes(phrase) &&
      getToken(tokens, index).pause === 'none' &&
      isUnknown(index + 1) &&
      !getToken(tokens, index).isAside
    )
      return { from: index + 1, to: index + 2 };
    if (!['a', 'an', 'the'].includes(getWord(tokens, index))) continue;
    const [lead, noun] = [getWord(tokens, index - 1), getWord(tokens, index + 1)];
    const isRestricted =
      RESTRICTING_WORDS.has(lead) &&
      serviceWords.length > 1 &&
      serviceWords.includes(noun) &&
      !readBackWords.has(getWord(tokens, index + 2));
    const isRecordedAs =
      ['for', 'as'].includes(lead) &&
      ['down', 'in', 'booked', 'him', 'her', 'them', 'it'].includes(getWord(tokens, index - 2)) &&
      hasWordBefore(tokens, index, RECORDING_VERBS);
    const isModified =
      serviceWords.length > 1 && getWord(tokens, index + 2) === serviceWords.at(-1);
    const namesOther =
      isUnknown(index + 1) &&
      (isModified || (isRecordedAs && !readBackWords.has(getWord(tokens, index + 2))));
    if (isRestricted || namesOther)
      return {
        from: index - Number(isRestricted),
        to: index + (isUnknown(index + 2) || isModified ? 3 : 2),
      };
  }
  return null;
}

/** Returns a mismatch if the callee names another service, or rules the expected one out. */
export function findServiceMismatch({
  service,
  replies,
  readBack,
  normalizeText,
}: TermContext): BlockingFinding | null {
  const serviceWords = normalizeText(service)
    .filter(
      ({ word, form }) =>
        form === 'word' &&
        word.length > 2 &&
        !['the', 'and', 'for', 'with'].includes(word) &&
        !GENERIC_SERVICE_WORDS.has(word),
    )
    .map(({ word }) => word);
  if (serviceWords.length === 0) return null;
  const readBackWords = new Set([...readBack.map(({ word }) => word), ...serviceWords]);
  for (const reply of replies) {
    const { tokens } = reply;
    const isQuestion =
      tokens.at(-1)?.pause === 'question' && !tokens.slice(0, -1).some(isSentenceEnd);
    if (isQuestion) continue;
    // Small talk often negates the service's words: "the boiler's not been right for weeks".
    const statements = tokens.filter(({ isAside }) => !isAside);
    const other = findOtherService(tokens, serviceWords, readBackWords);
    const exclusion = other
      ? null
      : findExclusion(statements, new Set(serviceWords), EXCLUSION_REACH);
    const stated = other ? quoteSpan(tokens, other) : exclusion && quoteSpan(statements, exclusion);
    if (stated) return reportMismatch('service', service, stated, reply.turns[0] ?? 0);
  }
  return null;
}
