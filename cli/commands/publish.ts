import type { Command } from 'commander';
import { closeGoal, getGoalState } from '../../api/contract/goals.js';
import * as publishing from '../../api/contract/publishing.js';
import { formatApprovalCard } from '../../domain/approvals/approval.js';
import { FieldValues } from '../../domain/run-specs/fields.js';
import { readJson } from '../file-input.js';
import { printLine, printMessage, printResult } from '../output.js';
import { addRemoteOptions, createApiClient, type RemoteOptions } from '../remote.js';

interface PublishOptions {
  version?: number;
  calleesConsented?: boolean;
  allowBreaking?: boolean;
}

export function registerPublishCommand(command: Command): void {
  const getOptions = (): RemoteOptions => command.opts();
  addRemoteOptions(command);

  command
    .command('version <goal>', { isDefault: true })
    .description('publish a rehearsed version; an older one rolls back')
    .option('--version <n>', 'the version (default: the latest)', Number)
    .option(
      '--callees-consented',
      'state that the people it will call have consented to these calls',
    )
    .option('--allow-breaking', 'publish though the schemas change in a way that breaks callers')
    .action(async (id: string, { version, calleesConsented, allowBreaking }: PublishOptions) => {
      if (!calleesConsented)
        throw new Error(
          'Add --callees-consented, to state that the people it will call have consented.',
        );
      const api = createApiClient(getOptions());
      version ??= (await api(getGoalState, { params: { id } })).run_specs.at(-1)?.version ?? 1;
      const body = { version, callees_consented: true, allow_breaking: allowBreaking } as const;
      printResult(getOptions(), await api(publishing.publishGoal, { params: { id }, body }), () =>
        printLine(`Version ${version} is published. Run it with POST /v1/goals/${id}/runs.`),
      );
    });

  command
    .command('test-call <goal> <phone>')
    .description('ask for approval of one real call before publishing')
    .option('--version <n>', 'the version (default: the latest)', Number)
    .option('--variables <file>', "a JSON file of variables (default: the version's samples)")
    .action(
      async (
        id: string,
        phone: string,
        { version, variables }: { version?: number; variables?: string },
      ) => {
        const body = {
          phone,
          version,
          variables: variables ? FieldValues.parse(await readJson(variables)) : undefined,
        };
        printResult(
          getOptions(),
          await createApiClient(getOptions())(publishing.requestTestCall, { params: { id }, body }),
          (approval) => {
            printMessage({ kind: 'approval', text: formatApprovalCard(approval.card) });
            printLine(`\nDecide with: ringfence approve ${approval.id}`, 'dim');
          },
        );
      },
    );

  const lifecycleCommands = [
    ['pause', 'accept no Runs, and hold those that are queued', publishing.pauseGoal, 'Paused.'],
    ['resume', 'undo a pause', publishing.resumeGoal, 'It takes Runs again.'],
    ['retire', 'end the Goal for good, canceling its Runs', closeGoal, 'Retired.'],
  ] as const;
  for (const [name, description, endpoint, successMessage] of lifecycleCommands) {
    command
      .command(`${name} <goal>`)
      .description(description)
      .action(async (id: string) =>
        printResult(
          getOptions(),
          await createApiClient(getOptions())(endpoint, { params: { id } }),
          () => printLine(successMessage),
        ),
      );
  }
}
