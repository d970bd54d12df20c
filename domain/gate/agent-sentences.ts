import { isIdle, type Mention } from './mentions.js';
import { hasKind } from './phrase-table.js';
import { isSentenceEnd, getToken, getWord, type Token } from './tokens.js';
import { AGENT_PHRASES } from './vocabulary/agent.js';

export type AgentCue = ReturnType<typeof AGENT_PHRASES.find>[number];

const MAX_NEGATION_REACH = 4;

export interface Sentence {
  tokens: Token[];
  /** Of its first token, in the speech. Cues and mentions are placed in the speech as well. */
  offset: number;
  cues: AgentCue[];
  mentions: Mention[];
}

export function toSentences(tokens: Token[], cues: AgentCue[], mentions: Mention[]): Sentence[] {
  const sentences: Sentence[] = [];
  let [offset, cueIndex, mentionIndex] = [0, 0, 0];
  tokens.forEach((token, index) => {
    if (!isSentenceEnd(token) && index < tokens.length - 1) return;
    const [firstCue, firstMention] = [cueIndex, mentionIndex];
    while ((cues[cueIndex]?.from ?? Infinity) <= index) cueIndex++;
    while ((mentions[mentionIndex]?.from ?? Infinity) <= index) mentionIndex++;
    const sentenceItems = cues.slice(firstCue, cueIndex);
    const supposedFrom = sentenceItems.find(({ kind }) => kind === 'supposing')?.from ?? Infinity;
    // "If you would like, I can book Friday at 7" still puts a value forward.
    const offers = token.pause === 'question';
    sentences.push({
      tokens: tokens.slice(offset, index + 1),
      offset,
      cues: sentenceItems.filter(({ from }) => offers || from < supposedFrom),
      mentions: mentions
        .slice(firstMention, mentionIndex)
        .filter(({ from }) => offers || from < supposedFrom),
    });
    offset = index + 1;
  });
  return sentences;
}

/** Numbers the clauses of a sentence, token by token. */
function numberClauses({ tokens }: Sentence): number[] {
  let clause = 0;
  return tokens.map(({ word }, index) => {
    const opens = word === 'but' || word === 'and' || getToken(tokens, index - 1).pause !== 'none';
    return opens ? ++clause : clause;
  });
}

/** "With no extra luggage", "and you are not bringing bags": the negation stops at its object. */
function isExtraNegated(
  { tokens, offset }: Sentence,
  { from, to }: AgentCue,
  next: AgentCue | undefined,
): boolean {
  const gap = next
    ? tokens.slice(from - offset, Math.min(next.from, to + MAX_NEGATION_REACH) - offset)
    : [];
  const reachesNext =
    next !== undefined &&
    next.from - to <= MAX_NEGATION_REACH &&
    gap.every(({ pause }) => pause === 'none');
  if (reachesNext) return next.kind === 'extra' || (next.kind === 'topic' && next.from - to <= 2);
  return getWord(tokens, from - offset) === 'no' && getWord(tokens, from - offset - 1) === 'with';
}

/** Where the sentence says that something cannot be had, and the mentions that this rules out. */
export function readFailures(sentence: Sentence): { index: number | null; ruledOut: Set<Mention> } {
  const { cues, mentions, offset } = sentence;
  const ruledOut = new Set<Mention>();
  if (!hasKind(cues, 'failure', 'negation')) return { index: null, ruledOut };
  const clauses = numberClauses(sentence);
  const getClause = ({ from }: { from: number }): number | undefined => clauses[from - offset];
  const findClauses = (...kinds: AgentCue['kind'][]): Set<number | undefined> =>
    new Set(cues.filter(({ kind }) => kinds.includes(kind)).map(getClause));
  const onTopic = findClauses('topic');

  const onBooking = findClauses('booking', 'success', 'selling');
  // "Parking is not available" is about parking.
  const aboutBooking = new Set(
    cues
      .filter(
        ({ kind, from }) =>
          ['booking', 'success', 'selling'].includes(kind) &&
          getWord(sentence.tokens, from - offset) !== 'available',
      )
      .map(getClause),
  );
  const dated = new Set(mentions.filter((item) => !isIdle(item)).map(getClause));
  const contrasts = new Set(
    mentions.filter(({ role }) => role === 'dismissed').map(({ from }) => from),
  );

  const nextCues = new Map(cues.map((cue, index) => [cue, cues[index + 1]]));
  const failures = cues.filter((cue) => {
    const clause = getClause(cue);
    if (onTopic.has(clause) && !aboutBooking.has(clause)) return false;
    // "I have cancelled your Tuesday slot" concerns that slot alone.
    const replaced = contrasts.has(cue.to) || contrasts.has(cue.to + 1);
    if (replaced && getWord(sentence.tokens, cue.from - offset) === 'cancelled') return false;
    if (cue.kind !== 'negation') return cue.kind === 'failure';
    if (isExtraNegated(sentence, cue, nextCues.get(cue))) return false;
    // "3:30, not 3."
    if (contrasts.has(cue.to) && getToken(sentence.tokens, cue.from - offset - 1).pause !== 'none')
      return false;
    return onBooking.has(clause) || dated.has(clause);
  });
  const failing = new Set(failures.map(getClause));
  for (const mention of mentions) {
    if (failing.has(getClause(mention)) && mention.role !== 'replacing') ruledOut.add(mention);
  }
  return { index: failures.at(-1)?.from ?? null, ruledOut };
}
