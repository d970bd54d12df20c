import { CAMPAIGN_PRIORITY } from '../../domain/campaigns/campaign.js';
import { computeDigest } from '../../domain/common/digest.js';
import { GoalStatus } from '../../domain/goals/goal.js';
import type { DialContext } from '../../domain/runs/dial-check.js';
import type { Prisma } from '../generated/client.js';
import { decodeApproval, type Approval } from './approvals.js';
import type { Goal } from './goals.js';
import { Repository } from './repository.js';
import { decodeRun, type Run } from './run-row.js';
import { DIALING_FROZEN_KEY } from './settings.js';
import { toUtcDayStartQuarter } from './tallies.js';

export type LineUsage = Pick<Run, 'phone' | 'stage' | 'campaignId'>;
export type DialLimitUsage = Pick<
  DialContext,
  'frozen' | 'suppressed' | 'liveCallCount' | 'spentTodayUsd' | 'dialsToNumberToday' | 'numberInUse'
>;

export interface RunToClaim {
  run: Run;
  goal: Pick<Goal, 'status' | 'paused' | 'hasUnreadMessage' | 'blockingMessageId'>;
  runSpec: { id: string; hash: string; conclusion: string | null; isIntact: boolean };
  approval: Approval | null;
}

const QUEUE_ORDER: Prisma.RunOrderByWithRelationInput[] = [{ priority: 'asc' }, { id: 'asc' }];

/** The reads behind admission and the dial claim. Most run under the installation-wide dial lock. */
export class DialQueueRepository extends Repository {
  async hasQueuedRuns(): Promise<boolean> {
    return (
      (await this.db.client.run.findFirst({
        where: { stage: 'queued' },
        orderBy: QUEUE_ORDER,
        select: { id: true },
      })) !== null
    );
  }

  countQueuedRuns(): Promise<number> {
    return this.db.client.run.count({ where: { stage: 'queued' } });
  }

  /** Outbound Runs that are admitted or on a call, and parked ones claimed after `parkedSince`. */
  listLineUsage(parkedSince: Date): Promise<LineUsage[]> {
    return this.db.client.$queryRaw`
      SELECT phone, stage, "campaignId" FROM "Run"
      WHERE source <> 'inbound' AND (
        stage IN ('admitted', 'dialing', 'placed')
        OR (stage = 'parked' AND "claimedAt" > ${parkedSince})
      )`;
  }

  /** Queued Runs that are due and not paused, by priority and then age. */
  listAdmissible(query: {
    now: Date;
    limit: number;
    excludedPhones: string[];
    includeCampaigns: boolean;
  }): Promise<Pick<Run, 'id' | 'phone' | 'campaignId'>[]> {
    return this.db.client.run.findMany({
      where: {
        stage: 'queued',
        ...(!query.includeCampaigns && { priority: { lt: CAMPAIGN_PRIORITY } }),
        admissionPaused: false,
        notBefore: { lte: query.now },
        phone: { notIn: query.excludedPhones },
        goal: { paused: false },
        OR: [{ approvalId: null }, { goal: { hasUnreadMessage: false, blockingMessageId: null } }],
      },
      orderBy: QUEUE_ORDER,
      take: query.limit,
      select: { id: true, phone: true, campaignId: true },
    });
  }

  /** Bypasses every cache, and checks the digests against the stored JSON. */
  async getRunToClaim(id: string): Promise<RunToClaim> {
    const {
      goal,
      runSpec: { spec, ...runSpec },
      approval,
      ...run
    } = await this.db.client.run.findUniqueOrThrow({
      where: { id },
      include: {
        goal: {
          select: { paused: true, status: true, hasUnreadMessage: true, blockingMessageId: true },
        },
        runSpec: { select: { id: true, spec: true, hash: true, conclusion: true } },
        approval: true,
      },
    });
    return {
      run: decodeRun(run),
      goal: { ...goal, status: GoalStatus.parse(goal.status) },
      runSpec: { ...runSpec, isIntact: computeDigest(spec) === runSpec.hash },
      approval: approval && decodeApproval(approval),
    };
  }

  /** One query, because every other claim waits for it. */
  async getLimitUsage(
    { ownerId, phone }: Pick<Run, 'ownerId' | 'phone'>,
    { now, dialsSince, parkedSince }: Record<'now' | 'dialsSince' | 'parkedSince', Date>,
  ): Promise<DialLimitUsage> {
    const [usage] = await this.db.client.$queryRaw<[DialLimitUsage]>`
      SELECT
        EXISTS (SELECT FROM "Setting" WHERE key = ${DIALING_FROZEN_KEY} AND value = 'true') AS frozen,
        EXISTS (SELECT FROM "Suppression" WHERE "ownerId" = ${ownerId} AND phone = ${phone}) AS suppressed,
        (SELECT count(*)::int FROM "Run" WHERE stage IN ('dialing', 'placed') AND source <> 'inbound') AS "liveCallCount",
        coalesce((SELECT sum(usd) FROM "SpendTally" WHERE "ownerId" = ${ownerId} AND quarter >= ${toUtcDayStartQuarter(now)}), 0) AS "spentTodayUsd",
        count(*)::int AS "dialsToNumberToday",
        coalesce(bool_or(
          stage IN ('dialing', 'placed') OR (stage = 'parked' AND "claimedAt" > ${parkedSince})
        ), false) AS "numberInUse"
      FROM "Run"
      WHERE phone = ${phone} AND "claimedAt" > ${dialsSince} AND source <> 'inbound'`;
    return usage;
  }

  async sumApprovalCost(approvalId: string): Promise<number> {
    const { _sum } = await this.db.client.run.aggregate({
      where: { approvalId },
      _sum: { costUsd: true },
    });
    return _sum.costUsd ?? 0;
  }
}
