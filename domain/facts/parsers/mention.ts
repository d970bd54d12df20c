/** A value in an utterance, at the tokens from `start` up to but excluding `end`. */
export interface Mention {
  start: number;
  end: number;
  /** Each canonical value that the words can mean: "twelve fifty" is 12.5 or 1250. */
  readings: string[];
  /** A fragment or an incidental figure. It competes with a claim only after a correction cue. */
  isWeak?: boolean;
  isQuantity?: boolean;
  /** `$` for money, or the stem of the noun that is counted. */
  unit?: string | undefined;
}

/** Collects the non-overlapping mentions that `parseMention` finds, from left to right. */
export function scanMentions(
  tokenCount: number,
  parseMention: (index: number) => Mention | undefined,
): Mention[] {
  const mentions: Mention[] = [];
  for (let index = 0; index < tokenCount;) {
    const mention = parseMention(index);
    if (mention) mentions.push(mention);
    index = Math.max(index + 1, mention?.end ?? 0);
  }
  return mentions;
}
