import { maskSpans, toSpan, type TextSpan } from './spans.js';

export const UNSUPPORTED_REQUEST_REPLY =
  'The stand-in model only understands bookings, confirmations, simple questions, quotes and hotlines, in English. This needs a real model: set ANTHROPIC_API_KEY.';

export const capitalizeFirstLetter = (text: string): string =>
  text.charAt(0).toUpperCase() + text.slice(1);

export const formatList = (items: string[]): string =>
  items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} and ${items.at(-1)}`;

export const splitSentences = (text: string): string[] =>
  text.split(/(?<=[.!?])(?<!\b(?:Dr|Mr|Ms|Mrs|St|[ap]\.m)\.)\s+/).filter(Boolean);

export const findSpans = (text: string, pattern: RegExp): TextSpan[] =>
  [...text.matchAll(pattern)].map(toSpan);

/** Masks capitalized words in mid-sentence, so that "Price Cutters" does not match "price". */
export const maskProperNouns = (text: string): string =>
  maskSpans(text, findSpans(text, /(?<=[\p{L}\d,] )\p{Lu}\p{Ll}[\p{L}'’-]*/gu));

/** Words that are never part of a name or of the service to book. */
const STOP_WORDS = new Set(
  `a about actually after again also an and any anytime are around as ask asap at be because before
  between book both but by call called calling can cancel change check come confirm contact could dial did do
  does don't dont each either else every find fine for from get good had has have he hello her here
  hey hi him his how i i'd i'll i'm if im in instead is it it's its just know leave let's like make
  maybe me move my name need next no nobody not now number numbers of ok okay on one or otherwise
  our out people person phone please pls re reach really reserve ring say see she should so sometime soon
  sorry sure tel tell text than thank thanks that that's the their them then there these they
  they're this those till time to too try under until up urgent us use via want was we we're what
  what's when where whether which who why will with within works would wrong yes you your`.split(
    /\s+/,
  ),
);
export const isStopWord = (word: string): boolean =>
  STOP_WORDS.has(word.toLowerCase().replace('’', "'"));

/** Returns the words at the start of `text`, up to punctuation or the first stop word. */
export function getLeadingWords(text: string): string {
  const words = /^[\p{L}\d'’ -]*/u.exec(text)?.[0].trim().split(' ') ?? [];
  const stopIndex = words.findIndex(
    (word) => (isStopWord(word) && !/^(?:change|check)$/.test(word)) || word === '-',
  );
  return words.slice(0, stopIndex < 0 ? 5 : stopIndex).join(' ');
}
