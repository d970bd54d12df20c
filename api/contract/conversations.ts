import * as z from 'zod';
import { TimeZone } from '../../domain/bookings/slot.js';
import { createListSchema, defineEndpoint, OwnerText, Timestamp } from './endpoint.js';
import { GoalSummary, MessageResponse } from './goals.js';

export const ConversationSummary = z.object({
  id: z.string(),
  timezone: z.string(),
  created_at: Timestamp,
});
export type ConversationSummary = z.infer<typeof ConversationSummary>;

export const ConversationResponse = ConversationSummary.extend({
  messages: z.array(MessageResponse),
  goals: z.array(GoalSummary),
  /** True while more messages will arrive without input from the owner. */
  working: z.boolean(),
});
export type ConversationResponse = z.infer<typeof ConversationResponse>;

export const createConversation = defineEndpoint({
  method: 'POST',
  path: '/v1/conversations',
  summary: 'Start a conversation with the MainAgent',
  scopes: ['author'],
  body: z.strictObject({ timezone: TimeZone }),
  status: 201,
  response: ConversationSummary,
});

export const listConversations = defineEndpoint({
  method: 'GET',
  path: '/v1/conversations',
  summary: 'List the latest conversations, newest first',
  scopes: ['author'],
  response: createListSchema(ConversationSummary.extend({ first_message: z.string().nullable() })),
});

export const getConversation = defineEndpoint({
  method: 'GET',
  path: '/v1/conversations/:id',
  summary: 'The latest messages of a conversation, and its open Goals',
  scopes: ['author'],
  response: ConversationResponse,
});

export const sendChatMessage = defineEndpoint({
  method: 'POST',
  path: '/v1/conversations/:id/messages',
  summary: 'Write to the MainAgent. Its answer appears in the conversation',
  scopes: ['author'],
  body: z.strictObject({ text: OwnerText }),
  status: 201,
  response: MessageResponse,
});
