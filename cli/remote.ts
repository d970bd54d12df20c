import { setTimeout as sleep } from 'node:timers/promises';
import type { Command } from 'commander';
import { createClient, type ApiClient } from '../api/contract/client.js';
import {
  getGoalState,
  isGoalWorking,
  type GoalState,
  type MessageResponse,
} from '../api/contract/goals.js';
import { DataDirectory } from '../bootstrap/data-directory.js';
import { DEFAULT_PORT, readSettings } from '../bootstrap/settings.js';
import { sendHttpRequest } from './http.js';
import { printLine, printMessage, printProgress, printResult } from './output.js';

export interface RemoteOptions {
  url?: string;
  dataDir?: string;
  json?: boolean;
}

export const POLL_INTERVAL_MS = 150;
/** A function rather than a constant, because Node is slow to load its time zone data. */
export const getLocalTimezone = (): string => Intl.DateTimeFormat().resolvedOptions().timeZone;

/**
 * Adds the options of every command that connects to a running server. Subcommands inherit them.
 */
export function addRemoteOptions(command: Command): Command {
  return command
    .option(
      '--url <url>',
      'the server (default: RINGFENCE_URL, or the one that uses the data folder)',
    )
    .option('--data-dir <dir>', 'where the server keeps its address and key (default: .ringfence)')
    .option('--json', 'print JSON')
    .configureHelp({ showGlobalOptions: true });
}

function resolveServer(options: RemoteOptions): { url: string; apiKey: string } {
  const settings = readSettings({
    RINGFENCE_URL: options.url,
    RINGFENCE_DATA_DIR: options.dataDir,
  });
  const dataDirectory = new DataDirectory(settings.RINGFENCE_DATA_DIR);
  const apiKey = settings.RINGFENCE_API_KEY ?? dataDirectory.read('api-key');
  if (!apiKey)
    throw new Error(
      `There is no API key in ${dataDirectory.path}. Run \`ringfence serve\` first, or set RINGFENCE_API_KEY.`,
    );
  return {
    url: settings.RINGFENCE_URL ?? dataDirectory.read('url') ?? `http://127.0.0.1:${DEFAULT_PORT}`,
    apiKey,
  };
}

export function createApiClient(options: RemoteOptions): ApiClient {
  const { url, apiKey } = resolveServer(options);
  return createClient(url, { authorization: `Bearer ${apiKey}` }, sendHttpRequest);
}

/**
 * Calls `onMessage` for each message not in `seenIds`, until the Goal waits for its owner or is
 * idle.
 */
export async function followGoal(
  api: ApiClient,
  id: string,
  seenIds: Set<string>,
  onMessage: (message: MessageResponse) => void,
): Promise<GoalState> {
  for (;;) {
    const state = await api(getGoalState, { params: { id } });
    for (const message of state.messages.filter((other) => !seenIds.has(other.id))) {
      seenIds.add(message.id);
      onMessage(message);
    }
    if (!isGoalWorking(state)) return state;
    await sleep(POLL_INTERVAL_MS);
  }
}

export function printNextStep({ id, waiting_for }: Pick<GoalState, 'id' | 'waiting_for'>): void {
  if (waiting_for?.type === 'answer')
    printLine(`\nAnswer with: ringfence goals say ${id} "…"`, 'dim');
  if (waiting_for?.type === 'confirmation')
    printLine(`\nConfirm with: ringfence goals confirm ${id}`, 'dim');
  if (waiting_for?.type === 'publish')
    printLine(`\nPublish with: ringfence publish ${id} --callees-consented`, 'dim');
  if (waiting_for?.type === 'approval')
    printLine(`\nDecide with: ringfence approve ${waiting_for.id}`, 'dim');
}

/** Runs `action` on Goal `id`, then prints the messages that follow from it. */
export async function runAndFollowGoal(
  options: RemoteOptions,
  id: string,
  action: (api: ApiClient) => Promise<unknown>,
): Promise<void> {
  const api = createApiClient(options);
  const initialState = await api(getGoalState, { params: { id } });
  await action(api);
  await showGoalProgress(options, id, new Set(initialState.messages.map((message) => message.id)));
}

export async function showGoalProgress(
  options: RemoteOptions,
  id: string,
  seenIds = new Set<string>(),
): Promise<void> {
  const state = await followGoal(createApiClient(options), id, seenIds, (message) => {
    if (message.kind === 'owner') return;
    if (options.json) printProgress(message.text);
    else printMessage(message);
  });
  printResult(options, state, printNextStep);
}
