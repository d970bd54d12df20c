import type { Suppression } from '../generated/client.js';
import { buildBulkInsert, chunkItems } from './bulk-insert.js';
import type { PageQuery } from './pagination.js';
import { Repository } from './repository.js';

export type { Suppression };

/** The do-not-call list. */
export class SuppressionRepository extends Repository {
  /** Returns the numbers that were not listed yet. The others keep their original reason. */
  async add(ownerId: string, phones: string[], reason: string, createdAt: Date): Promise<string[]> {
    const rows = phones.map((phone) => ({ ownerId, phone, reason, createdAt }));
    const added = await this.db.client.$queryRaw<{ phone: string }[]>`
      ${buildBulkInsert('Suppression', rows)} ON CONFLICT DO NOTHING RETURNING phone`;
    return added.map(({ phone }) => phone);
  }

  async has(ownerId: string, phone: string): Promise<boolean> {
    return (
      (await this.db.client.suppression.findUnique({
        where: { ownerId_phone: { ownerId, phone } },
      })) !== null
    );
  }

  async filterSuppressed(ownerId: string, phones: string[]): Promise<Set<string>> {
    const suppressed = new Set<string>();
    for (const batch of chunkItems(phones)) {
      const rows = await this.db.client.suppression.findMany({
        where: { ownerId, phone: { in: batch } },
        select: { phone: true },
      });
      for (const { phone } of rows) suppressed.add(phone);
    }
    return suppressed;
  }

  /** Ordered by number, with one extra row if a next page exists. */
  list(ownerId: string, { limit, after }: PageQuery, phone?: string): Promise<Suppression[]> {
    return this.db.client.suppression.findMany({
      where: { ownerId, phone: { gt: after, equals: phone } },
      orderBy: { phone: 'asc' },
      take: limit + 1,
    });
  }

  async delete(ownerId: string, phone: string): Promise<boolean> {
    return (await this.db.client.suppression.deleteMany({ where: { ownerId, phone } })).count > 0;
  }
}
