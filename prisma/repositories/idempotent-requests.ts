import type { IdempotentRequest } from '../generated/client.js';
import { Repository, toJsonColumn } from './repository.js';

export type IdempotencyScope = Pick<IdempotentRequest, 'ownerId' | 'path' | 'key'>;

export class IdempotentRequestRepository extends Repository {
  async create(scope: IdempotencyScope, requestHash: string, response: object): Promise<void> {
    await this.db.client.idempotentRequest.create({
      data: { ...scope, requestHash, response: toJsonColumn(response) },
    });
  }

  find(scope: IdempotencyScope): Promise<IdempotentRequest | null> {
    return this.db.client.idempotentRequest.findUnique({ where: { ownerId_path_key: scope } });
  }

  async deleteCreatedBefore(cutoff: Date): Promise<void> {
    await this.db.client.idempotentRequest.deleteMany({ where: { createdAt: { lt: cutoff } } });
  }
}
