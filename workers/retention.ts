import type { Deps } from '../services/common/deps.js';
import {
  deleteExpiredIdempotencyRecords,
  deleteExpiredTranscripts,
} from '../services/privacy/retention.js';
import { startLoop, type Loop } from './loop.js';

const RETENTION_INTERVAL_MS = 3600_000;

/** Deletes expired data at start-up and then hourly. Safe to run in several workers at once. */
export function startRetention(deps: Deps): Loop {
  const { log, transcriptRetentionDays } = deps;
  let dueAt = 0;
  return startLoop({
    name: 'retention',
    log,
    onWake: () => () => undefined,
    async step() {
      if (Date.now() < dueAt) return undefined;
      if (
        transcriptRetentionDays &&
        (await deleteExpiredTranscripts(deps, transcriptRetentionDays)) > 0
      )
        return 0;
      await deleteExpiredIdempotencyRecords(deps);
      dueAt = Date.now() + RETENTION_INTERVAL_MS;
      return undefined;
    },
  });
}
