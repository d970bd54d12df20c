import type { Command } from 'commander';
import * as patterns from '../../api/contract/verification.js';
import { printLine, printResult, printTable } from '../output.js';
import { addRemoteOptions, createApiClient, type RemoteOptions } from '../remote.js';

const toPatternRow = ({ id, action, reason_code, signs }: patterns.PatternResponse): string[] => [
  id,
  action,
  reason_code,
  signs.join(', '),
];

export function registerPatternsCommand(command: Command): void {
  const getOptions = (): RemoteOptions => command.opts();
  addRemoteOptions(command);

  command
    .command('list', { isDefault: true })
    .description('list the saved patterns')
    .action(async () => {
      printResult(
        getOptions(),
        await createApiClient(getOptions())(patterns.listPatterns),
        ({ data }) => printTable(data.map(toPatternRow), 'No patterns.'),
      );
    });

  command
    .command('save <call>')
    .description('save what the gate caught in a call; later calls like it are confirmed by text')
    .option('--block', 'block later calls like it outright')
    .action(async (run_id: string, { block }: { block?: boolean }) => {
      const saved = await createApiClient(getOptions())(patterns.savePattern, {
        body: { run_id, action: block ? 'block' : 'force_sms' },
      });
      printResult(getOptions(), saved, () => printLine(toPatternRow(saved).join('  ')));
    });

  command
    .command('remove <id>')
    .description('remove a pattern')
    .action(async (id: string) => {
      printResult(
        getOptions(),
        await createApiClient(getOptions())(patterns.removePattern, { params: { id } }),
        () => printLine('Removed.'),
      );
    });
}
