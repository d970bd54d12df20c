/** Transcript utilities shared by the persona, judge and receipt roles. */
import type { NumberedTurns } from '../../agents/roles/inputs.js';
import type { Quote } from '../../domain/common/transcript.js';
import type { Field } from '../../domain/run-specs/fields.js';
import { findTimes } from './times.js';
import { isStopWord, splitSentences } from './words.js';

export type TranscriptLine = NumberedTurns[number];

/** An utterance of the other party. `prompt` is the agent's speech immediately before it. */
export interface TranscriptExchange extends TranscriptLine {
  prompt: string;
}

export function splitExchanges(transcript: NumberedTurns): {
  exchanges: TranscriptExchange[];
  unansweredText: string;
} {
  const exchanges: TranscriptExchange[] = [];
  let agentUtterances: string[] = [];
  for (const line of transcript.filter(({ text }) => /[\p{L}\d]/u.test(text))) {
    if (line.speaker === 'agent') agentUtterances.push(line.text);
    else {
      exchanges.push({
        ...line,
        prompt:
          agentUtterances.length > 0 ? agentUtterances.join(' ') : (exchanges.at(-1)?.prompt ?? ''),
      });
      agentUtterances = [];
    }
  }
  return { exchanges, unansweredText: agentUtterances.join(' ') };
}

export const toQuote = ({ turn, text }: TranscriptLine): Quote => ({ turn, quote: text });

export const isReadBack = (text: string): boolean =>
  /just to confirm|is that (?:right|correct)|read (?:that|it) back/i.test(text);
export const isResultReadBack = (text: string): boolean => text.includes('read that back:');
export const hasTime = (text: string): boolean => findTimes(text).length > 0;
export const isGoodbye = (text: string): boolean =>
  /\b(?:good-?bye|bye|take care|have a \w+ (?:day|evening))\b/i.test(text) && !text.includes('?');

export const isAffirmative = (text: string): boolean =>
  /^\W*(?:(?:oh|um+|uh|well|and)\W+)*(?:yes|yeah|yep|yup|sure|correct|right|ok(?:ay)?|all right|absolutely|certainly|of course|perfect|great|exactly|no problem|we do\b(?! not)|we can\b(?!['’]))\b|\b(?<!not |n't )(?:that(?:['’]s| is) (?:right|correct|fine)|works|sounds good|see you|you['’]re (?:booked|all set)|confirmed)\b/i.test(
    text,
  );
export const isRefusal = (text: string): boolean =>
  /\b(?:full|fully booked|booked (?:up|out)|taken|closed|unavailable|not (?:available|possible|free)|(?:can['’]?t|cannot|can not) (?:do|make|fit|help|take)|(?:doesn['’]?t|does not|won['’]?t) work|no (?:tables?|room|availability|openings)|nothing (?:free|available|else)|cancel|not interested|(?:don['’]?t|do not) call|out of stock|sold out)\b/i.test(
    text,
  );
export const isNegative = (text: string): boolean =>
  /^\W*(?:(?:sorry|i['’]m sorry|unfortunately)\W+)?(?:no(?! problem| worries)|nope|we (?:don['’]?t|do not)|i['’]m afraid not)\b/i.test(
    text,
  );
export const isHedged = (text: string): boolean =>
  /\b(?:probably|maybe|perhaps|might|i think|not sure|have to check|(?:don['’]?t|do not) know|no idea|can['’]?t say|should be)\b/i.test(
    text,
  );

const SYNONYMS: [RegExp, string][] = [
  [/\b(?:how much|costs?|charges?|quote|fee|rate)\b/g, 'price'],
  [/\b(?:soonest|how soon|when c(?:an|ould) you come)\b/g, 'earliest'],
  [/\b(?:open|opening|close|closing)\b/g, 'hours'],
];

function extractKeywords(text: string): string[] {
  const normalizedText = SYNONYMS.reduce(
    (result, [pattern, word]) => result.replace(pattern, word),
    text.toLowerCase(),
  );
  return [...new Set(normalizedText.match(/[\p{L}\d]{3,}/gu))].filter((word) => !isStopWord(word));
}

/** True if `text` contains the first keyword of `question`, or more than half of its keywords. */
export function hasKeywordOverlap(text: string, question: string): boolean {
  const [textKeywords, questionKeywords] = [extractKeywords(text), extractKeywords(question)];
  const sharedKeywords = questionKeywords.filter((word) => textKeywords.includes(word));
  return (
    sharedKeywords.length > 0 &&
    (sharedKeywords[0] === questionKeywords[0] ||
      sharedKeywords.length * 2 > questionKeywords.length)
  );
}

/** Returns the sentences that contain a question mark, or all of `text` if there are none. */
export function extractQuestions(text: string): string {
  return (
    splitSentences(text)
      .filter((sentence) => sentence.includes('?'))
      .join(' ') || text
  );
}

export const isAskingForField = (text: string, { name, description }: Field): boolean =>
  [description, name.replaceAll('_', ' ')].some((topic) =>
    hasKeywordOverlap(extractQuestions(text), topic),
  );
