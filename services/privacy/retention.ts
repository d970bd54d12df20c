import { redactVerdictQuotes } from '../../domain/bookings/verdict-redaction.js';
import { addMilliseconds } from '../../domain/common/date-time.js';
import type { Receipt } from '../../domain/runs/receipt.js';
import { deleteCalleAnnotations } from '../bookings/calle-calls.js';
import type { CoreDeps } from '../common/deps.js';

const DAY_MS = 24 * 3600_000;
const IDEMPOTENCY_RETENTION_DAYS = 30;

const removeQuotes = (receipt: Receipt): Receipt => ({
  ...receipt,
  fields: receipt.fields.map((field) => ({ ...field, quote: '' })),
  evidence: null,
  offered_time: null,
  summary: 'The transcript is deleted.',
});

/**
 * Deletes one batch of transcripts older than `retentionDays`, with the quotes from them, and returns
 * the count. Results are kept, and so is a transcript that the owner has yet to settle.
 */
export async function deleteExpiredTranscripts(
  deps: CoreDeps,
  retentionDays: number,
): Promise<number> {
  const { store, clock } = deps;
  const cutoff = addMilliseconds(clock.now(), -retentionDays * DAY_MS);
  await deleteCalleAnnotations(deps, { createdBefore: cutoff });
  const runs = await store.runs.listWithTranscriptFinishedBefore(cutoff);
  for (const { id, receipt, verdict, notes } of runs) {
    // `transcriptDeleted` is set last, so a crash in between only repeats the work.
    await store.transcripts.deleteTurns(id);
    await store.runs.update(id, {
      transcriptDeleted: true,
      drift: null,
      annotations: null,
      verdict: verdict && redactVerdictQuotes(verdict),
      receipt: receipt && removeQuotes(receipt),
      notes: notes && {
        ...notes,
        unanswered: notes.unanswered.map(() => ''),
        lookup_figures: [],
        unsourced_figures: [],
      },
    });
  }
  return runs.length;
}

export function deleteExpiredIdempotencyRecords({ store, clock }: CoreDeps): Promise<void> {
  return store.idempotentRequests.deleteCreatedBefore(
    addMilliseconds(clock.now(), -IDEMPOTENCY_RETENTION_DAYS * DAY_MS),
  );
}
