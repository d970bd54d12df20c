import { createInterface } from 'node:readline';

export interface Prompt {
  /** Returns the next line, or null at end of input. `draft` prefills the line on a TTY. */
  readLine(label: string, draft?: string): Promise<string | null>;
  /** Redraws the prompt after other output has overwritten it. */
  redraw(): void;
  close(): void;
}

/** Reads from a TTY or a pipe. Lines that arrive before `readLine` is called are buffered. */
export function openPrompt(): Prompt {
  const { isTTY } = process.stdin;
  const reader = createInterface({
    input: process.stdin,
    output: isTTY ? process.stdout : undefined,
  });
  const lines = reader[Symbol.asyncIterator]();
  reader.on('SIGINT', () => process.kill(process.pid, 'SIGINT'));
  return {
    async readLine(label, draft) {
      if (isTTY) {
        reader.setPrompt(label);
        reader.prompt();
        if (draft) reader.write(draft);
      }
      const line = await lines.next();
      return line.done ? null : line.value.trim();
    },
    redraw: () => void (isTTY && reader.prompt(true)),
    close: () => reader.close(),
  };
}
