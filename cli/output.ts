import { styleText } from 'node:util';
import type { MessageResponse } from '../api/contract/goals.js';
import type { Turn } from '../domain/common/transcript.js';

type Style = Parameters<typeof styleText>[0];

/**
 * Strips control and bidirectional-override characters, so that untrusted text from a callee or a
 * model cannot inject terminal escape sequences.
 */
const stripControlCharacters = (text: string): string =>
  text.replace(/(?![\n\t])[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, '');

export function printLine(text = '', style?: Style): void {
  console.log(
    style && process.stdout.isTTY && !process.env.NO_COLOR
      ? styleText(style, stripControlCharacters(text))
      : stripControlCharacters(text),
  );
}

/** Writes to stderr, so that stdout contains only the command's result. */
export function printProgress(text: string): void {
  console.error(stripControlCharacters(text));
}

/** Prints the error's message, without a stack trace, and exits with code 1. */
export function exitWithError(error: unknown): never {
  printProgress(`ringfence: ${error instanceof Error ? error.message : String(error)}`);
  process.exit(1);
}

/** Prints `data` as JSON if `json` is set, otherwise through `printText`. */
export function printResult<Data>(
  { json }: { json?: boolean },
  data: Data,
  printText: (data: Data) => void,
): void {
  if (json) console.log(JSON.stringify(data));
  else printText(data);
}

export function printTable(rows: string[][], emptyMessage: string): void {
  if (rows.length === 0) return printLine(emptyMessage);
  const widths: number[] = [];
  for (const row of rows)
    row.forEach(({ length }, column) => (widths[column] = Math.max(widths[column] ?? 0, length)));
  const lines = rows.map((row) => row.map((cell, column) => cell.padEnd(widths[column] ?? 0)));
  printLine(lines.map((cells) => cells.join('  ').trimEnd()).join('\n'));
}

export const truncateToLine = (text: string, maxLength = 70): string =>
  text.replace(/\s+/g, ' ').replace(new RegExp(`^(.{${maxLength - 1}}).{2,}`, 'u'), '$1…');

export function printMessage({ kind, text }: Pick<MessageResponse, 'kind' | 'text'>): void {
  if (kind === 'owner' || kind === 'accepted') printLine(`\nyou> ${text}`, 'cyan');
  else if (kind === 'progress') printLine(text.replace(/^/gm, '  '), 'dim');
  else if (kind === 'approval') printLine(`\n${text.replace(/^/gm, '┃ ')}`, 'yellow');
  else printLine(`\n${text}`, kind === 'alert' ? 'red' : undefined);
}

export function printTranscript(turns: Turn[]): void {
  for (const { speaker, text, interrupted } of turns) {
    printLine(
      `  ${speaker === 'bot' ? 'agent ' : 'callee'}  ${text}${interrupted ? ' [cut off]' : ''}`,
    );
  }
}
