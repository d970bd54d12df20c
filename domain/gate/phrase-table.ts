import { isSentenceEnd, type Token } from './tokens.js';

/** A phrase of the vocabulary, found at tokens `from` up to but not including `to`. */
export interface Cue<Kind extends string> {
  kind: Kind;
  from: number;
  to: number;
}

/** A trie that is expanded lazily, because building all of it takes longer than verifying a call. */
class TrieNode<Kind> {
  kind: Kind | undefined;
  private readonly pendingSuffixes: [kind: Kind, slots: string[]][] = [];
  private children: Map<string, TrieNode<Kind>> | undefined;

  /** If two kinds list one phrase, the first kind takes precedence. */
  add(kind: Kind, slots: string[]): void {
    const [slot] = slots;
    if (slot === undefined) return void (this.kind ??= kind);
    this.pendingSuffixes.push([kind, slots]);
    if (slot.endsWith('?')) this.add(kind, slots.slice(1));
  }

  get next(): Map<string, TrieNode<Kind>> {
    return (this.children ??= this.buildChildren());
  }

  private buildChildren(): Map<string, TrieNode<Kind>> {
    const next = new Map<string, TrieNode<Kind>>();
    for (const [kind, slots] of this.pendingSuffixes) {
      const rest = slots.slice(1);
      for (const choice of (slots[0] as string).replace('?', '').split('|')) {
        const words = choice.split('_');
        const word = words.shift() as string;
        let child = next.get(word);
        if (!child) next.set(word, (child = new TrieNode()));
        child.add(kind, words.concat(rest));
      }
    }
    return next;
  }
}

/**
 * A table of phrases by kind. Phrases are separated by commas, and written with contractions
 * spelled out. Within one, `a|b` is either word, `a?` is optional, and `a_b` is two words.
 */
export class PhraseTable<Kind extends string> {
  private built: TrieNode<Kind> | undefined;

  constructor(
    private readonly phrasesByKind: Record<Kind, string>,
    private readonly options = { stopsAtComma: false },
  ) {}

  private get root(): TrieNode<Kind> {
    if (this.built) return this.built;
    const root = new TrieNode<Kind>();
    for (const [kind, phrases] of Object.entries<string>(this.phrasesByKind)) {
      for (const phrase of phrases.split(',')) {
        const slots = phrase.match(/\S+/g);
        if (slots) root.add(kind as Kind, slots);
      }
    }
    return (this.built = root);
  }

  /** The longest phrase that starts at a token. None runs over the end of a sentence. */
  match(tokens: Token[], from: number): Cue<Kind> | null {
    let kind: Kind | undefined;
    let to = from;
    let node: TrieNode<Kind> | undefined = this.root;
    for (let index = from; index >= 0 && index < tokens.length; index++) {
      const token = tokens[index] as Token;
      node = node.next.get(token.word);
      if (!node) break;
      if (node.kind) {
        kind = node.kind;
        to = index + 1;
      }
      if (this.options.stopsAtComma ? token.pause !== 'none' : isSentenceEnd(token)) break;
    }
    return kind ? { kind, from, to } : null;
  }

  /** From left to right, without overlaps: "no problem" hides its "no". */
  find(tokens: Token[], accepts?: (cue: Cue<Kind>) => boolean): Cue<Kind>[] {
    const cues: Cue<Kind>[] = [];
    for (let index = 0; index < tokens.length;) {
      const found = this.match(tokens, index);
      const cue = found && (!accepts || accepts(found)) ? found : null;
      if (cue) cues.push(cue);
      index = cue ? cue.to : index + 1;
    }
    return cues;
  }

  listFirstWords(): string[] {
    return [...this.root.next.keys()];
  }

  getKind(phrase: string): Kind | undefined {
    let node: TrieNode<Kind> | undefined = this.root;
    for (const word of phrase.split(' ')) node = node?.next.get(word);
    return node?.kind;
  }
}

export const hasKind = <Kind extends string>(cues: Cue<Kind>[], ...kinds: Kind[]): boolean =>
  cues.some((cue) => kinds.includes(cue.kind));

export const joinSpanWords = (
  tokens: Token[],
  { from, to }: { from: number; to: number },
): string =>
  tokens
    .slice(from, to)
    .map((token) => token.word)
    .join(' ');

/** Returns the span as it was transcribed, in its own language. */
export const quoteSpan = (tokens: Token[], { from, to }: { from: number; to: number }): string =>
  tokens
    .slice(from, to)
    .flatMap(({ text }) => text || [])
    .join(' ') || joinSpanWords(tokens, { from, to });
