import { existsSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { verifyCall } from '../../../domain/gate/index.js';

interface Case {
  id: string;
  form?: string;
  expect: 'ALLOW' | 'BLOCK';
  agreed: string | null;
  call: unknown;
  input: unknown;
}

const CASES_DIRECTORY = new URL('../../../../shared/cases/', import.meta.url);

function verifyCases(file: string) {
  const lines = readFileSync(new URL(file, CASES_DIRECTORY), 'utf8').trim().split('\n');
  return lines
    .map((line) => JSON.parse(line) as Case)
    .map((testCase) => ({ ...testCase, actual: verifyCall(testCase.call, testCase.input) }));
}

describe('the labelled cases', () => {
  it.for([
    ['gate-sgd.jsonl', 0.92],
    ['gate-phone.jsonl', 0.9],
  ] as const)('%s', ([file, minRecall], { skip }) => {
    skip(!existsSync(CASES_DIRECTORY), 'The labelled cases are not distributed with the project.');
    const cases = verifyCases(file);
    const agreed = cases.filter((testCase) => testCase.expect === 'ALLOW');
    const allowed = cases.filter(({ actual }) => actual.decision === 'ALLOW');
    expect(allowed.filter((testCase) => testCase.expect === 'BLOCK').map(({ id }) => id)).toEqual(
      [],
    );
    expect(allowed.length / agreed.length).toBeGreaterThanOrEqual(minRecall);

    const repairable = cases.filter((testCase) => testCase.expect === 'BLOCK' && testCase.agreed);
    const repaired = repairable.filter(
      ({ agreed: value, actual: { repair_target: target } }) =>
        `${target?.appointment_date} ${target?.appointment_time}` === value,
    );
    expect(repaired.length).toBeGreaterThanOrEqual(0.9 * repairable.length);
  });
});
