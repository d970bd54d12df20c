import * as z from 'zod';
import { SubscribableEventType } from '../../domain/webhooks/webhook.js';
import type { Webhook as WebhookRow } from '../generated/client.js';
import { generateId } from './ids.js';
import { decodeRow, Repository, type Decoded } from './repository.js';

const Columns = z.object({ events: z.array(SubscribableEventType) });
export type Webhook = Decoded<WebhookRow, typeof Columns>;

export class WebhookRepository extends Repository {
  async create(webhook: Omit<Webhook, 'id' | 'createdAt'>): Promise<Webhook> {
    return decodeRow(
      Columns,
      await this.db.client.webhook.create({ data: { id: generateId('wh'), ...webhook } }),
    );
  }

  async find(id: string, ownerId?: string): Promise<Webhook | null> {
    const row = await this.db.client.webhook.findUnique({ where: { id, ownerId } });
    return row && decodeRow(Columns, row);
  }

  async list(ownerId: string): Promise<Webhook[]> {
    const rows = await this.db.client.webhook.findMany({
      where: { ownerId },
      orderBy: { id: 'desc' },
    });
    return rows.map((row) => decodeRow(Columns, row));
  }

  listSubscribed(ownerId: string, eventType: string): Promise<Pick<Webhook, 'id' | 'ownerId'>[]> {
    return this.db.client.webhook.findMany({
      where: { ownerId, events: { has: eventType } },
      select: { id: true, ownerId: true },
    });
  }

  async delete(id: string): Promise<void> {
    await this.db.client.webhook.deleteMany({ where: { id } });
  }
}
