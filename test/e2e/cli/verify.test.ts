import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, it } from 'vitest';
import { buildCall, buildInput, parseTurns, READ_BACK } from '../../unit/gate/calls.js';

const directory = mkdtempSync(join(tmpdir(), 'verify-'));
afterAll(() => rmSync(directory, { recursive: true }));

const agreed = buildCall(parseTurns(`${READ_BACK} / U: Yes.`));
const declined = buildCall(parseTurns(`${READ_BACK} / U: No.`));

function runVerify(args: string[], input = '') {
  return spawnSync(process.execPath, ['--import', 'tsx', 'cli/main.ts', 'verify', ...args], {
    input,
    encoding: 'utf8',
  });
}

function writeInputFile(value: unknown): string {
  const path = join(directory, 'input.json');
  writeFileSync(path, `\ufeff${JSON.stringify(value)}`);
  return path;
}

describe('ringfence verify', { timeout: 60_000 }, () => {
  it('exits 0 on ALLOW, and judges a hold by its own clock', () => {
    const hold = { recheck: { status: 'held', checked_at: new Date().toISOString() } };
    const { status, stdout } = runVerify(
      ['--call', '-', '--input', writeInputFile({ ...buildInput(), hold })],
      JSON.stringify(agreed),
    );
    expect([status, JSON.parse(stdout).checks[5].outcome]).toEqual([0, 'pass']);
  });

  it('exits 2 with a BLOCK when a file cannot be read', () => {
    const { status, stdout } = runVerify([
      '--call',
      join(directory, 'absent.json'),
      '--input',
      writeInputFile(buildInput()),
    ]);
    expect([status, JSON.parse(stdout).reason_detail]).toEqual([
      2,
      expect.stringContaining('no such file'),
    ]);
  });

  it('prints a verdict for every line of a batch, in order', () => {
    const toBatchLine = (call: unknown): string => JSON.stringify({ call, input: buildInput() });
    const { status, stdout } = runVerify(
      ['--batch', '-'],
      [toBatchLine(agreed), '{oops', '', toBatchLine(declined)].join('\r\n'),
    );
    const codes = stdout
      .trim()
      .split('\n')
      .map((outputLine) => JSON.parse(outputLine).reason_code);
    expect([status, codes]).toEqual([0, ['allow_clean', 'malformed_input', 'declined']]);
  });

  it('previews a call', () => {
    const { stdout } = runVerify([
      'preview',
      '--input',
      writeInputFile({ ...buildInput(), recipient: '+12025550100' }),
    ]);
    expect(JSON.parse(stdout).recipient).toBe('+1••••••0100');
  });
});
