// Whether the questions of an outbound call's goal got a firm answer.
import * as act from './dialogue-acts.js';
import {
  isAcceptedByAgent,
  isNonAnswer,
  isRejectedCall,
  type GoalExchange,
} from './goal-exchanges.js';
import { countGoalWords, type ParsedGoal } from './goal.js';
import { CALLEE_RESUMPTION, SEQUENCE_CLOSING } from './initiative-patterns.js';
import * as pattern from './outcome-patterns.js';
import { createFailure, createSuccess, NO_OUTCOME, type Outcome } from './outcome.js';
import { hasPhrase } from './phrase-pattern.js';
import * as replyPattern from './reply-patterns.js';
import { tokenizeText } from './tokenizer.js';

/** A `firm` answer has the form that `goal.answerType` calls for. A `weak` one does not. */
type AnswerStrength = 'firm' | 'weak' | undefined;

/** A longer clause continues from "let me check" to the answer. */
const MAX_STALL_WORD_COUNT = 8;
/** Before a counter-question, fewer words are only an acknowledgment. */
const MIN_ANSWER_WORD_COUNT = 4;

const countTokens = (text: string): number => text.trim().split(/ +/).length;

function isStall(clause: string): boolean {
  return (
    pattern.WAIT.test(clause) &&
    countTokens(clause) <= MAX_STALL_WORD_COUNT &&
    !replyPattern.NUMBER.test(clause)
  );
}

const isEvasive = (clause: string): boolean =>
  isNonAnswer(clause) || replyPattern.UNCERTAINTY.test(clause);

/** Drops stalls and non-answers, and what follows a non-answer until "but" or "here it is". */
function extractAssertions(clauses: string[]): string {
  let isAfterNonAnswer = false;
  const assertions = clauses.filter((clause) => {
    if (replyPattern.REVERSAL.test(clause)) isAfterNonAnswer = false;
    isAfterNonAnswer ||= isNonAnswer(clause);
    return !isAfterNonAnswer && !isStall(clause) && !replyPattern.UNCERTAINTY.test(clause);
  });
  return assertions
    .map((clause) => clause.trimEnd())
    .join('')
    .concat(' ');
}

/** A negation that has no keyword of the goal, and that makes the agent ask again, is no answer. */
function isIndirectNegation(
  assertions: string,
  { nextAgent, precedesSpan }: GoalExchange,
  goal: ParsedGoal,
): boolean {
  return (
    !goal.isSurvey &&
    !precedesSpan &&
    replyPattern.NEGATED_CLAUSE.test(assertions) &&
    nextAgent?.isQuestion === true &&
    !hasPhrase(SEQUENCE_CLOSING, nextAgent) &&
    countGoalWords(tokenizeText(assertions), goal) === 0
  );
}

function isResumedAnswer(assertions: string, goal: ParsedGoal): boolean {
  const signals = [
    CALLEE_RESUMPTION,
    replyPattern.POLAR_ANSWER,
    replyPattern.LOOKUP_RESULT,
    replyPattern.DISCOVERY,
    replyPattern.TIME_VALUE,
    pattern.YES,
  ];
  return (
    signals.some((signal) => signal.test(assertions)) ||
    countGoalWords(tokenizeText(assertions), goal) > 0
  );
}

