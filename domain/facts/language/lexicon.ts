/**
 * What a phrase does to a value near it.
 * - `affirmation`, `denial`: a yes or a no.
 * - `negator`: negates the value that follows, or a pronoun that refers to an earlier one.
 * - `past`: reports a former value, if the callee also gives another.
 * - `obsolete`: marks the next value, or else an earlier one, as no longer valid.
 * - `retraction`: withdraws earlier words, even with no replacement.
 * - `revision`: announces a correction, if another value follows.
 * - `contrast`: "but".
 * - `approximation`: makes the adjacent figure inexact.
 * - `bound`: makes the next amount or count a limit. It has no effect on a date or a code.
 * - `doubt`: makes the whole answer a guess.
 * - `certainty`: ends an earlier doubt, as after a look-up.
 * - `foreign`: says that a phone number or address is the caller's own.
 * - `neutral`: an idiom that contains another cue, and has none of its effect.
 */
export type Cue =
  | 'affirmation'
  | 'denial'
  | 'negator'
  | 'past'
  | 'obsolete'
  | 'retraction'
  | 'revision'
  | 'contrast'
  | 'approximation'
  | 'bound'
  | 'doubt'
  | 'certainty'
  | 'foreign'
  | 'neutral';

export type WordClass =
  | 'function'
  | 'conjunction'
  | 'anaphor'
  | 'clauseStart'
  | 'determiner'
  | 'until'
  | 'rangeLink'
  | 'alternative'
  | 'copula'
  | 'change'
  | 'pastTense'
  | 'backchannel'
  | 'interrogative'
  | 'majorUnit'
  | 'minorUnit'
  | 'zero';

export interface CuePhrase {
  words: string[];
  cue: Cue;
}

/** One language's words, in lower case and without accents. */
export interface Lexicon {
  language: 'en' | 'es';
  numbers: Map<string, number>;
  scales: Map<string, number>;
  ordinals: Map<string, number>;
  months: Map<string, number>;
  /** 0 is Sunday. */
  weekdays: Map<string, number>;
  /** Offsets in days from the date of the call. */
  relativeDays: Map<string, number>;
  /** Lengths in days. */
  periods: Map<string, number>;
  classes: Record<WordClass, Set<string>>;
  /** Keyed by first word, longest phrase first. */
  cues: Map<string, CuePhrase[]>;
}

export const toWordSet = (words: string): Set<string> => new Set(words.trim().split(/\s+/));

/** Numbers the words from `first` in increments of `step`. Synonyms are joined by "/". */
export function enumerateWords(words: string, first: number, step = 1): [string, number][] {
  return words
    .trim()
    .split(/\s+/)
    .flatMap((synonyms, index) =>
      synonyms.split('/').map((word): [string, number] => [word, first + index * step]),
    );
}

/** Expands "a/b c" to "a c" and "b c". */
function expandPhrase(phrase: string): string[][] {
  return phrase
    .trim()
    .split(/\s+/)
    .reduce<string[][]>(
      (prefixes, choices) =>
        prefixes.flatMap((prefix) => choices.split('/').map((word) => [...prefix, word])),
      [[]],
    );
}

/** Indexes comma-separated phrases by their first word. */
export function indexCues(phrasesByCue: Record<Cue, string>): Lexicon['cues'] {
  const index: Lexicon['cues'] = new Map();
  for (const [cue, phrases] of Object.entries(phrasesByCue) as [Cue, string][]) {
    for (const words of phrases.split(',').flatMap(expandPhrase)) {
      const firstWord = words[0] ?? '';
      index.set(firstWord, [...(index.get(firstWord) ?? []), { words, cue }]);
    }
  }
  for (const phrases of index.values()) phrases.sort((a, b) => b.words.length - a.words.length);
  return index;
}
