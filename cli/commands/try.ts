import type { Command } from 'commander';
import { tryRunSpec, type LiveTestState } from '../../api/contract/run-specs.js';
import { printVerdict } from '../call-view.js';
import { printLine, printProgress, printResult } from '../output.js';
import { openPrompt } from '../prompt.js';
import { addRemoteOptions, createApiClient, type RemoteOptions } from '../remote.js';

async function tryGoal(id: string, options: RemoteOptions & { version?: number }): Promise<void> {
  const api = createApiClient(options);
  const prompt = openPrompt();
  let state: LiveTestState | undefined;
  try {
    for (let text: string | undefined; ;) {
      const turn = await api(tryRunSpec, {
        params: { id },
        body: { version: options.version, state, text },
      });
      if (!state) {
        const modelSuffix = turn.stand_in ? ' on the stand-in model' : '';
        printProgress(
          `You are the other party, against version ${turn.state.version}${modelSuffix}. No phone rings.`,
        );
      }
      const previousNotes = state?.notes;
      state = turn.state;
      printResult(options, turn, ({ said, ended, verification }) => {
        for (const line of said) printLine(`agent> ${line}`);
        const { sources, messages } = turn.state.notes;
        const newSources = sources.slice(previousNotes?.sources.length);
        if (newSources.length > 0) printLine(`[from ${newSources.join(', ')}]`, 'dim');
        for (const { text: message } of messages.slice(previousNotes?.messages.length))
          printLine(`[on a real call you would get this message: ${message}]`, 'dim');
        if (ended)
          printLine(
            state?.notes.ending === 'transferred' ? '[transferred]' : '[the agent hung up]',
            'dim',
          );
        if (verification) printVerdict(verification);
      });
      if (turn.ended) return;
      const line = await prompt.readLine('you> ');
      if (line === null) return;
      text = line || undefined;
    }
  } finally {
    prompt.close();
  }
}

export function registerTryCommand(command: Command): void {
  addRemoteOptions(command)
    .argument('<goal>', 'the id of a Goal')
    .option('--version <n>', 'the RunSpec version (default: the latest)', Number)
    .action(tryGoal);
}
