import { execFile } from 'node:child_process';
import { expect, it } from 'vitest';
import { VIOLATION_TYPES } from '../../../bench/chaos/evaluator.js';
import { buildUnguardedProgram } from '../../../bench/chaos/unguarded.js';
import { findPostgres } from '../../../scripts/postgres-server.js';
import { useTempDirectory } from '../../support/program.js';

const NO_FAULTS = Object.fromEntries(VIOLATION_TYPES.map((fault) => [fault, 0]));
const directory = useTempDirectory();

it('loses no Run and dials nobody twice, with each process killed once', async ({ skip }) => {
  skip(!findPostgres() && !process.env.CI, 'PostgreSQL is not installed');
  const args = '--import tsx bench/chaos/main.ts --seed 1 --runs 40 --json'.split(' ');
  const { error, stdout, stderr } = await new Promise<Record<string, unknown>>((resolve) =>
    execFile(process.execPath, args, { timeout: 580_000 }, (error, stdout, stderr) =>
      resolve({ error, stdout, stderr }),
    ),
  );
  expect(error, String(stderr)).toBeNull();
  const figures = JSON.parse(String(stdout));
  expect(figures).toMatchObject({ ...NO_FAULTS, kills: 6 });
  expect(figures.runs).toBeGreaterThanOrEqual(40);
}, 600_000);

it('can still patch the dial guards out of a copy', async () => {
  await expect(buildUnguardedProgram(directory)).resolves.toContain(directory);
});
