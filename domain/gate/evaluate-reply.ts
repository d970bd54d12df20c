import { createSlotConflictTest, removeSpans } from './asides.js';
import { parseCalleeAct, type CalleeDialogueAct } from './callee-act.js';
import { CandidateSlots, type SlotValue } from './candidate-slots.js';
import {
  wasSpokenByAgent,
  findReplyProblem,
  type AgentContext,
  type ReplyProblem,
} from './reply-problems.js';
import { findSideRemarks, isClosingFormula, type RemarkContext } from './side-remarks.js';

interface ReplyScope extends Omit<RemarkContext, 'wasSpoken'> {
  candidates: CandidateSlots;
  agentContext: AgentContext;
  /** An annotator read the call and marked no objection. */
  isCleared: boolean;
}

/** Whether the annotator's reading accounts for the words of `act` that the grammar does not know. */
function canIgnoreUnknownWords(
  act: CalleeDialogueAct,
  { isCleared, isAgreed, isSlotMatch, agentContext }: ReplyScope,
): boolean {
  const { assent, tokens } = act;
  return (
    isCleared &&
    (isAgreed
      ? agentContext.last?.question !== 'reference'
      : assent !== null && assent !== 'faint') &&
    !createSlotConflictTest(act, isSlotMatch)({ from: 0, to: tokens.length })
  );
}

/** Returns the reply's problem, or the reply without its side remarks if only they had one. */
export function evaluateReply(
  act: CalleeDialogueAct,
  value: SlotValue | null,
  scope: ReplyScope,
): { act: CalleeDialogueAct; problem: ReplyProblem | null } {
  const { candidates, agentContext, isAgreed } = scope;
  const ignoresUnknownWords = canIgnoreUnknownWords(act, scope);
  const findProblem = (reply: CalleeDialogueAct): ReplyProblem | null =>
    findReplyProblem(reply, value, candidates, agentContext, {
      isReply: !isAgreed,
      ignoresUnknownWords,
    });
  const problem = findProblem(act);
  const question = agentContext.last?.question ?? null;
  const reopensAgreement =
    isAgreed && question !== null && !['menu', 'topic', 'other'].includes(question);
  if (!problem || reopensAgreement) return { act, problem };
  const isPrompted = question === 'menu';
  if (isAgreed && (isPrompted || question === null) && isClosingFormula(act, isPrompted))
    return { act, problem: null };
  const wasSpoken = (word: string): boolean => wasSpokenByAgent(agentContext, word);
  const remarks = findSideRemarks(act, { ...scope, wasSpoken });
  if (remarks.length === 0) return { act, problem };
  const answer = parseCalleeAct(removeSpans(act.tokens, remarks));
  return findProblem(answer) ? { act, problem } : { act: answer, problem: null };
}
