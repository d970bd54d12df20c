import { randomBytes } from 'node:crypto';
import type { Receipt } from '../../domain/runs/receipt.js';
import {
  ACTIVE_CALL_STAGES,
  UNDIALLED_STAGES,
  type BookingStatus,
  type RunStage,
} from '../../domain/runs/run.js';
import type { Prisma } from '../generated/client.js';
import { toApprovalWhere, type ApprovalScope } from './approvals.js';
import { buildBulkInsert } from './bulk-insert.js';
import { generateId } from './ids.js';
import { buildPageQuery, type PageQuery } from './pagination.js';
import { ignoreUniqueViolation, Repository, toJsonColumn } from './repository.js';
import { decodeRun, type NewRun, type Run, type RunRef } from './run-row.js';

export type RunFilter = Partial<Pick<Run, 'id' | 'ownerId' | 'goalId' | 'phone'>> & {
  approval?: ApprovalScope;
};

/** `stage` is absent: only `RunStageRepository` writes it. */
export type RunChanges = Partial<
  Pick<
    Run,
    | 'terms'
    | 'notes'
    | 'receipt'
    | 'annotations'
    | 'verdict'
    | 'drift'
    | 'suggestedGoal'
    | 'bookingStatus'
    | 'resultReported'
    | 'machineDetection'
    | 'session'
    | 'answeredAt'
    | 'transcriptFinalized'
    | 'transcriptHasGap'
    | 'transcriptDeleted'
  >
>;
type RunCondition = Partial<Pick<Run, 'stage' | 'session' | 'bookingStatus' | 'resultReported'>>;

const SCAN_BATCH_SIZE = 200;

export const withIdAndToken = <Fields>(run: Fields): Fields & { id: string; token: string } => ({
  id: generateId('run'),
  token: randomBytes(24).toString('base64url'),
  ...run,
});

export const toRunWhere = ({ approval, ...columns }: RunFilter): Prisma.RunWhereInput => ({
  ...columns,
  ...(approval && { approval: toApprovalWhere(approval) }),
});

const toReviewableWhere = (
  goalId: string,
  period: { after?: Date; until: Date },
): Prisma.RunWhereInput => ({
  goalId,
  source: { not: 'interactive' },
  finishedAt: { gt: period.after, lte: period.until },
});

export class RunRepository extends Repository {
  async create(run: NewRun): Promise<Run> {
    return decodeRun(await this.db.client.run.create({ data: withIdAndToken(run) }));
  }

  /** Returns null if the Goal already has a Run with `idempotencyKey`. */
  async createIdempotent(
    run: NewRun,
    idempotencyKey: string,
    requestHash: string,
  ): Promise<Run | null> {
    const data = withIdAndToken({ ...run, idempotencyKey, requestHash });
    const row = await ignoreUniqueViolation(this.db.client.run.create({ data }));
    return row && decodeRun(row);
  }

  /** Leaves `claimedAt` null, so that the call does not count as a dial to that number. */
  async createInbound(run: NewRun & Pick<Run, 'carrierCallId' | 'costUsd'>): Promise<Run> {
    return decodeRun(
      await this.db.client.run.create({ data: withIdAndToken({ ...run, stage: 'placed' }) }),
    );
  }

  async createMany(runs: NewRun[], now: Date): Promise<void> {
    if (runs.length === 0) return;
    const rows = runs.map(({ isSimulated, admissionPaused = false, ...run }) =>
      withIdAndToken({
        ...run,
        standIn: isSimulated,
        held: admissionPaused,
        createdAt: now,
        notBefore: now,
      }),
    );
    await this.db.client.$executeRaw(buildBulkInsert('Run', rows));
  }

  async get(id: string): Promise<Run> {
    return decodeRun(await this.db.client.run.findUniqueOrThrow({ where: { id } }));
  }

