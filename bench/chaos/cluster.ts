import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { migrateDatabase } from '../../bootstrap/store.js';
import type { Teardown } from '../../bootstrap/teardown.js';
import { findTemporalCli } from '../../bootstrap/temporal/cli.js';
import { startTemporalServer, type TemporalServer } from '../../bootstrap/temporal/server.js';
import { findFreePort } from '../../scripts/free-port.js';
import { startPostgres } from '../../scripts/postgres-server.js';
import { generateApiKeySecret } from '../../services/accounts/api-keys.js';
import { PROGRAM_PATH } from '../support/files.js';
import { forkFakeProviders, type FakeProviders } from './fake-providers.js';
import { startProxy } from './proxy.js';
import { Replica } from './replica.js';
import { buildUnguardedProgram } from './unguarded.js';

export const KILL_TARGETS = [
  'api-1',
  'api-2',
  'worker-1',
  'worker-2',
  'temporal',
  'postgres',
] as const;
export type KillTarget = (typeof KILL_TARGETS)[number];

export interface Killable {
  /** Sends SIGKILL. */
  kill(): Promise<void>;
  /** Resolves when the process is ready to serve. */
  start(): Promise<void>;
}

export interface Cluster {
  /** The proxy's URL, which is also the public URL. */
  url: string;
  apiKey: string;
  fakeProviders: FakeProviders;
  processes: Record<KillTarget, Killable>;
  /** Lists the processes that exited without being killed. */
  listCrashes(): string[];
  /** Excludes the replicas' log directory from teardown, and returns its path. */
  keepLogs(): string;
}

const host = '127.0.0.1';

async function createTemporalProcess(
  directory: string,
  onExit: () => void,
): Promise<Killable & { address: string }> {
  const cli = await findTemporalCli(process.env.RINGFENCE_TEMPORAL_CLI);
  const port = await findFreePort();
  let server: TemporalServer | undefined;
  return {
    address: `${host}:${port}`,
    kill: async () => server?.stop(),
    async start() {
      server = await startTemporalServer({ cli, directory, port, useRandomPorts: true, onExit });
    },
  };
}

function createTempDirectory(name: string, teardown: Teardown, isKept = () => false): string {
  const directory = mkdtempSync(join(tmpdir(), `ringfence-chaos-${name}-`));
  teardown.add(() => isKept() || rmSync(directory, { recursive: true, force: true }));
  return directory;
}

/**
 * Binds everything to loopback, and reads no provider, database or server address from the
 * environment.
 */
export async function startCluster(
  { withoutDialGuards }: { withoutDialGuards: boolean },
  teardown: Teardown,
): Promise<Cluster> {
  let shouldKeepLogs = false;
  const logDirectory = createTempDirectory('logs', teardown, () => shouldKeepLogs);
  const stateDirectory = createTempDirectory('state', teardown);
  const crashes: string[] = [];
  const onCrash = (name: string): void => void crashes.push(`${name} stopped by itself`);
  const program = withoutDialGuards ? await buildUnguardedProgram(stateDirectory) : PROGRAM_PATH;

  const postgres = await startPostgres();
  teardown.add(() => postgres.stop());
  await migrateDatabase(postgres.url);
  const temporal = await createTemporalProcess(stateDirectory, () => onCrash('temporal'));
  teardown.add(() => temporal.kill());
  await temporal.start();

  const apiReplicas: { port: number; replica: Replica }[] = [];
  const proxy = await startProxy(() =>
    apiReplicas.filter(({ replica }) => replica.isServing).map(({ port }) => port),
  );
  teardown.add(() => proxy.close());
  const fakeProviders = await forkFakeProviders(proxy.url, teardown);
  const apiKey = generateApiKeySecret();
  const env = {
    ...fakeProviders.env,
    DATABASE_URL: postgres.url,
    TEMPORAL_ADDRESS: temporal.address,
    RINGFENCE_API_KEY: apiKey,
    RINGFENCE_PUBLIC_URL: proxy.url,
    RINGFENCE_ALLOWED_PRIVATE_ADDRESSES: host,
  };

  function createReplica(name: KillTarget, args: string[]): Replica {
    const instance = new Replica({ name, program, args, env, directory: logDirectory, onCrash });
    teardown.add(() => instance.kill());
    return instance;
  }
  async function createApiReplica(name: KillTarget): Promise<Replica> {
    const port = await findFreePort();
    const instance = createReplica(name, ['api', '--port', `${port}`]);
    apiReplicas.push({ port, replica: instance });
    return instance;
  }
  const replicas = {
    'api-1': await createApiReplica('api-1'),
    'api-2': await createApiReplica('api-2'),
    'worker-1': createReplica('worker-1', ['worker']),
    'worker-2': createReplica('worker-2', ['worker']),
  };
  await Promise.all(Object.values(replicas).map((member) => member.start()));

  return {
    url: proxy.url,
    apiKey,
    fakeProviders,
    processes: { ...replicas, temporal, postgres },
    listCrashes: () => crashes,
    keepLogs() {
      shouldKeepLogs = true;
      return logDirectory;
    },
  };
}
