import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { mkdir, mkdtemp, readdir, rename, rm } from 'node:fs/promises';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import which from 'which';

const CACHE_DIRECTORY = join(process.env.XDG_CACHE_HOME ?? join(homedir(), '.cache'), 'ringfence');
const EXECUTABLE = process.platform === 'win32' ? 'temporal.exe' : 'temporal';
const CACHED_CLI_PATH = join(CACHE_DIRECTORY, EXECUTABLE);

async function installWithConda(installDirectory: string): Promise<string> {
  const conda = await Promise.any(['micromamba', 'mamba', 'conda'].map((name) => which(name)));
  const prefix = join(installDirectory, 'env');
  const channel = ['--override-channels', '--channel', 'conda-forge'];
  await promisify(execFile)(conda, [
    'create',
    '--yes',
    '--prefix',
    prefix,
    ...channel,
    'temporalio-cli',
  ]);
  return join(prefix, 'bin', EXECUTABLE);
}

/** The SDK only offers its download as part of starting a test server. */
async function downloadWithSdk(downloadDir: string): Promise<string> {
  const { TestWorkflowEnvironment } = await import('@temporalio/testing');
  const server = { executable: { type: 'cached-download', downloadDir } } as const;
  await (await TestWorkflowEnvironment.createLocal({ server })).teardown();
  const name = (await readdir(downloadDir)).find((file) => file.startsWith('temporal'));
  return join(downloadDir, name ?? EXECUTABLE);
}

/**
 * Searches `configuredPath`, PATH and the cache, in that order, and otherwise installs into the
 * cache.
 */
export async function findTemporalCli(
  configuredPath: string | undefined,
  onInstall?: () => void,
): Promise<string> {
  const found = await which(configuredPath ?? 'temporal', { nothrow: true });
  if (found) return found;
  if (configuredPath)
    throw new Error(
      `RINGFENCE_TEMPORAL_CLI is ${configuredPath}, which is not an executable. Correct it, or unset it.`,
    );
  if (existsSync(CACHED_CLI_PATH)) return CACHED_CLI_PATH;

  onInstall?.();
  await mkdir(CACHE_DIRECTORY, { recursive: true });
  const installDirectory = await mkdtemp(join(CACHE_DIRECTORY, 'install-'));
  try {
    await rename(
      await installWithConda(installDirectory).catch(() => downloadWithSdk(installDirectory)),
      CACHED_CLI_PATH,
    );
    return CACHED_CLI_PATH;
  } catch (cause) {
    const remedy =
      'Install it (https://docs.temporal.io/cli#install), or set RINGFENCE_TEMPORAL_CLI or TEMPORAL_ADDRESS.';
    throw new Error(`The Temporal CLI is missing, and could not be downloaded. ${remedy}`, {
      cause,
    });
  } finally {
    await rm(installDirectory, { recursive: true, force: true });
  }
}
