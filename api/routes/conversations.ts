import type { Conversation } from '../../services/common/records.js';
import {
  createConversation,
  getConversation,
  getConversationActivity,
  listConversations,
  receiveChatMessage,
} from '../../services/conversations/conversations.js';
import * as api from '../contract/conversations.js';
import { isGoalWorking } from '../contract/goals.js';
import { defineRoute } from '../http/route.js';
import { toGoalSummary, toMessageResponse } from '../responses/goals.js';
import { toPageResponse } from '../responses/page.js';

function toConversationSummary({ id, timezone, createdAt }: Conversation): api.ConversationSummary {
  return { id, timezone, created_at: createdAt.toISOString() };
}

export const conversationRoutes = [
  defineRoute(api.createConversation, async ({ ownerId, body }, deps) =>
    toConversationSummary(await createConversation(deps, ownerId, body.timezone)),
  ),
  defineRoute(api.listConversations, async ({ ownerId }, deps) =>
    toPageResponse(await listConversations(deps, ownerId), (conversation) => ({
      ...toConversationSummary(conversation),
      first_message: conversation.firstMessage,
    })),
  ),
  defineRoute(api.getConversation, async ({ ownerId, params }, deps) => {
    const conversation = await getConversation(deps, params.id, ownerId);
    const activity = await getConversationActivity(deps, conversation.id);
    const goals = activity.goals.map((overview) => toGoalSummary(overview, deps.clock.now()));
    return {
      ...toConversationSummary(conversation),
      messages: activity.messages.map(toMessageResponse),
      goals,
      working: activity.hasPendingMessage || goals.some(isGoalWorking),
    };
  }),
  defineRoute(api.sendChatMessage, async ({ ownerId, params, body }, deps) => {
    const conversation = await getConversation(deps, params.id, ownerId);
    return toMessageResponse(await receiveChatMessage(deps, conversation, body.text));
  }),
];
