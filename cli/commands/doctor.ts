import type { Command } from 'commander';
import { readSettings } from '../../bootstrap/settings.js';
import { HEALTH_CHECKS, runHealthCheck } from '../health-checks.js';
import { printProgress, printResult, printTable } from '../output.js';

export function registerDoctorCommand(command: Command): void {
  command.option('--json', 'print JSON').action(async (options: { json?: boolean }) => {
    const settings = readSettings();
    printProgress('Checking…');
    const names = Object.keys(HEALTH_CHECKS) as (keyof typeof HEALTH_CHECKS)[];
    const findings = await Promise.all(names.map((name) => runHealthCheck(name, settings)));
    const ok = findings.every((finding) => finding.ok);
    printResult(options, { ok, findings }, () =>
      printTable(
        findings.map((finding) => [finding.ok ? '✓' : '✗', finding.check, finding.detail]),
        '',
      ),
    );
    process.exitCode = ok ? 0 : 1;
  });
}
