import {
  mainAgent,
  type MainAgentAction,
  type MainAgentInput,
} from '../../agents/roles/main-agent.js';
import { describeFailureCode } from '../../domain/goals/failure-messages.js';
import type { Conversation } from '../../prisma/repositories/conversations.js';
import type { Message } from '../../prisma/repositories/messages.js';
import { runOwnerRole, type CancellableDeps } from '../accounts/model-budget.js';
import { listPendingApprovals } from '../approvals/approvals.js';
import { wakeAdmission } from '../common/admission-wakeup.js';
import type { CoreDeps } from '../common/deps.js';
import { withGoalLock } from '../goals/goal-access.js';
import { createGoal, receiveGoalMessage } from '../goals/goal-lifecycle.js';
import { updateGoal } from '../goals/goal-updates.js';
import { toThread } from '../goals/model-inputs.js';
import { getConversation } from './conversations.js';

const MAX_CONTEXT_MESSAGES = 30;
const MAX_CONTEXT_GOALS = 20;

/** Returns whether the message was blocking any Goal's dials. */
async function unblockDials(deps: CoreDeps, messageId: string): Promise<boolean> {
  const wasBlocking = (await deps.store.goals.clearBlockingMessage(messageId)) > 0;
  if (wasBlocking) wakeAdmission(deps);
  return wasBlocking;
}

/** Lists the owner's recent Goals from every conversation, because any conversation can continue them. */
async function buildMainAgentInput(
  deps: CoreDeps,
  { id: conversationId, ownerId }: Conversation,
  message: Message,
): Promise<MainAgentInput> {
  const { store } = deps;
  const goals = await store.goals.listRecentlyUpdated(ownerId, MAX_CONTEXT_GOALS);
  const approvals = await listPendingApprovals(deps, { ownerId });
  const thread = await store.messages.listLatest({ conversationId });
  return {
    goals: goals.map((goal) => ({
      id: goal.id,
      objective: goal.intent?.goal ?? goal.objective,
      phase: goal.phase,
      waiting_for: approvals.some(({ goalId }) => goalId === goal.id)
        ? 'approval'
        : (goal.question?.text ?? null),
      latest_report: goal.report?.text ?? null,
    })),
    earlier: toThread(thread.filter(({ pending }) => !pending).slice(-MAX_CONTEXT_MESSAGES)),
    message: message.text,
  };
}

/** A Goal receives the owner's own text, never the model's. */
async function applyMainAgentAction(
  deps: CoreDeps,
  { id: conversationId, ownerId, timezone }: Conversation,
  { text }: Message,
  output: MainAgentAction,
): Promise<void> {
  const postReply = async (reply: string): Promise<void> =>
    void (await deps.store.messages.create({ conversationId, kind: 'reply', text: reply }));
  if (output.action === 'reply') return postReply(output.reply);
  if (output.action === 'new_goal')
    return void (await createGoal(deps, { ownerId, conversationId, timezone, objective: text }));
  await withGoalLock(deps, output.goal_id ?? '', async (goal) => {
    if (output.action === 'show_report')
      return postReply(goal.report?.text ?? 'That Goal has no report yet.');
    if (goal.status === 'closed')
      return postReply('That Goal is closed. Tell me what you would like done next.');
    await updateGoal(deps, goal.id, { conversationId });
    await receiveGoalMessage(deps, goal.id, text);
  });
}

/** Answers earlier pending messages first, so that messages sent in quick succession keep their order. */
async function answerPendingMessages(
  deps: CancellableDeps,
  { conversationId, seq }: Message,
): Promise<void> {
  const { store } = deps;
  const conversation = await getConversation(deps, conversationId ?? '');
  const pendingMessages = await store.messages.listPending({ conversationId: conversation.id });
  for (const message of pendingMessages.filter((pending) => pending.seq <= seq)) {
    const output = await runOwnerRole(
      deps,
      conversation.ownerId,
      mainAgent,
      await buildMainAgentInput(deps, conversation, message),
    );
    await store.transaction(async () => {
      if (await store.messages.markProcessed([message]))
        await applyMainAgentAction(deps, conversation, message, output);
    });
  }
}

export async function answerChatMessage(deps: CancellableDeps, messageId: string): Promise<void> {
  // The message is missing if it has been erased.
  const message = await deps.store.messages.find(messageId);
  if (message) await answerPendingMessages(deps, message);
  await unblockDials(deps, messageId);
}

export async function reportChatFailure(
  deps: CoreDeps,
  messageId: string,
  failureCode: string,
): Promise<void> {
  const { store } = deps;
  const message = await store.messages.find(messageId);
  await store.transaction(async () => {
    const wasBlocking = await unblockDials(deps, messageId);
    if (!message || !(await store.messages.markProcessed([message]))) return;
    const approvalNotice = wasBlocking
      ? ' What you approved still stands: `ringfence approve ID --revoke` stops it.'
      : '';
    const text = `${describeFailureCode(failureCode)} I have not acted on your message: please send it again.${approvalNotice}`;
    await store.messages.create({ conversationId: message.conversationId, kind: 'alert', text });
  });
}
