import { classifyQuestion, type Question } from './agent-questions.js';
import { readFailures, toSentences, type AgentCue, type Sentence } from './agent-sentences.js';
import { findMentions, isIdle, type Mention } from './mentions.js';
import { hasKind } from './phrase-table.js';
import { isCardinal, getToken, getWord, type Token } from './tokens.js';
import type { Utterance } from './utterances.js';
import { AGENT_PHRASES, PRAISE } from './vocabulary/agent.js';

export interface AgentDialogueAct {
  utterance: Utterance;
  cues: AgentCue[];
  mentions: Mention[];
  /** The dates and times that the bot puts forward. */
  stated: Mention[];
  question: Question | null;
  /** `suspected` is an apology or a negation about nothing in particular. */
  failure: 'stated' | 'suspected' | null;
  /** The value is stated only to be taken away: "Friday at 7 is not available". */
  withdrawn: boolean;
  /** It speaks of the booking as made, or takes its leave. */
  announces: boolean;
  opensWithPraise: boolean;
  /** It adds no detail, so its question can only be about what was said before. */
  onlyAsks: boolean;
}

/** "Rated 4.20", "located at 10 Market": a number with no am, pm or colon, beside an attribute. */
function isAttributeValue(
  { tokens, offset }: Sentence,
  { time, dates }: Mention,
  hasAttribute: boolean,
): boolean {
  if (!time || time.isCertain || dates.length > 0) return false;
  const last = getToken(tokens, time.to - 1 - offset);
  const leadsName = last.pause === 'none' && getToken(tokens, time.to - offset).capital;
  return leadsName || (hasAttribute && (last.form !== 'spelled' || last.pause === 'none'));
}

function findStatedMentions(sentence: Sentence, ruledOut: Set<Mention>): Mention[] {
  const { cues } = sentence;
  const hasAttribute = hasKind(cues, 'attribute', 'topic');
  const mentions = sentence.mentions.filter(
    (mention) => !isAttributeValue(sentence, mention, hasAttribute),
  );
  const timed = mentions.some(({ time }) => time && !time.loose);
  const dated = mentions.some((item) => item.dates.length > 0 && !isIdle(item));
  // "We will text you a reminder tomorrow."
  if (!timed && hasKind(cues, 'topic', 'birth')) return [];
  return mentions
    .filter((item) => ['plain', 'replacing'].includes(item.role) && !ruledOut.has(item))
    .filter((item) => !isIdle(item) || (timed && !dated))
    .map((item) => (item.time?.loose ? { ...item, time: null } : item))
    .filter((item) => item.time ?? (item.dates.length > 0 || (item.half && timed)));
}

/** Drops what a later "moved to…" or "sorry, I mean…" replaces. An "or" replaces nothing. */
function removeReplacedMentions(stated: Mention[], tokens: Token[]): Mention[] {
  const index = stated.findLastIndex(({ role }) => role === 'replacing');
  const [first, replacing] = [stated[0], stated[index]];
  if (index < 1 || !first || !replacing) return stated;
  if (tokens.slice(first.to, replacing.from).some(({ word }) => word === 'or' || word === 'also'))
    return stated;
  const later = stated.slice(index);
  const [timed, dated] = [
    later.some(({ time }) => time),
    later.some(({ dates }) => dates.length > 0),
  ];
  const earlier = stated.slice(0, index).map((item) => ({
    ...item,
    time: timed ? null : item.time,
    half: timed ? null : item.half,
    dates: dated ? [] : item.dates,
  }));
  return [...earlier, ...later];
}

/** "No, they don't" answers a question. "No joy" and "it did not happen" may be about the booking. */
export function isNegativeAnswer({ cues, utterance: { tokens } }: AgentDialogueAct): boolean {
  const first = cues.find(({ kind }) => kind === 'negation');
  if (!first || hasKind(cues, 'apology')) return false;
  const isParticle =
    getWord(tokens, first.from) === 'no' && getToken(tokens, first.from).pause !== 'none';
  return (
    isParticle || ['you', 'we', 'they', 'there', 'i'].includes(getWord(tokens, first.from - 2))
  );
}

export function parseAgentAct(utterance: Utterance): AgentDialogueAct {
  const { tokens } = utterance;
  const cues = AGENT_PHRASES.find(tokens);
  const mentions = findMentions(tokens);
  const stated: Mention[] = [];
  const effectiveCues: AgentCue[] = [];
  let question: Question | null = null;
  let failure: AgentDialogueAct['failure'] = null;
  let withdrawn = false;

  for (const sentence of toSentences(tokens, cues, mentions)) {
    const { index, ruledOut } = readFailures(sentence);
    const sentenceItems = findStatedMentions(sentence, ruledOut);
    const asked = classifyQuestion(sentence, sentenceItems, stated.length > 0);
    const replaces = sentenceItems.some(({ role }) => role === 'replacing');
    const contrasts =
      sentence.mentions.some(({ role }) => role === 'dismissed') && sentenceItems.length > 0;
    const reverses = hasKind(sentence.cues, 'reversal') && !replaces && !contrasts;
    // "Is this Denise? I am calling to confirm Friday at 7" still waits to hear who it is.
    const stillOpen = question === 'identity' && sentence.tokens.at(-1)?.pause === 'stop';
    if (asked && !stillOpen) question = asked;
    for (const mention of sentenceItems) stated.push(mention);
    for (const cue of sentence.cues) effectiveCues.push(cue);

    if (sentenceItems.length > 0) withdrawn = false;
    if (index !== null || (reverses && asked !== 'reversal')) failure = 'stated';
    else if (
      hasKind(sentence.cues, 'apology', 'negation') &&
      !hasKind(sentence.cues, 'topic', 'extra')
    ) {
      failure ??= 'suspected';
    }
    if (reverses || (index !== null && index > (stated.at(-1)?.from ?? Infinity))) withdrawn = true;
  }

  return {
    utterance,
    cues: effectiveCues,
    mentions,
    stated: removeReplacedMentions(stated, tokens),
    question,
    failure,
    withdrawn: withdrawn || hasKind(effectiveCues, 'deferral'),
    announces: hasKind(effectiveCues, 'success', 'farewell'),
    onlyAsks:
      question === 'value' && !hasKind(cues, 'booking', 'reversal') && !tokens.some(isCardinal),
    opensWithPraise: PRAISE.has(getWord(tokens, 0)) || effectiveCues[0]?.kind === 'thanks',
  };
}
