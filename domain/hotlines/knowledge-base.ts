import MiniSearch from 'minisearch';
import { computePromptSize, type KnowledgeEntry } from './knowledge.js';

/** Up to this size (about 8,000 tokens), the prompt includes every entry. */
const MAX_INLINE_CHARACTERS = 30_000;
const DEFAULT_SEARCH_LIMIT = 5;
/** Search time grows with term occurrences, so the most frequent terms are dropped beyond this. */
const MAX_OCCURRENCES = 2000;

/** These occur in nearly every English passage, so they slow a search without improving ranking. */
const STOP_WORDS = new Set(
  `a about am an and any are as at be but by can could did do does for from get had has have hello hi
  how i if in is it know like m me my of on or our please s so t tell than thanks that the their them
  then there they this to um us was we were what when where which who will with would you your`.split(
    /\s+/,
  ),
);

/** Chinese and Japanese have no spaces, so each of their characters is one token. */
const WORD =
  /[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}]|(?:(?![\p{sc=Han}\p{sc=Hira}\p{sc=Kana}])[\p{L}\p{N}])+/gu;

const stemWord = (word: string): string =>
  word.length < 4 || word.length > 30
    ? word
    : word
        .replace(/ies$/, 'y')
        .replace(/(?<!s)s$/, '')
        .replace(/(?<=...)(?:ing|ed|e)$/, '')
        .replace(/(\p{L})\1$/u, '$1');

function extractTerms(text: string): string[] {
  const words = text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase().match(WORD) ?? [];
  return words.filter((word) => !STOP_WORDS.has(word)).map(stemWord);
}

/** A full-text index of the knowledge entries of one RunSpec version. */
export class KnowledgeBase {
  /** True if the entries are too large for the prompt, and must be searched on each turn. */
  readonly requiresSearch: boolean;
  private readonly entriesById: Map<string, KnowledgeEntry>;
  /** For each term, the number of indexed fields that contain it. */
  private readonly occurrences = new Map<string, number>();
  private readonly index = new MiniSearch<KnowledgeEntry>({
    fields: ['heading', 'text', 'asked_as'],
    tokenize: (text) => this.recordOccurrences(extractTerms(text)),
    processTerm: (term) => term,
    searchOptions: { boost: { heading: 2, asked_as: 3 } },
  });

  private constructor(readonly entries: KnowledgeEntry[]) {
    this.requiresSearch = computePromptSize(entries) > MAX_INLINE_CHARACTERS;
    this.entriesById = new Map(entries.map((entry) => [entry.id, entry]));
  }

  /** Indexes in chunks, so that it does not block the event loop during live calls. */
  static async fromEntries(entries: KnowledgeEntry[]): Promise<KnowledgeBase> {
    const knowledgeBase = new KnowledgeBase(entries);
    await knowledgeBase.index.addAllAsync(entries, { chunkSize: 20 });
    return knowledgeBase;
  }

  getEntriesById(ids: string[]): KnowledgeEntry[] {
    return [...new Set(ids)].flatMap((id) => this.entriesById.get(id) ?? []);
  }

  searchEntries(queryText: string, limit = DEFAULT_SEARCH_LIMIT): KnowledgeEntry[] {
    const terms = this.selectRarestTerms(extractTerms(queryText));
    const hits = this.index.search(terms.join(' '), { tokenize: (query) => query.split(' ') });
    return this.getEntriesById(hits.slice(0, limit).map(({ id }) => String(id)));
  }

  private recordOccurrences(terms: string[]): string[] {
    for (const term of new Set(terms))
      this.occurrences.set(term, this.getOccurrenceCount(term) + 1);
    return terms;
  }

  private getOccurrenceCount(term: string): number {
    return this.occurrences.get(term) ?? 0;
  }

  private selectRarestTerms(terms: string[]): string[] {
    let totalOccurrences = 0;
    return [...new Set(terms)]
      .filter((term) => this.occurrences.has(term))
      .sort((a, b) => this.getOccurrenceCount(a) - this.getOccurrenceCount(b))
      .filter(
        (term, index) =>
          (totalOccurrences += this.getOccurrenceCount(term)) <= MAX_OCCURRENCES || index === 0,
      );
  }

  /** Returns all entries of a small knowledge base, or else `alsoIds` plus the search results. */
  findRelevantEntries(questions: string[], alsoIds: string[] = []): KnowledgeEntry[] {
    if (!this.requiresSearch) return this.entries;
    const matchedIds = questions
      .flatMap((question) => this.searchEntries(question))
      .map(({ id }) => id);
    return this.getEntriesById([...alsoIds, ...matchedIds]);
  }
}