  async find(
    where: { id: string; ownerId?: string } | { token: string } | { carrierCallId: string },
  ): Promise<Run | null> {
    const row = await this.db.client.run.findUnique({ where });
    return row && decodeRun(row);
  }

  async findByIdempotencyKey(goalId: string, idempotencyKey: string): Promise<Run | null> {
    const row = await this.db.client.run.findUnique({
      where: { goalId_idempotencyKey: { goalId, idempotencyKey } },
    });
    return row && decodeRun(row);
  }

  list(
    filter: { ownerId: string; goalId?: string; stage?: RunStage; bookingStatus?: BookingStatus },
    page: PageQuery,
  ): Promise<Run[]> {
    return this.findMany(buildPageQuery(filter, page));
  }

  /** The Runs of a Goal's Plans and test calls, oldest first. */
  listInteractive(goalId: string): Promise<Run[]> {
    return this.findMany({ where: { goalId, source: 'interactive' }, orderBy: { id: 'asc' } });
  }

  /** Across all owners. */
  listAwaitingTextReply(): Promise<Run[]> {
    return this.findMany({ where: { bookingStatus: 'texting', NOT: { text: { status: 'yes' } } } });
  }

  /** Skips Runs that the owner has yet to settle. */
  listWithTranscriptFinishedBefore(cutoff: Date): Promise<Run[]> {
    return this.findMany({
      where: {
        transcriptDeleted: false,
        finishedAt: { lt: cutoff },
        OR: [{ bookingStatus: null }, { bookingStatus: { notIn: ['texting', 'unsettled'] } }],
      },
      take: SCAN_BATCH_SIZE,
    });
  }

  async listAssignedCallIds(carrierCallIds: string[]): Promise<(string | null)[]> {
    const rows = await this.db.client.run.findMany({
      where: { carrierCallId: { in: carrierCallIds } },
      select: { carrierCallId: true },
    });
    return rows.map(({ carrierCallId }) => carrierCallId);
  }

  async listOwnerIdsByPhone(phone: string): Promise<string[]> {
    const groups = await this.db.client.run.groupBy({ by: ['ownerId'], where: { phone } });
    return groups.map(({ ownerId }) => ownerId);
  }

  countByCallerSince(goalId: string, phone: string, since: Date): Promise<number> {
    return this.db.client.run.count({ where: { goalId, phone, createdAt: { gt: since } } });
  }

  /** The Run awaits a text, is not canceled, and its Goal and approval are still in force. */
  async isTextAuthorized(id: string): Promise<boolean> {
    const where = {
      id,
      bookingStatus: 'texting',
      cancelRequested: false,
      goal: { status: 'open' },
      OR: [{ approvalId: null }, { approval: { status: 'approved' } }],
    };
    return (await this.db.client.run.count({ where })) > 0;
  }

  async hasReviewable(goalId: string, period: { after?: Date; until: Date }): Promise<boolean> {
    const where = toReviewableWhere(goalId, period);
    return (await this.db.client.run.findFirst({ where, select: { id: true } })) !== null;
  }

  /** The published and inbound Runs that finished in `period`. */
  async *scanReviewable(
    goalId: string,
    period: { after?: Date; until: Date },
  ): AsyncGenerator<Run> {
    let batch: Run[] = [];
    do {
      batch = await this.findMany({
        where: { ...toReviewableWhere(goalId, period), id: { gt: batch.at(-1)?.id } },
        orderBy: { id: 'asc' },
        take: SCAN_BATCH_SIZE,
      });
      yield* batch;
    } while (batch.length === SCAN_BATCH_SIZE);
  }

  /** Compare-and-set: returns false, and changes nothing, if the Run does not match `expected`. */
  async update(
    id: string,
    { notes, receipt, annotations, verdict, drift, ...scalars }: RunChanges,
    expected: RunCondition = {},
  ): Promise<boolean> {
    const data = {
      ...scalars,
      notes: toJsonColumn(notes),
      receipt: toJsonColumn(receipt),
      annotations: toJsonColumn(annotations),
      verdict: toJsonColumn(verdict),
      drift: toJsonColumn(drift),
    };
    return (await this.db.client.run.updateMany({ where: { id, ...expected }, data })).count > 0;
  }

