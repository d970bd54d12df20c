import * as z from 'zod';
import { computeCallDigest } from '../../domain/campaigns/campaign-grant.js';
import { RowStatus, SKIPPED_ROW_STATUSES } from '../../domain/campaigns/campaign.js';
import { FieldValues } from '../../domain/run-specs/fields.js';
import { CallTerms } from '../../domain/run-specs/run-spec.js';
import { Prisma, type CampaignRow as StoredRow } from '../generated/client.js';
import { buildBulkInsert, chunkItems } from './bulk-insert.js';
import { decodeRow, Repository, toJsonColumn, type Decoded } from './repository.js';
import type { Run } from './run-row.js';

const Columns = z.object({
  cells: z.array(z.string()),
  terms: CallTerms.nullable(),
  sharesWith: z.array(z.int()).nullable(),
  status: RowStatus,
  result: FieldValues.nullable(),
});
export type CampaignRow = Decoded<StoredRow, typeof Columns>;
export type NewCampaignRow = Pick<
  CampaignRow,
  'campaignId' | 'row' | 'cells' | 'group' | 'status'
> &
  Partial<CampaignRow>;

export interface CampaignRowQuery {
  afterRow: number;
  limit: number;
  /** `flagged` selects skipped rows and rows that share a number. */
  status?: RowStatus | 'flagged';
}

/** A campaign Run stores its row number in `stepId`. */
type RunKey = Pick<Run, 'campaignId' | 'stepId'>;
type RowChanges = Partial<
  Pick<CampaignRow, 'status' | 'note' | 'dials' | 'runId' | 'newTime' | 'result'>
>;

const SHARES_NUMBER = { sharesWith: { not: Prisma.DbNull } };

const decodeCampaignRow = (row: StoredRow): CampaignRow => decodeRow(Columns, row);

const toRowWhere = ({ campaignId, stepId }: RunKey): Prisma.CampaignRowWhereUniqueInput => ({
  campaignId_row: { campaignId: campaignId ?? '', row: Number(stepId) },
});

export class CampaignRowRepository extends Repository {
  async createMany(rows: NewCampaignRow[]): Promise<void> {
    for (const batch of chunkItems(rows))
      await this.db.client.$executeRaw(buildBulkInsert('CampaignRow', batch));
  }

  /** `storedDigest` is recomputed from the row's stored JSON. */
  async getByRun(run: RunKey): Promise<CampaignRow & { storedDigest: string }> {
    const row = await this.db.client.campaignRow.findUniqueOrThrow({ where: toRowWhere(run) });
    return { ...decodeCampaignRow(row), storedDigest: computeCallDigest(row) };
  }

  async list(
    campaignId: string,
    { afterRow, limit, status }: CampaignRowQuery,
  ): Promise<CampaignRow[]> {
    const filter =
      status === 'flagged'
        ? { OR: [{ status: { in: [...SKIPPED_ROW_STATUSES] } }, SHARES_NUMBER] }
        : { status };
    const rows = await this.db.client.campaignRow.findMany({
      where: { campaignId, row: { gt: afterRow }, ...filter },
      orderBy: { row: 'asc' },
      take: limit,
    });
    return rows.map(decodeCampaignRow);
  }

  async listByPosition(campaignId: string, start: number, count: number): Promise<CampaignRow[]> {
    const rows = await this.db.client.campaignRow.findMany({
      where: { campaignId, position: { gte: start, lt: start + count } },
      orderBy: { position: 'asc' },
    });
    return rows.map(decodeCampaignRow);
  }

  async listDigestsByPosition(campaignId: string, start: number, count: number): Promise<string[]> {
    const rows = await this.db.client.campaignRow.findMany({
      where: { campaignId, position: { gte: start, lt: start + count } },
      orderBy: { position: 'asc' },
      select: { digest: true },
    });
    return rows.map(({ digest }) => digest ?? '');
  }

  /** Maps each key to a campaign whose row has one of `statuses` or, with `includeDialled`, a dial. */
  async findCampaignIdsByKey(
    keys: string[],
    statuses: RowStatus[],
    { includeDialled }: { includeDialled: boolean },
  ): Promise<Map<string, string>> {
    const campaignIds = new Map<string, string>();
    const OR = [{ status: { in: statuses } }, ...(includeDialled ? [{ dials: { gt: 0 } }] : [])];
    for (const batch of chunkItems(keys)) {
      const rows = await this.db.client.campaignRow.findMany({
        where: { key: { in: batch }, OR },
        select: { key: true, campaignId: true },
      });
      for (const { key, campaignId } of rows) campaignIds.set(key ?? '', campaignId);
    }
    return campaignIds;
  }

  async countByStatus(campaignId: string): Promise<Record<RowStatus, number>> {
    const groups = await this.db.client.campaignRow.groupBy({
      by: ['status'],
      where: { campaignId },
      _count: true,
    });
    const entries = RowStatus.options.map((status) => [
      status,
      groups.find((group) => group.status === status)?._count ?? 0,
    ]);
    return Object.fromEntries(entries) as Record<RowStatus, number>;
  }

  countSharingNumber(campaignId: string): Promise<number> {
    return this.db.client.campaignRow.count({ where: { campaignId, ...SHARES_NUMBER } });
  }

  async hasStatus(campaignId: string, status: RowStatus): Promise<boolean> {
    return (await this.db.client.campaignRow.count({ where: { campaignId, status } })) > 0;
  }

  async updateByRun(run: RunKey, { result, ...changes }: RowChanges): Promise<void> {
    await this.db.client.campaignRow.update({
      where: toRowWhere(run),
      data: { ...changes, result: toJsonColumn(result) },
    });
  }

  /** Changes the status of waiting rows, according to whether they have been dialled. */
  async closeWaiting(
    campaignId: string,
    { rowNumbers, fromPosition }: { rowNumbers?: number[]; fromPosition?: number },
    statuses: { undialled: RowStatus; dialled: RowStatus },
  ): Promise<void> {
    for (const batch of rowNumbers ? chunkItems(rowNumbers) : [undefined]) {
      const where = {
        campaignId,
        status: 'waiting',
        row: { in: batch },
        position: { gte: fromPosition },
      };
      await this.db.client.campaignRow.updateMany({
        where: { ...where, dials: 0 },
        data: { status: statuses.undialled },
      });
      await this.db.client.campaignRow.updateMany({ where, data: { status: statuses.dialled } });
    }
  }

  /** Sets `needs_review` on the row of every Run that a restore has parked. */
  async flagQuarantined(note: string): Promise<void> {
    await this.db.client.$executeRaw`
      UPDATE "CampaignRow" r SET status = 'needs_review', note = ${note}, "runId" = run.id
      FROM "Run" run
      WHERE run.stage = 'parked' AND run.detail = 'restored'
        AND r."campaignId" = run."campaignId" AND r.row::text = run."stepId"`;
  }
}
