import type { Driver } from '../../prisma/database/database.js';
import type { Store } from '../../prisma/store.js';
import type { Samples } from './samples.js';

const DAY_COUNT = 90;
const BATCH_SIZE = 10_000;

/** Returns a SQL expression for the id of copy `n`, which sorts before every real id. */
const buildCopyIdSql = (prefix: string): string => `'${prefix}_00' || lpad(n::text, 21, '0')`;

/**
 * Inserts `count` copies of the sample Runs across the last `DAY_COUNT` days, each with its
 * transcript, booking and one webhook delivery. Of every 50, one is unverified and ten are inbound.
 */
export async function populateDatabase(
  driver: Driver,
  store: Store,
  { verified, unverified, inbound }: Samples['runs'],
  count: number,
): Promise<void> {
  const sampleIdSql = `CASE WHEN n % 50 = 0 THEN '${unverified}' WHEN n % 5 = 1 THEN '${inbound}' ELSE '${verified}' END`;
  const timestampSql = `(now() AT TIME ZONE 'UTC') - interval '${DAY_COUNT} days' * (1 - n::float / ${count})`;
  for (let first = 1; first <= count; first += BATCH_SIZE) {
    const buildCopySql = (table: string, joinCondition: string, changes: string): string => `
      INSERT INTO "${table}" SELECT copy.*
      FROM generate_series(${first}, ${first + BATCH_SIZE - 1}) n JOIN "${table}" original ON ${joinCondition},
        jsonb_populate_record(original, jsonb_build_object(${changes})) copy;`;
    const runChildArgs = [
      `original."runId" = ${sampleIdSql}`,
      `'runId', ${buildCopyIdSql('run')}`,
    ] as const;
    await driver.execute(
      buildCopySql(
        'Run',
        `original.id = ${sampleIdSql}`,
        `'id', ${buildCopyIdSql('run')}, 'token', n, 'callSid', n, 'idempotencyKey', n, 'createdAt', ${timestampSql}, 'finishedAt', ${timestampSql}`,
      ) +
        buildCopySql('Turn', ...runChildArgs) +
        buildCopySql('Booking', ...runChildArgs) +
        buildCopySql(
          'WebhookDelivery',
          'original.id = (SELECT max(id) FROM "WebhookDelivery")',
          `'id', ${buildCopyIdSql('msg')}`,
        ),
    );
    await store.tallies.addFinishedRuns(
      Array.from({ length: BATCH_SIZE }, (_, n) => `run_${String(first + n).padStart(23, '0')}`),
    );
  }
}
