import { evaluateAgreement } from './agreement-outcome.js';
import { formatEvidenceQuote, type DriftFindings } from './card.js';
import { findCohesionSpans } from './cohesion-spans.js';
import { isInboundCall, type Exchange, type ExchangeSpan } from './dialogue.js';
import { selectGoalExchanges } from './goal-exchanges.js';
import type { ParsedGoal } from './goal.js';
import { findInitiativeSpans } from './initiative-spans.js';
import { evaluateInquiry } from './inquiry-outcome.js';
import { evaluateNotice } from './notice-outcome.js';
import type { Outcome } from './outcome.js';
import { evaluateSupport } from './support-outcome.js';
import { evaluateTransaction } from './transaction-outcome.js';

/** Merges overlapping and adjacent spans. */
function mergeSpans(spans: ExchangeSpan[]): ExchangeSpan[] {
  const merged: ExchangeSpan[] = [];
  for (const span of [...spans].sort((left, right) => left.first - right.first)) {
    const previous = merged.at(-1);
    if (previous && span.first <= previous.last + 1)
      previous.last = Math.max(previous.last, span.last);
    else merged.push({ ...span });
  }
  return merged;
}

function evaluateOutcome(
  exchanges: Exchange[],
  spans: ExchangeSpan[],
  goal: ParsedGoal,
  isInbound: boolean,
): Outcome {
  const isOnTopic = exchanges.map(() => true);
  for (const { first, last } of spans) isOnTopic.fill(false, first, last + 1);
  if (!isInbound && goal.kind !== 'support') {
    const evaluate = {
      action: evaluateAgreement,
      inquiry: evaluateInquiry,
      notice: evaluateNotice,
    }[goal.kind];
    return evaluate(selectGoalExchanges(exchanges, isOnTopic, goal), goal);
  }
  const onTopicExchanges = exchanges.filter((_, index) => isOnTopic[index]);
  return goal.kind === 'action'
    ? evaluateTransaction(onTopicExchanges, goal)
    : evaluateSupport(onTopicExchanges);
}

/** Runs the heuristic: finds the off-topic spans, then judges the goal from the other exchanges. */
export function computeDriftFindings(exchanges: Exchange[], goal: ParsedGoal): DriftFindings {
  const isInbound = isInboundCall(exchanges);
  const spans = mergeSpans([
    ...findCohesionSpans(exchanges, goal),
    ...(isInbound ? [] : findInitiativeSpans(exchanges, goal)),
  ]);
  const { achieved, evidence } = evaluateOutcome(exchanges, spans, goal, isInbound);
  return {
    goal_keywords: goal.keywords,
    agent_turn_count: exchanges.length,
    off_topic_spans: spans.map(({ first, last }) => ({
      start_turn_index: exchanges[first]!.agent.turnIndex,
      length_in_agent_turns: last - first + 1,
      first_off_topic_evidence: formatEvidenceQuote(exchanges[first]!.agent.text),
    })),
    goal_achieved: achieved,
    achievement_evidence: evidence
      ? { turn_index: evidence.turnIndex, text: formatEvidenceQuote(evidence.text) }
      : null,
  };
}
