import { isNonAnswer, isRejectedCall, type GoalExchange } from './goal-exchanges.js';
import { createFailure, createSuccess, NO_OUTCOME, type Outcome } from './outcome.js';
import { hasPhrase } from './phrase-pattern.js';
import { CONCESSION } from './reply-patterns.js';

/** Achieved if a person replied to the goal's message, and did not reject the call. */
export function evaluateNotice(exchanges: GoalExchange[]): Outcome {
  let outcome = NO_OUTCOME;
  for (const exchange of exchanges) {
    if (!exchange.reply) continue;
    const isWrongPerson =
      exchange.clauses.some(isNonAnswer) && hasPhrase(CONCESSION, exchange.nextAgent);
    if (isRejectedCall(exchange) || isWrongPerson) outcome = createFailure(exchange.reply);
    else if (exchange.isGoalTurn && !outcome.achieved) outcome = createSuccess(exchange.reply);
  }
  return outcome;
}
