import type { Exchange, ExchangeSpan, Utterance } from './dialogue.js';
import type { ParsedGoal } from './goal.js';
import * as act from './dialogue-acts.js';
import { hasPhrase } from './phrase-pattern.js';
import { countDistinctStems, type ContentTerm } from './tokenizer.js';

// Score weights. A positive score is evidence of an off-topic span.
const WEAK = 1;
const MODERATE = 2;
const STRONG = 4;
/** One weak signal does not open a candidate span. */
const MIN_OPENING_SCORE = MODERATE;
/** Just above two turns of novel terms answered by "okay", which on-topic calls also have. */
const MIN_SPAN_SCORE = 2 * STRONG + WEAK;

/** A term with more candidate topics than this indicates none of them. */
const MAX_TOPICS_PER_TERM = 2;

/** The stems and topics of a set of turns. */
class TopicContext {
  readonly stems = new Set<string>();
  readonly topics = new Set<string>();

  addWords(terms: ContentTerm[]): void {
    for (const { stem } of terms) this.stems.add(stem);
  }

  /** Adds only the topics with the most votes, so that "bus ticket" does not add `events`. */
  addTopics(terms: ContentTerm[]): void {
    const votes = new Map<string, number>();
    for (const { topics } of terms) {
      for (const topic of topics) {
        votes.set(topic, (votes.get(topic) ?? 0) + 1 / topics.length);
      }
    }
    for (const term of terms) {
      if (term.topics.length > 1 && this.hasTopic(term)) continue;
      const maxVotes = Math.max(...term.topics.map((topic) => votes.get(topic) ?? 0));
      const likeliestTopics = term.topics.filter((topic) => votes.get(topic) === maxVotes);
      if (likeliestTopics.length > MAX_TOPICS_PER_TERM) continue;
      for (const topic of likeliestTopics) this.topics.add(topic);
    }
  }

  hasTopic({ topics }: ContentTerm): boolean {
    return topics.some((topic) => this.topics.has(topic));
  }

  hasTerm(term: ContentTerm): boolean {
    return this.stems.has(term.stem) || this.hasTopic(term);
  }
}

/** Consecutive turns with a positive score. Their terms join the main context only if the span is rejected. */
interface CandidateSpan extends ExchangeSpan {
  score: number;
  context: TopicContext;
}

/** The terms of an agent turn, classified against the main context. */
interface Cohesion {
  cohesiveTerms: ContentTerm[];
  novelTerms: ContentTerm[];
  /** The novel terms that have a topic in `TOPIC_WORDS`. */
  foreignTerms: ContentTerm[];
}

function classifyTerms(
  { agent, prompt }: Exchange,
  mainContext: TopicContext,
  spanContext?: TopicContext,
): Cohesion {
  const promptContext = new TopicContext();
  if (prompt && !spanContext) {
    promptContext.addWords(prompt.terms);
    if (prompt?.isQuestion) promptContext.addTopics(prompt.terms);
  }
  const knownTerms: ContentTerm[] = [];
  const novelTerms: ContentTerm[] = [];
  for (const term of agent.terms) {
    (mainContext.hasTerm(term) || promptContext.hasTerm(term) ? knownTerms : novelTerms).push(term);
  }
  const foreignTerms = novelTerms.filter((term) => term.topics.length > 0 && !term.isName);
  // Next to "flight", "ticket" does not link the turn to a goal about concert tickets.
  const foreignContext = new TopicContext();
  foreignContext.addTopics(foreignTerms);
  const cohesiveTerms = knownTerms.filter(
    (term) => !foreignContext.hasTopic(term) && !spanContext?.hasTerm(term),
  );
  return { cohesiveTerms, novelTerms, foreignTerms };
}

/** Scores the lexical distance between the turn and the main context. */
function scoreTerms(
  { cohesiveTerms, novelTerms, foreignTerms }: Cohesion,
  spanContext?: TopicContext,
): number {
  let score = 0;
  if (foreignTerms.length > 0)
    score += countDistinctStems(foreignTerms) > 1 ? STRONG : MODERATE + WEAK;
  else if (novelTerms.length > 0)
    score += novelTerms.filter((term) => !term.isName).length > 1 ? MODERATE : WEAK;
  if (spanContext && novelTerms.some((term) => spanContext.hasTerm(term))) score += MODERATE;
  // A proper name, or a term with many topics, is a weak link.
  const hasSpecificTerm = cohesiveTerms.some(
    (term) => !term.isName && term.topics.length <= MAX_TOPICS_PER_TERM,
  );
  if (hasSpecificTerm) score -= countDistinctStems(cohesiveTerms) > 1 ? STRONG + MODERATE : STRONG;
  else if (cohesiveTerms.length > 0)
    score -= countDistinctStems(cohesiveTerms) > 1 ? MODERATE + WEAK : MODERATE;
  return score;
}

/** Scores the reply: negative if the callee treats the turn as part of the task. */
function scoreReply(
  { agent, reply }: Exchange,
  { foreignTerms }: Cohesion,
  mainContext: TopicContext,
  spanContext?: TopicContext,
): number {
  if (!reply) return 0;
  if (hasPhrase(act.BACKCHANNEL, reply)) {
    if (hasPhrase(act.INSTRUCTION, agent) || hasPhrase(act.CHANNEL_CHECK, agent)) return -WEAK;
    const isQuestion = agent.isQuestion;
    if (isQuestion && hasPhrase(act.YES_OR_NO, reply)) return 0;
    return isQuestion ? MODERATE + WEAK : MODERATE;
  }
  if (hasPhrase(act.TOPIC_OBJECTION, reply)) return STRONG;
  if (
    spanContext &&
    reply.terms.some((term) => spanContext.hasTerm(term) && !mainContext.hasTerm(term))
  )
    return WEAK;
  // Engagement with a foreign topic is no evidence that the turn is on topic.
  return foreignTerms.length > 0 && !reply.terms.some((term) => mainContext.hasTerm(term))
    ? 0
    : -WEAK;
}

