import { DEFAULT_TIMING } from '../domain/common/timing-config.js';
import type { Store } from '../prisma/store.js';
import type { CoreDeps } from '../services/common/deps.js';
import { EVENT_HANDLERS } from '../services/event-handlers.js';

/** For a command that uses the database but no provider. */
export function createCoreDeps(store: Store): CoreDeps {
  return {
    store,
    clock: { now: () => new Date() },
    timing: DEFAULT_TIMING,
    eventHandlers: EVENT_HANDLERS,
  };
}
