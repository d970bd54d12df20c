import { ENGLISH_MARKERS, FUNCTION_WORDS, GENERIC_TASK_WORDS } from './stop-words.js';
import { TOPIC_WORDS } from './topic-words.js';

const splitWords = (words: string): string[] => words.trim().split(/\s+/);

/** Strips inflections only: "booking" matches "book", but "university" does not match "universe". */
export function stemWord(word: string): string {
  let stem = word;
  if (stem.length > 4 && stem.endsWith('ies')) stem = `${stem.slice(0, -3)}y`;
  else if (stem.length > 3 && /[^su]s$/.test(stem)) stem = stem.slice(0, -1);
  if (stem.length > 5 && stem.endsWith('ing')) stem = removeDoubledConsonant(stem.slice(0, -3));
  else if (stem.length > 4 && stem.endsWith('ed')) stem = removeDoubledConsonant(stem.slice(0, -2));
  // A short stem keeps its final "e", so that "care" and "car" stay distinct.
  return stem.length > 5 && stem.endsWith('e') ? stem.slice(0, -1) : stem;
}

function removeDoubledConsonant(stem: string): string {
  return /([bdgmnprt])\1$/.test(stem) ? stem.slice(0, -1) : stem;
}

interface LexiconEntry {
  stem: string;
  topics: string[];
  isGeneric: boolean;
  isEnglishMarker: boolean;
}

/** Returns the regular inflections of `word`. Invalid forms are harmless: they never match. */
function inflectWord(word: string): string[] {
  const root = word.replace(/e$/, '');
  const doubled = word + word.slice(-1);
  const plurals = [`${word}s`, word.replace(/y$/, 'ies'), word.replace(/(s|x|ch|sh)$/, '$1es')];
  return [...plurals, `${root}ed`, `${root}ing`, `${doubled}ed`, `${doubled}ing`];
}

function buildLexicon(): Map<string, LexiconEntry> {
  const lexicon = new Map<string, LexiconEntry>();
  const getOrCreateEntry = (word: string): LexiconEntry => {
    const entry = lexicon.get(word) ?? {
      stem: stemWord(word),
      topics: [],
      isGeneric: true,
      isEnglishMarker: false,
    };
    lexicon.set(word, entry);
    return entry;
  };
  for (const [topic, words] of Object.entries(TOPIC_WORDS)) {
    for (const entry of splitWords(words).map(getOrCreateEntry)) {
      entry.topics.push(topic);
      entry.isGeneric = false;
    }
  }
  splitWords(`${FUNCTION_WORDS} ${GENERIC_TASK_WORDS}`).forEach(getOrCreateEntry);
  for (const word of splitWords(ENGLISH_MARKERS)) getOrCreateEntry(word).isEnglishMarker = true;
  for (const [word, entry] of [...lexicon]) {
    if (word.length < 3) continue;
    for (const form of inflectWord(word)) {
      if (!lexicon.has(form)) lexicon.set(form, { ...entry, isEnglishMarker: false });
    }
  }
  return lexicon;
}

export const LEXICON: ReadonlyMap<string, LexiconEntry> = buildLexicon();
