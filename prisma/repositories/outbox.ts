import * as z from 'zod';
import { SIGNALS, type WorkflowType } from '../../domain/common/workflow-signals.js';
import { buildBulkInsert } from './bulk-insert.js';
import { Repository } from './repository.js';

const Envelope = z.object({
  type: z.enum(Object.keys(SIGNALS) as WorkflowType[]),
  id: z.string(),
  signal: z.string(),
  /** The id of the row that the signal is about. */
  subject: z.string(),
  goalId: z.string().optional(),
});
export type Envelope = z.infer<typeof Envelope>;

export class OutboxRepository extends Repository {
  async add(envelopes: Envelope[], dueAt: Date): Promise<void> {
    await this.db.client.$executeRaw(
      buildBulkInsert(
        'Outbox',
        envelopes.map((envelope) => ({ envelope, dueAt })),
      ),
    );
  }

  /** A leased row that is not deleted becomes due again at `until`. */
  async lease(
    limit: number,
    now: Date,
    until: Date,
  ): Promise<{ id: number; envelope: Envelope }[]> {
    const rows = await this.db.client.$queryRaw<{ id: number; envelope: unknown }[]>`
      UPDATE "Outbox" SET "dueAt" = ${until}
      WHERE id IN (
        SELECT id FROM "Outbox" WHERE "dueAt" <= ${now} ORDER BY id LIMIT ${limit} FOR UPDATE SKIP LOCKED
      )
      RETURNING id, envelope`;
    return rows.map(({ id, envelope }) => ({ id, envelope: Envelope.parse(envelope) }));
  }

  async delete(ids: number[]): Promise<void> {
    if (ids.length > 0) await this.db.client.outbox.deleteMany({ where: { id: { in: ids } } });
  }

  count(): Promise<number> {
    return this.db.client.outbox.count();
  }
}
