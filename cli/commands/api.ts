import { InvalidArgumentError, type Command } from 'commander';
import { pino } from 'pino';
import { createLogger } from '../../adapters/logging/logger.js';
import { MAX_CALL_DURATION_MS, serveApi } from '../../bootstrap/api.js';
import { LOOPBACK, startListener } from '../../bootstrap/listener.js';
import { createReplicaDeps } from '../../bootstrap/replica.js';
import { DEFAULT_PORT, readSettings, requireSetting } from '../../bootstrap/settings.js';
import { Teardown } from '../../bootstrap/teardown.js';
import { setOwnerKey } from '../../services/accounts/api-keys.js';
import { exitWithError, printLine, printResult } from '../output.js';
import { parsePort, registerShutdownHandler } from '../service.js';

interface Options {
  host: string;
  port: number;
  drainDelay: number;
  json?: boolean;
}

/** How long shutdown waits for open requests. Event streams never end by themselves. */
const REQUEST_DRAIN_TIMEOUT_MS = 10_000;

function parseSeconds(text: string): number {
  if (!/^\d{1,3}(\.\d+)?$/.test(text)) throw new InvalidArgumentError('Expected 0 to 999.');
  return Number(text);
}

async function runApi(options: Options): Promise<void> {
  const settings = readSettings();
  const log = createLogger(settings.RINGFENCE_LOG_LEVEL, pino.destination(2));
  const apiKey = requireSetting(settings, 'RINGFENCE_API_KEY', 'the same on every replica');
  const teardown = new Teardown();
  const listener = await startListener(options.port, options.host);
  const deps = await createReplicaDeps(settings, log, teardown);
  await setOwnerKey(deps, apiKey);
  const readinessDelayMs = options.drainDelay * 1000;
  const drain = {
    readinessDelayMs: readinessDelayMs,
    callTimeoutMs: MAX_CALL_DURATION_MS,
    requestTimeoutMs: REQUEST_DRAIN_TIMEOUT_MS,
  };
  serveApi(deps, { settings, listener, drain, teardown });

  registerShutdownHandler(() => teardown.run(), exitWithError);
  printResult(options, { url: listener.url, stand_in: deps.isSimulated }, ({ url }) =>
    printLine(`The API is running at ${url}`),
  );
}

export function registerApiCommand(command: Command): void {
  command
    .option('--host <address>', 'where to listen, such as 0.0.0.0', LOOPBACK)
    .option('--port <n>', 'the port', parsePort, DEFAULT_PORT)
    .option(
      '--drain-delay <seconds>',
      'on SIGTERM, how long a load balancer needs to see /readyz fail',
      parseSeconds,
      5,
    )
    .option('--json', 'print the address as JSON')
    .action(runApi);
}
