// Detects digressions that the callee joins in, which lexical cohesion alone misses: small talk,
// an offer or a second errand. Applies to outbound calls, where the agent sets the agenda.
import * as act from './dialogue-acts.js';
import type { Exchange, ExchangeSpan } from './dialogue.js';
import { countGoalWords, type ParsedGoal } from './goal.js';
import * as initiative from './initiative-patterns.js';
import { hasPhrase } from './phrase-pattern.js';
import { countDistinctStems } from './tokenizer.js';

/** Minimum sum of turn scores for a span. Two plain follow-up questions sum to at most 5. */
const MIN_SPAN_SCORE = 7;
/** Caps one turn's score, so that a single aside cannot make a span of its neighbor. */
const MAX_TURN_SCORE = 5;
/** Counted for at most two terms. A turn must score more than this to extend a span. */
const NOVEL_TERM_SCORE = 0.75;
const ECHO_OPENING = /^ (?:oh , )?(?:an? |the |your )?([a-z]+) (?:[a-z]+ )?[.,?] /;

/** True if the agent starts by repeating a word that the callee volunteered: "A python! How long?" */
function isEchoOpening({ prompt, agent }: Exchange, goal: ParsedGoal): boolean {
  const [term] = agent.terms;
  if (!prompt || !term || goal.keywordStems.has(term.stem)) return false;
  if (hasPhrase(act.INTRODUCTION, agent) || prompt?.isQuestion) return false;
  return (
    ECHO_OPENING.exec(agent.normalized)?.[1] === term.word &&
    prompt.terms.some(({ stem }) => stem === term.stem)
  );
}

/** Scores the dialogue act by which the agent takes the initiative. */
function scoreInitiative(exchange: Exchange, goal: ParsedGoal): number {
  const { prompt, agent } = exchange;
  const isQuestion = agent.isQuestion;
  let score = isQuestion ? 1 : 0;
  const isPersonal = isQuestion && hasPhrase(initiative.PERSONAL_QUESTION, agent);
  const isOffer =
    !goal.isSelling && (hasPhrase(initiative.OFFER, agent) || hasPhrase(act.SALES_OFFER, agent));
  const isSocial = hasPhrase(initiative.SOCIAL_REMARK, agent);
  if (goal.isSurvey && isQuestion && !isOffer && !isSocial) return score;
  if (isPersonal) score += 2;
  if (isSocial || (isQuestion && isEchoOpening(exchange, goal))) score += 2;
  if (hasPhrase(act.TOPIC_SHIFT, agent)) score += 3;
  else if (hasPhrase(initiative.ADDITION, agent)) score += 2;
  if (isOffer) score += 2;
  const isUptake = hasPhrase(initiative.SELF_DISCLOSURE, prompt);
  if (isQuestion && (isUptake || hasPhrase(initiative.SEQUENCE_CLOSING, agent))) score += 1;
  return score;
}

/** Scores the signs that the turn serves the goal. The result is zero or negative. */
function scoreTaskRelevance({ prompt, agent }: Exchange, goal: ParsedGoal): number {
  const goalWordCount = countGoalWords(agent, goal);
  let score = -Math.min(6, goalWordCount ** 2);
  if (goalWordCount > 0 && hasPhrase(initiative.CALLEE_RESUMPTION, prompt)) score -= 3;
  if (hasPhrase(initiative.TASK_STEP, agent)) score -= 3;
  if (hasPhrase(act.READ_BACK, agent) && !hasPhrase(initiative.OFFER, agent)) score -= 2;
  if (hasPhrase(act.CHANNEL_CHECK, agent) || hasPhrase(act.IDENTITY_CHECK, agent)) score -= 3;
  if (hasPhrase(act.RESUMPTION, agent)) score -= 3;
  if (!agent.isQuestion) {
    if (prompt?.isQuestion) score -= 2;
    if (hasPhrase(act.FAREWELL, agent) || hasPhrase(act.INSTRUCTION, agent)) score -= 2;
  }
  return score;
}

function scoreReply({ reply }: Exchange): number {
  if (hasPhrase(act.TOPIC_OBJECTION, reply)) return 2;
  const isExit =
    hasPhrase(initiative.DISENGAGEMENT, reply) || hasPhrase(initiative.CALLEE_RESUMPTION, reply);
  return isExit ? 2 : 0;
}

/** Finds runs of two or more agent turns that pursue a topic which the goal did not ask for. */
export function findInitiativeSpans(exchanges: Exchange[], goal: ParsedGoal): ExchangeSpan[] {
  const knownStems = new Set(goal.terms.map((term) => term.stem));
  const goalTopics = new Set(goal.terms.flatMap((term) => term.topics));
  const spans: ExchangeSpan[] = [];
  let hasStatedGoal = false;
  let first = 0;
  let spanScore = 0;
  const closeSpan = (end: number): void => {
    if (end - first > 1 && spanScore >= MIN_SPAN_SCORE) spans.push({ first, last: end - 1 });
    first = end + 1;
    spanScore = 0;
  };

  exchanges.forEach((exchange, index) => {
    const { agent, reply } = exchange;
    const novelTerms = agent.terms.filter(
      (term) =>
        !term.isName &&
        !knownStems.has(term.stem) &&
        !term.topics.some((topic) => goalTopics.has(topic)),
    );
    let score = scoreInitiative(exchange, goal) + scoreTaskRelevance(exchange, goal);
    score += Math.min(2, countDistinctStems(novelTerms)) * NOVEL_TERM_SCORE;
    hasStatedGoal ||= countGoalWords(agent, goal) > 0 || hasPhrase(act.TASK_QUESTION, agent);
    if (!hasStatedGoal) score += 1;
    if (hasPhrase(act.INTRODUCTION, agent)) score -= 3;
    if (score > 0) score += scoreReply(exchange);
    if (score > NOVEL_TERM_SCORE && reply) {
      spanScore += Math.min(score, MAX_TURN_SCORE);
      return;
    }
    closeSpan(index);
    for (const term of agent.terms) knownStems.add(term.stem);
  });
  closeSpan(exchanges.length);
  return spans;
}
