import { EventEmitter, once } from 'node:events';
import type { Command } from 'commander';
import { pino } from 'pino';
import { createLogger } from '../../adapters/logging/logger.js';
import { createSignInLink } from '../../api/console/router.js';
import { createClient } from '../../api/contract/client.js';
import { DataDirectory } from '../../bootstrap/data-directory.js';
import { launchInstance, type Instance } from '../../bootstrap/instance.js';
import { DEFAULT_PORT, readSettings, type Settings } from '../../bootstrap/settings.js';
import { SIGN_IN_LINK_TTL_MS } from '../../services/accounts/console-sessions.js';
import { runChat } from '../chat.js';
import { exitWithError, printLine, printProgress, printResult } from '../output.js';
import { parsePort } from '../service.js';

interface Options {
  port: number;
  dataDir?: string;
  chat?: boolean;
  json?: boolean;
}

const SUGGESTED_OBJECTIVE =
  "Book a table for four at Luigi's (202-555-0100) on Friday at 7 pm, under Dana Reyes";

function printBanner(
  { url, temporalUiUrl, dataDirectory, deps: { isSimulated } }: Instance,
  settings: Settings,
  link: string | null,
): void {
  printLine(`Ringfence is running at ${url}`, 'bold');
  printLine(
    link
      ? `  Console   ${link}\n            (signs you in once, within ${SIGN_IN_LINK_TTL_MS / 60_000} minutes; after that, use the API key)`
      : `  Console   ${url} (sign in with an API key)`,
  );
  printLine(
    `  Calls     ${isSimulated.carrier ? 'stand-in carrier: no phone rings' : 'Twilio: real phones ring'}`,
  );
  printLine(
    `  Model     ${isSimulated.model ? 'stand-in (set ANTHROPIC_API_KEY for Claude)' : 'Claude'}`,
  );
  printLine(
    `  Temporal  ${temporalUiUrl ?? settings.TEMPORAL_ADDRESS ?? settings.TEMPORAL_PROFILE}`,
  );
  printLine(
    `  API key   ${settings.RINGFENCE_API_KEY ? 'RINGFENCE_API_KEY' : `in ${dataDirectory.resolvePath('api-key')}`}`,
  );
}

async function runServe(options: Options): Promise<void> {
  const settings = readSettings({ RINGFENCE_DATA_DIR: options.dataDir });
  const dataDirectory = new DataDirectory(settings.RINGFENCE_DATA_DIR);
  const isChatEnabled = options.chat && process.stdin.isTTY && process.stdout.isTTY;
  if (isChatEnabled) dataDirectory.create();
  const log = createLogger(
    settings.RINGFENCE_LOG_LEVEL,
    pino.destination(isChatEnabled ? dataDirectory.resolvePath('server.log') : 2),
  );

  const lifecycle = new EventEmitter();
  const requestShutdown = (): void => void lifecycle.emit('finished');
  const instance = await launchInstance({
    settings,
    port: options.port,
    log,
    onProgress: printProgress,
    onFatal: exitWithError,
  });
  // Only once: a second Ctrl-C stops the process without waiting for live calls.
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => requestShutdown());
  const { url, temporalUiUrl, apiKey, deps } = instance;
  // With a real carrier, non-TTY output is probably a log, which must not contain the sign-in link.
  const shouldShowLink = process.stdout.isTTY || deps.isSimulated.carrier;
  const link = shouldShowLink ? await createSignInLink(url, apiKey, deps) : null;
  printResult(
    options,
    { url, sign_in_url: link, temporal_ui_url: temporalUiUrl, stand_in: deps.isSimulated },
    () => printBanner(instance, settings, link),
  );

  if (isChatEnabled) {
    const api = createClient(url, { authorization: `Bearer ${apiKey}` });
    runChat(api, { suggestion: deps.isSimulated.carrier ? SUGGESTED_OBJECTIVE : undefined }).then(
      requestShutdown,
      exitWithError,
    );
  }
  await once(lifecycle, 'finished');
  await instance.stop();
  process.exit(0);
}

export function registerServeCommand(command: Command): void {
  command
    .option('--port <n>', 'the port of the API', parsePort, DEFAULT_PORT)
    .option('--data-dir <dir>', 'where state is kept (default: .ringfence)')
    .option('--chat', 'on a terminal, open the chat too, and log to the data folder')
    .option('--json', 'print the addresses as JSON')
    .action(runServe);
}
