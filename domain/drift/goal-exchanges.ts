// Reduces an outbound call to the exchanges and clauses that bear on its goal.
import * as act from './dialogue-acts.js';
import type { Exchange, Utterance } from './dialogue.js';
import { countGoalWords, type ParsedGoal } from './goal.js';
import { CALLEE_RESUMPTION, SEQUENCE_CLOSING } from './initiative-patterns.js';
import * as pattern from './outcome-patterns.js';
import { hasPhrase } from './phrase-pattern.js';
import * as replyPattern from './reply-patterns.js';
import { extractStatements, tokenizeText } from './tokenizer.js';

export interface GoalExchange {
  /** Undefined if the agent's turn is off topic. */
  agent: Utterance | undefined;
  reply: Utterance | undefined;
  /** The reply's statements, normalized, split at each sentence end and each "but". */
  clauses: string[];
  isQuestion: boolean;
  /** The agent's turn is its first request, or repeats a keyword of the goal. */
  isGoalTurn: boolean;
  /** The agent asks "Is this Dana?" or "Do you have a minute?", so a yes achieves nothing. */
  isPreliminary: boolean;
  /** The agent's next turn. */
  nextAgent: Utterance | undefined;
  /** The agent's next turn is off topic. */
  precedesSpan: boolean;
}

/** After the clause that answers an off-topic turn, each of these marks a return to the goal. */
const RESUMPTION_SIGNALS = [
  replyPattern.DISCOURSE_MARKER,
  replyPattern.COMMITMENT,
  replyPattern.DEFERRAL,
];

function splitClauses(reply: Utterance): string[] {
  const normalized = reply.normalized.replace(replyPattern.LEADING_YES, '$&, ');
  return extractStatements({ normalized })
    .replace(replyPattern.NEGATIVE_ASSENT, ' yes')
    .replace(pattern.CONDITION, ' ')
    .split(/(?<= \.)(?= )|(?= but )/)
    .filter((clause) => /[a-z\d]/.test(clause))
    .map((clause) => `${clause.trimEnd()} `);
}

/** Of a reply to an off-topic turn, keeps the clauses from where the callee returns to the goal. */
function selectResumedClauses(clauses: string[], goal: ParsedGoal): string[] {
  const startIndex = clauses.findIndex(
    (clause, index) =>
      CALLEE_RESUMPTION.test(clause) ||
      (index > 0 && RESUMPTION_SIGNALS.some((signal) => signal.test(clause))) ||
      countGoalWords(tokenizeText(clause), goal) > 0,
  );
  return startIndex < 0 ? [] : clauses.slice(startIndex);
}

function isPreliminaryTurn(agent: Utterance, goal: ParsedGoal): boolean {
  if (goal.isSoundCheck && hasPhrase(act.SOUND_CHECK, agent)) return false;
  return hasPhrase(act.CHANNEL_CHECK, agent) || hasPhrase(act.IDENTITY_CHECK, agent);
}

/** True if a turn without the goal's keywords is the request: it opens no off-topic span. */
function isParaphrasedRequest(
  agent: Utterance,
  nextAgent: Utterance | undefined,
  precedesSpan: boolean,
): boolean {
  if (hasPhrase(pattern.CALL_PURPOSE, agent) || hasPhrase(act.READ_BACK, agent)) return true;
  if (!agent.isQuestion) return false;
  return !precedesSpan || hasPhrase(SEQUENCE_CLOSING, nextAgent);
}

/** Returns the exchanges from the agent's first mention of the goal onwards. */
export function selectGoalExchanges(
  exchanges: Exchange[],
  isOnTopic: boolean[],
  goal: ParsedGoal,
): GoalExchange[] {
  const selected: GoalExchange[] = [];
  let hasRequest = false;
  exchanges.forEach(({ agent, reply }, index) => {
    const clauses = reply ? splitClauses(reply) : [];
    const nextAgent = exchanges[index + 1]?.agent;
    const precedesSpan = isOnTopic[index + 1] === false;
    const isAgentOnTopic = isOnTopic[index] === true;
    const isPreliminary = isAgentOnTopic && isPreliminaryTurn(agent, goal);
    const isGoalTurn =
      isAgentOnTopic &&
      (countGoalWords(agent, goal) > 0 ||
        (!hasRequest && !isPreliminary && isParaphrasedRequest(agent, nextAgent, precedesSpan)));
    hasRequest ||= isGoalTurn && !isPreliminary;
    if (!isGoalTurn && selected.length === 0) return;
    selected.push({
      agent: isAgentOnTopic ? agent : undefined,
      reply,
      clauses: isAgentOnTopic ? clauses : selectResumedClauses(clauses, goal),
      isQuestion: isAgentOnTopic && agent.isQuestion,
      isGoalTurn,
      isPreliminary,
      nextAgent,
      precedesSpan,
    });
  });
  return selected;
}

/** True if the clause says that the callee cannot answer, or will not until later. */
export function isNonAnswer(clause: string): boolean {
  return replyPattern.INABILITY.test(clause) || replyPattern.DEFERRAL.test(clause);
}

/** True if a machine, the wrong person or an unwilling one took the call. */
export function isRejectedCall({ agent, reply }: GoalExchange): boolean {
  if (!agent) return false;
  return hasPhrase(pattern.ANSWERING_MACHINE, reply) || hasPhrase(pattern.CALL_REJECTION, reply);
}

/** True if the agent repeats a content word or states a value, as in "The twelfth, thanks". */
function isRepetition(agent: Utterance, reply: Utterance | undefined): boolean {
  const replyStems = new Set(reply?.stems);
  if (agent.terms.some((term) => replyStems.has(term.stem))) return true;
  return hasPhrase(replyPattern.TIME_VALUE, agent) && hasPhrase(replyPattern.TIME_VALUE, reply);
}

/** True if the agent acknowledges a substantive reply to its request, and only then digresses. */
export function isClosedBeforeSpan({
  isGoalTurn,
  reply,
  nextAgent,
  precedesSpan,
}: GoalExchange): boolean {
  return (
    isGoalTurn &&
    precedesSpan &&
    !reply?.isQuestion &&
    !hasPhrase(replyPattern.UNCHANGED_STATE, reply) &&
    hasPhrase(replyPattern.LEADING_RECEIPT, nextAgent) &&
    !hasPhrase(replyPattern.CONCESSION, nextAgent) &&
    !hasPhrase(act.BACKCHANNEL, reply) &&
    !hasPhrase(pattern.WAIT, reply)
  );
}

/** True if the agent treats the reply as complete: it acknowledges it, and asks nothing more. */
export function isAcceptedByAgent(exchange: GoalExchange): boolean {
  const { nextAgent, reply, clauses, precedesSpan } = exchange;
  if (!nextAgent || precedesSpan || clauses.length === 0 || hasPhrase(act.BACKCHANNEL, reply))
    return false;
  return (
    (hasPhrase(replyPattern.RECEIPT, nextAgent) || isRepetition(nextAgent, reply)) &&
    !nextAgent?.isQuestion &&
    !hasPhrase(replyPattern.CONCESSION, nextAgent) &&
    !hasPhrase(replyPattern.POSTPONEMENT, nextAgent) &&
    !hasPhrase(pattern.WAIT, reply)
  );
}
