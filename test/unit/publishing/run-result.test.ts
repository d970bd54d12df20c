import { expect, it } from 'vitest';
import { computeRunResult } from '../../../domain/publishing/run-result.js';

it.each([
  ['no_answer', 'voicemail', 'no_answer', 'voicemail'],
  ['wrong_person', null, 'no_answer', 'wrong_person'],
  ['answered', 'opted_out', 'declined', 'opted_out'],
  ['call_failed', 'carrier_failed', 'call_failed', 'carrier_failed'],
])('maps outcome %s with detail %s to error %s', (outcome, detail, code, detail_code) => {
  // These errors depend on no other field of the Run, nor on the RunSpec.
  const run = { stage: 'done', outcome, detail };
  expect(computeRunResult(run as never, {} as never)).toMatchObject({
    result: null,
    error: { code, detail_code },
  });
});
