import { spawnSync } from 'node:child_process';
import { expect, it } from 'vitest';

it('answers each line of a facts batch in order, including a malformed one', () => {
  const buildLine = (value: number) =>
    JSON.stringify({
      call: { transcript: [{ speaker: 'user', text: "Copay shows $45. I misread, it's $15." }] },
      input: {
        business_tz: 'UTC',
        claims: [{ name: 'copay', type: 'amount', value, turn: 0, quote: 'Copay' }],
      },
    });
  const { status, stdout } = spawnSync(
    process.execPath,
    ['dist/ringfence.js', 'verify', 'facts', '--batch', '-'],
    {
      input: [buildLine(45), '{', buildLine(15)].join('\n'),
      encoding: 'utf8',
    },
  );
  expect(status).toBe(0);
  expect(
    stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line)),
  ).toEqual([
    { claims: [{ name: 'copay', status: 'unverified', reason: 'corrected' }] },
    { claims: [], error: expect.stringContaining('line 2') },
    { claims: [{ name: 'copay', status: 'stated', reason: 'said_by_callee' }] },
  ]);
});
