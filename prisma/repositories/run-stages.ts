import { RUN_TRANSITIONS, type RunTransition } from '../../domain/runs/run-transitions.js';
import type { CallEnd, Outcome } from '../../domain/runs/run.js';
import { Prisma } from '../generated/client.js';
import { Repository } from './repository.js';
import type { Run, RunRef } from './run-row.js';
import { toRunWhere, type RunFilter } from './runs.js';

type Changes = Omit<Prisma.RunUpdateManyMutationInput, 'stage'>;
type CallEndTransition = Extract<RunTransition, 'refuse' | 'fail' | 'endCall' | 'settle'>;
export type DiscardedRun = Pick<Run, 'id' | 'goalId' | 'campaignId' | 'stepId'>;

const SELECT_REF = { id: true, goalId: true } as const;

/** The compare-and-set for `transition`: it matches only rows in one of its source stages. */
function buildTransition(
  transition: RunTransition,
  where: Prisma.RunWhereInput,
  changes: Changes = {},
): { where: Prisma.RunWhereInput; data: Prisma.RunUpdateManyMutationInput } {
  const { from, to } = RUN_TRANSITIONS[transition];
  return { where: { ...where, stage: { in: [...from] } }, data: { ...changes, stage: to } };
}

/**
 * The only writer of `Run.stage`. Each method applies one entry of `RUN_TRANSITIONS`, and a boolean
 * result says whether the Run was in a stage that allows it.
 */
export class RunStageRepository extends Repository {
  admit(ids: string[]): Promise<RunRef[]> {
    return this.db.client.run.updateManyAndReturn({
      ...buildTransition('admit', { id: { in: ids } }),
      select: SELECT_REF,
    });
  }

  defer(
    id: string,
    changes: { notBefore: Date; detail: string; admissionPaused?: boolean },
  ): Promise<boolean> {
    return this.apply('defer', { id }, changes);
  }

  claim(id: string, changes: { claimedAt: Date; costUsd: number }): Promise<boolean> {
    return this.apply('claim', { id }, { ...changes, detail: null });
  }

  release(id: string, notBefore: Date): Promise<boolean> {
    return this.apply(
      'release',
      { id, carrierCallId: null },
      { claimedAt: null, costUsd: 0, notBefore, unsentAttemptCount: { increment: 1 } },
    );
  }

  /** Replaces an inferred call id, but never a different confirmed one. */
  confirmCall(id: string, carrierCallId: string): Promise<boolean> {
    const OR = [{ carrierCallId: null }, { carrierCallId }, { callIdInferred: true }];
    return this.apply('confirmCall', { id, OR }, { carrierCallId, callIdInferred: false });
  }

  inferCall(id: string, carrierCallId: string): Promise<boolean> {
    return this.apply(
      'inferCall',
      { id, carrierCallId: null },
      { carrierCallId, callIdInferred: true },
    );
  }

  /** Fails if the call id has changed since `run` was read. */
  park({ id, carrierCallId }: Pick<Run, 'id' | 'carrierCallId'>): Promise<boolean> {
    return this.apply('park', { id, carrierCallId });
  }

  /** Also increments `session`, so that a voice session that is still open can no longer write. */
  end(
    id: string,
    transition: CallEndTransition,
    changes: CallEnd & { endedAt: Date; seconds?: number },
  ): Promise<boolean> {
    return this.apply(transition, { id }, { ...changes, session: { increment: 1 } });
  }

  expire(now: Date, limit: number): Promise<RunRef[]> {
    return this.db.client.run.updateManyAndReturn({
      ...buildTransition(
        'expire',
        { deadline: { lte: now } },
        { outcome: 'timed_out', endedAt: now },
      ),
      select: SELECT_REF,
      limit,
    });
  }

  async cancel(filter: RunFilter, now: Date): Promise<void> {
    await this.apply(
      'cancel',
      { ...toRunWhere(filter), cancelRequested: true },
      { outcome: 'canceled', detail: null, endedAt: now },
    );
  }

  finish(id: string, changes: { costUsd: number; finishedAt: Date }): Promise<boolean> {
    return this.apply('finish', { id }, changes);
  }

  /** A Run that was deferred or released already has a workflow, and is skipped. */
  discard(
    filter: { campaignId: string } | { deadlineBefore: Date },
    outcome: Outcome,
    now: Date,
  ): Promise<DiscardedRun[]> {
    const where =
      'campaignId' in filter
        ? filter
        : { campaignId: { not: null }, deadline: { lte: filter.deadlineBefore } };
    return this.db.client.run.updateManyAndReturn({
      ...buildTransition(
        'discard',
        { ...where, detail: null, unsentAttemptCount: 0 },
        { outcome, endedAt: now, finishedAt: now },
      ),
      select: { ...SELECT_REF, campaignId: true, stepId: true },
    });
  }

  /**
   * Applies to every outbound Run, and returns the count. The new token rejects late callbacks, and
   * `callIdInferred` keeps the carrier's call status from ending the Run.
   */
  quarantine(): Promise<number> {
    const { from, to } = RUN_TRANSITIONS.quarantine;
    return this.db.client.$executeRaw`
      UPDATE "Run" SET stage = ${to}, detail = 'restored', token = gen_random_uuid()::text, guessed = true
      WHERE stage = ANY(${[...from]}) AND source <> 'inbound' AND detail IS DISTINCT FROM 'restored'`;
  }

  /** Keeps the rows, so that totals stay correct and an idempotency key cannot dial again. */
  async erase(ids: string[], placeholders: Pick<Run, 'phone' | 'terms'>): Promise<void> {
    await this.apply(
      'erase',
      { id: { in: ids } },
      {
        ...placeholders,
        receipt: Prisma.DbNull,
        annotations: Prisma.DbNull,
        annotationStatus: null,
        verdict: Prisma.DbNull,
        drift: Prisma.DbNull,
        notes: Prisma.DbNull,
        suggestedGoal: null,
        bookingStatus: null,
        carrierCallId: null,
        outcome: 'canceled',
        detail: 'erased',
        transcriptDeleted: true,
      },
    );
  }

  private async apply(
    transition: RunTransition,
    where: Prisma.RunWhereInput,
    changes?: Changes,
  ): Promise<boolean> {
    return (
      (await this.db.client.run.updateMany(buildTransition(transition, where, changes))).count > 0
    );
  }
}
