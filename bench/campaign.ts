import { setTimeout as sleep } from 'node:timers/promises';
import type { Client as TemporalClient } from '@temporalio/client';
import { decideApproval } from '../api/contract/approvals.js';
import { exportCampaign, getCampaign, previewCampaign } from '../api/contract/campaigns.js';
import type { ApiClient } from '../api/contract/client.js';
import { createGoalRun, getGoalRun } from '../api/contract/published-goals.js';
import { Teardown } from '../bootstrap/teardown.js';
import { printProgress } from '../cli/output.js';
import type { FakeCarrier } from '../sandbox/carrier/index.js';
import { buildPhoneNumber, DELIVERY_VARIABLES, publishDeliveryGoal } from './support/delivery.js';
import { startFakeProviders } from './support/fake-providers.js';
import { measureSeconds, roundMetrics } from './support/metrics.js';
import { startProgram } from './support/program.js';
import { readUsageByProgram } from './support/resource-usage.js';

const ROW_COUNT = Number(process.env.CAMPAIGN_ROWS ?? 10_000);
const MAX_LIVE_CALLS = '30';
const POLL_INTERVAL_MS = 3000;
/** The fraction of rows after which the caches and workflow threads are warm. */
const WARM_UP_FRACTION = 0.2;

const readServerMegabytes = (): number => readUsageByProgram().get('node')?.megabytes ?? NaN;

async function findMaxHistoryLengths(temporal: TemporalClient): Promise<Record<string, number>> {
  const maxLengths: Record<string, number> = {};
  for await (const { type, historyLength } of temporal.workflow.list()) {
    const name = `longest_${type}_history`;
    if (historyLength) maxLengths[name] = Math.max(maxLengths[name] ?? 0, historyLength);
  }
  return maxLengths;
}

function countDialsPerRow(carrier: FakeCarrier): Record<string, number> {
  const dials = new Map<string, number>();
  for (const { to } of carrier.listCalls()) dials.set(to, (dials.get(to) ?? 0) + 1);
  const counts = Array.from(
    { length: ROW_COUNT },
    (_, row) => dials.get(buildPhoneNumber(row)) ?? 0,
  );
  return { fewest_dials_a_row: Math.min(...counts), most_dials_a_row: Math.max(...counts) };
}

async function executeSingleRun(api: ApiClient, id: string): Promise<void> {
  const body = { phone: '+12025550100', variables: DELIVERY_VARIABLES };
  let run = await api(createGoalRun, { params: { id }, body, idempotencyKey: 'single' });
  while (!run.result && !run.error) {
    await sleep(200);
    run = await api(getGoalRun, { params: { id, run: run.id } });
  }
}

function buildCampaignFile(): { filename: string; content_base64: string } {
  const rows = Array.from(
    { length: ROW_COUNT },
    (_, row) =>
      `Taylor,${buildPhoneNumber(row)},ORD-${row},"${DELIVERY_VARIABLES.delivery_window}"`,
  );
  const csv = ['Customer,Phone,Order,Delivery window', ...rows].join('\n');
  return { filename: 'list.csv', content_base64: btoa(csv) };
}

async function measureCampaign(teardown: Teardown): Promise<Record<string, number>> {
  const { carrier, env } = await startFakeProviders(teardown);
  const { api, temporal } = await startProgram(
    { ...env, RINGFENCE_MAX_LIVE_CALLS: MAX_LIVE_CALLS },
    teardown,
  );
  const goal_id = await publishDeliveryGoal(api);
  const previewStartTime = performance.now();
  const params = await api(previewCampaign, { body: { goal_id, file: buildCampaignFile() } });
  const previewEndTime = performance.now();
  if (!params.approval)
    throw new Error(`Campaign ${params.id} has no approval: no row is callable.`);

  /**
   * Waits until `rowCount` rows are finished. Returns the server's peak memory in MB during the
   * wait.
   */
  async function waitForRows(rowCount: number): Promise<number> {
    let peakMegabytes = 0;
    for (let pollCount = 0; ; pollCount++) {
      const { counts, finished_at } = await api(getCampaign, { params });
      const finishedCount = ROW_COUNT - counts.waiting - counts.calling;
      peakMegabytes = Math.max(peakMegabytes, readServerMegabytes());
      if (pollCount % 20 === 0)
        printProgress(`${finishedCount} of ${ROW_COUNT}, at most ${Math.round(peakMegabytes)} MB`);
      if (rowCount < ROW_COUNT ? finishedCount >= rowCount : finished_at) return peakMegabytes;
      await sleep(POLL_INTERVAL_MS);
    }
  }

  const { id, digest } = params.approval;
  await api(decideApproval, { params: { id }, body: { decision: 'approve', digest } });
  const peak_mb_in_first_fifth = await waitForRows(ROW_COUNT * WARM_UP_FRACTION);
  const single_call_seconds = await measureSeconds(() => executeSingleRun(api, goal_id));
  const peak_mb_after = await waitForRows(ROW_COUNT);
  const rows_a_second = ROW_COUNT / ((performance.now() - previewEndTime) / 1000);

  return roundMetrics({
    rows: ROW_COUNT,
    confirmed: (await api(getCampaign, { params })).counts.confirmed,
    ...countDialsPerRow(carrier),
    peak_mb_in_first_fifth,
    peak_mb_after,
    preview_seconds: (previewEndTime - previewStartTime) / 1000,
    export_seconds: await measureSeconds(() => api(exportCampaign, { params })),
    single_call_seconds,
    rows_a_second,
    ...(await findMaxHistoryLengths(temporal)),
  });
}

export async function runBenchmark(): Promise<Record<string, number>> {
  const teardown = new Teardown();
  try {
    return await measureCampaign(teardown);
  } finally {
    await teardown.run();
  }
}
