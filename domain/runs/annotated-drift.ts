import type { Turn } from '../common/transcript.js';
import {
  buildDriftCard,
  formatEvidenceQuote,
  type DriftCard,
  type OffTopicSpan,
} from '../drift/card.js';
import type { CallAnnotations } from './call-annotations.js';

const DISCLAIMER =
  "A model's reading of the transcript, with quotes that code checked. It is not a compliance ruling, proof of an agreement, or authority to act.";

/** Builds a drift card from the annotator's quotes. Returns null if the agent said nothing. */
export function buildAnnotatedDriftCard(
  { off_topic, purpose_achieved, purpose_evidence }: CallAnnotations,
  turns: Turn[],
  goalKeywords: string[],
): DriftCard | null {
  const quotesByTurn = new Map(off_topic.map(({ turn, quote }) => [turn, quote]));
  // Consecutive fragments count as one agent turn, as in the heuristic's card.
  const agentTurns: { startIndex: number; offTopicQuote?: string }[] = [];
  for (const [index, { speaker }] of turns.entries()) {
    if (speaker !== 'bot') continue;
    if (turns[index - 1]?.speaker !== 'bot') agentTurns.push({ startIndex: index });
    agentTurns.at(-1)!.offTopicQuote ??= quotesByTurn.get(index);
  }
  if (agentTurns.length === 0) return null;

  const spans: OffTopicSpan[] = [];
  for (const [index, { startIndex, offTopicQuote }] of agentTurns.entries()) {
    if (!offTopicQuote) continue;
    if (agentTurns[index - 1]?.offTopicQuote) spans.at(-1)!.length_in_agent_turns += 1;
    else
      spans.push({
        start_turn_index: startIndex,
        length_in_agent_turns: 1,
        first_off_topic_evidence: formatEvidenceQuote(offTopicQuote),
      });
  }
  const card = buildDriftCard({
    goal_keywords: goalKeywords,
    agent_turn_count: agentTurns.length,
    off_topic_spans: spans,
    goal_achieved: purpose_achieved,
    achievement_evidence: purpose_evidence && {
      turn_index: purpose_evidence.turn,
      text: formatEvidenceQuote(purpose_evidence.quote),
    },
  });
  return { ...card, analysis_mode: 'annotator', disclaimer: DISCLAIMER };
}
