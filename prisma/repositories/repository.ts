import type * as z from 'zod';
import type { Database } from '../database/database.js';
import { Prisma } from '../generated/client.js';

/** Queries join the caller's transaction, if there is one. A repository calls no other repository. */
export abstract class Repository {
  constructor(protected readonly db: Database) {}
}

export type Decoded<Row, Columns extends z.ZodType> = Omit<Row, keyof z.infer<Columns>> &
  z.infer<Columns>;

/** Parses the JSON and status columns of `row` into their domain types. */
export function decodeRow<Row extends object, Columns extends z.ZodObject>(
  columns: Columns,
  row: Row,
): Decoded<Row, Columns> {
  return { ...row, ...columns.parse(row) };
}

/** PostgreSQL rejects NUL characters and unpaired surrogates. Truncation can produce the latter. */
export const toStorableText = (text: string): string =>
  text.replaceAll('\0', '').replace(/\p{Surrogate}/gu, '\uFFFD');

export const toStorableJson = (value: object): string =>
  JSON.stringify(value, (_key, item: unknown) =>
    typeof item === 'string' ? toStorableText(item) : item,
  );

/** For a nullable JSON column: null clears it, and undefined leaves it unchanged. */
export function toJsonColumn(
  value: object | null | undefined,
): Prisma.InputJsonValue | typeof Prisma.DbNull | undefined {
  if (!value) return value === null ? Prisma.DbNull : undefined;
  return JSON.parse(toStorableJson(value)) as Prisma.InputJsonValue;
}

/** Resolves to null on a unique violation. Not usable in a transaction, which the violation aborts. */
export const ignoreUniqueViolation = <T>(write: Promise<T>): Promise<T | null> =>
  write.catch((error: unknown) => {
    if (error instanceof Prisma.PrismaClientKnownRequestError && error.code === 'P2002')
      return null;
    throw error;
  });
