import { Command, InvalidArgumentError } from 'commander';
import { Teardown } from '../../bootstrap/teardown.js';
import { exitWithError, printProgress, printResult, printTable } from '../../cli/output.js';
import { KILL_TARGETS, startCluster } from './cluster.js';
import { runChaosDriver } from './driver.js';
import { evaluateChaosRun, findFailedThresholds } from './evaluator.js';

interface ChaosOptions {
  seed: number;
  runs: number;
  kills?: number;
  withoutDialGuards?: boolean;
  json?: boolean;
}

const RUNS_PER_KILL = 20;

/** The driver's range of phone numbers is exhausted not far above this count. */
const MAX_RUNS = 50_000;

const createIntegerParser =
  (max: number) =>
  (text: string): number => {
    if (!/^\d+$/.test(text) || Number(text) > max)
      throw new InvalidArgumentError(`Expected 0 to ${max}.`);
    return Number(text);
  };

const options = new Command('npm run -s chaos --')
  .description('Drives mixed work through a cluster while killing its parts, and counts the harm.')
  .option('--seed <n>', 'chooses the work, the faults and the kills', createIntegerParser(1e12), 1)
  .option('--runs <n>', 'how many Runs to make, at least', createIntegerParser(MAX_RUNS), 2000)
  .option(
    '--kills <n>',
    `default: one for ${RUNS_PER_KILL} Runs, and each part once`,
    createIntegerParser(MAX_RUNS),
  )
  .option('--without-dial-guards', 'run a patched copy of the program, which must fail')
  .option('--json', 'print one line of JSON')
  .parse()
  .opts<ChaosOptions>();

async function main(teardown: Teardown): Promise<boolean> {
  const { seed, runs, withoutDialGuards = false } = options;
  const kills = options.kills ?? Math.max(KILL_TARGETS.length, Math.ceil(runs / RUNS_PER_KILL));
  const cluster = await startCluster({ withoutDialGuards }, teardown);
  const log = await runChaosDriver(cluster, { seed, runs, kills }, teardown);
  const { metrics, notes } = evaluateChaosRun(log, await cluster.fakeProviders.fetchCarrierLog());

  printProgress(
    `Faults that struck: ${JSON.stringify(await cluster.fakeProviders.fetchFaultCounts())}`,
  );
  notes.forEach(printProgress);
  printResult(options, metrics, () =>
    printTable(
      Object.entries(metrics).map(([name, value]) => [name, String(value)]),
      '',
    ),
  );
  const failures = [...findFailedThresholds(metrics), ...cluster.listCrashes()];
  if (failures.length > 0)
    printProgress(`Failed: ${failures.join('; ')}. Logs: ${cluster.keepLogs()}`);
  return failures.length === 0;
}

const teardown = new Teardown();
for (const signal of ['SIGINT', 'SIGTERM'])
  process.once(signal, () => void teardown.run().finally(() => process.exit(1)));
const passed = await main(teardown)
  .finally(() => teardown.run())
  .catch(exitWithError);
process.exit(passed ? 0 : 1);
