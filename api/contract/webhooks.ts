import * as z from 'zod';
import {
  DeliveryAttempt,
  DeliveryStatus,
  EventType,
  SubscribableEventType,
} from '../../domain/webhooks/webhook.js';
import {
  createListSchema,
  defineEndpoint,
  OkResponse,
  OWNER_SCOPES,
  PaginationQuery,
  Timestamp,
} from './endpoint.js';

export const WEBHOOK_EVENTS = SubscribableEventType.options;

export const WebhookResponse = z.object({
  id: z.string(),
  url: z.string(),
  events: z.array(SubscribableEventType),
  created_at: Timestamp,
});
export type WebhookResponse = z.infer<typeof WebhookResponse>;

export const DeliveryResponse = z.object({
  id: z.string().describe('The `webhook-id` header of every attempt.'),
  webhook_id: z.string(),
  type: EventType,
  status: DeliveryStatus,
  attempts: z.array(DeliveryAttempt).describe('The latest 30, oldest first.'),
  next_attempt_at: Timestamp.nullable(),
  payload: z.unknown().describe('The body that is sent.'),
  created_at: Timestamp,
});
export type DeliveryResponse = z.infer<typeof DeliveryResponse>;

export const createWebhook = defineEndpoint({
  method: 'POST',
  path: '/v1/webhooks',
  summary: 'Have events sent to a URL. The signing secret is shown this once',
  scopes: OWNER_SCOPES,
  body: z.strictObject({
    url: z.url({ protocol: /^https?$/, error: 'Expected an http or https URL' }).max(2000),
    events: z.array(SubscribableEventType).min(1).max(20).default(WEBHOOK_EVENTS),
  }),
  status: 201,
  secretFields: ['secret'],
  response: WebhookResponse.extend({
    secret: z.string().nullable().describe('Null in the replay of an Idempotency-Key.'),
  }),
});

export const listWebhooks = defineEndpoint({
  method: 'GET',
  path: '/v1/webhooks',
  summary: 'List the webhooks',
  scopes: OWNER_SCOPES,
  response: createListSchema(WebhookResponse),
});

export const removeWebhook = defineEndpoint({
  method: 'DELETE',
  path: '/v1/webhooks/:id',
  summary: 'Remove a webhook, with its deliveries',
  scopes: OWNER_SCOPES,
  response: OkResponse,
});

export const testWebhook = defineEndpoint({
  method: 'POST',
  path: '/v1/webhooks/:id/test',
  summary: 'Send a test event',
  scopes: OWNER_SCOPES,
  status: 201,
  response: DeliveryResponse,
});

export const replayFailedDeliveries = defineEndpoint({
  method: 'POST',
  path: '/v1/webhooks/:id/replay',
  summary: "Send a webhook's failed deliveries again, up to 1,000 at a time",
  scopes: OWNER_SCOPES,
  response: z.object({ replayed: z.int() }),
});

export const listDeliveries = defineEndpoint({
  method: 'GET',
  path: '/v1/webhook_deliveries',
  summary: 'List deliveries with their attempts, newest first',
  scopes: OWNER_SCOPES,
  query: PaginationQuery.extend({
    webhook_id: z.string().optional(),
    status: DeliveryStatus.optional(),
  }),
  response: createListSchema(DeliveryResponse),
});

export const getDelivery = defineEndpoint({
  method: 'GET',
  path: '/v1/webhook_deliveries/:id',
  summary: 'Read a delivery',
  scopes: OWNER_SCOPES,
  response: DeliveryResponse,
});

export const replayDelivery = defineEndpoint({
  method: 'POST',
  path: '/v1/webhook_deliveries/:id/replay',
  summary: 'Send a delivery again now, with the same webhook-id and body',
  scopes: OWNER_SCOPES,
  response: DeliveryResponse,
});
