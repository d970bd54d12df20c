/** Matches questions to knowledge passages by term overlap. */
import type { Passages } from '../../../agents/roles/inputs.js';
import { isStopWord, splitSentences } from '../words.js';

type Entry = Passages[number];

const SYNONYMS: [RegExp, string][] = [
  [/\b(?:how much|costs?|charges?|fees?|pric(?:es?|ing))\b|[$€£]/g, ' price '],
  [/\b(?:deliver\w*|arriv\w+|postage)\b/g, 'shipping'],
  [/\b(?:open(?:ing|s)?|clos(?:e|es|ed|ing))\b/g, 'hours'],
];
const FILLER =
  /^(?:long|many|much|take|takes|policy|offer|accept|allowed|item|items|thing|usually|wondering|question|am|there|use|work|go|got|some|still|ever|possible|s|t)$/;

export function extractTerms(text: string): string[] {
  const normalizedText = SYNONYMS.reduce(
    (result, [from, to]) => result.replace(from, to),
    text.toLowerCase(),
  );
  const words = (normalizedText.match(/[\p{L}\d]+(?:['’]\p{L}+)?/gu) ?? []).filter(
    (word) => !isStopWord(word) && !FILLER.test(word),
  );
  const stems = words.map((word) =>
    word
      .replace(/['’].*/, '')
      .replace(/(?<=...)(?:ies|ing|ed|es|s|e|y)$/, '')
      .replace(/(\p{L})\1$/u, '$1'),
  );
  return [...new Set(stems)];
}

/** Returns the fraction of `queryTerms` that occur in `text`. */
export function computeTermCoverage(queryTerms: string[], text: string): number {
  const terms = extractTerms(text);
  return queryTerms.filter((term) => terms.includes(term)).length / (queryTerms.length || 1);
}

/** A spreadsheet row is one statement. A line break inside a sentence does not split it. */
export function splitStatements(text: string): string[] {
  const lines = text.split('\n');
  if (lines.length > 1 && lines.every((line) => /^[^:.]{1,40}: /.test(line))) return [text];
  return text.split(/\n(?=[-*|•]|\d+\. |\p{Lu})/u).flatMap(splitSentences);
}

export const toSpokenText = (text: string): string =>
  text
    .replace(/\]\([^)]*\)|[*_`#[\]•]|^[-|\s]+|[|\s]+$/g, '')
    .replace(/ \| |\n(?=[^:\n]{1,40}: )/g, ', ')
    .replace(/\s+/g, ' ')
    .replace(/(?<![.!?])$/, '.');

export const isQuestion = (text: string): boolean => /\?\W*$/.test(text);

export interface KnowledgeAnswer {
  entry: Entry;
  spokenText: string;
}

export function findAnswer(callerText: string, entries: Passages): KnowledgeAnswer | undefined {
  const question = splitSentences(callerText).findLast(isQuestion) ?? callerText;
  const queryTerms = extractTerms(question);
  const expectedValuePattern = /how (?:long|soon|many)|when/i.test(question)
    ? /\b(?:days?|weeks?|hours?|months?|years?)\b/
    : /\d/;
  const candidates = entries.flatMap((entry) => {
    const isKnownParaphrase = entry.asked_as?.some(
      (paraphrase) => computeTermCoverage(extractTerms(paraphrase), question) === 1,
    );
    const entryScore = isKnownParaphrase
      ? 2
      : computeTermCoverage(queryTerms, `${entry.heading} ${entry.text}`);
    if (entryScore <= 0.5 && !(entryScore === 0.5 && queryTerms.length > 3)) return [];
    const statements = splitStatements(entry.text);
    return statements.map((statement, statementIndex) => {
      const startIndex = isQuestion(statement) ? statementIndex + 1 : statementIndex;
      const answerStatements = statements.slice(startIndex, startIndex + 2);
      const spokenText = answerStatements
        .filter((candidate, index) => index === 0 || !isQuestion(candidate))
        .map(toSpokenText)
        .join(' ');
      const statementScore =
        computeTermCoverage(queryTerms, `${entry.heading} ${statement}`) +
        computeTermCoverage(queryTerms, entry.heading) / 2;
      return {
        entry,
        spokenText,
        score:
          3 * entryScore +
          statementScore +
          Number(expectedValuePattern.test(answerStatements[0] ?? '')) / 4,
      };
    });
  });
  return candidates.filter(({ spokenText }) => spokenText).sort((a, b) => b.score - a.score)[0];
}
