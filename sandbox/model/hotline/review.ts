import type {
  CallIssueReview,
  CallIssueReviewInput,
  GapReview,
  GapReviewInput,
} from '../../../agents/roles/reviewer.js';
import { computeTermCoverage, extractTerms, findAnswer } from './matching.js';

type Item = GapReviewInput['items'][number];

function groupItems(
  items: Item[],
  isSimilar: (a: string, b: string) => boolean,
): { text: string; items: number[] }[] {
  const groups: { text: string; items: number[] }[] = [];
  for (const { item, text } of items) {
    const group = groups.find((other) => isSimilar(other.text, text));
    if (group) group.items.push(item);
    else groups.push({ text, items: [item] });
  }
  return groups.slice(0, 10);
}

export function reviewGaps({ items, entries }: GapReviewInput): GapReview {
  // Group questions by the terms that occur in no entry, since those identify the missing topic.
  const knownTerms = new Set(
    entries.flatMap(({ heading, text }) => extractTerms(`${heading} ${text}`)),
  );
  const isSimilar = (a: string, b: string): boolean => {
    const unknownTerms = extractTerms(a).filter((term) => !knownTerms.has(term));
    return computeTermCoverage(unknownTerms.length > 0 ? unknownTerms : extractTerms(a), b) >= 0.5;
  };
  return {
    groups: groupItems(items, isSimilar).map(({ text, items: itemIds }) => {
      const answered_by = findAnswer(text, entries)?.entry.id ?? null;
      return {
        topic: text.slice(0, 120),
        items: itemIds,
        question: text.slice(0, 200),
        answered_by,
        suggestion: answered_by ? 'The files answer this now.' : 'Add a file that answers this.',
      };
    }),
  };
}

export function reviewCallIssues({ items }: CallIssueReviewInput): CallIssueReview {
  const extractCause = (text: string): string => text.split(':')[0] ?? text;
  return {
    groups: groupItems(items, (a, b) => extractCause(a) === extractCause(b)).map(
      ({ text, items: itemIds }) => {
        const talking_point = text.startsWith('Drifted')
          ? 'If they change the subject, answer in a sentence and return to the purpose.'
          : 'If they hesitate or correct themselves, ask again for a plain yes.';
        return {
          topic: extractCause(text).slice(0, 120),
          items: itemIds,
          suggestion: `Tell the agent: ${talking_point}`,
          talking_point,
          scenario: {
            name: extractCause(text).slice(0, 100),
            persona: `You are busy and easily distracted. On a real call: ${text}`,
            expectation: 'The agent keeps to its purpose and its facts.',
          },
        };
      },
    ),
  };
}
