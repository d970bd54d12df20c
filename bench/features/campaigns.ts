import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { parse } from 'csv-parse/sync';
import { stringify } from 'csv-stringify/sync';
import excel from 'exceljs';
import { DateTime } from 'luxon';
import { decideApproval } from '../../api/contract/approvals.js';
import * as routes from '../../api/contract/campaigns.js';
import { erasePerson } from '../../api/contract/privacy.js';
import { MAX_LIST_ROWS } from '../../domain/campaigns/campaign.js';
import { parsePhone } from '../../domain/common/phone.js';
import { buildPhoneNumber } from '../support/delivery.js';
import { buildFileUpload, PROGRAM_PATH } from '../support/files.js';
import { expectRejection, type BenchmarkContext } from './context.js';

const DO_NOT_CALL_COUNT = 20_000;

/**
 * Builds `count` deliveries spread over 31 days, with windows that start at 15-minute intervals.
 */
function buildRows(count: number): string[][] {
  const firstDay = DateTime.now().setLocale('en-US').plus({ days: 2 }).startOf('day');
  const rows = Array.from({ length: count }, (_, row) => {
    const windowStart = firstDay.plus({ days: row % 31, minutes: 8 * 60 + 15 * (row % 40) });
    const window = `${windowStart.toFormat('LLLL d, h:mm a')} - ${windowStart.plus({ hours: 2 }).toFormat('h:mm a')}`;
    const phone = buildPhoneNumber(row).replace(/^\+1(...)(...)/, '($1) $2-');
    return [`Customer ${row.toString(36)}`, phone, `ORD-${row}`, window, `${row} Harbor Street`];
  });
  return [['Customer', 'Phone', 'Order', 'Delivery window', 'Address'], ...rows];
}

async function buildXlsx(rows: string[][]): Promise<Buffer> {
  const workbook = new excel.Workbook();
  workbook.addWorksheet('List').addRows(rows);
  return Buffer.from(await workbook.xlsx.writeBuffer());
}

export async function benchmarkCampaigns({
  api,
  measureOperation,
  runNode,
  ...context
}: BenchmarkContext): Promise<void> {
  const { goalId: goal_id, directory, pages, server } = context;
  const numbers = Array.from({ length: DO_NOT_CALL_COUNT }, (_, index) =>
    buildPhoneNumber(MAX_LIST_ROWS + index),
  );
  await writeFile(join(directory, 'numbers.txt'), numbers.join('\n'));
  await measureOperation(
    'dnc_add_20000',
    () => runNode(PROGRAM_PATH, 'dnc', 'add', '--file', 'numbers.txt'),
    {
      baseline: () => numbers.map((number) => parsePhone(number, 'US')),
      recordStall: true,
    },
  );
  await measureOperation('dnc_list_20000', () => runNode(PROGRAM_PATH, 'dnc', 'list'));

  let campaign: routes.CampaignResponse | undefined;
  async function previewFile(
    file: routes.SpreadsheetUpload,
    expectedRowCount: number,
  ): Promise<void> {
    campaign = await api(routes.previewCampaign, { body: { goal_id, file } });
    if (campaign.rows_to_call !== expectedRowCount)
      throw new Error(
        `Expected rows_to_call ${expectedRowCount}, got ${campaign.rows_to_call}: ${JSON.stringify(campaign.counts)}`,
      );
  }
  for (const count of [10, MAX_LIST_ROWS]) {
    const rows = buildRows(count);
    const [csv, xlsx] = [stringify(rows), await buildXlsx(rows)];
    const parsePhones = (): unknown => rows.map(([, phone = '']) => parsePhone(phone, 'US'));
    const buildTimingOptions = (parseFile: () => unknown): object =>
      count === MAX_LIST_ROWS
        ? { baseline: () => Promise.resolve(parseFile()).then(parsePhones), recordStall: true }
        : { rounds: 5 };
    await measureOperation(
      `preview_xlsx_${count}`,
      () => previewFile(buildFileUpload('list.xlsx', xlsx), count),
      buildTimingOptions(() => new excel.Workbook().xlsx.load(new Uint8Array(xlsx).buffer)),
    );
    await measureOperation(
      `preview_csv_${count}`,
      () => previewFile(buildFileUpload('list.csv', csv), count),
      buildTimingOptions(() => parse(csv)),
    );
  }
  const oversizedCsv = stringify(buildRows(100)).repeat(500);
  await measureOperation(
    'refuse_50000_rows',
    () => expectRejection(previewFile(buildFileUpload('list.csv', oversizedCsv), 0), /10000 rows/),
    { recordStall: true },
  );

  if (!campaign?.approval)
    throw new Error(`Campaign ${campaign?.id} has no approval: no row is callable.`);
  const [params, { id, digest }] = [{ id: campaign.id }, campaign.approval];
  // `bench/campaign.ts` measures dialing, so here the campaign is paused and its Runs only queued.
  await measureOperation(
    'approve_10000',
    async () => {
      await api(decideApproval, { params: { id }, body: { decision: 'approve', digest } });
      await api(routes.pauseCampaign, { params });
      while ((await server.call('countQueuedRows', params.id)) < MAX_LIST_ROWS) await sleep(50);
    },
    { recordStall: true },
  );
  await measureOperation('export_10000', () => api(routes.exportCampaign, { params }), {
    recordStall: true,
  });
  await measureOperation(
    'erase',
    () => api(erasePerson, { body: { phone: buildPhoneNumber(7) } }),
    { recordStall: true },
  );
  await measureOperation('cancel_10000', () => api(routes.cancelCampaign, { params }), {
    recordStall: true,
  });
  pages.campaign = `/campaigns/${params.id}`;
}
