import * as z from 'zod';
import { DeliveryAttempt, DeliveryStatus, EventType } from '../../domain/webhooks/webhook.js';
import type { WebhookDelivery as DeliveryRow } from '../generated/client.js';
import { generateId } from './ids.js';
import { buildPageQuery, type PageQuery } from './pagination.js';
import { decodeRow, Repository, type Decoded } from './repository.js';

const Columns = z.object({
  type: EventType,
  status: DeliveryStatus,
  attempts: z.array(DeliveryAttempt),
});
export type Delivery = Decoded<DeliveryRow, typeof Columns>;
export type DeliveryRound = Pick<Delivery, 'id' | 'round'>;
export interface DeliveryFilter {
  ownerId: string;
  webhookId?: string;
  status?: DeliveryStatus;
}

const SELECT_ROUND = { id: true, round: true } as const;

export class WebhookDeliveryRepository extends Repository {
  async create(
    delivery: Pick<Delivery, 'ownerId' | 'webhookId' | 'type' | 'body' | 'dueAt'>,
  ): Promise<Delivery> {
    return decodeRow(
      Columns,
      await this.db.client.webhookDelivery.create({ data: { id: generateId('msg'), ...delivery } }),
    );
  }

  async find(
    where: { id: string; ownerId: string } | (DeliveryRound & { status: 'pending' }),
  ): Promise<Delivery | null> {
    const row = await this.db.client.webhookDelivery.findUnique({ where });
    return row && decodeRow(Columns, row);
  }

  async list(filter: DeliveryFilter, page: PageQuery): Promise<Delivery[]> {
    const rows = await this.db.client.webhookDelivery.findMany(buildPageQuery(filter, page));
    return rows.map((row) => decodeRow(Columns, row));
  }

  /** Oldest first. */
  async listFailedIds(webhookId: string, limit: number): Promise<string[]> {
    const rows = await this.db.client.webhookDelivery.findMany({
      where: { webhookId, status: 'failed' },
      orderBy: { createdAt: 'asc' },
      take: limit,
      select: { id: true },
    });
    return rows.map(({ id }) => id);
  }

  /** Has no effect if another attempt was recorded since `delivery` was read. */
  async recordAttempt(
    { id, round, attemptCount }: Delivery,
    changes: Pick<Delivery, 'status' | 'dueAt' | 'attempts'>,
  ): Promise<void> {
    await this.db.client.webhookDelivery.updateMany({
      where: { id, round, attemptCount },
      data: { ...changes, attemptCount: attemptCount + 1 },
    });
  }

  reschedulePending(id: string, dueAt: Date): Promise<DeliveryRound[]> {
    return this.db.client.webhookDelivery.updateManyAndReturn({
      where: { id, status: 'pending' },
      data: { dueAt },
      select: SELECT_ROUND,
    });
  }

  /** Skips deliveries that are still pending. */
  startNextRound(ids: string[], dueAt: Date): Promise<DeliveryRound[]> {
    return this.db.client.webhookDelivery.updateManyAndReturn({
      where: { id: { in: ids }, status: { not: 'pending' } },
      data: { status: 'pending', round: { increment: 1 }, attemptCount: 0, dueAt },
      select: SELECT_ROUND,
    });
  }

  async deleteFinishedBefore(webhookId: string, cutoff: Date): Promise<void> {
    await this.db.client.webhookDelivery.deleteMany({
      where: { webhookId, status: { in: ['delivered', 'failed'] }, createdAt: { lt: cutoff } },
    });
  }

  async deleteByWebhook(webhookId: string): Promise<void> {
    await this.db.client.webhookDelivery.deleteMany({ where: { webhookId } });
  }
}