  /** Has no effect once the Run has finished, since its cost is then final. */
  async recordReceipt(id: string, receipt: Receipt, costUsd: number): Promise<void> {
    await this.db.client.run.updateMany({
      where: { id, stage: 'ended' },
      data: { receipt: toJsonColumn(receipt), receiptCostUsd: { increment: costUsd } },
    });
  }

  /** Has no effect once the gate has run, so the stored annotations are the ones that it read. */
  async recordAnnotations(
    id: string,
    {
      annotations,
      annotationStatus,
      costUsd,
    }: Pick<Run, 'annotations' | 'annotationStatus' | 'costUsd'>,
  ): Promise<void> {
    await this.db.client.run.updateMany({
      where: { id, stage: 'ended', bookingStatus: null },
      data: {
        annotations: toJsonColumn(annotations),
        annotationStatus,
        receiptCostUsd: { increment: costUsd },
      },
    });
  }

  async recordFailedSession(id: string, { hasGap }: { hasGap: boolean }): Promise<void> {
    await this.db.client.run.updateMany({
      where: { id, stage: 'placed' },
      data: { ...(hasGap && { transcriptHasGap: true }), failedSessionCount: { increment: 1 } },
    });
  }

  /** One statement covers every stage before `ended`, so a concurrent transition cannot escape it. */
  requestCancellation(
    filter: RunFilter,
    { includeAnswered }: { includeAnswered: boolean },
  ): Promise<RunRef[]> {
    return this.db.client.run.updateManyAndReturn({
      where: {
        ...toRunWhere(filter),
        stage: { in: [...UNDIALLED_STAGES, ...ACTIVE_CALL_STAGES, 'parked'] },
        ...(!includeAnswered && { answeredAt: null }),
      },
      data: { cancelRequested: true },
      select: { id: true, goalId: true },
    });
  }

  async clearInferredCallId(carrierCallId: string, exceptRunId: string): Promise<void> {
    await this.db.client.run.updateMany({
      where: { carrierCallId, callIdInferred: true, id: { not: exceptRunId } },
      data: { carrierCallId: null },
    });
  }

  async setAdmissionPaused(campaignId: string, admissionPaused: boolean): Promise<void> {
    await this.db.client.run.updateMany({
      where: { campaignId, stage: { in: UNDIALLED_STAGES } },
      data: { admissionPaused },
    });
  }

  async postponeQueued(campaignId: string, now: Date, until: Date): Promise<void> {
    await this.db.client.run.updateMany({
      where: { campaignId, stage: 'queued', notBefore: { lte: now } },
      data: { notBefore: until },
    });
  }

  /** Applies to every parked or ended Run. */
  async disableTexting(): Promise<void> {
    await this.db.client.run.updateMany({
      where: { stage: { in: ['parked', 'ended'] } },
      data: { mayText: false },
    });
  }

  /** Returns false for a repeated `sequence`. */
  async addCarrierEvent(
    runId: string,
    sequence: number,
    status: string,
    receivedAt: Date,
  ): Promise<boolean> {
    const insertedCount = await this.db.client.$executeRaw`
      INSERT INTO "CarrierEvent" ("runId", sequence, status, at)
      VALUES (${runId}, ${sequence}, ${status}, ${receivedAt})
      ON CONFLICT DO NOTHING`;
    return insertedCount > 0;
  }

  private async findMany(
    query: Pick<Prisma.RunFindManyArgs, 'where' | 'orderBy' | 'take'>,
  ): Promise<Run[]> {
    return (await this.db.client.run.findMany(query)).map(decodeRun);
  }
}