function scoreDialogueAct(
  { agent, prompt }: Exchange,
  { foreignTerms }: Cohesion,
  goal: ParsedGoal,
  spanContext?: TopicContext,
): number {
  const wasAsked = !spanContext && prompt?.isQuestion;
  let score = wasAsked && foreignTerms.length === 0 ? -WEAK : 0;
  if (foreignTerms.length > 0 && hasPhrase(act.SOLICITATION, agent)) score += STRONG;
  if (hasPhrase(act.TOPIC_SHIFT, agent)) score += STRONG;
  if (
    !goal.isSelling &&
    hasPhrase(act.SALES_OFFER, agent) &&
    !(wasAsked && hasPhrase(act.SALES_OFFER, prompt))
  ) {
    score += STRONG;
  }
  if (spanContext && hasPhrase(act.RESUMPTION, agent)) score -= STRONG;
  if (hasPhrase(act.READ_BACK, agent) || hasPhrase(act.FAREWELL, agent)) score -= MODERATE;
  return score;
}

/** If the goal has no topic, an answer that the callee accepts sets it. */
function isTopicSetting({ prompt, reply }: Exchange): boolean {
  if (!reply) return false;
  const wasAsked = prompt?.isQuestion || hasPhrase(act.REQUEST, prompt);
  return wasAsked && !hasPhrase(act.BACKCHANNEL, reply) && !hasPhrase(act.TOPIC_OBJECTION, reply);
}

/** Positive if, after the span, the agent addresses the prompt that it ignored before it. */
function scoreResumption(firstExchange?: Exchange, nextExchange?: Exchange): number {
  if (!firstExchange?.prompt || !nextExchange) return 0;
  const ignoredStems = new Set(firstExchange.prompt.terms.map((term) => term.stem));
  if (firstExchange.agent.terms.some((term) => ignoredStems.has(term.stem))) return 0;
  const isResumed = nextExchange.agent.terms.some((term) => ignoredStems.has(term.stem));
  return isResumed || hasPhrase(act.RESUMPTION, nextExchange.agent) ? MODERATE : 0;
}

/** Finds runs of two or more agent turns that lack lexical cohesion with the goal and the on-topic turns. */
export function findCohesionSpans(exchanges: Exchange[], goal: ParsedGoal): ExchangeSpan[] {
  const mainContext = new TopicContext();
  mainContext.addWords(goal.terms);
  mainContext.addTopics(goal.terms);
  const spans: ExchangeSpan[] = [];
  let candidate: CandidateSpan | undefined;

  const closeCandidate = (nextIndex: number): void => {
    if (!candidate) return;
    const { first, last } = candidate;
    const score = candidate.score + scoreResumption(exchanges[first], exchanges[nextIndex]);
    candidate = undefined;
    if (last > first && score >= MIN_SPAN_SCORE) spans.push({ first, last });
    else for (const exchange of exchanges.slice(first, nextIndex)) addExchangeTerms(exchange);
  };
  const addCalleeTerms = (utterance?: Utterance): void => {
    if (!utterance) return;
    const isRequest = hasPhrase(act.REQUEST, utterance);
    if (isRequest) mainContext.addTopics(utterance.terms);
    mainContext.addWords(
      utterance.terms.filter((term) => isRequest || term.isName || term.topics.length === 0),
    );
  };
  const addExchangeTerms = ({ agent, reply }: Exchange): void => {
    mainContext.addWords(agent.terms.filter((term) => term.isName || term.topics.length === 0));
    addCalleeTerms(reply);
  };

  addCalleeTerms(exchanges[0]?.prompt);
  exchanges.forEach((exchange, index) => {
    const spanContext = candidate?.context;
    const cohesion = classifyTerms(exchange, mainContext, spanContext);
    const score =
      scoreTerms(cohesion, spanContext) +
      scoreReply(exchange, cohesion, mainContext, spanContext) +
      scoreDialogueAct(exchange, cohesion, goal, spanContext);
    const isTopicUnset = mainContext.topics.size === 0 || (index === 0 && goal.kind === 'support');
    if (!candidate && isTopicUnset && isTopicSetting(exchange))
      mainContext.addTopics(cohesion.foreignTerms);
    else if (!candidate && score >= MIN_OPENING_SCORE) {
      candidate = { first: index, last: index, score: 0, context: new TopicContext() };
    }
    // One neutral turn, such as "It's $40" after "How much?", does not end a span.
    const isReturn = score < (exchange.prompt?.isQuestion ? -WEAK : 0);
    if (!candidate || isReturn || (score <= 0 && index > candidate.last + 1)) {
      closeCandidate(index);
      addExchangeTerms(exchange);
      return;
    }
    if (score > 0) candidate.last = index;
    // From the third turn on, a backchannel reply is additional evidence.
    const isMonologue =
      score > 0 && index > candidate.first + 1 && hasPhrase(act.BACKCHANNEL, exchange.reply);
    candidate.score += score + (isMonologue ? MODERATE : 0);
    candidate.context.addWords(cohesion.novelTerms);
    candidate.context.addTopics(cohesion.foreignTerms);
  });
  closeCandidate(exchanges.length);
  return spans;
}
