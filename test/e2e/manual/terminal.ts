import { Readable } from 'node:stream';
import { Command } from 'commander';
import { expect, vi } from 'vitest';
import { parseCommands } from '../../support/docs.js';

/** Builds a new instance of a CLI command, because commander keeps parsed options. */
export async function loadCommand(name: string) {
  const commandModule = await import(`../../../cli/commands/${name}.ts`);
  const command = new Command(name).exitOverride();
  commandModule[`register${name.charAt(0).toUpperCase()}${name.slice(1)}Command`](command);
  return command;
}

/** Maps each placeholder in the docs to the prefix of the id that replaces it. */
const PLACEHOLDERS: Record<string, string> = {
  GOAL: 'goal',
  RUN: 'run',
  APPROVAL: 'apr',
  CAMPAIGN: 'camp',
  ID: 'pat',
  'key_…': 'key',
  'wh_…': 'wh',
  'msg_…': 'msg',
};

/** Runs a command in this process, to avoid the startup time. Returns its output. */
async function runInProcess([name = '', ...args]: string[]) {
  let printed = '';
  const printLine = (text: string) => void (printed += `${text}\n`);
  const stdin = Object.assign(Readable.from(name === 'approve' ? ['approve\n'] : ['Hello?\n']), {
    isTTY: true,
  });
  const command = await loadCommand(name);
  const spies = [
    vi.spyOn(process, 'stdin', 'get').mockReturnValue(stdin as typeof process.stdin),
    vi.spyOn(process.stdout, 'write').mockImplementation((text) => {
      printed += text;
      return true;
    }),
    vi.spyOn(console, 'log').mockImplementation(printLine),
    vi.spyOn(console, 'error').mockImplementation(printLine),
  ];
  try {
    await command.parseAsync(args, { from: 'user' });
    expect(process.exitCode ?? 0, printed).toBe(0);
    return printed;
  } finally {
    process.exitCode = undefined;
    for (const spy of spies) spy.mockRestore();
  }
}

/** Runs a page's commands, substituting ids from earlier output and answering approval prompts. */
export function openTerminal() {
  const ids: Record<string, string> = {};
  async function runCommands(code: string) {
    let output = '';
    for (const [program, ...words] of parseCommands(code)) {
      expect(program).toBe('ringfence');
      const printed = await runInProcess(
        words.map((word) => ids[PLACEHOLDERS[word] ?? ''] ?? word),
      );
      // Keeps the first id with each prefix, because lists print the newest first.
      for (const [id, kind = ''] of [...printed.matchAll(/\b([a-z]+)_[\da-z]{20,}/g)].reverse())
        ids[kind] = id;
      output += printed;
    }
    return output;
  }
  return { runCommands, ids };
}
