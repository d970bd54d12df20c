import type { Command } from 'commander';
import { erasePerson } from '../../api/contract/privacy.js';
import { printLine, printResult } from '../output.js';
import { addRemoteOptions, createApiClient, type RemoteOptions } from '../remote.js';

export function registerEraseCommand(command: Command): void {
  addRemoteOptions(command)
    .argument('<number...>', "the person's phone number")
    .option('--yes', 'erase for good; without it, only say what would be erased')
    .action(async (phoneParts: string[], options: RemoteOptions & { yes?: boolean }) => {
      const body = { phone: phoneParts.join(' '), dry_run: !options.yes };
      printResult(
        options,
        await createApiClient(options)(erasePerson, { body }),
        ({ erased, calls, goal_ids }) => {
          printLine(
            `${erased ? 'Erased' : 'This would erase'} ${calls} call(s), and these Goals whole: ${goal_ids.join(', ') || 'none'}.`,
          );
          printLine(
            erased
              ? 'The number is on the do-not-call list.'
              : 'Add --yes to do it. It cannot be undone.',
          );
        },
      );
    });
}
