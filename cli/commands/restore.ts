import { existsSync } from 'node:fs';
import { Option, type Command } from 'commander';
import { pino } from 'pino';
import { createLogger } from '../../adapters/logging/logger.js';
import { createCoreDeps } from '../../bootstrap/core-deps.js';
import { DataDirectory } from '../../bootstrap/data-directory.js';
import { readSettings, type Settings } from '../../bootstrap/settings.js';
import { openStore } from '../../bootstrap/store.js';
import { Teardown } from '../../bootstrap/teardown.js';
import {
  connectTemporal,
  createTemporalClient,
  hasExternalTemporal,
  loadTemporalConfig,
  startLocalTemporal,
} from '../../bootstrap/temporal/connection.js';
import { upgradeWorkflows } from '../../bootstrap/upgrade.js';
import type { Store } from '../../prisma/store.js';
import { quarantineRestoredWork, unfreezeDialing } from '../../services/operations/restore.js';
import { restartWorkflowsAfterRestore } from '../../workers/restart.js';
import { exitWithError, printLine, printProgress, printResult } from '../output.js';
import { openPrompt } from '../prompt.js';

interface Options {
  release?: boolean;
  yes?: boolean;
  dataDir?: string;
  json?: boolean;
}

const WARNING =
  'This freezes dialling, voids every approval, parks every waiting or live call and restarts every workflow.';

async function confirmRestore(): Promise<void> {
  if (!process.stdin.isTTY) throw new Error(`${WARNING} Pass --yes to go ahead.`);
  const prompt = openPrompt();
  const input = await prompt.readLine(`${WARNING}\nType "restore" to go ahead: `);
  prompt.close();
  if (input !== 'restore') throw new Error('Nothing was changed.');
}

async function releaseDialing(store: Store, options: Options): Promise<void> {
  const { wasFrozen, queuedRunCount } = await unfreezeDialing(createCoreDeps(store));
  printResult(options, { was_frozen: wasFrozen, waiting_runs: queuedRunCount }, () =>
    printLine(
      wasFrozen
        ? `Dialling is released. Runs waiting: ${queuedRunCount}.`
        : 'Dialling was not frozen.',
    ),
  );
}

async function restartAllWorkflows(
  store: Store,
  settings: Settings,
  dataDirectory: DataDirectory,
  teardown: Teardown,
): Promise<number> {
  const localTemporal = await startLocalTemporal(
    { settings, onProgress: printProgress, onFatal: exitWithError },
    dataDirectory,
  );
  teardown.add(() => localTemporal?.stop());
  const log = createLogger(settings.RINGFENCE_LOG_LEVEL, pino.destination(2));
  const config = loadTemporalConfig(settings, localTemporal?.address);
  const connection = await connectTemporal(config);
  teardown.add(() => connection.close());
  const client = await createTemporalClient(connection, config, log);
  const unfinished = await store.operations.listUnfinishedWorkflows();
  await restartWorkflowsAfterRestore(client, settings.RINGFENCE_TASK_QUEUE, unfinished);
  // The backup may be from a release with an older workflow generation.
  await upgradeWorkflows(store, { settings, config, log, onProgress: printProgress });
  return unfinished.length;
}

async function runRestore(options: Options, teardown: Teardown): Promise<void> {
  const settings = readSettings({ RINGFENCE_DATA_DIR: options.dataDir });
  const { DATABASE_URL } = settings;
  const dataDirectory = new DataDirectory(settings.RINGFENCE_DATA_DIR);
  if (!DATABASE_URL && !existsSync(dataDirectory.resolvePath('database')))
    throw new Error(
      `There is no database in ${dataDirectory.path}. Set DATABASE_URL or --data-dir.`,
    );
  if (!options.release && !options.yes) await confirmRestore();
  if (!DATABASE_URL || !(options.release ?? hasExternalTemporal(settings)))
    teardown.add(await dataDirectory.lock(exitWithError));
  const store = await openStore(DATABASE_URL, dataDirectory);
  teardown.add(() => store.close());
  if (options.release) return releaseDialing(store, options);

  const quarantineCounts = await quarantineRestoredWork(createCoreDeps(store));
  const restartedCount = await restartAllWorkflows(store, settings, dataDirectory, teardown).catch(
    (cause: Error) => {
      const state = 'Dialling is frozen, but the workflows are not restarted: run this again.';
      throw new Error(`${cause.message} ${state}`, { cause });
    },
  );
  printResult(options, { ...quarantineCounts, restarted_workflows: restartedCount }, (counts) => {
    printLine('Dialling is frozen.', 'bold');
    for (const [label, count] of Object.entries(counts))
      printLine(`  ${label.replace('_', ' ')}: ${count}`);
    printLine(
      'Start Ringfence, and enter again the opt-outs and key revocations since the backup.',
    );
    printLine('Then let it dial with: ringfence restore --release');
  });
}

export function registerRestoreCommand(command: Command): void {
  command
    .addOption(new Option('--release', 'let it dial again').conflicts('yes'))
    .option('--yes', 'do not ask first')
    .option('--data-dir <dir>', 'the data folder of `ringfence serve` (default: .ringfence)')
    .option('--json', 'print JSON')
    .action((options: Options) => {
      const teardown = new Teardown();
      return runRestore(options, teardown).finally(() => teardown.run());
    });
}
