import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { afterAll } from 'vitest';
import { resolvePackagePath } from '../../adapters/package-files.js';

/**
 * The only variables inherited, so the developer's settings cannot affect the program under test.
 */
const { PATH, HOME, XDG_CACHE_HOME, RINGFENCE_TEMPORAL_CLI } = process.env;

export function useTempDirectory() {
  const directory = mkdtempSync(join(tmpdir(), 'ringfence-test-'));
  afterAll(() => rmSync(directory, { recursive: true, force: true, maxRetries: 5 }));
  return directory;
}

export interface ProgramOptions {
  cwd: string;
  env?: Record<string, string | undefined>;
  input?: string;
}

function spawnProgram(args: string[], { cwd, env }: ProgramOptions) {
  return spawn(process.execPath, [resolvePackagePath('dist/ringfence.js'), ...args], {
    cwd,
    env: { PATH, HOME, XDG_CACHE_HOME, RINGFENCE_TEMPORAL_CLI, ...env },
  });
}

/** Runs the built CLI until it exits. */
export async function runCli(args: string[], options: ProgramOptions) {
  const child = spawnProgram(args, options);
  child.stdin.end(options.input);
  const [stdout, stderr, [code]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, 'exit'),
  ]);
  return { code, stdout, stderr };
}

/** Starts a long-running command, and waits for its first line of JSON output. */
export async function startProgram(args: string[], options: ProgramOptions) {
  const child = spawnProgram([...args, '--json'], options);
  const stderr = text(child.stderr);
  const exited = once(child, 'exit');
  const [line] = await Promise.race([
    once(child.stdout, 'data'),
    exited.then(async () => Promise.reject(new Error(await stderr))),
  ]);
  return {
    ...(JSON.parse(String(line)) as { url: string; temporal_ui_url: string }),
    async kill(signal: NodeJS.Signals = 'SIGKILL') {
      child.kill(signal);
      return (await exited)[0];
    },
  };
}
