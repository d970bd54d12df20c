import type { CoreDeps } from './deps.js';

const ADMISSION_TOPIC = 'admission';

/** Call it after any change that may let a queued Run be admitted. */
export function wakeAdmission({ store }: CoreDeps): void {
  store.notify(ADMISSION_TOPIC);
}

export function subscribeToAdmission({ store }: CoreDeps, listener: () => void): () => void {
  return store.subscribe(ADMISSION_TOPIC, listener);
}
