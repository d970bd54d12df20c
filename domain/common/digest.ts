import { createHash } from 'node:crypto';
import stringify from 'safe-stable-stringify';

/** SHA-256 of the JSON of `value`. Keys are sorted, because the database reorders them. */
export function computeDigest(value: unknown): string {
  return createHash('sha256')
    .update(stringify(value) ?? '')
    .digest('hex');
}
