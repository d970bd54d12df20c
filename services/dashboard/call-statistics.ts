import { DateTime } from 'luxon';
import { Outcome } from '../../domain/runs/run.js';
import type { DailyCalls, DailySpend } from '../../prisma/repositories/tallies.js';
import type { CoreDeps } from '../common/deps.js';

export interface CallStatistics {
  callCount: number;
  outcomeCounts: Record<Outcome, number>;
  verifiedCount: number;
  preventedCount: number;
  seconds: number;
  meanLatencyMs: number | null;
  maxLatencyMs: number | null;
  spendUsd: number;
}

const sumBy = <Row>(rows: Row[], getValue: (row: Row) => number): number =>
  rows.reduce((total, row) => total + getValue(row), 0);

function computeStatistics(calls: DailyCalls[], spend: DailySpend[]): CallStatistics {
  const replyCount = sumBy(calls, (row) => row.replies);
  const outcomeCounts = Outcome.options.map((outcome) => [
    outcome,
    sumBy(calls, (row) => (row.outcome === outcome ? row.calls : 0)),
  ]);
  return {
    callCount: sumBy(calls, (row) => row.calls),
    outcomeCounts: Object.fromEntries(outcomeCounts) as Record<Outcome, number>,
    verifiedCount: sumBy(calls, (row) => row.verified),
    preventedCount: sumBy(calls, (row) => row.prevented),
    seconds: sumBy(calls, (row) => row.seconds),
    meanLatencyMs: replyCount > 0 ? sumBy(calls, (row) => row.latencyMs) / replyCount : null,
    maxLatencyMs: replyCount > 0 ? Math.max(...calls.map((row) => row.slowestMs)) : null,
    spendUsd: sumBy(spend, (row) => row.usd),
  };
}

/** Covers the last `dayCount` days in `timezone`, today included. */
export async function getCallStatistics(
  { store, clock }: CoreDeps,
  ownerId: string,
  dayCount: number,
  timezone: string,
): Promise<{ total: CallStatistics; days: (CallStatistics & { date: string })[] }> {
  const now = DateTime.fromJSDate(clock.now(), { zone: timezone });
  const dayStarts = Array.from({ length: dayCount }, (_, index) =>
    now.minus({ days: dayCount - 1 - index }).startOf('day'),
  );
  const { calls, spend } = await store.tallies.sumByDay(
    ownerId,
    dayStarts.map((start) => start.toJSDate()),
  );
  const days = dayStarts.map((start, index) => {
    const isOnDay = (row: { dayIndex: number }): boolean => row.dayIndex === index;
    return {
      date: start.toFormat('yyyy-MM-dd'),
      ...computeStatistics(calls.filter(isOnDay), spend.filter(isOnDay)),
    };
  });
  return { total: computeStatistics(calls, spend), days };
}
