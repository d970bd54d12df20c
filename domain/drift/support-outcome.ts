import * as act from './dialogue-acts.js';
import type { Exchange, Utterance } from './dialogue.js';
import * as pattern from './outcome-patterns.js';
import { createFailure, createSuccess, NO_OUTCOME, type Outcome } from './outcome.js';
import { hasPhrase } from './phrase-pattern.js';
import { extractStatements } from './tokenizer.js';

/** True if the utterance has more than an "okay, sure" before its question. */
function hasAssertion(utterance: Utterance): boolean {
  return extractStatements(utterance).trim().split(' ').length > 4;
}

/** Achieved if the agent answered the caller's last question, and the caller did not complain. */
export function evaluateSupport(exchanges: Exchange[]): Outcome {
  let outcome = NO_OUTCOME;
  let isQuestionPending = false;
  for (const { prompt, agent, reply } of exchanges) {
    isQuestionPending ||=
      prompt?.isQuestion === true || (!outcome.achieved && hasPhrase(act.REQUEST, prompt));
    if (isQuestionPending && hasPhrase(pattern.DEFLECTION, agent)) {
      outcome = createFailure(agent);
      isQuestionPending = false;
    } else if (isQuestionPending && isAnswer(agent)) {
      outcome = createSuccess(agent);
      isQuestionPending = false;
    }
    if (reply && hasPhrase(pattern.DISSATISFACTION, reply)) outcome = createFailure(reply);
  }
  return outcome;
}

function isAnswer(agent: Utterance): boolean {
  if (!agent.isQuestion) return !hasPhrase(act.FAREWELL, agent) || agent.terms.length > 0;
  return hasAssertion(agent);
}
