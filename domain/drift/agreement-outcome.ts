// Whether the callee of an outbound call agreed to the goal's request, or carried it out.
import * as act from './dialogue-acts.js';
import {
  isAcceptedByAgent,
  isClosedBeforeSpan,
  isNonAnswer,
  isRejectedCall,
  type GoalExchange,
} from './goal-exchanges.js';
import { countGoalWords, type ParsedGoal } from './goal.js';
import * as pattern from './outcome-patterns.js';
import { createFailure, createSuccess, NO_OUTCOME, type Outcome } from './outcome.js';
import { hasPhrase } from './phrase-pattern.js';
import * as replyPattern from './reply-patterns.js';
import { extractStatements, tokenizeText } from './tokenizer.js';

/**
 * A `commitment` or `refusal` is explicit, and holds whatever the agent asked. A `yes` or `no`
 * depends on the question.
 */
type Stance = 'commitment' | 'refusal' | 'yes' | 'no' | undefined;

const isNegative = (stance: Stance): boolean => stance === 'refusal' || stance === 'no';

function isCompletionReport(text: string, goal: ParsedGoal): boolean {
  if (pattern.LEAVE_TAKING.test(text) || replyPattern.NEGATED_CLAUSE.test(text)) return false;
  return pattern.SUCCESS.test(text) || (!goal.isCancelling && pattern.MEETING_FAREWELL.test(text));
}

/** True if the callee tells the agent to perform the goal's own verb. */
function isGoalInstruction(clause: string, goal: ParsedGoal): boolean {
  const verb = replyPattern.IMPERATIVE.exec(clause)?.[1];
  return verb !== undefined && countGoalWords(tokenizeText(verb), goal) > 0;
}

function classifyClause(clause: string, goal: ParsedGoal): Stance {
  if (
    goal.isCancelling &&
    (pattern.CANCELLED.test(clause) || replyPattern.TERMINATION.test(clause)) &&
    !replyPattern.NEGATED_CLAUSE.test(clause)
  )
    return 'commitment';
  const isRefusal =
    pattern.FAILURE.test(clause) ||
    pattern.REFUSAL.test(clause) ||
    pattern.CHANGE_REQUEST.test(clause) ||
    (!goal.isCancelling && pattern.CANCEL_REQUEST.test(clause)) ||
    isNonAnswer(clause);
  if (isRefusal) return 'refusal';
  if (replyPattern.DECLINE.test(clause) || replyPattern.UNCERTAINTY.test(clause)) return 'no';
  if (isCompletionReport(clause, goal) || replyPattern.COMMITMENT.test(clause)) return 'commitment';
  if (pattern.NO.test(clause)) return 'no';
  if (pattern.YES.test(clause) || isGoalInstruction(clause, goal)) return 'yes';
  const isImplicitNo =
    replyPattern.NEGATED_CLAUSE.test(clause) || replyPattern.REFERRAL.test(clause);
  return isImplicitNo ? 'no' : undefined;
}

/** True if `clause` overrides the stance of the clauses before it in the same reply. */
function isOverridingClause(clause: string, stance: Stance): boolean {
  if (stance === 'commitment' || stance === 'refusal') return true;
  if (stance && replyPattern.REVERSAL.test(clause)) return true;
  return replyPattern.DECLINE.test(clause) || replyPattern.UNCERTAINTY.test(clause);
}

function classifyReply(exchange: GoalExchange, goal: ParsedGoal): Stance {
  if (isRejectedCall(exchange)) return 'refusal';
  let stance: Stance;
  for (const clause of exchange.clauses) {
    const clauseStance = classifyClause(clause, goal);
    if (!stance || isOverridingClause(clause, clauseStance)) stance = clauseStance;
  }
  // A bare yes or no after an off-topic turn answers that turn.
  return exchange.agent || stance === 'commitment' || stance === 'refusal' ? stance : undefined;
}

/** True if the agent asks explicitly for the decision, so that a no reverses an earlier yes. */
function isDecisionRequest({ agent }: GoalExchange): boolean {
  return hasPhrase(act.READ_BACK, agent) || hasPhrase(replyPattern.CONSENT_QUESTION, agent);
}

/** True if a yes to the agent's turn grants the goal's request. */
function isProposal(exchange: GoalExchange, isRefused: boolean): boolean {
  const { agent, isQuestion, isGoalTurn } = exchange;
  if (!agent || exchange.isPreliminary || hasPhrase(replyPattern.ESCALATION, agent)) return false;
  if (isDecisionRequest(exchange) || hasPhrase(pattern.STATED_REQUEST, agent)) return true;
  if (hasPhrase(act.FAREWELL, agent)) return false;
  if (!isQuestion) return isGoalTurn && !isRefused;
  return !isRefused || isGoalTurn || hasPhrase(act.SLOT_VALUE, agent);
}

