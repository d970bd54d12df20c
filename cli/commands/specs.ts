import type { Command } from 'commander';
import { parse, stringify } from 'yaml';
import * as z from 'zod';
import { getGoalState } from '../../api/contract/goals.js';
import { importGoal } from '../../api/contract/publishing.js';
import { getRunSpec } from '../../api/contract/run-specs.js';
import { readText } from '../file-input.js';
import { printProgress, printResult, printTable } from '../output.js';
import {
  addRemoteOptions,
  createApiClient,
  getLocalTimezone,
  runAndFollowGoal,
  showGoalProgress,
  type RemoteOptions,
} from '../remote.js';

/** Parses YAML or JSON (a subset of YAML). */
async function readDocument(path: string): Promise<Record<string, unknown>> {
  const text = await readText(path);
  try {
    return z.record(z.string(), z.unknown(), 'it holds no fields').parse(parse(text));
  } catch (cause) {
    const reason =
      cause instanceof z.ZodError
        ? cause.issues[0]?.message
        : (cause as Error).message.split('\n')[0];
    throw new Error(`${path} is not a RunSpec in YAML or JSON: ${reason}`, { cause });
  }
}

export function registerSpecsCommand(command: Command): void {
  const getOptions = (): RemoteOptions => command.opts();
  addRemoteOptions(command);

  command
    .command('list <goal>', { isDefault: true })
    .description("list a Goal's versions")
    .action(async (id: string) => {
      const { run_specs } = await createApiClient(getOptions())(getGoalState, { params: { id } });
      const rows = run_specs.map(({ version, rehearsal, published, spec }) => [
        `${version}`,
        rehearsal?.conclusion ?? 'not rehearsed',
        published ? 'published' : '',
        spec.title,
      ]);
      printResult(getOptions(), run_specs, () => printTable(rows, 'No versions yet.'));
    });

  command
    .command('export <goal> [version]')
    .description('print a version as YAML (default: the latest)')
    .action(async (id: string, version = 'latest') => {
      const { spec } = await createApiClient(getOptions())(getRunSpec, {
        params: { id, version: String(version) },
      });
      printResult(getOptions(), spec, () => process.stdout.write(stringify(spec)));
    });

  command
    .command('import <file>')
    .description('import a RunSpec, or the JSON of a CALL-E Goal, to be screened and rehearsed')
    .option('--goal <id>', 'add it to this Goal as its next version')
    .option('--timezone <zone>', 'unless the file names one (default: the local one)')
    .option('--on-behalf-of <name>', 'for a CALL-E Goal: whom the agent says it calls for')
    .action(
      async (
        path: string,
        {
          goal,
          timezone = getLocalTimezone(),
          onBehalfOf,
        }: { goal?: string; timezone?: string; onBehalfOf?: string },
      ) => {
        const body = {
          document: await readDocument(path),
          timezone,
          on_behalf_of: onBehalfOf,
          goal_id: goal,
        };
        if (goal) return runAndFollowGoal(getOptions(), goal, (api) => api(importGoal, { body }));
        const { id } = await createApiClient(getOptions())(importGoal, { body });
        printProgress(`Imported as ${id}.`);
        await showGoalProgress(getOptions(), id);
      },
    );
}
