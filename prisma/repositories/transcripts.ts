import { Turn } from '../../domain/common/transcript.js';
import { Repository, toStorableText } from './repository.js';

/** Identifies the one voice session that may write to a Run. */
export interface SessionLease {
  runId: string;
  session: number;
}

export class TranscriptRepository extends Repository {
  async listTurns(runId: string): Promise<Turn[]> {
    const rows = await this.db.client.turn.findMany({
      where: { runId },
      orderBy: { position: 'asc' },
    });
    return rows.map(({ speaker, text, offsetSeconds, interrupted }) =>
      Turn.parse({
        speaker,
        text,
        offset_seconds: offsetSeconds,
        ...(interrupted && { interrupted }),
      }),
    );
  }

  /** Writes nothing if `lease` is stale. One statement, because it runs for every turn of every call. */
  async upsertTurns(
    { runId, session }: SessionLease,
    turns: [position: number, turn: Turn][],
  ): Promise<void> {
    const rows = JSON.stringify(
      turns.map(([position, turn]) => ({ position, ...turn, text: toStorableText(turn.text) })),
    );
    await this.db.client.$executeRaw`
      INSERT INTO "Turn" ("runId", position, speaker, text, "offsetSeconds", interrupted)
      SELECT run.id, t.position, t.speaker, t.text, t.offset_seconds, coalesce(t.interrupted, false)
      FROM "Run" run, jsonb_to_recordset(${rows}::text::jsonb)
        AS t(position int, speaker text, text text, offset_seconds float, interrupted boolean)
      WHERE run.id = ${runId} AND run.session = ${session}
      ON CONFLICT ("runId", position) DO UPDATE
      SET speaker = excluded.speaker, text = excluded.text, interrupted = excluded.interrupted`;
  }

  async deleteTurns(runId: string): Promise<void> {
    await this.db.client.turn.deleteMany({ where: { runId } });
  }
}
