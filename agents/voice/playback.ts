/** One agent turn, as sent to the carrier. */
export interface AgentUtterance {
  index: number;
  text: string;
  /** The number of leading characters that cannot be interrupted. */
  protectedLength: number;
}

const LETTER = /[\p{L}\p{N}]/u;

/**
 * The carrier's spacing and punctuation may differ from ours, so only letters and digits are
 * compared.
 */
const extractLetters = (text: string): string[] =>
  [...text].filter((character) => LETTER.test(character)).map((letter) => letter.toLowerCase());

function getCommonPrefixLength(a: string[], b: string[]): number {
  const mismatchIndex = a.findIndex((letter, index) => letter !== b[index]);
  return mismatchIndex === -1 ? a.length : mismatchIndex;
}

function truncateToLetterCount(text: string, count: number): string {
  let prefix = '';
  let remainingCount = count;
  for (const character of text) {
    if (remainingCount <= 0) break;
    if (LETTER.test(character)) remainingCount -= 1;
    prefix += character;
  }
  return remainingCount <= 0 &&
    extractLetters(prefix).length === extractLetters(text).length &&
    count > 0
    ? text
    : prefix;
}

/**
 * Returns the played part of each utterance in `queue`. `played` is the carrier's report of the
 * text before an interruption, and may start at any utterance or after a protected prefix. Only
 * matching text is kept and a tie selects the earliest offset, so ambiguity shortens the
 * transcript.
 */
export function findPlayedParts(
  queue: AgentUtterance[],
  played: string,
): { parts: string[]; matchedCount: number } {
  const queuedLetters = queue.flatMap(({ text }) => extractLetters(text));
  const playedLetters = extractLetters(played);
  let bestMatch = { start: 0, matched: 0 };
  let offset = 0;
  for (const { text, protectedLength } of queue) {
    for (const start of [offset, offset + extractLetters(text.slice(0, protectedLength)).length]) {
      const matchedCount = getCommonPrefixLength(playedLetters, queuedLetters.slice(start));
      if (matchedCount > bestMatch.matched) bestMatch = { start, matched: matchedCount };
    }
    offset += extractLetters(text).length;
  }

  let remainingCount = bestMatch.start + bestMatch.matched;
  const parts = queue.map(({ text, protectedLength }) => {
    const part = truncateToLetterCount(text, remainingCount);
    remainingCount -= extractLetters(text).length;
    return part.length >= protectedLength ? part : text.slice(0, protectedLength);
  });
  return { parts, matchedCount: bestMatch.matched };
}
