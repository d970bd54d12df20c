import type { Command } from 'commander';
import * as keys from '../../api/contract/accounts.js';
import { Scope } from '../../domain/accounts/scope.js';
import { createChoiceListParser, fetchAllPages } from '../lists.js';
import { printLine, printProgress, printResult, printTable, truncateToLine } from '../output.js';
import { addRemoteOptions, createApiClient, type RemoteOptions } from '../remote.js';

const toKeyRow = (key: keys.KeyResponse): string[] => [
  key.id,
  key.owner_id,
  truncateToLine(key.name, 40),
  key.scopes.join(','),
  key.revoked_at ? 'revoked' : key.current ? 'in use here' : '',
];

export function registerKeysCommand(command: Command): void {
  const getOptions = (): RemoteOptions => command.opts();
  addRemoteOptions(command);

  command
    .command('list', { isDefault: true })
    .description('list the keys')
    .action(async () => {
      const api = createApiClient(getOptions());
      const keyList = await fetchAllPages((query) => api(keys.listKeys, { query }));
      printResult(getOptions(), keyList, ({ data }) => printTable(data.map(toKeyRow), 'No keys.'));
    });

  command
    .command('create <name>')
    .description('create a key, and print its secret this once')
    .requiredOption(
      '--scopes <list>',
      'any of author (start and answer Goals), approve (approve calls, publish) and run (run published Goals)',
      createChoiceListParser(Scope),
    )
    .option('--owner <id>', 'for another owner, who sees nothing of yours')
    .action(async (name: string, { scopes, owner }: { scopes: Scope[]; owner?: string }) => {
      const body = { name, scopes, owner_id: owner };
      printResult(
        getOptions(),
        await createApiClient(getOptions())(keys.createKey, { body }),
        (key) => {
          printProgress(
            `Created ${key.id} (${key.scopes.join(', ')}). Its secret is not shown again:`,
          );
          printLine(key.secret ?? '');
        },
      );
    });

  command
    .command('revoke <id>')
    .description('revoke a key, at once and for good')
    .action(async (id: string) => {
      printResult(
        getOptions(),
        await createApiClient(getOptions())(keys.revokeKey, { params: { id } }),
        () => printLine('Revoked.'),
      );
    });
}
