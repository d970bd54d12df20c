import * as z from 'zod';
import { ColumnMapping } from '../../domain/campaigns/campaign.js';
import { TimeNotation } from '../../domain/common/time-parser.js';
import { ACTIVE_CALL_STAGES, UNDIALLED_STAGES } from '../../domain/runs/run.js';
import type { Campaign as CampaignRecord } from '../generated/client.js';
import { buildPageQuery, type PageQuery } from './pagination.js';
import { decodeRow, Repository, type Decoded } from './repository.js';

const Columns = z.object({
  layout: z.object({
    columns: z.array(z.string()),
    delimiter: z.string(),
    mapping: ColumnMapping,
    notation: TimeNotation,
  }),
  warnings: z.array(z.string()),
});
export type StoredCampaign = Decoded<CampaignRecord, typeof Columns>;
export type NewCampaign = Omit<
  StoredCampaign,
  'spentUsd' | 'queuedRowCount' | 'paused' | 'createdAt' | 'finishedAt'
>;

const IN_PROGRESS_STAGES = [...ACTIVE_CALL_STAGES, 'ended'];

const decodeCampaign = (row: CampaignRecord): StoredCampaign => decodeRow(Columns, row);

export class CampaignRepository extends Repository {
  async create(data: NewCampaign): Promise<void> {
    await this.db.client.campaign.create({ data });
  }

  async find(id: string, ownerId?: string): Promise<StoredCampaign | null> {
    const row = await this.db.client.campaign.findUnique({ where: { id, ownerId } });
    return row && decodeCampaign(row);
  }

  getDialState(id: string): Promise<Pick<StoredCampaign, 'paused' | 'spentUsd'>> {
    return this.db.client.campaign.findUniqueOrThrow({
      where: { id },
      select: { paused: true, spentUsd: true },
    });
  }

  async list(
    filter: { ownerId: string; goalId?: string },
    page: PageQuery,
  ): Promise<StoredCampaign[]> {
    return (await this.db.client.campaign.findMany(buildPageQuery(filter, page))).map(
      decodeCampaign,
    );
  }

  async listFinishedApprovalIds(approvalIds: string[]): Promise<(string | null)[]> {
    const rows = await this.db.client.campaign.findMany({
      where: { approvalId: { in: approvalIds }, finishedAt: { not: null } },
      select: { approvalId: true },
    });
    return rows.map(({ approvalId }) => approvalId);
  }

  async listByApprovalIds(approvalIds: string[]): Promise<StoredCampaign[]> {
    return (
      await this.db.client.campaign.findMany({ where: { approvalId: { in: approvalIds } } })
    ).map(decodeCampaign);
  }

  async update(
    id: string,
    data: Partial<Pick<StoredCampaign, 'queuedRowCount' | 'paused' | 'finishedAt'>>,
  ): Promise<void> {
    await this.db.client.campaign.update({ where: { id }, data });
  }

  /** Also locks the row until the transaction ends. */
  async addSpend(id: string, usd: number): Promise<StoredCampaign> {
    return decodeCampaign(
      await this.db.client.campaign.update({
        where: { id },
        data: { spentUsd: { increment: usd } },
      }),
    );
  }

  /** Locks the row until the transaction ends. */
  getForUpdate(id: string): Promise<StoredCampaign> {
    return this.addSpend(id, 0);
  }

  /** Runs that are claimed and not finished, and so still reserve their maximum cost. */
  countRunsInProgress(campaignId: string): Promise<number> {
    return this.db.client.run.count({ where: { campaignId, stage: { in: IN_PROGRESS_STAGES } } });
  }

  /** Parked Runs do not count. */
  async hasUnfinishedRuns(campaignId: string): Promise<boolean> {
    const run = await this.db.client.run.findFirst({
      where: { campaignId, stage: { in: [...UNDIALLED_STAGES, ...IN_PROGRESS_STAGES] } },
      // Matches the index order, so that the scan stops at the first entry.
      orderBy: { stage: 'asc' },
      select: { id: true },
    });
    return run !== null;
  }
}
