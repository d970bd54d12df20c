import { readFile, writeFile } from 'node:fs/promises';
import { basename } from 'node:path';
import type { Command } from 'commander';
import * as api from '../../api/contract/campaigns.js';
import type { ApiClient } from '../../api/contract/client.js';
import { ApiError } from '../../api/contract/errors.js';
import { formatApprovalCard } from '../../domain/approvals/approval.js';
import { RowStatus, type ColumnMapping } from '../../domain/campaigns/campaign.js';
import { printLine, printMessage, printResult, printTable, truncateToLine } from '../output.js';
import { addRemoteOptions, createApiClient, type RemoteOptions } from '../remote.js';

interface PreviewOptions extends RemoteOptions {
  map?: string[];
  slots?: string;
  dayFirst?: boolean;
  monthFirst?: boolean;
  clock24?: boolean;
  dials?: number;
  redialAfter?: number;
  deadlineHours?: number;
  maxSpend?: number;
  callAgain?: boolean;
}

const readSpreadsheet = async (path: string): Promise<api.SpreadsheetUpload> => ({
  filename: basename(path),
  content_base64: await readFile(path, 'base64'),
});

/**
 * Parses `--map NAME=COLUMN` values. A repeated variable name maps to all its columns, in order.
 */
function parseColumnMapping(pairs: string[] = []): Partial<ColumnMapping> {
  const columns = new Map<string, string[]>();
  for (const pair of pairs) {
    const [, name, header] = /^([^=]+)=(.*)$/s.exec(pair) ?? [];
    if (!name) throw new Error(`Write --map as NAME=COLUMN, not "${pair}".`);
    columns.set(name, [...(columns.get(name) ?? []), ...(header ? [header] : [])]);
  }
  const { phone, ...variables } = Object.fromEntries(columns);
  return { phone: phone?.at(-1), variables };
}

async function fetchAllRows(
  client: ApiClient,
  id: string,
  status?: RowStatus | 'flagged',
): Promise<api.CampaignRowResponse[]> {
  const rows = [];
  let after: string | undefined;
  do {
    const page = await client(api.listCampaignRows, {
      params: { id },
      query: { status, after, limit: 1000 },
    });
    rows.push(...page.data);
    after = page.next_cursor ?? undefined;
  } while (after);
  return rows;
}

function printRows(rows: api.CampaignRowResponse[]): void {
  for (const {
    row,
    callee_name,
    phone,
    time,
    status,
    note,
    new_time,
    shares_number_with,
  } of rows) {
    const details = [callee_name, phone, time].filter(Boolean).join(', ');
    const sharedNumberNote =
      shares_number_with.length > 0 &&
      `Shares its number with row ${shares_number_with.join(', ')}.`;
    const parts = [
      `Row ${row}`,
      status.replaceAll('_', ' '),
      details,
      new_time && `→ ${new_time}`,
      note,
      sharedNumberNote,
    ];
    printLine(parts.filter(Boolean).join('  '));
  }
}

const formatRowCounts = ({ counts }: api.CampaignSummary): string =>
  Object.entries(counts)
    .filter(([, count]) => count > 0)
    .map(([status, count]) => `${count} ${status.replaceAll('_', ' ')}`)
    .join(', ');

function printCampaign(campaign: api.CampaignResponse): void {
  const { id, filename, status, mapping, warnings, free_slots, approval } = campaign;
  printLine(
    `${id}  ${filename}  ${status.replace('_', ' ')}${campaign.stand_in ? '  (sandbox)' : ''}`,
    'bold',
  );
  printLine(`Rows: ${formatRowCounts(campaign)}`);
  const columns = Object.entries({ phone: [mapping.phone], ...mapping.variables })
    .filter(([, headers]) => headers.length > 0)
    .map(([name, headers]) => `${name} = ${headers.join(' + ')}`);
  printLine(`Columns: ${columns.join(', ')}`);
  if (free_slots.length > 0) {
    const availableSlots = free_slots.filter((slot) => slot.status === 'free');
    printLine(`Slots: ${availableSlots.length} of ${free_slots.length} free`);
  }
  printLine(
    `Cost: $${campaign.spent_usd.toFixed(2)} so far, of about $${campaign.estimated_cost_usd.toFixed(2)}`,
  );
  for (const warning of warnings) printLine(warning, 'yellow');
  if (!approval) printLine('No row can be called.', 'yellow');
  if (approval?.status !== 'pending') return;
  printMessage({ kind: 'approval', text: formatApprovalCard(approval.card) });
  printLine(`\nLaunch with: ringfence approve ${approval.id}`, 'dim');
}

