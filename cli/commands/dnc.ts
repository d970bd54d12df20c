import { readFile } from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';
import type { Command } from 'commander';
import * as dnc from '../../api/contract/accounts.js';
import { ApiError } from '../../api/contract/errors.js';
import { fetchAllPages } from '../lists.js';
import { printLine, printProgress, printResult, printTable, truncateToLine } from '../output.js';
import { addRemoteOptions, createApiClient, type RemoteOptions } from '../remote.js';

const MIN_PHONE_DIGITS = 7;
const MAX_FILE_ROWS = 1_000_000;

/**
 * The shell splits `+1 202 555 0100` into several arguments, so an argument with fewer than
 * `MIN_PHONE_DIGITS` digits is appended to the previous number.
 */
function groupPhoneArguments(args: string[]): string[] {
  const isCompleteNumber = (part: string): boolean =>
    part.replace(/\D/g, '').length >= MIN_PHONE_DIGITS;
  const numbers = [''];
  for (const arg of args) {
    const last = numbers.at(-1) ?? '';
    const startsNewNumber = isCompleteNumber(last) && (isCompleteNumber(arg) || /^[+(]/.test(arg));
    if (startsNewNumber) numbers.push(arg);
    else numbers[numbers.length - 1] = `${last} ${arg}`;
  }
  return numbers;
}

async function readPhonesFromFile(path: string): Promise<string[]> {
  const [{ parseGrid }, { extractDoNotCallNumbers }] = await Promise.all([
    import('../../adapters/spreadsheets/parsers.js'),
    import('../../domain/campaigns/list/do-not-call.js'),
  ]);
  const bytes = await (path === '-' ? buffer(process.stdin) : readFile(path));
  const { rows, warnings } = await parseGrid(bytes, path, MAX_FILE_ROWS);
  warnings.forEach((warning) => printProgress(warning));
  return extractDoNotCallNumbers(rows);
}

async function addPhones(
  options: RemoteOptions,
  args: string[],
  { file, reason }: { file?: string; reason?: string },
): Promise<void> {
  const argumentPhones = groupPhoneArguments(args).flatMap((part) => part.split(/[\r\n,;]+/));
  const phones = [...argumentPhones, ...(file ? await readPhonesFromFile(file) : [])]
    .map((part) => truncateToLine(part.trim(), 200))
    .filter(Boolean);
  if (phones.length === 0)
    throw new Error(
      file ? `${file} holds no phone number.` : 'Give at least one number, or --file.',
    );

  const api = createApiClient(options);
  const results = [];
  for (let start = 0; start < phones.length; start += dnc.MAX_PHONES_PER_REQUEST) {
    const batch = phones.slice(start, start + dnc.MAX_PHONES_PER_REQUEST);
    const request = api(dnc.addSuppressions, { body: { phones: batch, reason } });
    // The API rejects a batch with no valid number; the remaining batches must still be sent.
    results.push(
      await request.catch((error: unknown) => {
        if (!(error instanceof ApiError && error.code === 'invalid_phone')) throw error;
        return { added: [], already_listed: [], unreadable: batch };
      }),
    );
  }
  const result = {
    added: results.flatMap(({ added }) => added),
    already_listed: results.flatMap(({ already_listed }) => already_listed),
    unreadable: results.flatMap(({ unreadable }) => unreadable),
  };
  printResult(options, result, ({ added, already_listed, unreadable }) => {
    for (const phone of added) printLine(`Added ${phone}`);
    for (const phone of already_listed) printLine(`Already listed: ${phone}`);
    for (const entry of unreadable)
      printLine(`Not added, since it is no valid number: ${entry}`, 'red');
  });
  if (result.unreadable.length > 0) process.exitCode = 1;
}

export function registerDncCommand(command: Command): void {
  const getOptions = (): RemoteOptions => command.opts();
  addRemoteOptions(command);

  command
    .command('list', { isDefault: true })
    .description('list the numbers that are never called or texted')
    .option('--phone <number>', 'look for just this one')
    .action(async ({ phone }: { phone?: string }) => {
      const api = createApiClient(getOptions());
      const result = await fetchAllPages((page) =>
        api(dnc.listSuppressions, { query: { ...page, phone } }),
      );
      printResult(getOptions(), result, ({ data }) =>
        printTable(
          data.map((row) => [row.phone, row.created_at.slice(0, 10), truncateToLine(row.reason)]),
          phone ? 'That number is not on the list.' : 'The list is empty.',
        ),
      );
    });

  command
    .command('add [numbers...]')
    .description('add numbers, written in any usual way')
    .option('--file <path>', 'read them from a text, CSV or xlsx file (- for standard input)')
    .option('--reason <text>', 'why, for the record')
    .action((args: string[], flags: { file?: string; reason?: string }) =>
      addPhones(getOptions(), args, flags),
    );

  command
    .command('remove <number...>')
    .description('take one number off the list')
    .action(async (args: string[]) => {
      const params = { phone: args.join(' ') };
      printResult(
        getOptions(),
        await createApiClient(getOptions())(dnc.removeSuppression, { params }),
        () => printLine('Removed.'),
      );
    });
}
