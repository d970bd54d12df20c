import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { parse } from 'dotenv';

const ENV_FILE = '.env';

function formatEnvLine(name: string, value: string): string {
  const line = ['', "'", '"']
    .map((quote) => `${name}=${quote}${value}${quote}`)
    // Docker Compose also reads this file, and expands `$` outside single quotes.
    .find((candidate) => parse(candidate)[name] === value && !/=[^']*\$/.test(candidate));
  if (!line) throw new Error(`${name} holds quotes that ${ENV_FILE} cannot store.`);
  return line;
}

/** Updates `values` in place, appends new ones and preserves other lines. Writes with mode 0600. */
export function updateEnvFile(values: Record<string, string>): void {
  const existingText = existsSync(ENV_FILE) ? new TextDecoder().decode(readFileSync(ENV_FILE)) : '';
  const parseVariableName = (line: string): string =>
    /^\s*(?:export\s+)?(\w+)\s*=/.exec(line)?.[1] ?? '';
  const lines = existingText.trim().split(/\r?\n/);
  const newNames = Object.keys(values).filter(
    (name) => !lines.map(parseVariableName).includes(name),
  );
  const updatedLines = [...lines, ...newNames.map((name) => `${name}=`)].map((line) => {
    const value = values[parseVariableName(line)];
    return value === undefined ? line : formatEnvLine(parseVariableName(line), value);
  });
  const text = `${updatedLines.join('\n').trim()}\n`;
  writeFileSync(`${ENV_FILE}.new`, text, { mode: 0o600 });
  renameSync(`${ENV_FILE}.new`, ENV_FILE);
}
