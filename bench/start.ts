import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { buildDialogue, TABLE_REQUEST } from '../agents/evals/fixtures.js';
import { findFreePort } from '../scripts/free-port.js';
import { PROGRAM_PATH } from './support/files.js';
import { computePercentile, measureSeconds, roundMetrics } from './support/metrics.js';

const { PATH, HOME, XDG_CACHE_HOME, RINGFENCE_TEMPORAL_CLI } = process.env;
const env = { PATH, HOME, XDG_CACHE_HOME, RINGFENCE_TEMPORAL_CLI };

async function measureStartupSeconds(cwd: string): Promise<number> {
  const port = await findFreePort();
  const server = spawn(process.execPath, [PROGRAM_PATH, 'serve', '--port', `${port}`], {
    cwd,
    env,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const [banner, exited] = [once(server.stdout, 'data'), once(server, 'exit')];
  const seconds = await measureSeconds(async () => {
    while (!(await fetch(`http://127.0.0.1:${port}/healthz`).catch(() => null))?.ok) {
      if (server.exitCode !== null)
        throw new Error(`ringfence serve exited during startup with code ${server.exitCode}.`);
      await sleep(20);
    }
  });
  await banner;
  server.kill();
  await exited;
  return seconds;
}

function writeCallFiles(cwd: string): void {
  const timezone = 'America/New_York';
  const readBack =
    'Just to confirm: a table for four on Friday, March 8 at 7:00 PM. Is that right?';
  const transcript = buildDialogue(
    'Hello?',
    TABLE_REQUEST,
    'Yes, we can.',
    readBack,
    "Yes, that's right.",
    'Thank you. Goodbye.',
  );
  const call = {
    status: 'completed',
    task_completed: true,
    completion_confidence: { label: 'high' },
    created_at: '2030-03-04T15:00:00Z',
    transcript,
  };
  const intended_value = {
    appointment_date: '2030-03-08',
    appointment_time: '19:00',
    timezone,
    service_type: 'table',
  };
  writeFileSync(join(cwd, 'call.json'), JSON.stringify(call));
  writeFileSync(
    join(cwd, 'input.json'),
    JSON.stringify({ intent: 'book', business_tz: timezone, intended_value }),
  );
}

export async function runBenchmark(): Promise<Record<string, number>> {
  const cwd = mkdtempSync(join(tmpdir(), 'ringfence-'));
  try {
    const coldStartSeconds = await measureStartupSeconds(cwd);
    const warmStartSeconds = [
      await measureStartupSeconds(cwd),
      await measureStartupSeconds(cwd),
      await measureStartupSeconds(cwd),
    ];

    writeCallFiles(cwd);
    const measureNodeSeconds = (...args: string[]): Promise<number> =>
      measureSeconds(() => Promise.resolve(execFileSync(process.execPath, args, { cwd, env })));
    const [baselineDurations, verifyDurations]: [number[], number[]] = [[], []];
    while (baselineDurations.length < 21) {
      baselineDurations.push(await measureNodeSeconds('-e', '0'));
      verifyDurations.push(
        await measureNodeSeconds(
          PROGRAM_PATH,
          'verify',
          '--call',
          'call.json',
          '--input',
          'input.json',
        ),
      );
    }
    return roundMetrics({
      serve_seconds: computePercentile(warmStartSeconds, 0.5),
      verify_over_node:
        computePercentile(verifyDurations, 0.5) / computePercentile(baselineDurations, 0.5),
      first_serve_seconds: coldStartSeconds,
      verify_seconds: computePercentile(verifyDurations, 0.5),
    });
  } finally {
    rmSync(cwd, { recursive: true });
  }
}
