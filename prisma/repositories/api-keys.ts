import * as z from 'zod';
import { Scope } from '../../domain/accounts/scope.js';
import type { ApiKey as ApiKeyRow } from '../generated/client.js';
import { generateId } from './ids.js';
import { buildPageQuery, type PageQuery } from './pagination.js';
import { decodeRow, Repository, type Decoded } from './repository.js';
import { createRowCache } from './row-cache.js';

const Columns = z.object({ scopes: z.array(Scope) });
export type ApiKey = Decoded<ApiKeyRow, typeof Columns>;
type NewApiKey = Pick<ApiKey, 'ownerId' | 'name' | 'hash' | 'scopes'>;

const CACHE_TTL_MS = 1000;

export class ApiKeyRepository extends Repository {
  private readonly cache = createRowCache<ApiKey>(this.db, 'keys', CACHE_TTL_MS);

  async create(key: NewApiKey): Promise<ApiKey> {
    return decodeRow(
      Columns,
      await this.db.client.apiKey.create({ data: { id: generateId('key'), ...key } }),
    );
  }

  async upsert(id: string, key: NewApiKey): Promise<void> {
    await this.db.client.apiKey.upsert({ where: { id }, create: { id, ...key }, update: key });
  }

  async find(id: string, ownerId?: string): Promise<ApiKey | null> {
    const row = await this.db.client.apiKey.findUnique({ where: { id, ownerId } });
    return row && decodeRow(Columns, row);
  }

  async findActive(hash: string): Promise<ApiKey | null> {
    const row = await this.db.client.apiKey.findUnique({ where: { hash, revokedAt: null } });
    return row && decodeRow(Columns, row);
  }

  findActiveCached(hash: string): Promise<ApiKey | null> {
    return this.cache.get(hash, () => this.findActive(hash));
  }

  /** Lists the keys of all owners if `ownerId` is undefined. */
  async list(ownerId: string | undefined, page: PageQuery): Promise<ApiKey[]> {
    const rows = await this.db.client.apiKey.findMany(buildPageQuery({ ownerId }, page));
    return rows.map((row) => decodeRow(Columns, row));
  }

  async revoke(id: string, revokedAt: Date): Promise<void> {
    await this.db.client.apiKey.updateMany({ where: { id, revokedAt: null }, data: { revokedAt } });
    this.cache.invalidate();
  }
}
