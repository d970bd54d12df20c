import { LRUCache } from 'lru-cache';
import type { Database } from '../database/database.js';

const MAX_ROWS = 500;

export interface RowCache<Row> {
  /** A missing row is not cached. */
  get<Loaded extends Row | null>(key: string, load: () => Promise<Loaded>): Promise<Row | Loaded>;
  /** Clears the cache in every process, after the current transaction commits. */
  invalidate(): void;
}

/** `ttlMs` bounds staleness if an invalidation on `topic` is lost. */
export function createRowCache<Row extends object>(
  db: Database,
  topic: string,
  ttlMs: number,
): RowCache<Row> {
  const createCache = (): LRUCache<string, Row> => new LRUCache({ max: MAX_ROWS, ttl: ttlMs });
  let current = createCache();
  // Replaced rather than cleared, so that a load in progress cannot insert a stale row.
  db.subscribe(topic, () => (current = createCache()));
  return {
    // Not `LRUCache.fetch`: a transaction that awaits another caller's load can deadlock the pool.
    async get(key, load) {
      const cache = current;
      const cached = cache.get(key);
      if (cached) return cached;
      const row = await load();
      if (row) cache.set(key, row);
      return row;
    },
    invalidate: () => db.notify(topic),
  };
}
