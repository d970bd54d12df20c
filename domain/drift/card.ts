import * as z from 'zod';
import { maskNumbers } from '../common/masking.js';
import { truncateText } from '../common/truncate.js';

const Count = z.number().int().nonnegative();

export const OffTopicSpan = z.object({
  start_turn_index: Count.describe('Index, in the whole transcript, of the first off-topic turn.'),
  length_in_agent_turns: Count,
  first_off_topic_evidence: z.string().describe('What the agent said there, with numbers masked.'),
});
export type OffTopicSpan = z.infer<typeof OffTopicSpan>;

export const DriftCard = z.object({
  analysis_mode: z.enum(['heuristic', 'annotator']).describe('Which reader decided the card.'),
  advisory: z.literal(true),
  verdict: z.enum(['ON_TRACK', 'MILD_DRIFT', 'SIGNIFICANT_DRIFT', 'GOAL_NOT_ACHIEVED', 'unclear']),
  unclear_reason: z
    .enum(['unreadable_input', 'no_agent_turns', 'no_goal_keywords', 'not_english'])
    .nullable(),
  goal_keywords: z.array(z.string()),
  agent_turn_count: Count.describe('Fragments of one utterance count as one turn.'),
  on_topic_turn_count: Count,
  on_topic_ratio: z.number().min(0).max(1).nullable().describe('Null when the verdict is unclear.'),
  off_topic_spans: z.array(OffTopicSpan),
  goal_achieved: z.boolean(),
  achievement_evidence: z
    .object({ turn_index: Count, text: z.string() })
    .nullable()
    .describe('The turn that decided `goal_achieved`, with numbers masked.'),
  recommended_action: z.enum([
    'no_action_required',
    'monitor_and_consider_tighter_goal',
    'retry_with_tighter_goal',
    'review_transcript',
  ]),
  guidance: z.string(),
  disclaimer: z.string(),
});
export type DriftCard = z.infer<typeof DriftCard>;

export type UnclearReason = NonNullable<DriftCard['unclear_reason']>;
export type DriftFindings = Pick<
  DriftCard,
  | 'goal_keywords'
  | 'agent_turn_count'
  | 'off_topic_spans'
  | 'goal_achieved'
  | 'achievement_evidence'
>;
type Advice = Pick<DriftCard, 'recommended_action' | 'guidance'>;

const DISCLAIMER =
  'A heuristic reading of English text. It is not a compliance ruling, proof of an agreement, or authority to act.';

const MAX_QUOTE_LENGTH = 200;

/** An `on_topic_ratio` below this gives `SIGNIFICANT_DRIFT`. */
const MIN_ON_TOPIC_RATIO = 0.6;

const ADVICE_BY_VERDICT: Record<Exclude<DriftCard['verdict'], 'unclear'>, Advice> = {
  ON_TRACK: {
    recommended_action: 'no_action_required',
    guidance: 'The agent kept to the goal, and the goal appears achieved.',
  },
  MILD_DRIFT: {
    recommended_action: 'monitor_and_consider_tighter_goal',
    guidance: 'The goal appears achieved, but the agent left it for a while.',
  },
  SIGNIFICANT_DRIFT: {
    recommended_action: 'retry_with_tighter_goal',
    guidance:
      'Much of the call was off the goal. Use a tighter goal next time, and check what was agreed before calling again.',
  },
  GOAL_NOT_ACHIEVED: {
    recommended_action: 'retry_with_tighter_goal',
    guidance:
      'Nothing shows that the goal was achieved. Read the transcript before calling again: the callee may have refused.',
  },
};

const UNCLEAR_GUIDANCE: Record<UnclearReason, string> = {
  unreadable_input: 'The input could not be read.',
  no_agent_turns: 'The agent said nothing.',
  no_goal_keywords: 'The goal names no subject to measure the call against.',
  not_english: 'Only English goals and transcripts can be audited.',
};

/** Masks before truncating, because `maskNumbers` does not recognize a partial phone number. */
export function formatEvidenceQuote(text: string): string {
  const masked = maskNumbers(text);
  if (masked.length <= MAX_QUOTE_LENGTH) return masked;
  return `${truncateText(masked, MAX_QUOTE_LENGTH - 1)}…`;
}

/** True if the card has an off-topic span, regardless of `goal_achieved`. */
export function hasDrifted(card: DriftCard): boolean {
  return card.off_topic_spans.length > 0;
}

function selectVerdict(ratio: number, findings: DriftFindings): keyof typeof ADVICE_BY_VERDICT {
  if (ratio < MIN_ON_TOPIC_RATIO || findings.off_topic_spans.length > 1) return 'SIGNIFICANT_DRIFT';
  if (!findings.goal_achieved) return 'GOAL_NOT_ACHIEVED';
  return findings.off_topic_spans.length > 0 ? 'MILD_DRIFT' : 'ON_TRACK';
}

export function buildDriftCard(findings: DriftFindings): DriftCard {
  const onTopicCount = findings.off_topic_spans.reduce(
    (count, span) => count - span.length_in_agent_turns,
    findings.agent_turn_count,
  );
  const ratio = onTopicCount / findings.agent_turn_count;
  const verdict = selectVerdict(ratio, findings);
  return {
    analysis_mode: 'heuristic',
    advisory: true,
    verdict,
    unclear_reason: null,
    goal_keywords: findings.goal_keywords,
    agent_turn_count: findings.agent_turn_count,
    on_topic_turn_count: onTopicCount,
    on_topic_ratio: Math.round(ratio * 1000) / 1000,
    off_topic_spans: findings.off_topic_spans,
    goal_achieved: findings.goal_achieved,
    achievement_evidence: findings.achievement_evidence,
    ...ADVICE_BY_VERDICT[verdict],
    disclaimer: DISCLAIMER,
  };
}

export function buildUnclearCard(
  reason: UnclearReason,
  goalKeywords: string[] = [],
  agentTurnCount = 0,
): DriftCard {
  return {
    analysis_mode: 'heuristic',
    advisory: true,
    verdict: 'unclear',
    unclear_reason: reason,
    goal_keywords: goalKeywords,
    agent_turn_count: agentTurnCount,
    on_topic_turn_count: 0,
    on_topic_ratio: null,
    off_topic_spans: [],
    goal_achieved: false,
    achievement_evidence: null,
    recommended_action: 'review_transcript',
    guidance: UNCLEAR_GUIDANCE[reason],
    disclaimer: DISCLAIMER,
  };
}

/** `cause` may quote the input, so it is masked. */
export function buildUnreadableCard(cause: string): DriftCard {
  const card = buildUnclearCard('unreadable_input');
  return { ...card, guidance: `${card.guidance} ${maskNumbers(cause)}` };
}
