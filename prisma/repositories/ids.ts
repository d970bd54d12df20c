import { randomBytes } from 'node:crypto';

let lastTimestampMicros = 0;

/** Ids sort by creation time, and have a random suffix so that they cannot be guessed. */
export function generateId(prefix: string): string {
  lastTimestampMicros = Math.max(lastTimestampMicros + 1, Date.now() * 1000);
  return `${prefix}_${lastTimestampMicros.toString(36).padStart(11, '0')}${randomBytes(6).toString('hex')}`;
}
