import type { Command } from 'commander';
import { pino } from 'pino';
import { createLogger } from '../../adapters/logging/logger.js';
import { readSettings, requireSetting } from '../../bootstrap/settings.js';
import { upgradeInstallation, type UpgradeResult } from '../../bootstrap/upgrade.js';
import { printLine, printProgress, printResult } from '../output.js';

function printUpgradeResult(result: UpgradeResult): void {
  const { appliedMigrations, restartedWorkflowCount, needsWorkflowRestart } = result;
  const lines = [
    appliedMigrations.length > 0 && `Applied ${appliedMigrations.join(', ')}.`,
    restartedWorkflowCount > 0 && `Workflows restarted: ${restartedWorkflowCount}.`,
    needsWorkflowRestart &&
      "The previous release's workflows still need a restart. `ringfence serve` does that when it starts. For replicas, stop every worker and run this again with TEMPORAL_ADDRESS set.",
  ].filter((line) => line !== false);
  for (const line of lines.length > 0 ? lines : ['The database is up to date.']) printLine(line);
}

async function runMigrate(options: { json?: boolean }): Promise<void> {
  const settings = readSettings();
  const reason = '`ringfence serve` migrates the embedded database itself';
  const databaseUrl = requireSetting(settings, 'DATABASE_URL', reason);
  const log = createLogger(settings.RINGFENCE_LOG_LEVEL, pino.destination(2));
  const result = await upgradeInstallation(databaseUrl, {
    settings,
    log,
    onProgress: printProgress,
  });
  const response = {
    applied: result.appliedMigrations,
    restarted_workflows: result.restartedWorkflowCount,
    needs_workflow_restart: result.needsWorkflowRestart,
  };
  printResult(options, response, () => printUpgradeResult(result));
}

export function registerMigrateCommand(command: Command): void {
  command.option('--json', 'print JSON').action(runMigrate);
}
