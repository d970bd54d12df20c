import { setTimeout as sleep } from 'node:timers/promises';
import type { Turn } from '../../domain/common/transcript.js';
import type { CallNotes } from '../../domain/runs/call-notes.js';
import type { SessionLease } from '../../prisma/repositories/transcripts.js';
import type { Deps } from '../common/deps.js';
import { saveCallNotes } from './call-notes.js';

/** Delays each write, so that it does not compete with the agent's reply. */
const WRITE_DELAY_MS = 100;

/** Stores a live call's turns and notes in the background. Speech never waits for it. */
export class TranscriptRecorder {
  private writeQueue: Promise<void> = Promise.resolve();
  private readonly pendingTurns = new Map<number, Turn>();
  private lastNotesJson = '';
  private readonly finalizing = new AbortController();

  constructor(
    private readonly deps: Deps,
    private readonly lease: SessionLease,
  ) {}

  recordTurn(position: number, turn: Turn): void {
    const isWriteScheduled = this.pendingTurns.size > 0;
    this.pendingTurns.set(position, turn);
    if (isWriteScheduled) return;
    void this.enqueueWrite(async () => {
      const { signal } = this.finalizing;
      await sleep(WRITE_DELAY_MS, undefined, { signal }).catch(() => undefined);
      const turns = [...this.pendingTurns];
      this.pendingTurns.clear();
      if (!signal.aborted) await this.deps.store.transcripts.upsertTurns(this.lease, turns);
    });
  }

  recordNotes(notes: CallNotes): void {
    // Latencies and usage change on every turn, and are stored by `finalize`.
    const notesJson = JSON.stringify({ ...notes, latencies_ms: null, usage: null });
    if (notesJson === this.lastNotesJson) return;
    this.lastNotesJson = notesJson;
    const snapshot = structuredClone(notes);
    void this.enqueueWrite(() => saveCallNotes(this.deps, this.lease, snapshot));
  }

  /** Writes every turn again, to cover a failed write. A transcript is partial until this commits. */
  finalize(
    turns: Turn[],
    notes: CallNotes,
    { connectionLost }: { connectionLost: boolean },
  ): Promise<void> {
    const { deps, lease } = this;
    this.finalizing.abort();
    return this.enqueueWrite(() =>
      deps.store.transaction(async () => {
        await deps.store.transcripts.upsertTurns(lease, [...turns.entries()]);
        await saveCallNotes(deps, lease, notes);
        await deps.store.runs.update(
          lease.runId,
          { transcriptFinalized: true, ...(connectionLost && { transcriptHasGap: true }) },
          { session: lease.session },
        );
      }),
    );
  }

  private enqueueWrite(write: () => Promise<void>): Promise<void> {
    return (this.writeQueue = this.writeQueue.then(write).catch((error: unknown) => {
      this.deps.log.warn({ err: error, runId: this.lease.runId }, 'transcript write failed');
    }));
  }
}
