import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import getPort from 'get-port';
import { parse } from 'yaml';
import * as z from 'zod';
import { resolvePackagePath } from '../../adapters/package-files.js';

export interface TemporalServer {
  address: string;
  uiUrl: string;
  /** Sends SIGKILL, which is safe with the SQLite pragmas in `TUNING_FLAGS`. */
  stop(): Promise<void>;
}

const ENV_FILE = resolvePackagePath('temporal-dev.yaml');
const port = z.coerce.number().int();
const EnvFile = z.object({
  env: z.object({
    ringfence: z.object({ ip: z.string(), port, 'ui-port': port, 'db-filename': z.string() }),
  }),
});

/** Repeatable flags, which temporal-dev.yaml cannot express. */
const TUNING_FLAGS = [
  ['--sqlite-pragma', 'journal_mode=WAL'],
  ['--sqlite-pragma', 'synchronous=FULL'],
  // One partition suits a single small server.
  ['--dynamic-config-value', 'matching.numTaskqueueReadPartitions=1'],
  ['--dynamic-config-value', 'matching.numTaskqueueWritePartitions=1'],
  // Returns an activity task in the response to the worker that scheduled it, skipping the queue.
  ['--dynamic-config-value', 'system.enableActivityEagerExecution=true'],
  // The default caches 128,000 workflows for an hour, though nearly all of ours are idle.
  ['--dynamic-config-value', 'history.hostLevelCacheMaxSize=1000'],
].flat();

/**
 * Spawns the server and kills it when stdin closes, which happens however the parent exits.
 * Otherwise `kill -9` would leave an orphan server on the database file that the next start opens.
 */
const SUPERVISOR_SCRIPT = `
  const [command, ...args] = process.argv.slice(1);
  const server = require('node:child_process').spawn(command, args, { stdio: ['ignore', 1, 2] });
  server.on('close', () => process.exit());
  process.stdin.on('close', () => server.kill('SIGKILL')).resume();`;

export interface TemporalServerOptions {
  cli: string;
  directory: string;
  /** Uses random ports, so that an ephemeral server leaves the default ones free. */
  useRandomPorts: boolean;
  /** A fixed gRPC port, for a server that must restart at the same address. */
  port?: number;
  onExit(this: void): void;
}

export async function startTemporalServer({
  cli,
  directory,
  useRandomPorts,
  port: exactPort,
  onExit,
}: TemporalServerOptions): Promise<TemporalServer> {
  const flags = EnvFile.parse(parse(readFileSync(ENV_FILE, 'utf8'))).env.ringfence;
  const findFreePort = (preferredPort: number): Promise<number> =>
    getPort({ host: flags.ip, port: useRandomPorts ? undefined : preferredPort });
  const grpcPort = exactPort ?? (await findFreePort(flags.port));
  const uiPort = await findFreePort(flags['ui-port']);
  const args = [
    ...['server', 'start-dev', '--env', 'ringfence', '--env-file', ENV_FILE, ...TUNING_FLAGS],
    ...[
      '--port',
      `${grpcPort}`,
      '--ui-port',
      `${uiPort}`,
      '--db-filename',
      resolve(directory, flags['db-filename']),
    ],
  ];
  // Detached, so that Ctrl-C reaches the worker first.
  const supervisor = spawn(process.execPath, ['-e', SUPERVISOR_SCRIPT, '--', cli, ...args], {
    detached: true,
    windowsHide: true,
  });
  const exited = once(supervisor, 'close');
  let lastError = '';
  supervisor.stderr.on(
    'data',
    (text: Buffer) => (lastError = text.toString().trim().split('\n').at(-1) ?? ''),
  );

  // The server prints its addresses once it is serving.
  const started = await Promise.race([once(supervisor.stdout, 'data'), exited.then(() => null)]);
  if (!started) throw new Error(`The Temporal server did not start: ${lastError}`);
  supervisor.stdout.resume();
  supervisor.once('close', onExit);
  return {
    address: `${flags.ip}:${grpcPort}`,
    uiUrl: `http://${flags.ip}:${uiPort}`,
    async stop() {
      supervisor.off('close', onExit).stdin.end();
      await exited;
    },
  };
}
