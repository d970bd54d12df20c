import { NotFoundError } from '../../domain/common/errors.js';
import { toDeliveryRoundId } from '../../domain/webhooks/delivery-round.js';
import type { EventData, EventType } from '../../domain/webhooks/webhook.js';
import type { PageQuery } from '../../prisma/repositories/pagination.js';
import type {
  Delivery,
  DeliveryFilter,
  DeliveryRound,
} from '../../prisma/repositories/webhook-deliveries.js';
import type { Webhook } from '../../prisma/repositories/webhooks.js';
import type { CoreDeps } from '../common/deps.js';
import { enqueueSignals } from '../common/outbox.js';

const MAX_REPLAYS_PER_REQUEST = 1000;

function signalRounds(deps: CoreDeps, rounds: DeliveryRound[]): Promise<void> {
  return enqueueSignals(
    deps,
    'webhook',
    rounds.map((round) => ({ id: toDeliveryRoundId(round), signal: 'queued' })),
  );
}

export function queueDelivery<Type extends EventType>(
  deps: CoreDeps,
  { id: webhookId, ownerId }: Pick<Webhook, 'id' | 'ownerId'>,
  type: Type,
  data: EventData<Type>,
): Promise<Delivery> {
  const { store, clock } = deps;
  const now = clock.now();
  const body = JSON.stringify({ type, timestamp: now.toISOString(), data });
  return store.transaction(async () => {
    const delivery = await store.webhookDeliveries.create({
      ownerId,
      webhookId,
      type,
      body,
      dueAt: now,
    });
    await signalRounds(deps, [delivery]);
    return delivery;
  });
}

/**
 * Call it in the transaction that stores the change. `buildData` runs only if the owner has a
 * subscribed webhook, so the usual cost is one indexed read.
 */
export async function publishWebhookEvent<Type extends Webhook['events'][number]>(
  deps: CoreDeps,
  ownerId: string,
  type: Type,
  buildData: () => EventData<Type> | Promise<EventData<Type>>,
): Promise<void> {
  const webhooks = await deps.store.webhooks.listSubscribed(ownerId, type);
  if (webhooks.length === 0) return;
  const data = await buildData();
  for (const webhook of webhooks) await queueDelivery(deps, webhook, type, data);
}

export async function getDelivery(
  { store }: CoreDeps,
  id: string,
  ownerId: string,
): Promise<Delivery> {
  const delivery = await store.webhookDeliveries.find({ id, ownerId });
  if (!delivery) throw new NotFoundError('delivery');
  return delivery;
}

export function listDeliveries(
  { store }: CoreDeps,
  filter: DeliveryFilter,
  page: PageQuery,
): Promise<Delivery[]> {
  return store.webhookDeliveries.list(filter, page);
}

/** A pending delivery has its next attempt brought forward. A finished one starts a new round. */
export function replayDelivery(deps: CoreDeps, id: string): Promise<void> {
  const { store, clock } = deps;
  return store.transaction(async () => {
    const pending = await store.webhookDeliveries.reschedulePending(id, clock.now());
    await signalRounds(
      deps,
      pending.length > 0
        ? pending
        : await store.webhookDeliveries.startNextRound([id], clock.now()),
    );
  });
}

/** Returns the number of deliveries replayed. */
export function replayFailedDeliveries(deps: CoreDeps, webhookId: string): Promise<number> {
  const { store, clock } = deps;
  return store.transaction(async () => {
    const ids = await store.webhookDeliveries.listFailedIds(webhookId, MAX_REPLAYS_PER_REQUEST);
    const rounds = await store.webhookDeliveries.startNextRound(ids, clock.now());
    await signalRounds(deps, rounds);
    return rounds.length;
  });
}
