import { basename, dirname, join } from 'node:path';
import type { Command } from 'commander';
import { pino } from 'pino';
import { createLogger } from '../../adapters/logging/logger.js';
import { createClient } from '../../api/contract/client.js';
import { DataDirectory } from '../../bootstrap/data-directory.js';
import { launchInstance } from '../../bootstrap/instance.js';
import { startListener } from '../../bootstrap/listener.js';
import { DEFAULT_PORT, readSettings, type Settings } from '../../bootstrap/settings.js';
import { Teardown } from '../../bootstrap/teardown.js';
import { hasExternalTemporal } from '../../bootstrap/temporal/connection.js';
import { parsePhone } from '../../domain/common/phone.js';
import { findNumberRestriction, type CallingPolicy } from '../../domain/runs/calling-policy.js';
import { describeCallEnd } from '../../domain/runs/run.js';
import { exitWithError, printProgress } from '../output.js';
import { parsePort } from '../service.js';
import { promptForAccounts } from '../setup/accounts.js';
import { updateEnvFile } from '../setup/env-file.js';
import { configureNumberRouting } from '../setup/number-routing.js';
import { createPrompter, type Prompter } from '../setup/prompter.js';
import { importSandboxSpecs, readSandboxSpecs } from '../setup/sandbox-specs.js';
import { placeTestCall } from '../setup/test-call.js';

const LIVE_SUFFIX = 'live';

const INTRODUCTION = `Real calls need four things, and each is checked as you give it:
- an Anthropic API key
- an empty PostgreSQL database
- an upgraded Twilio account, with a number
- a public https:// address that leads to this machine
Nothing rings until you approve it. Ctrl-C stops, and you can begin again.`;

/**
 * Returns the sandbox's data directory, and the settings that give live mode separate Temporal
 * state: the sandbox's workflows must not run against the new database.
 */
function isolateLiveSettings(currentSettings: Settings): {
  sandboxDirectory: string;
  changes: Record<string, string>;
} {
  const directory = currentSettings.RINGFENCE_DATA_DIR;
  if (basename(directory) === LIVE_SUFFIX)
    return { sandboxDirectory: dirname(directory), changes: {} };
  if (currentSettings.TWILIO_ACCOUNT_SID && currentSettings.DATABASE_URL)
    return { sandboxDirectory: directory, changes: {} };
  const changes: Record<string, string> = { RINGFENCE_DATA_DIR: join(directory, LIVE_SUFFIX) };
  if (hasExternalTemporal(currentSettings))
    changes.RINGFENCE_TASK_QUEUE = `${currentSettings.RINGFENCE_TASK_QUEUE}-${LIVE_SUFFIX}`;
  return { sandboxDirectory: directory, changes };
}

async function promptForPhone(
  prompter: Prompter,
  policy: CallingPolicy,
  fromNumber: string,
): Promise<string> {
  let phone = '';
  await prompter.runStep(async () => {
    const input = await prompter.askQuestion('Your own phone number');
    phone = parsePhone(input, policy.homeCountry) ?? input;
    const detail = findNumberRestriction(phone, policy.allowedCountries);
    if (detail)
      throw new Error(`It cannot be rung: ${describeCallEnd({ outcome: 'not_allowed', detail })}.`);
    if (phone === fromNumber)
      throw new Error('That is the sending number. Give the phone that you answer.');
    return phone;
  });
  return phone;
}

async function runSetup(port: number, prompter: Prompter, teardown: Teardown): Promise<void> {
  const currentSettings = readSettings();
  const { sandboxDirectory, changes } = isolateLiveSettings(currentSettings);
  prompter.printInfo(INTRODUCTION);
  const sandboxDatabaseUrl = currentSettings.TWILIO_ACCOUNT_SID
    ? undefined
    : currentSettings.DATABASE_URL;
  const specs = await readSandboxSpecs(new DataDirectory(sandboxDirectory), sandboxDatabaseUrl);
  const listener = await startListener(port);
  const releasePort = (): void => listener.server.close().closeAllConnections();
  teardown.add(releasePort);

  const values = { ...(await promptForAccounts(prompter, listener)), ...changes };
  updateEnvFile(values);
  prompter.printInfo('The settings are in .env.');
  for (const [name, value] of Object.entries(values)) {
    if (process.env[name] !== undefined && process.env[name] !== value)
      prompter.printInfo(`Unset ${name} in your shell: it overrides .env.`);
  }

  releasePort();
  const settings = readSettings(values);
  const directory = new DataDirectory(settings.RINGFENCE_DATA_DIR);
  directory.create();
  const log = createLogger(
    settings.RINGFENCE_LOG_LEVEL,
    pino.destination(directory.resolvePath('server.log')),
  );
  const instance = await launchInstance({
    settings,
    port,
    log,
    onProgress: printProgress,
    onFatal: exitWithError,
  });
  teardown.add(() => instance.stop());
  const { deps, url, apiKey } = instance;
  const api = createClient(url, { authorization: `Bearer ${apiKey}` });
  if (deps.isSimulated.carrier) prompter.printInfo('The carrier is a stand-in: no phone rings.');

  const phone = await promptForPhone(prompter, deps.policy, deps.carrier.fromNumber);
  await configureNumberRouting(prompter, deps, phone);
  if (specs) await importSandboxSpecs(prompter, { api, deps }, specs);
  await placeTestCall(prompter, api, phone);
  const portFlag = port === DEFAULT_PORT ? '' : ` --port ${port}`;
  prompter.printInfo(`Ringfence is set up. Start it with: ringfence serve${portFlag}`);
}

export function registerSetupCommand(command: Command): void {
  command
    .option('--port <n>', 'the port that the public URL leads to', parsePort, DEFAULT_PORT)
    .action(async ({ port }: { port: number }) => {
      const teardown = new Teardown();
      const prompter = createPrompter();
      teardown.add(() => prompter.close());
      await runSetup(port, prompter, teardown).finally(() => teardown.run());
      process.exit(0);
    });
}
