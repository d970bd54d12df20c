import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { Client as TemporalClient, Connection } from '@temporalio/client';
import * as z from 'zod';
import { createClient, type ApiClient } from '../../api/contract/client.js';
import type { Env } from '../../bootstrap/settings.js';
import type { Teardown } from '../../bootstrap/teardown.js';
import { generateApiKeySecret } from '../../services/accounts/api-keys.js';
import { PROGRAM_PATH } from './files.js';
import { createTempDirectory, startDatabase, startTemporal } from './instance.js';

const Banner = z.object({ url: z.string() });

/**
 * Spawns the built `ringfence serve` for memory measurements: from source, it would include the
 * compiler.
 */
export async function startProgram(
  env: Env,
  teardown: Teardown,
): Promise<{ api: ApiClient; temporal: TemporalClient }> {
  const cwd = await createTempDirectory(teardown);
  const databaseUrl = await startDatabase(teardown);
  const address = await startTemporal(teardown);

  const apiKey = generateApiKeySecret();
  const args = [PROGRAM_PATH, 'serve', '--port', '0', '--json'];
  const server = spawn(process.execPath, args, {
    cwd,
    env: {
      DATABASE_URL: databaseUrl,
      TEMPORAL_ADDRESS: address,
      RINGFENCE_API_KEY: apiKey,
      RINGFENCE_LOG_LEVEL: 'error',
      RINGFENCE_REQUESTS_PER_MINUTE: '10000000',
      ...env,
    },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const exited = once(server, 'exit');
  teardown.add(() => (server.kill(), exited));
  const [line] = (await Promise.race([once(server.stdout, 'data'), exited])) as unknown[];
  const { url } = Banner.parse(JSON.parse(String(line)));

  const connection = await Connection.connect({ address });
  teardown.add(() => connection.close());
  return {
    api: createClient(url, { authorization: `Bearer ${apiKey}` }),
    temporal: new TemporalClient({ connection }),
  };
}
