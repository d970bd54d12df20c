/** A substring, from offset `index` (inclusive) to `end` (exclusive). */
export interface TextSpan {
  index: number;
  end: number;
  text: string;
}

/** Overwrites each span with `maskCharacter`, preserving the length of `text` and all offsets. */
export function maskSpans(
  text: string,
  spans: Omit<TextSpan, 'text'>[],
  maskCharacter = '¦',
): string {
  return spans.reduce(
    (maskedText, { index, end }) =>
      maskedText.slice(0, index) + maskCharacter.repeat(end - index) + maskedText.slice(end),
    text,
  );
}

export const toSpan = (match: RegExpExecArray): TextSpan => ({
  index: match.index,
  end: match.index + match[0].length,
  text: match[0],
});

const PHONE =
  /(?<![\d:])(?:(?:\+?1[\s.-]?)?\(?\d{3}\)?[\s.-]*\d{3}[\s.-]*\d{4}|\+\d[\d ().-]{7,}\d|\d{3}[-.]\d{4}|\d{7,})(?!\d)/g;
export const findPhoneSpans = (text: string): TextSpan[] => [...text.matchAll(PHONE)].map(toSpan);
