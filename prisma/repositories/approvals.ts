import * as z from 'zod';
import { ApprovalCard, ApprovalStatus, ToolRequest } from '../../domain/approvals/approval.js';
import { computeDigest } from '../../domain/common/digest.js';
import type { Approval as ApprovalRow, Prisma } from '../generated/client.js';
import { generateId } from './ids.js';
import { decodeRow, Repository, type Decoded } from './repository.js';

const Columns = z.object({ request: ToolRequest, card: ApprovalCard, status: ApprovalStatus });
export type Approval = Decoded<ApprovalRow, typeof Columns> & {
  /** The stored JSON of `request` matches `digest`. */
  isIntact: boolean;
};
export type NewApproval = Pick<Approval, 'planId' | 'request' | 'card' | 'expiresAt'>;

export type ApprovalScope = { id: string } | { goalId: string; includeCampaigns: boolean };

const MAX_LISTED = 100;

export const decodeApproval = (row: ApprovalRow): Approval => ({
  ...decodeRow(Columns, row),
  isIntact: computeDigest(row.request) === row.digest,
});

export function toApprovalWhere(scope: ApprovalScope): Prisma.ApprovalWhereInput {
  if ('id' in scope) return { id: scope.id };
  return {
    goalId: scope.goalId,
    ...(!scope.includeCampaigns && { tool: { not: 'launch_campaign' } }),
  };
}

export class ApprovalRepository extends Repository {
  async create(goalId: string, approval: NewApproval): Promise<Approval> {
    const { request } = approval;
    const data = {
      id: generateId('apr'),
      goalId,
      tool: request.tool,
      digest: computeDigest(request),
      ...approval,
    };
    return decodeApproval(await this.db.client.approval.create({ data }));
  }

  async find(id: string, ownerId?: string): Promise<Approval | null> {
    const row = await this.db.client.approval.findUnique({ where: { id, goal: { ownerId } } });
    return row && decodeApproval(row);
  }

  /** The latest matching approvals, oldest first. */
  list(filter: {
    goalId: string;
    planId?: string;
    tool?: ToolRequest['tool'];
    status?: ApprovalStatus;
  }): Promise<Approval[]> {
    return this.listWhere(filter);
  }

  listPending(filter: { ownerId: string } | { goalIds: string[] }, now: Date): Promise<Approval[]> {
    const where =
      'ownerId' in filter
        ? { goal: { ownerId: filter.ownerId } }
        : { goalId: { in: filter.goalIds } };
    return this.listWhere({ ...where, status: 'pending', expiresAt: { gt: now } });
  }

  listApprovedWithoutRuns(goalId: string): Promise<Approval[]> {
    return this.listWhere({
      goalId,
      tool: 'submit_voice_run',
      status: 'approved',
      runs: { none: {} },
    });
  }

  /** Ids of the pending and approved approvals in `scope`. */
  async listActiveIds(scope: ApprovalScope): Promise<string[]> {
    const rows = await this.db.client.approval.findMany({
      where: { ...toApprovalWhere(scope), status: { in: ['pending', 'approved'] } },
      select: { id: true },
    });
    return rows.map(({ id }) => id);
  }

  async recordDecision(
    id: string,
    decision: Pick<Approval, 'status' | 'decidedAt' | 'decidedBy'>,
  ): Promise<Approval> {
    return decodeApproval(await this.db.client.approval.update({ where: { id }, data: decision }));
  }

  async setStatus(ids: string[], status: ApprovalStatus): Promise<void> {
    await this.db.client.approval.updateMany({ where: { id: { in: ids } }, data: { status } });
  }

  /** Skips the approvals of finished campaigns. Returns the number voided. */
  voidAllActive(): Promise<number> {
    return this.db.client.$executeRaw`
      UPDATE "Approval" a SET status = 'void'
      WHERE status IN ('pending', 'approved') AND NOT EXISTS (
        SELECT FROM "Campaign" WHERE "approvalId" = a.id AND "finishedAt" IS NOT NULL
      )`;
  }

  private async listWhere(where: Prisma.ApprovalWhereInput): Promise<Approval[]> {
    const rows = await this.db.client.approval.findMany({
      where,
      orderBy: { id: 'desc' },
      take: MAX_LISTED,
    });
    return rows.map(decodeApproval).reverse();
  }
}
