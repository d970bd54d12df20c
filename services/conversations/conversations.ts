import { NotFoundError } from '../../domain/common/errors.js';
import type { Conversation } from '../../prisma/repositories/conversations.js';
import type { Message } from '../../prisma/repositories/messages.js';
import type { CoreDeps } from '../common/deps.js';
import { enqueueSignals } from '../common/outbox.js';
import { loadGoalOverviews, type GoalOverview } from '../dashboard/goal-details.js';

const MAX_LISTED_CONVERSATIONS = 20;

export function createConversation(
  { store }: CoreDeps,
  ownerId: string,
  timezone: string,
): Promise<Conversation> {
  return store.conversations.create(ownerId, timezone);
}

export async function getConversation(
  { store }: CoreDeps,
  id: string,
  ownerId?: string,
): Promise<Conversation> {
  const conversation = await store.conversations.find(id, ownerId);
  if (!conversation) throw new NotFoundError('conversation');
  return conversation;
}

export async function listConversations(
  { store }: CoreDeps,
  ownerId: string,
): Promise<(Conversation & { firstMessage: string | null })[]> {
  const conversations = await store.conversations.listRecent(ownerId, MAX_LISTED_CONVERSATIONS);
  return Promise.all(
    conversations.map(async (conversation) => ({
      ...conversation,
      firstMessage: await store.messages.findFirstText(conversation.id),
    })),
  );
}

/** Reads in the order in which work flows, so it never shows no work pending and yet omits a reply. */
export async function getConversationActivity(
  deps: CoreDeps,
  conversationId: string,
): Promise<{ hasPendingMessage: boolean; goals: GoalOverview[]; messages: Message[] }> {
  const { store } = deps;
  const pendingMessages = await store.messages.listPending({ conversationId });
  const goals = await loadGoalOverviews(
    deps,
    await store.goals.listUnclosedInConversation(conversationId),
  );
  return {
    hasPendingMessage: pendingMessages.length > 0,
    goals,
    messages: await store.messages.listLatest({ conversationId }),
  };
}

/** Stores a message for the MainAgent. It may be a stop, so it blocks approved dials until it is routed. */
export function receiveChatMessage(
  deps: CoreDeps,
  { id: conversationId, ownerId }: Conversation,
  text: string,
): Promise<Message> {
  const { store, clock } = deps;
  return store.transaction(async () => {
    const message = await store.messages.create({
      conversationId,
      kind: 'owner',
      text,
      pending: true,
    });
    await store.goals.setBlockingMessage(ownerId, message.id, clock.now());
    await enqueueSignals(deps, 'reply', [{ id: message.id, signal: 'ownerWrote' }]);
    return message;
  });
}
