import { existsSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { analyzeDrift, hasDrifted } from '../../../domain/drift/index.js';

// Derived from the Schema-Guided Dialogue data set (Rastogi et al., 2020; CC BY-SA 4.0).
const FILE = new URL('../../../../shared/cases/drift-sgd.jsonl', import.meta.url);

interface Labelled {
  call: unknown;
  goal: string;
  drifted: boolean;
  achieved: boolean;
}

function computeBalancedAccuracy(rows: { expected: boolean; actual: boolean }[]): number {
  const computeRecall = (expected: boolean): number => {
    const members = rows.filter((row) => row.expected === expected);
    return members.filter((row) => row.actual === expected).length / members.length;
  };
  return (computeRecall(true) + computeRecall(false)) / 2;
}

it('reaches the required balanced accuracy on the labelled dialogues', ({ skip }) => {
  skip(!existsSync(FILE), 'the labelled dialogues are not part of the repository');
  const rows = readFileSync(FILE, 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line) as Labelled)
    .map((row) => ({ ...row, card: analyzeDrift(row.call, row.goal) }));

  const drift = rows.map(({ drifted, card }) => ({ expected: drifted, actual: hasDrifted(card) }));
  const goals = rows.map(({ achieved, card }) => ({
    expected: achieved,
    actual: card.goal_achieved,
  }));
  expect(computeBalancedAccuracy(drift)).toBeGreaterThanOrEqual(0.97);
  expect(computeBalancedAccuracy(goals)).toBeGreaterThanOrEqual(0.95);
});
