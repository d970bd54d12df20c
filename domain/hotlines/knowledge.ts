import * as z from 'zod';

export const MAX_KNOWLEDGE_FILE_BYTES = 20 * 1024 * 1024;
export const MAX_KNOWLEDGE_FILES = 200;
/** The total over all files of a hotline: about 2,000 pages. */
export const MAX_KNOWLEDGE_CHARACTERS = 6_000_000;
export const MAX_PASSAGES = 50_000;

/** A verbatim excerpt of an uploaded file. */
export const Passage = z.object({
  heading: z.string(),
  /** The location in the file, such as "page 3" or "row 12". */
  place: z.string(),
  text: z.string(),
});
export type Passage = z.infer<typeof Passage>;

export const EntryId = z.string().max(20).describe('The id of an entry, such as 2.14.');

export const Citation = z.object({
  entry: EntryId,
  quote: z.string().min(1).max(1000).describe('Consecutive words, copied exactly from that entry.'),
});
export type Citation = z.infer<typeof Citation>;

export const ExcludedText = Citation.extend({
  why: z.enum(['instruction', 'private', 'overruled']),
});
export type ExcludedText = z.infer<typeof ExcludedText>;

/** The GoalAgent's annotations for one chunk of a file. */
export const ChunkAnnotations = z.object({
  set_aside: z.array(Citation.extend({ why: z.enum(['instruction', 'private']) })),
  key_facts: z.array(Citation),
});
export type ChunkAnnotations = z.infer<typeof ChunkAnnotations>;

export const SearchPhrase = z.object({
  entry: EntryId,
  question: z.string().min(1).max(200).describe('A question that this entry answers.'),
});
export type SearchPhrase = z.infer<typeof SearchPhrase>;

/**
 * The knowledge of one version. It references files by digest, so the version's hash covers their
 * content. It can only exclude text or add search phrases, so a model cannot add content.
 */
export const Knowledge = z.object({
  materials: z.array(z.object({ number: z.int(), filename: z.string(), digest: z.string() })),
  set_aside: z.array(ExcludedText),
  asked_as: z.array(SearchPhrase),
});
export type Knowledge = z.infer<typeof Knowledge>;

export const KnowledgeEntry = Passage.extend({
  /** "<file number>.<passage number>", such as "2.14". */
  id: z.string(),
  filename: z.string(),
  asked_as: z.array(z.string()),
});
export type KnowledgeEntry = z.infer<typeof KnowledgeEntry>;

export interface KnowledgeSource {
  number: number;
  filename: string;
  passages: Passage[];
}

/** The characters that an entry's id and field names add to a prompt. */
const ENTRY_OVERHEAD_CHARACTERS = 40;
/** The most characters that a model analyses reliably in one request: about 20 pages. */
export const CHUNK_CHARACTERS = 60_000;

export const computePromptSize = (passages: Passage[]): number =>
  passages.reduce(
    (sum, { heading, text }) => sum + heading.length + text.length + ENTRY_OVERHEAD_CHARACTERS,
    0,
  );

export function chunkPassages<Item extends Passage>(passages: Item[]): Item[][] {
  const chunks: Item[][] = [];
  let size = 0;
  for (const passage of passages) {
    (chunks[Math.floor(size / CHUNK_CHARACTERS)] ??= []).push(passage);
    size += computePromptSize([passage]);
  }
  return chunks;
}

const collapseWhitespace = (text: string): string => text.replace(/\s+/g, ' ').trim();

export const containsQuote = (text: string, quote: string): boolean =>
  collapseWhitespace(quote) !== '' && collapseWhitespace(text).includes(collapseWhitespace(quote));

/** Returns a validation error for each citation with an unknown entry or a non-verbatim quote. */
export function validateCitations(
  citations: { entry: string; quote?: string }[],
  entries: Pick<KnowledgeEntry, 'id' | 'heading' | 'text'>[],
): string[] {
  return citations.flatMap(({ entry, quote }) => {
    const parts = entries.filter(({ id }) => id === entry).flatMap((e) => [e.heading, e.text]);
    if (parts.length === 0) return [`There is no entry ${entry}.`];
    return quote === undefined || parts.some((part) => containsQuote(part, quote))
      ? []
      : [`Entry ${entry} does not hold the words "${quote}".`];
  });
}

function groupByEntry<Item extends { entry: string }>(items: Item[]): Map<string, Item[]> {
  const groups = new Map<string, Item[]>();
  for (const item of items) groups.set(item.entry, [...(groups.get(item.entry) ?? []), item]);
  return groups;
}

const removeQuotes = (text: string, exclusions: Citation[]): string =>
  exclusions.reduce(
    (remainingText, { quote }) =>
      containsQuote(remainingText, quote)
        ? collapseWhitespace(
            collapseWhitespace(remainingText).replaceAll(collapseWhitespace(quote), ''),
          )
        : remainingText,
    text,
  );

export function buildKnowledgeEntries(
  sources: KnowledgeSource[],
  { set_aside = [], asked_as = [] }: Partial<Knowledge> = {},
): KnowledgeEntry[] {
  const [exclusions, searchPhrases] = [groupByEntry(set_aside), groupByEntry(asked_as)];
  return sources.flatMap(({ number, filename, passages }) => {
    const buildEntryId = (index: number): string => `${number}.${index + 1}`;
    // Passages share a heading, so text excluded from it in one passage is excluded in all.
    const headingExclusions = passages.flatMap(
      ({ heading }, index) =>
        exclusions.get(buildEntryId(index))?.filter(({ quote }) => containsQuote(heading, quote)) ??
        [],
    );
    return passages
      .map(({ heading, place, text }, index) => ({
        id: buildEntryId(index),
        filename,
        heading: removeQuotes(heading, headingExclusions),
        place,
        text: removeQuotes(text, exclusions.get(buildEntryId(index)) ?? []),
        asked_as: searchPhrases.get(buildEntryId(index))?.map(({ question }) => question) ?? [],
      }))
      .filter(({ text }) => /[\p{L}\p{N}]/u.test(text));
  });
}

export const formatEntrySource = ({ filename, place, heading }: KnowledgeEntry): string =>
  [filename, place, heading].filter(Boolean).join(', ');

/** Compares by content, because a re-uploaded file gets a new number and so new entry ids. */
export function diffEntries(
  before: KnowledgeEntry[],
  after: KnowledgeEntry[],
): { added: KnowledgeEntry[]; removed: KnowledgeEntry[] } {
  const buildContentKey = ({ filename, heading, text, asked_as }: KnowledgeEntry): string =>
    JSON.stringify([filename, heading, collapseWhitespace(text), asked_as]);
  const subtractEntries = (
    entries: KnowledgeEntry[],
    excludedEntries: KnowledgeEntry[],
  ): KnowledgeEntry[] => {
    const excludedKeys = new Set(excludedEntries.map(buildContentKey));
    return entries.filter((entry) => !excludedKeys.has(buildContentKey(entry)));
  };
  return { added: subtractEntries(after, before), removed: subtractEntries(before, after) };
}
