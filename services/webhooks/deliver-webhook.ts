import { addMilliseconds } from '../../domain/common/date-time.js';
import { parseDeliveryRoundId } from '../../domain/webhooks/delivery-round.js';
import { getDeliveryRetryDelayMs, type DeliveryAttempt } from '../../domain/webhooks/webhook.js';
import type { Delivery } from '../../prisma/repositories/webhook-deliveries.js';
import type { CoreDeps, Deps } from '../common/deps.js';
import { deleteWebhook } from './webhooks.js';

/** Keeps unresponsive receivers from occupying the worker's activity slots, which dials also need. */
const MAX_OPEN_REQUESTS_PER_OWNER = 16;
const MAX_STORED_ATTEMPTS = 30;
const DELIVERY_RETENTION_MS = 30 * 24 * 3600_000;

const openRequestCounts = new Map<string, number>();

function addOpenRequests(ownerId: string, delta: number): number {
  const count = (openRequestCounts.get(ownerId) ?? 0) + delta;
  openRequestCounts.set(ownerId, count);
  return count;
}

/** A null `retryDelayMs` finishes the delivery, and prunes the webhook's old ones. */
async function recordAttempt(
  { store, clock }: CoreDeps,
  delivery: Delivery,
  attempt: DeliveryAttempt,
  retryDelayMs: number | null,
): Promise<void> {
  const now = clock.now();
  const attempts = [...delivery.attempts, attempt].slice(-MAX_STORED_ATTEMPTS);
  if (retryDelayMs !== null)
    return store.webhookDeliveries.recordAttempt(delivery, {
      status: 'pending',
      dueAt: addMilliseconds(now, retryDelayMs),
      attempts,
    });
  await store.webhookDeliveries.recordAttempt(delivery, {
    status: attempt.error ? 'failed' : 'delivered',
    dueAt: null,
    attempts,
  });
  await store.webhookDeliveries.deleteFinishedBefore(
    delivery.webhookId,
    addMilliseconds(now, -DELIVERY_RETENTION_MS),
  );
}

/** Makes the attempt that is due, if any. Returns the ms until the next one, or null if none follows. */
export async function deliverWebhook(deps: Deps, roundId: string): Promise<number | null> {
  const { store, clock, timing, ownerEndpoints } = deps;
  const delivery = await store.webhookDeliveries.find({
    ...parseDeliveryRoundId(roundId),
    status: 'pending',
  });
  if (!delivery) return null;
  const webhook = await store.webhooks.find(delivery.webhookId);
  if (!webhook) {
    // The webhook was deleted concurrently with the transaction that queued this delivery.
    await deleteWebhook(deps, delivery.webhookId);
    return null;
  }
  const dueInMs = (delivery.dueAt?.getTime() ?? 0) - clock.now().getTime();
  if (dueInMs > 0) return dueInMs;
  try {
    if (addOpenRequests(webhook.ownerId, 1) > MAX_OPEN_REQUESTS_PER_OWNER)
      return Math.ceil(timing.initialRetryDelayMs * (1 + 30 * Math.random()));
    const attempt = await ownerEndpoints.postWebhook(webhook, delivery);
    const retryDelayMs = getDeliveryRetryDelayMs(
      attempt,
      delivery.attemptCount + 1,
      timing.initialRetryDelayMs,
    );
    await recordAttempt(deps, delivery, attempt, retryDelayMs);
    return retryDelayMs;
  } finally {
    addOpenRequests(webhook.ownerId, -1);
  }
}
