import type { Delivery, Webhook } from '../../services/common/records.js';
import {
  getDelivery,
  listDeliveries,
  queueDelivery,
  replayDelivery,
  replayFailedDeliveries,
} from '../../services/webhooks/deliveries.js';
import {
  checkWebhookUrl,
  createWebhook,
  deleteWebhook,
  getWebhook,
  listWebhooks,
} from '../../services/webhooks/webhooks.js';
import * as api from '../contract/webhooks.js';
import { defineRoute, defineTwoPhaseRoute } from '../http/route.js';
import { toPageResponse } from '../responses/page.js';

const toWebhookResponse = ({ id, url, events, createdAt }: Webhook): api.WebhookResponse => ({
  id,
  url,
  events,
  created_at: createdAt.toISOString(),
});

const toDeliveryResponse = (delivery: Delivery): api.DeliveryResponse => ({
  id: delivery.id,
  webhook_id: delivery.webhookId,
  type: delivery.type,
  status: delivery.status,
  attempts: delivery.attempts,
  next_attempt_at: delivery.dueAt?.toISOString() ?? null,
  payload: JSON.parse(delivery.body),
  created_at: delivery.createdAt.toISOString(),
});

export const webhookRoutes = [
  defineTwoPhaseRoute(api.createWebhook, async ({ ownerId, body: { url, events } }, deps) => {
    await checkWebhookUrl(deps, url);
    return async () => {
      const webhook = await createWebhook(deps, ownerId, url, events);
      return { ...toWebhookResponse(webhook), secret: webhook.secret };
    };
  }),
  defineRoute(api.listWebhooks, async ({ ownerId }, deps) =>
    toPageResponse(await listWebhooks(deps, ownerId), toWebhookResponse),
  ),
  defineRoute(api.removeWebhook, async ({ ownerId, params }, deps) => {
    const { id } = await getWebhook(deps, params.id, ownerId);
    await deleteWebhook(deps, id);
    return { ok: true as const };
  }),
  defineRoute(api.testWebhook, async ({ ownerId, params }, deps) => {
    const webhook = await getWebhook(deps, params.id, ownerId);
    return toDeliveryResponse(
      await queueDelivery(deps, webhook, 'webhook.test', { webhook_id: webhook.id }),
    );
  }),
  defineRoute(api.replayFailedDeliveries, async ({ ownerId, params }, deps) => {
    const { id } = await getWebhook(deps, params.id, ownerId);
    return { replayed: await replayFailedDeliveries(deps, id) };
  }),

  defineRoute(api.listDeliveries, async ({ ownerId, query }, deps) => {
    const filter = { ownerId, webhookId: query.webhook_id, status: query.status };
    return toPageResponse(
      await listDeliveries(deps, filter, query),
      toDeliveryResponse,
      query.limit,
    );
  }),
  defineRoute(api.getDelivery, async ({ ownerId, params }, deps) =>
    toDeliveryResponse(await getDelivery(deps, params.id, ownerId)),
  ),
  defineRoute(api.replayDelivery, async ({ ownerId, params }, deps) => {
    const { id } = await getDelivery(deps, params.id, ownerId);
    await replayDelivery(deps, id);
    return toDeliveryResponse(await getDelivery(deps, id, ownerId));
  }),
];
