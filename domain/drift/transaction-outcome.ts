// Whether the agent of an inbound call carried out the caller's request.
import type { Exchange, Utterance } from './dialogue.js';
import type { ParsedGoal } from './goal.js';
import * as act from './dialogue-acts.js';
import * as pattern from './outcome-patterns.js';
import { createSuccess, createFailure, NO_OUTCOME, type Outcome } from './outcome.js';
import { hasPhrase } from './phrase-pattern.js';
import { extractStatements } from './tokenizer.js';

const isYes = (reply: Utterance): boolean =>
  hasPhrase(pattern.YES, reply) &&
  !hasPhrase(pattern.NO, reply) &&
  !hasPhrase(pattern.HEDGE, reply);

function isSuccessReport(utterance: Utterance, goal: ParsedGoal): boolean {
  const result = goal.isCancelling ? pattern.CANCELLED : pattern.SUCCESS;
  return hasPhrase(result, utterance) && result.test(extractStatements(utterance));
}

/** The effect of an agent turn on the transaction. */
interface AgentAct {
  isFailure: boolean;
  isSuccess: boolean;
  /** A yes to a `confirmation` is firm. A yes to a `consent` holds only until the next proposal. */
  requestedReply: 'confirmation' | 'consent' | undefined;
}

interface TransactionState {
  outcome: Outcome;
  isFirm: boolean;
  /** The previous reply was a yes, so the agent's next turn reports the result. */
  isResultPending: boolean;
  /** The caller's last decision was no. The agent's claim of success does not override it. */
  isRefused: boolean;
  /** The previous reply corrected a read-back, so the agent's next turn is a new read-back. */
  isCorrected: boolean;
}

function classifyAgentAct(
  { prompt, agent }: Exchange,
  state: TransactionState,
  goal: ParsedGoal,
): AgentAct {
  const isSuccess = isSuccessReport(agent, goal);
  const isRegret =
    state.isResultPending &&
    !isSuccess &&
    hasPhrase(pattern.REGRET, agent) &&
    !(hasPhrase(pattern.MISSING_FEATURE, agent) && prompt?.isQuestion === true);
  const isFailure = isRegret || hasPhrase(pattern.FAILURE, agent);
  const isCourtesy =
    hasPhrase(act.FAREWELL, agent) ||
    (hasPhrase(act.CHANNEL_CHECK, agent) && !hasPhrase(act.SLOT_VALUE, agent));
  if (isCourtesy) return { isFailure, isSuccess, requestedReply: undefined };

  const isResult = state.isResultPending && isSuccess;
  if (!isResult && hasPhrase(act.READ_BACK, agent)) {
    return { isFailure, isSuccess: false, requestedReply: 'confirmation' };
  }
  const isRestatement =
    (state.isCorrected || hasPhrase(act.RESTATEMENT, agent)) && hasPhrase(act.SLOT_VALUE, agent);
  const isProposal =
    agent.isQuestion &&
    (isFailure || hasPhrase(pattern.PROPOSAL, agent) || hasPhrase(pattern.TIME_PROPOSAL, agent));
  const isConsentRequest = (isFailure || !state.isFirm) && (isRestatement || isProposal);
  return { isFailure, isSuccess, requestedReply: isConsentRequest ? 'consent' : undefined };
}

function isRefusal(reply: Utterance, goal: ParsedGoal): boolean {
  const normalized = reply.normalized.replace(pattern.CONDITION, ' ');
  if (!goal.isCancelling && pattern.CANCEL_REQUEST.test(normalized)) return true;
  return (
    pattern.FAILURE.test(normalized) ||
    pattern.REFUSAL.test(normalized) ||
    pattern.ANSWERING_MACHINE.test(normalized)
  );
}

/** "Sure, for how many?" and "Okay, one moment" acknowledge a proposal without accepting it. */
function isPendingYes(agent: Utterance, reply: Utterance): boolean {
  if (reply.isQuestion || hasPhrase(pattern.WAIT, reply)) return true;
  return hasPhrase(act.BACKCHANNEL, reply) && !agent.isQuestion;
}

function setOutcome(state: TransactionState, outcome: Outcome, isFirm = outcome.achieved): void {
  state.outcome = outcome;
  state.isFirm = isFirm;
}

function applyReply(
  { agent }: Exchange,
  reply: Utterance,
  agentAct: AgentAct,
  state: TransactionState,
  goal: ParsedGoal,
): void {
  const isResultDenied = (): boolean =>
    agentAct.isSuccess &&
    hasPhrase(pattern.NO, reply) &&
    !agent.isQuestion &&
    !hasPhrase(pattern.THANKS, reply);
  if (isRefusal(reply, goal) || isResultDenied()) {
    setOutcome(state, createFailure(reply));
    state.isRefused = true;
  } else if (agentAct.requestedReply && isYes(reply)) {
    if (agentAct.requestedReply === 'confirmation') setOutcome(state, createSuccess(reply));
    else
      setOutcome(
        state,
        isPendingYes(agent, reply) ? createFailure(reply) : createSuccess(reply),
        false,
      );
    state.isResultPending = true;
    state.isRefused = false;
  } else if (agentAct.requestedReply) {
    state.isRefused = hasPhrase(pattern.NO, reply);
    if (state.isRefused || !state.isFirm) setOutcome(state, createFailure(reply));
  } else if (state.isRefused && !hasPhrase(act.FAREWELL, agent)) {
    state.isRefused = !isYes(reply) && !hasPhrase(act.REQUEST, reply);
  }
  state.isCorrected =
    agentAct.requestedReply !== undefined &&
    !state.outcome.achieved &&
    hasPhrase(act.SLOT_VALUE, reply);
}

/** Tracks proposals, read-backs, results and refusals. The last decisive turn stands. */
export function evaluateTransaction(exchanges: Exchange[], goal: ParsedGoal): Outcome {
  const state: TransactionState = {
    outcome: NO_OUTCOME,
    isFirm: false,
    isResultPending: false,
    isRefused: false,
    isCorrected: false,
  };
  for (const exchange of exchanges) {
    const { agent, reply } = exchange;
    const agentAct = classifyAgentAct(exchange, state, goal);
    if (agentAct.isFailure) setOutcome(state, createFailure(agent));
    // In the first turn, "Your visit is scheduled for Monday" is context, not a result.
    else if (agentAct.isSuccess && !state.isRefused && exchange !== exchanges[0])
      setOutcome(state, createSuccess(agent));
    state.isResultPending = false;
    if (reply) applyReply(exchange, reply, agentAct, state, goal);
  }
  return state.outcome;
}
