import type { TokenizedText } from './tokenizer.js';

/**
 * Compiles a pattern that matches any of `phrases` as whole words of `TokenizedText.normalized`.
 * Each phrase is a regular expression in which `~` matches up to four words of one clause. A
 * leading `^` anchors the whole phrase to the start of the text, and a leading `^^` to the start
 * of any clause.
 */
export function compilePhrases(...phrases: string[]): RegExp {
  const sourcesByPrefix = new Map<string, string[]>();
  for (const phrase of phrases) {
    const prefix = phrase.startsWith('^^') ? '(?:^|[.,?])' : phrase.startsWith('^') ? '^' : '';
    const source = phrase.replace(/^\^+/, '').replaceAll('~ ', '(?:[^ .,?]+ ){0,4}');
    sourcesByPrefix.set(prefix, [...(sourcesByPrefix.get(prefix) ?? []), source]);
  }
  const alternatives = [...sourcesByPrefix].map(
    ([prefix, sources]) => `${prefix} (?:${sources.join('|')}) `,
  );
  return new RegExp(alternatives.join('|'));
}

export function hasPhrase(pattern: RegExp, text?: TokenizedText): boolean {
  return text !== undefined && pattern.test(text.normalized);
}
