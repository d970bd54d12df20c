import { randomUUID } from 'node:crypto';
import { DataDirectory } from '../../bootstrap/data-directory.js';
import type { Listener } from '../../bootstrap/listener.js';
import { getCarrierAccountId, resolveSimulatedProviders } from '../../bootstrap/mode.js';
import { readSettings, type Settings } from '../../bootstrap/settings.js';
import { bindCarrierAccount, openStore } from '../../bootstrap/store.js';
import { checkTwilioAccount, HEALTH_CHECKS, isReachable } from '../health-checks.js';
import type { Prompter } from './prompter.js';

type PromptedSetting =
  | Extract<keyof Settings, `${'ANTHROPIC' | 'DATABASE' | 'TWILIO'}_${string}`>
  | 'RINGFENCE_PUBLIC_URL';

const PREREQUISITES = `Twilio's API cannot tell whether these are done, so see to them in its console:
- Accept the Predictive and Generative AI/ML Features Addendum, which ConversationRelay needs.
- For calls to +1 numbers, have an approved Primary Customer Profile.
- Allow the countries that you will ring, under Voice geographic permissions.
- For texts to US numbers, register for A2P 10DLC or verify a toll-free number. Calls work without.`;

/**
 * Prompts for and validates each setting that real calls need. Returns the values by setting name.
 */
export async function promptForAccounts(
  prompter: Prompter,
  listener: Listener,
): Promise<Record<string, string>> {
  const answers: Record<string, string> = {};
  async function promptForSetting(
    name: PromptedSetting,
    question: string,
    secret = false,
  ): Promise<Settings> {
    const defaultValue = readSettings(answers)[name];
    const parseAnswer = (answer: string): Settings => {
      if (!answer) throw new Error(`${name} is needed.`);
      return readSettings({ ...answers, [name]: answer });
    };
    const options = { defaultValue, secret, validateAnswer: parseAnswer };
    const answer = await prompter.askQuestion(`${question} (${name})`, options);
    const settings = parseAnswer(answer);
    answers[name] = settings[name] ?? answer;
    return settings;
  }

  await prompter.runStep(async () => {
    const settings = await promptForSetting('ANTHROPIC_API_KEY', 'Your Anthropic API key', true);
    return `Claude: ${await HEALTH_CHECKS.claude(settings)}`;
  });
  await prompter.runStep(async () =>
    HEALTH_CHECKS.database(
      await promptForSetting('DATABASE_URL', 'The postgresql:// URL of an empty database', true),
    ),
  );
  await prompter.runStep(async () => {
    await promptForSetting('TWILIO_ACCOUNT_SID', "Your Twilio account's SID");
    await promptForSetting('TWILIO_AUTH_TOKEN', 'Its auth token', true);
    const settings = await promptForSetting(
      'TWILIO_FROM_NUMBER',
      'The number to call from, with + and country',
    );
    return `Twilio: ${await checkTwilioAccount(settings)}`;
  });
  prompter.printInfo(PREREQUISITES);
  if (!(await prompter.askConfirmation('Are the first three done?')))
    throw new Error('A call would fail without them. Run `ringfence setup` again when they are.');

  // A nonce, so that another Ringfence instance at the public URL fails the check.
  const nonce = randomUUID();
  listener.server.removeAllListeners('request').on('request', (_, response) => response.end(nonce));
  prompter.printInfo(
    `Twilio must reach this machine. Point a tunnel or a proxy at ${listener.url}.`,
  );
  await prompter.runStep(async () => {
    const settings = await promptForSetting('RINGFENCE_PUBLIC_URL', 'Its https:// address');
    resolveSimulatedProviders(settings);
    const url = settings.RINGFENCE_PUBLIC_URL ?? '';
    if (!(await isReachable(url, nonce))) throw new Error(`${url} does not reach ${listener.url}.`);
    return `${url} reaches this machine`;
  });

  let attemptCount = 0;
  await prompter.runStep(async () => {
    if (attemptCount++ > 0)
      await promptForSetting('DATABASE_URL', 'The URL of another database', true);
    await claimDatabase(readSettings(answers));
    return 'The database is ready';
  });
  return answers;
}

/** Must run before `.env` is written, because it rejects a database that the sandbox has used. */
async function claimDatabase(settings: Settings): Promise<void> {
  const store = await openStore(
    settings.DATABASE_URL,
    new DataDirectory(settings.RINGFENCE_DATA_DIR),
  );
  await bindCarrierAccount(store, getCarrierAccountId(settings)).finally(() => store.close());
}