async function runPreviewCommand(
  goal_id: string,
  path: string,
  options: PreviewOptions,
): Promise<void> {
  if (options.dayFirst && options.monthFirst)
    throw new Error('Give --day-first or --month-first, not both.');
  const client = createApiClient(options);
  const body = {
    goal_id,
    file: await readSpreadsheet(path),
    free_slots: options.slots ? await readSpreadsheet(options.slots) : undefined,
    mapping: parseColumnMapping(options.map),
    day_first: options.monthFirst ? false : options.dayFirst,
    clock_24: options.clock24,
    max_dials: options.dials,
    redial_after_minutes: options.redialAfter,
    deadline_hours: options.deadlineHours,
    max_spend_usd: options.maxSpend,
    call_again: options.callAgain,
  };
  const campaign = await client(api.previewCampaign, { body }).catch((error: unknown) => {
    if (error instanceof ApiError && error.details.columns)
      error.message += ' Use --map NAME=COLUMN.';
    throw error;
  });
  const flaggedRows = await fetchAllRows(client, campaign.id, 'flagged');
  printResult(options, { ...campaign, flagged_rows: flaggedRows }, () => {
    printRows(flaggedRows);
    if (flaggedRows.length > 0) printLine();
    printCampaign(campaign);
  });
  if (campaign.counts.invalid === campaign.total_rows) process.exitCode = 1;
}

export function registerCampaignsCommand(command: Command): void {
  const getOptions = (): RemoteOptions => command.opts();
  const createClient = (): ApiClient => createApiClient(getOptions());

  addRemoteOptions(command)
    .command('list', { isDefault: true })
    .description('list the latest campaigns')
    .action(async () => {
      const { data } = await createClient()(api.listCampaigns, { query: { limit: 100 } });
      const rows = data.map((campaign) => [
        campaign.id,
        campaign.status,
        truncateToLine(campaign.filename, 30),
        formatRowCounts(campaign),
      ]);
      printResult(getOptions(), data, () => printTable(rows, 'There are no campaigns.'));
    });

  command
    .command('preview <goal> <file>')
    .description('read a CSV or xlsx file, and ask for the approval that launches it')
    .option(
      '--map <name=column>',
      'the column of the phone or of a variable; repeat it to join columns',
      (pair, pairs: string[] = []) => [...pairs, pair],
    )
    .option('--slots <file>', 'free slots that the agent may offer')
    .option('--day-first', '03/04 is 3 April')
    .option('--month-first', '03/04 is March 4')
    .option('--clock24', '9:30 is in the morning')
    .option('--dials <n>', 'dials a row while nobody answers, up to 3 (default: 2)', Number)
    .option('--redial-after <minutes>', '(default: 60)', Number)
    .option('--deadline-hours <hours>', "ring nobody later (default: the Goal's deadline)", Number)
    .option('--max-spend <usd>', '(default: the most that it can cost)', Number)
    .option(
      '--call-again',
      'call rows that an earlier campaign called, unless they may have agreed',
    )
    .action((goal: string, file: string, previewOptions: PreviewOptions) =>
      runPreviewCommand(goal, file, { ...getOptions(), ...previewOptions }),
    );

  const actions = {
    show: api.getCampaign,
    pause: api.pauseCampaign,
    resume: api.resumeCampaign,
    cancel: api.cancelCampaign,
  };
  for (const [name, endpoint] of Object.entries(actions)) {
    command
      .command(`${name} <id>`)
      .description(endpoint.summary.replace(/^./, (letter) => letter.toLowerCase()))
      .action(async (id: string) =>
        printResult(
          getOptions(),
          await createClient()(endpoint, { params: { id } }),
          printCampaign,
        ),
      );
  }

  const rowsCommand = command
    .command('rows <id>')
    .description('list its rows, as they were read and as they stand');
  rowsCommand
    .addOption(
      rowsCommand.createOption('--status <status>').choices([...RowStatus.options, 'flagged']),
    )
    .action(async (id: string, { status }: { status?: RowStatus }) =>
      printResult(getOptions(), await fetchAllRows(createClient(), id, status), printRows),
    );

  command
    .command('export <id> <file>')
    .description("write the file's columns and each row's result to a new CSV file")
    .action(async (id: string, file: string) => {
      const csv = await createClient()(api.exportCampaign, { params: { id } });
      // Decoding the response drops its byte-order mark, which Excel needs to detect UTF-8.
      await writeFile(file, `\ufeff${csv}`, { flag: 'wx' });
      printResult(getOptions(), { file }, () => printLine(`Wrote ${file}.`));
    });

  command
    .command('withdraw <id> <date> <time> [group]')
    .description('say that a slot (YYYY-MM-DD HH:MM) is no longer free')
    .action(async (id: string, date: string, time: string, group?: string) => {
      const request = { params: { id }, body: { date, time, group } };
      printResult(getOptions(), await createClient()(api.withdrawFreeSlot, request), printCampaign);
    });
}
