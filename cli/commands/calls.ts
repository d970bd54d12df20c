import type { Command } from 'commander';
import * as runs from '../../api/contract/runs.js';
import { printCall } from '../call-view.js';
import { printLine, printResult, printTable, truncateToLine } from '../output.js';
import { addRemoteOptions, createApiClient, type RemoteOptions } from '../remote.js';

export function registerCallsCommand(command: Command): void {
  const getOptions = (): RemoteOptions => command.opts();
  addRemoteOptions(command);

  command
    .command('list', { isDefault: true })
    .description('list calls, newest first')
    .option('--goal <id>', 'only those of this Goal')
    .option('--after <id>', 'continue after this call')
    .action(async ({ goal, after }: { goal?: string; after?: string }) => {
      printResult(
        getOptions(),
        await createApiClient(getOptions())(runs.listRuns, { query: { goal_id: goal, after } }),
        ({ data, next_cursor }) => {
          printTable(
            data.map(({ id, status, phone, summary }) => [
              id,
              status,
              phone,
              truncateToLine(summary ?? ''),
            ]),
            'No calls yet.',
          );
          if (next_cursor) printLine(`More: ringfence calls --after ${next_cursor}`, 'dim');
        },
      );
    });

  command
    .command('show <id>')
    .description('show a call: its transcript, verdict and cost')
    .action(async (id: string) =>
      printResult(
        getOptions(),
        await createApiClient(getOptions())(runs.getRun, { params: { id } }),
        printCall,
      ),
    );

  command
    .command('cancel <id>')
    .description('cancel a queued call, or hang up a live one')
    .action(async (id: string) => {
      printResult(
        getOptions(),
        await createApiClient(getOptions())(runs.cancelRun, { params: { id } }),
        ({ completed_at }) =>
          printLine(completed_at ? 'That call has already ended.' : 'The call is being ended.'),
      );
    });

  command
    .command('ics <id>')
    .description("print a call's verified booking as a calendar file")
    .action(
      async (id: string) =>
        void process.stdout.write(
          await createApiClient(getOptions())(runs.getBookingFile, { params: { id } }),
        ),
    );
}
