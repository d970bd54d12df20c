import type * as z from 'zod';
import { ValidationError } from './errors.js';

const MAX_REPORTED_ISSUES = 5;

/** Parses untrusted input. Throws a `ValidationError` that names the invalid fields. */
export function parseInput<Schema extends z.ZodType>(
  schema: Schema,
  value: unknown,
): z.output<Schema> {
  const { success, data, error } = schema.safeParse(value);
  if (success) return data;
  const issues = error.issues
    .slice(0, MAX_REPORTED_ISSUES)
    .map(({ path, message }) => ({ path: path.join('.'), message }));
  const causes = issues.map(({ path, message }) => (path ? `${path}: ${message}` : message));
  throw new ValidationError(causes.join('; '), { issues });
}
