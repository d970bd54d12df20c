import { Prisma, type CallTally } from '../generated/client.js';
import { Repository } from './repository.js';

/** `dayIndex` is the index into the requested `dayStarts`. */
export type DailyCalls = Omit<CallTally, 'ownerId' | 'quarter'> & { dayIndex: number };
export interface DailySpend {
  dayIndex: number;
  usd: number;
}

const QUARTER_SECONDS = 15 * 60;
const QUARTERS_PER_DAY = 24 * 4;

const toQuarter = (time: Date): number => Math.floor(time.getTime() / 1000 / QUARTER_SECONDS);

export const toUtcDayStartQuarter = (time: Date): number =>
  Math.floor(toQuarter(time) / QUARTERS_PER_DAY) * QUARTERS_PER_DAY;

/** Running totals of spend and finished calls, per owner and quarter-hour. */
export class TallyRepository extends Repository {
  async addSpend(ownerId: string, usd: number, time: Date): Promise<void> {
    if (usd === 0) return;
    const quarter = toQuarter(time);
    await this.db.client.spendTally.upsert({
      where: { ownerId_quarter: { ownerId, quarter } },
      create: { ownerId, quarter, usd },
      update: { usd: { increment: usd } },
    });
  }

  /** The spend since the start of the UTC day of `now`. */
  async sumSpendToday(ownerId: string, now: Date): Promise<number> {
    const { _sum } = await this.db.client.spendTally.aggregate({
      where: { ownerId, quarter: { gte: toUtcDayStartQuarter(now) } },
      _sum: { usd: true },
    });
    return _sum.usd ?? 0;
  }

  /** Call once per Run, in the transaction that finishes it. */
  async addFinishedRuns(runIds: string[]): Promise<void> {
    await this.db.client.$executeRaw`
      INSERT INTO "CallTally" AS tally
        ("ownerId", quarter, outcome, calls, verified, prevented, seconds, replies, "latencyMs", "slowestMs")
      SELECT "ownerId", floor(extract(epoch FROM "finishedAt") / ${QUARTER_SECONDS}::int),
        coalesce(outcome, 'unknown'), count(*),
        count(*) FILTER (WHERE verdict->>'decision' = 'ALLOW'),
        count(*) FILTER (WHERE verdict->>'ghost_booking_prevented' = 'true'),
        coalesce(sum(seconds), 0), sum(reply.count), coalesce(sum(reply.total), 0), coalesce(max(reply.slowest), 0)
      FROM "Run", LATERAL (
        SELECT count(*), sum(ms::float) AS total, max(ms::float) AS slowest
        FROM jsonb_array_elements_text(notes->'latencies_ms') AS ms
      ) AS reply
      WHERE id = ANY(${runIds})
      GROUP BY 1, 2, 3
      ON CONFLICT ("ownerId", quarter, outcome) DO UPDATE SET
        calls = tally.calls + excluded.calls,
        verified = tally.verified + excluded.verified,
        prevented = tally.prevented + excluded.prevented,
        seconds = tally.seconds + excluded.seconds,
        replies = tally.replies + excluded.replies,
        "latencyMs" = tally."latencyMs" + excluded."latencyMs",
        "slowestMs" = greatest(tally."slowestMs", excluded."slowestMs")`;
  }

  /** Each day lasts from its entry in `dayStarts` to the next. */
  async sumByDay(
    ownerId: string,
    dayStarts: Date[],
  ): Promise<{ calls: DailyCalls[]; spend: DailySpend[] }> {
    const startQuarters = dayStarts.map(toQuarter);
    const dayIndex = Prisma.sql`width_bucket(quarter, ${startQuarters}::int[]) - 1 AS "dayIndex"`;
    const inPeriod = Prisma.sql`"ownerId" = ${ownerId} AND quarter >= ${startQuarters[0]}`;
    return {
      calls: await this.db.client.$queryRaw<DailyCalls[]>`
        SELECT ${dayIndex}, outcome, sum(calls)::int AS calls, sum(verified)::int AS verified,
          sum(prevented)::int AS prevented, sum(seconds) AS seconds, sum(replies)::int AS replies,
          sum("latencyMs") AS "latencyMs", max("slowestMs") AS "slowestMs"
        FROM "CallTally" WHERE ${inPeriod} GROUP BY 1, 2`,
      spend: await this.db.client.$queryRaw<DailySpend[]>`
        SELECT ${dayIndex}, sum(usd) AS usd FROM "SpendTally" WHERE ${inPeriod} GROUP BY 1`,
    };
  }
}
