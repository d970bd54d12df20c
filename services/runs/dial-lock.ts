import type { CoreDeps } from '../common/deps.js';

/** A parked Run may still ring, so its number is not dialled again for this long. */
export const PARKED_NUMBER_LOCK_MS = 15 * 60_000;

/** Serializes admission, dial claims and changes of authority across the installation. */
export function withDialLock<T>({ store }: CoreDeps, work: () => Promise<T>): Promise<T> {
  return store.withAdvisoryLock('dialing', work);
}
