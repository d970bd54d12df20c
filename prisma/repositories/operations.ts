import type { WorkflowType } from '../../domain/common/workflow-signals.js';
import { RunStage } from '../../domain/runs/run.js';
import { toDeliveryRoundId } from '../../domain/webhooks/delivery-round.js';
import { Repository } from './repository.js';

export interface StageBacklog {
  stage: RunStage;
  count: number;
  oldestCreatedAt: Date | null;
}

export interface UnfinishedWorkflow {
  type: WorkflowType;
  id: string;
  goalId?: string;
}

const UNFINISHED_STAGES = RunStage.exclude(['done']).options;

/** Installation-wide queries. */
export class OperationsRepository extends Repository {
  async ping(): Promise<void> {
    await this.db.client.$queryRaw`SELECT 1`;
  }

  async countUnfinishedRuns(): Promise<StageBacklog[]> {
    const groups = await this.db.client.run.groupBy({
      by: ['stage'],
      where: { stage: { in: UNFINISHED_STAGES } },
      _count: true,
      _min: { createdAt: true },
    });
    return UNFINISHED_STAGES.map((stage) => {
      const group = groups.find((candidate) => candidate.stage === stage);
      return { stage, count: group?._count ?? 0, oldestCreatedAt: group?._min.createdAt ?? null };
    });
  }

  /** A queued Run has a workflow if it was admitted and then deferred, which no column records. */
  async listQueuedRunIds(): Promise<string[]> {
    const runs = await this.db.client.run.findMany({
      where: { stage: 'queued' },
      select: { id: true },
    });
    return runs.map(({ id }) => id);
  }

  /** Every row that needs a running workflow. A queued Run needs none until it is admitted. */
  async listUnfinishedWorkflows(): Promise<UnfinishedWorkflow[]> {
    const { client } = this.db;
    const select = { id: true, goalId: true } as const;
    const goals = await client.goal.findMany({
      where: { status: { not: 'closed' } },
      select: { id: true },
    });
    const reviews = [
      ...(await client.reviewSchedule.findMany({ where: { cadence: { not: 'off' } } })),
      ...(await client.review.findMany({ where: { status: 'pending' }, select })),
    ];
    const deliveries = await client.webhookDelivery.findMany({
      where: { status: 'pending' },
      select: { id: true, round: true },
    });
    // Keyed by type, so that a new workflow type does not compile until it is listed here.
    const rowsByType: Record<WorkflowType, Omit<UnfinishedWorkflow, 'type'>[]> = {
      goal: goals.map(({ id }) => ({ id, goalId: id })),
      run: await client.run.findMany({
        where: { OR: [{ stage: { notIn: ['queued', 'done'] } }, { bookingStatus: 'texting' }] },
        select,
      }),
      reply: await client.message.findMany({
        where: { pending: true, goalId: null },
        select: { id: true },
      }),
      campaign: await client.campaign.findMany({
        where: { finishedAt: null, approvalId: { not: null } },
        select,
      }),
      binding: await client.binding.findMany({ select }),
      reviews: [...new Set(reviews.map(({ goalId }) => goalId))].map((id) => ({ id, goalId: id })),
      webhook: deliveries.map((delivery) => ({ id: toDeliveryRoundId(delivery) })),
    };
    return (Object.keys(rowsByType) as WorkflowType[]).flatMap((type) =>
      rowsByType[type].map((row) => ({ type, ...row })),
    );
  }
}
