import { Prisma } from '../generated/client.js';
import { toStorableJson } from './repository.js';

/** Small enough that serializing one batch does not delay a live call. */
const BATCH_SIZE = 500;

export const chunkItems = <Item>(items: Item[], size = BATCH_SIZE): Item[][] =>
  Array.from({ length: Math.ceil(items.length / size) }, (_, index) =>
    items.slice(index * size, (index + 1) * size),
  );

/**
 * Sends `rows` as one JSON parameter, because `createMany` takes longer to compile than to execute.
 * Keys are column names, not Prisma field names, and a key that only some rows have is null in the
 * others. Pass every timestamp: the database's `now()` is in the server's time zone.
 */
export function buildBulkInsert(table: Prisma.ModelName, rows: object[]): Prisma.Sql {
  const columns = [...new Set(rows.flatMap((row) => Object.keys(row)))];
  const tableName = Prisma.raw(`"${table}"`);
  const columnNames = Prisma.raw(`"${columns.join('", "')}"`);
  return Prisma.sql`
    INSERT INTO ${tableName} (${columnNames})
    SELECT ${columnNames} FROM jsonb_populate_recordset(NULL::${tableName}, ${toStorableJson(rows)}::text::jsonb)`;
}
