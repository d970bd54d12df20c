import type { Command } from 'commander';
import { runChat, type ChatOptions } from '../chat.js';
import { addRemoteOptions, createApiClient, type RemoteOptions } from '../remote.js';

export function registerChatCommand(command: Command): void {
  addRemoteOptions(command)
    .option('--new', 'start a new conversation instead of resuming the latest')
    .option('--timezone <zone>', "the zone in which dates are read (default: this computer's)")
    .action((options: RemoteOptions & ChatOptions) => runChat(createApiClient(options), options));
}
