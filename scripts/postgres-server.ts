import { execFileSync, spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, readdirSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import pg from 'pg';
import which from 'which';
import { findFreePort } from './free-port.js';

export interface PostgresServer {
  url: string;
  /** Simulates a crash: sends SIGKILL to the server and each of its processes. */
  kill(): Promise<void>;
  /** Starts it again, on the same files and port. */
  start(): Promise<void>;
  stop(): Promise<void>;
}

const DEBIAN_INSTALL_DIRECTORY = '/usr/lib/postgresql';
/** PostgreSQL refuses to run as root. */
const NOBODY_UID = 65_534;
const MAX_START_ATTEMPTS = 1200;

/** Returns the directory of PostgreSQL's executables, if it is installed. */
export function findPostgres(): string | undefined {
  const debianDirectories = existsSync(DEBIAN_INSTALL_DIRECTORY)
    ? readdirSync(DEBIAN_INSTALL_DIRECTORY).map((version) =>
        join(DEBIAN_INSTALL_DIRECTORY, version, 'bin'),
      )
    : [];
  const initdbPath = which.sync('initdb', { nothrow: true });
  return [...debianDirectories, ...(initdbPath ? [dirname(realpathSync(initdbPath))] : [])].find(
    (binDirectory) => existsSync(join(binDirectory, 'postgres')),
  );
}

/** Returns the PIDs of the server's processes, or null if it refuses connections. */
async function listServerPids(url: string): Promise<number[] | null> {
  const client = new pg.Client(url).on('error', () => undefined);
  try {
    await client.connect();
    const { rows } = await client.query<{ pid: number }>(
      'SELECT pid FROM pg_stat_activity WHERE pid <> pg_backend_pid()',
    );
    return rows.map(({ pid }) => pid);
  } catch {
    return null;
  } finally {
    await client.end();
  }
}

function killIfAlive(pid: number): void {
  try {
    process.kill(pid, 'SIGKILL');
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ESRCH') throw error;
  }
}

/** Starts a temporary server on loopback, for tests and benchmarks. */
export async function startPostgres(): Promise<PostgresServer> {
  const binDirectory = findPostgres();
  if (!binDirectory) throw new Error('PostgreSQL is not installed.');
  const dataDirectory = mkdtempSync(join(tmpdir(), 'ringfence-postgres-'));
  const user = process.getuid?.() === 0 ? { uid: NOBODY_UID, gid: NOBODY_UID } : undefined;
  if (user) chownSync(dataDirectory, NOBODY_UID, NOBODY_UID);
  const options = { ...user, cwd: dataDirectory, stdio: 'ignore' } as const;
  const initdbFlags = [
    '--username=ringfence',
    '--auth=trust',
    '--encoding=UTF8',
    '--no-locale',
    '--no-sync',
  ];
  execFileSync(join(binDirectory, 'initdb'), [...initdbFlags, dataDirectory], options);

  const port = await findFreePort();
  const url = `postgresql://ringfence@127.0.0.1:${port}/postgres`;
  const args = ['-D', dataDirectory, '-p', `${port}`, '-h', '127.0.0.1', '-k', dataDirectory];
  let server: ChildProcess | undefined;
  const isRunning = (): boolean => server?.exitCode === null && server.signalCode === null;

  const start = async (): Promise<void> => {
    for (let attempt = 0; attempt < MAX_START_ATTEMPTS; attempt++) {
      // The server exits immediately while a process of the killed server is still alive, so
      // respawn it.
      if (!isRunning()) server = spawn(join(binDirectory, 'postgres'), args, options);
      if (await listServerPids(url)) return;
      await sleep(100);
    }
    throw new Error(
      `PostgreSQL did not accept connections on port ${port} after ${MAX_START_ATTEMPTS} attempts.`,
    );
  };
  async function signalAndWait(signal: NodeJS.Signals, childPids: number[] = []): Promise<void> {
    if (!server || !isRunning()) return;
    server.kill(signal);
    childPids.forEach(killIfAlive);
    await once(server, 'exit');
  }

  await start();
  return {
    url,
    start,
    kill: async () => signalAndWait('SIGKILL', (await listServerPids(url)) ?? []),
    async stop() {
      await signalAndWait('SIGINT');
      rmSync(dataDirectory, { recursive: true, force: true });
    },
  };
}