/** "Sure, for how many?" and "Okay, one moment" acknowledge a request without granting it. */
function isPendingYes(exchange: GoalExchange): boolean {
  const { reply, isQuestion } = exchange;
  if (hasPhrase(replyPattern.SLOT_QUESTION, reply) || hasPhrase(pattern.WAIT, reply)) return true;
  if (isQuestion || isDecisionRequest(exchange)) return false;
  return hasPhrase(act.BACKCHANNEL, reply) || reply?.isQuestion === true;
}

/** True if the callee names a slot and the agent's next turn accepts it. */
function isAcceptedOffer({ reply, nextAgent, clauses, precedesSpan }: GoalExchange): boolean {
  if (!nextAgent || precedesSpan || clauses.some(isNonAnswer)) return false;
  if (!hasPhrase(act.SLOT_VALUE, reply) && !hasPhrase(replyPattern.NUMBER, reply)) return false;
  const statements = extractStatements(nextAgent);
  return (
    (act.SLOT_VALUE.test(statements) || replyPattern.NUMBER.test(statements)) &&
    (pattern.YES.test(statements) || replyPattern.COMMITMENT.test(statements)) &&
    !replyPattern.NEGATED_CLAUSE.test(statements)
  );
}

/** True if the agent's next turn reports the action as done. */
function isReportedByAgent({ nextAgent, precedesSpan }: GoalExchange, goal: ParsedGoal): boolean {
  if (!nextAgent || precedesSpan || hasPhrase(act.READ_BACK, nextAgent)) return false;
  return isCompletionReport(extractStatements(nextAgent), goal);
}

function isGranted(
  exchange: GoalExchange,
  stance: Stance,
  isRefused: boolean,
  goal: ParsedGoal,
): boolean {
  const { agent } = exchange;
  if (exchange.isPreliminary) return false;
  if (!exchange.isGoalTurn && hasPhrase(replyPattern.ESCALATION, agent)) return false;
  if (stance === 'commitment') {
    // After a refusal, "You're all set" in reply to a phone number confirms only a message.
    const isMessage =
      hasPhrase(replyPattern.ESCALATION, agent) || hasPhrase(replyPattern.DIGIT_SEQUENCE, agent);
    return !(isRefused && isMessage);
  }
  if (stance === 'yes' && isProposal(exchange, isRefused) && !isPendingYes(exchange)) return true;
  if (isAcceptedOffer(exchange)) return true;
  if (isRefused || isNegative(stance)) return false;
  const isResultReport =
    exchange.isGoalTurn &&
    !isPendingYes(exchange) &&
    !hasPhrase(replyPattern.CONCESSION, exchange.nextAgent) &&
    exchange.clauses.some((clause) => replyPattern.RESULT_STATE.test(clause));
  return (
    isResultReport ||
    isAcceptedByAgent(exchange) ||
    isClosedBeforeSpan(exchange) ||
    isReportedByAgent(exchange, goal)
  );
}

/** True if a negative reply withdraws the agreement, as opposed to answering a side question. */
function isWithdrawal(exchange: GoalExchange, stance: Stance): boolean {
  if (!isNegative(stance)) return false;
  if (exchange.clauses.some((clause) => replyPattern.RETRACTION.test(clause))) return true;
  if (isDecisionRequest(exchange)) return true;
  return stance === 'refusal' && exchange.agent !== undefined && !exchange.isQuestion;
}

/** The callee's last decisive reply stands. The agent's claim of success never overrides a refusal. */
export function evaluateAgreement(exchanges: GoalExchange[], goal: ParsedGoal): Outcome {
  let outcome = NO_OUTCOME;
  let isRefused = false;
  for (const exchange of exchanges) {
    const { agent, reply } = exchange;
    if (agent && outcome.achieved && hasPhrase(replyPattern.POSTPONEMENT, agent))
      outcome = createFailure(agent);
    if (!reply) continue;
    const stance = classifyReply(exchange, goal);
    if (
      outcome.achieved
        ? isWithdrawal(exchange, stance)
        : isNegative(stance) && !isAcceptedOffer(exchange)
    ) {
      outcome = createFailure(reply);
      isRefused = true;
    } else if (!outcome.achieved && isGranted(exchange, stance, isRefused, goal)) {
      outcome = createSuccess(reply);
      isRefused = false;
    } else if (stance === 'yes' && isProposal(exchange, isRefused)) isRefused = false;
  }
  return outcome;
}
