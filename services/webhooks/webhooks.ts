import { randomBytes } from 'node:crypto';
import { NotFoundError, ValidationError } from '../../domain/common/errors.js';
import type { Webhook } from '../../prisma/repositories/webhooks.js';
import type { CoreDeps, Deps } from '../common/deps.js';

const MAX_WEBHOOKS_PER_OWNER = 10;

/** Only an early warning: every delivery attempt checks the address again, on its socket. */
export async function checkWebhookUrl({ ownerEndpoints }: Deps, url: string): Promise<void> {
  const reason = await ownerEndpoints.checkUrl(url);
  if (reason) throw new ValidationError(reason);
}

export function createWebhook(
  { store }: CoreDeps,
  ownerId: string,
  url: string,
  events: Webhook['events'],
): Promise<Webhook> {
  return store.withAdvisoryLock(`webhooks/${ownerId}`, async () => {
    if ((await store.webhooks.list(ownerId)).length >= MAX_WEBHOOKS_PER_OWNER)
      throw new ValidationError(
        `An owner can have ${MAX_WEBHOOKS_PER_OWNER} webhooks. Remove one first.`,
      );
    const secret = `whsec_${randomBytes(32).toString('base64')}`;
    return store.webhooks.create({ ownerId, url, events: [...new Set(events)], secret });
  });
}

export function listWebhooks({ store }: CoreDeps, ownerId: string): Promise<Webhook[]> {
  return store.webhooks.list(ownerId);
}

export async function getWebhook(
  { store }: CoreDeps,
  id: string,
  ownerId: string,
): Promise<Webhook> {
  const webhook = await store.webhooks.find(id, ownerId);
  if (!webhook) throw new NotFoundError('webhook');
  return webhook;
}

export function deleteWebhook({ store }: CoreDeps, id: string): Promise<void> {
  return store.transaction(async () => {
    await store.webhooks.delete(id);
    await store.webhookDeliveries.deleteByWebhook(id);
  });
}
