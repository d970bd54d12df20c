export interface TextSegment<Mark> {
  text: string;
  mark?: Mark;
}

/** Ignores case and punctuation, as the server does. Defaults to the whole of `text`. */
function findQuoteRange(text: string, quote = ''): { start: number; end: number } {
  const pattern = quote.match(/[\p{L}\p{N}]+/gu)?.join('[^\\p{L}\\p{N}]+');
  // Whole words are preferred, so that "no" does not mark part of "know".
  const match =
    pattern &&
    (new RegExp(`(?<![\\p{L}\\p{N}])${pattern}(?![\\p{L}\\p{N}])[.,;!?]*`, 'iu').exec(text) ??
      new RegExp(pattern, 'iu').exec(text));
  return match
    ? { start: match.index, end: match.index + match[0].length }
    : { start: 0, end: text.length };
}

/** Splits `text` into consecutive segments, each with the first of `marks` that covers it. */
export function splitByQuotes<Mark extends { quote?: string }>(
  text: string,
  marks: Mark[],
): TextSegment<Mark>[] {
  const ranges = marks.map((mark) => ({ mark, ...findQuoteRange(text, mark.quote) }));
  const offsets = new Set([0, text.length, ...ranges.flatMap(({ start, end }) => [start, end])]);
  const boundaries = [...offsets].sort((a, b) => a - b);
  return boundaries.slice(0, -1).map((offset, index) => ({
    text: text.slice(offset, boundaries[index + 1]),
    mark: ranges.find(({ start, end }) => start <= offset && offset < end)?.mark,
  }));
}