function classifyAnswer(exchange: GoalExchange, goal: ParsedGoal): AnswerStrength {
  const { agent, reply, clauses, isQuestion } = exchange;
  const assertions = extractAssertions(clauses);
  if (exchange.isPreliminary || assertions === ' ') return undefined;
  const endsInNonAnswer = isEvasive(clauses.at(-1)!);
  const valuePattern = replyPattern.VALUE_BY_ANSWER_TYPE[goal.answerType];
  // In "He's back at three, so call then", the time is not the one that the goal asked for.
  if (valuePattern?.test(assertions))
    return endsInNonAnswer && goal.answerType === 'time' ? undefined : 'firm';
  if (endsInNonAnswer || hasPhrase(act.FAREWELL, agent)) return undefined;
  if (valuePattern) {
    const needsValue =
      goal.answerType === 'amount' ||
      (goal.answerType === 'time' && !replyPattern.VAGUE_TIME.test(assertions));
    return !needsValue && isAcceptedByAgent(exchange) ? 'weak' : undefined;
  }
  if (
    !exchange.isGoalTurn &&
    hasPhrase(replyPattern.PROCEDURE_QUESTION, agent) &&
    !replyPattern.LOOKUP_RESULT.test(assertions) &&
    countGoalWords(tokenizeText(assertions), goal) === 0
  )
    return undefined;

  if (!goal.isSoundCheck && hasPhrase(pattern.OPENING, reply)) return undefined;
  if (isQuestion && replyPattern.POLAR_ANSWER.test(assertions)) return 'firm';
  if (!isQuestion && hasPhrase(act.BACKCHANNEL, reply)) return undefined;
  if (reply?.isQuestion && countTokens(assertions) <= MIN_ANSWER_WORD_COUNT) return undefined;
  if (isIndirectNegation(assertions, exchange, goal)) return undefined;
  if (replyPattern.LOOKUP_RESULT.test(assertions) && !exchange.precedesSpan) return 'firm';
  // A remark about the callee's own life that the agent then pursues opens a span.
  const isRemark =
    exchange.precedesSpan &&
    !hasPhrase(SEQUENCE_CLOSING, exchange.nextAgent) &&
    !replyPattern.NUMBER.test(assertions);
  if (isRemark && agent) return undefined;
  // Within a span, an interjection alone ("Oh, there's the door") does not return to the goal.
  if (!agent && !isResumedAnswer(assertions, goal)) return undefined;
  if (goal.isSurvey && isQuestion) return 'firm';
  const isConceded =
    !exchange.precedesSpan && hasPhrase(replyPattern.CONCESSION, exchange.nextAgent);
  return isConceded && countGoalWords(tokenizeText(assertions), goal) === 0 ? undefined : 'weak';
}

/** True if a negation, of any wording, stands where the answer is due. */
function hasNegatedReply({ clauses, isGoalTurn }: GoalExchange): boolean {
  return isGoalTurn && clauses.some((clause) => replyPattern.NEGATED_CLAUSE.test(clause));
}

/** After a non-answer, the agent often asks whom or when to call. That reply answers nothing. */
function canOverrideNonAnswer(
  exchange: GoalExchange,
  strength: AnswerStrength,
  goal: ParsedGoal,
): boolean {
  const { agent, clauses, isQuestion, isGoalTurn } = exchange;
  if (hasPhrase(replyPattern.ESCALATION, agent)) return false;
  if (clauses.some((clause) => replyPattern.DISCOVERY.test(clause))) return true;
  if (goal.isSurvey || hasPhrase(replyPattern.ESTIMATE_REQUEST, agent)) return strength === 'firm';
  if (isGoalTurn && isQuestion) return strength === 'firm' || isAcceptedByAgent(exchange);
  // A number that follows the agent's own number is probably a repetition of it.
  if (strength !== 'firm' || hasPhrase(replyPattern.DIGIT_SEQUENCE, agent)) return false;
  if (!isQuestion) return true;
  return goal.answerType in replyPattern.VALUE_BY_ANSWER_TYPE && !hasPhrase(act.WH_QUESTION, agent);
}

/** A firm answer stands unless it is retracted. A weak one is cancelled by any later non-answer. */
export function evaluateInquiry(exchanges: GoalExchange[], goal: ParsedGoal): Outcome {
  let outcome = NO_OUTCOME;
  let isFirm = false;
  let hasNonAnswer = false;
  let answerCount = 0;
  for (const exchange of exchanges) {
    const { agent, reply, clauses } = exchange;
    // "I'll check back" after a plain "No, sold out" does not reopen the question.
    const isFinalAnswer = isFirm && !hasNonAnswer && goal.answerType === 'polar';
    if (
      agent &&
      outcome.achieved &&
      !isFinalAnswer &&
      hasPhrase(replyPattern.POSTPONEMENT, agent)
    ) {
      return createFailure(agent);
    }
    if (!reply) continue;
    const isComplete = isFirm && answerCount >= goal.questionCount;
    const isRetraction = clauses.some((clause) => replyPattern.RETRACTION.test(clause));
    const strength = isRejectedCall(exchange) ? undefined : classifyAnswer(exchange, goal);
    const isEvasiveReply = clauses.some(isEvasive) || (!strength && hasNegatedReply(exchange));
    if (strength && !(isRetraction && isEvasiveReply && isComplete)) {
      if (isComplete || (hasNonAnswer && !canOverrideNonAnswer(exchange, strength, goal))) continue;
      outcome = createSuccess(reply);
      answerCount += 1;
      isFirm ||= strength === 'firm' || (exchange.isGoalTurn && exchange.precedesSpan);
    } else if (isEvasiveReply || isRejectedCall(exchange)) {
      hasNonAnswer = true;
      if (isComplete && !isRetraction) continue;
      outcome = createFailure(reply);
      isFirm = false;
    }
  }
  return outcome.achieved && answerCount < goal.questionCount ? NO_OUTCOME : outcome;
}
