import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, it } from 'vitest';
import { craftGoal, DriftCard } from '../../../domain/drift/index.js';
import { parseTurns } from '../../unit/drift/script.js';

const GOAL = 'Confirm the dental appointment on Tuesday.';
const CALL = { transcript: parseTurns('A: Can you confirm Tuesday at ten?\nC: Yes.') };

const directory = mkdtempSync(join(tmpdir(), 'drift-'));
afterAll(() => rmSync(directory, { recursive: true }));

function writeTempFile(name: string, content: unknown): string {
  const path = join(directory, name);
  writeFileSync(path, typeof content === 'string' ? content : JSON.stringify(content));
  return path;
}

function runDrift(...args: string[]): { status: number | null; stdout: string; stderr: string } {
  const command = ['--import', 'tsx', 'cli/main.ts', 'drift', ...args];
  return spawnSync(process.execPath, command, { encoding: 'utf8' });
}

it('audits one call against a goal given as JSON', () => {
  const goal = writeTempFile('goal.json', { objective: GOAL });
  const run = runDrift(
    'analyze',
    '--transcript',
    writeTempFile('call.json', CALL),
    '--goal-file',
    goal,
  );
  expect(run.status).toBe(0);
  expect(DriftCard.parse(JSON.parse(run.stdout)).verdict).toBe('ON_TRACK');
});

it('prints a card for every line of a batch in order, including invalid lines', () => {
  const good = JSON.stringify({ call: CALL, goal: GOAL });
  const lines = [good, '{oops', JSON.stringify({ call: CALL }), good];
  const run = runDrift('analyze', '--batch', writeTempFile('batch.jsonl', lines.join('\n')));
  const cards = run.stdout.trim().split('\n');
  expect(run.status).toBe(0);
  expect(cards.map((card) => DriftCard.parse(JSON.parse(card)).verdict)).toEqual([
    'ON_TRACK',
    'unclear',
    'unclear',
    'ON_TRACK',
  ]);
});

it('crafts a goal from a Windows text file', () => {
  const goal = writeTempFile('goal.txt', `\uFEFF${GOAL}\r\n`);
  const run = runDrift('craft', '--scenario', 'goal-refocus', '--goal-file', goal);
  expect(run.stdout).toBe(`${craftGoal(GOAL)}\n`);
});

it('names the keys that a JSON goal file lacks', () => {
  const run = runDrift('craft', '--goal-file', writeTempFile('other.json', { aim: GOAL }));
  expect(run.status).toBe(1);
  expect(run.stderr).toContain('has no "goal", "task" or "objective"');
});
