import type { Command } from 'commander';
import { EVAL_CASES, runEval, type EvalResult } from '../../agents/evals/index.js';
import { isLoopback } from '../../bootstrap/mode.js';
import { connectClaude } from '../../bootstrap/providers.js';
import { readSettings } from '../../bootstrap/settings.js';
import { Teardown } from '../../bootstrap/teardown.js';
import { addUsage, ZERO_USAGE } from '../../domain/accounts/model-usage.js';
import { printLine, printProgress, printResult, printTable } from '../output.js';

const CONCURRENCY = 4;

async function runEvalCommand(options: { role?: string; json?: boolean }): Promise<void> {
  const settings = readSettings();
  const queue = EVAL_CASES.filter(({ role }) => !options.role || role === options.role);
  if (queue.length === 0)
    throw new Error(`The roles are ${Object.keys(settings.models).join(', ')}.`);
  const teardown = new Teardown();
  const { model, fakeModel } = await connectClaude(settings, teardown);

  const results: EvalResult[] = [];
  const totalCount = queue.length;
  const drainQueue = async (): Promise<void> => {
    for (let evalCase; (evalCase = queue.shift());) {
      results.push(await runEval(evalCase, model));
      printProgress(`${results.length}/${totalCount} ${evalCase.role}: ${evalCase.name}`);
    }
  };
  await Promise.all(Array.from({ length: CONCURRENCY }, drainQueue)).finally(() => teardown.run());

  results.sort((a, b) => a.role.localeCompare(b.role) || a.name.localeCompare(b.name));
  const passedCount = results.filter(({ problem }) => !problem).length;
  const usage = results.map((result) => result.usage).reduce(addUsage, ZERO_USAGE);
  const stand_in = !!fakeModel || isLoopback(settings.ANTHROPIC_BASE_URL);
  printResult(options, { passed: passedCount, total: totalCount, usage, stand_in, results }, () => {
    printTable(
      results.map(({ role, name, problem }) => [problem ? '✗' : '✓', role, name, problem ?? '']),
      '',
    );
    printLine(
      `\n${passedCount} of ${totalCount} passed, in ${usage.requests} requests costing about $${usage.cost_usd.toFixed(3)}.`,
    );
    if (stand_in)
      printLine(
        'This ran on the stand-in model, so the score means nothing. Set ANTHROPIC_API_KEY.',
        'yellow',
      );
  });
  process.exitCode = passedCount === totalCount || stand_in ? 0 : 1;
}

export function registerEvalCommand(command: Command): void {
  command
    .option('--role <role>', 'only this role')
    .option('--json', 'print JSON')
    .action(runEvalCommand);
}
