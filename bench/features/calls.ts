import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { getIdentity } from '../../api/contract/accounts.js';
import { auditTranscript, verifyTranscript } from '../../api/contract/verification.js';
import { analyzeDrift } from '../../domain/drift/index.js';
import { verifyCall } from '../../domain/gate/index.js';
import { buildBookingLine } from '../gate.js';
import { PROGRAM_PATH } from '../support/files.js';
import { expectRejection, type BenchmarkContext, type TimingOptions } from './context.js';

export const BOOKING_GOAL = 'Book a table for four on a January evening.';
const BATCH_SIZE = 5000;
/** The batch baseline: reads and parses each line, without evaluating it. */
const BASELINE_SCRIPT = `for (const line of require('fs').readFileSync('calls.jsonl', 'utf8').split('\\n')) JSON.parse(line)`;

export const buildBookingRequest = (
  id: number,
  extraExchanges = 0,
): { call: object; input: object } =>
  JSON.parse(buildBookingLine(id, extraExchanges)) as { call: object; input: object };

/** Measures the gate and the drift auditor, over HTTP and in batch mode. */
export async function benchmarkCalls({
  api,
  measureOperation,
  runNode,
  directory,
}: BenchmarkContext): Promise<void> {
  const sizes = { short: [0, 101], '1mb': [5500, 3] } as const;
  for (const [size, [exchanges, rounds]] of Object.entries(sizes)) {
    const { call, input } = buildBookingRequest(0, exchanges);
    const buildTimingOptions = (evaluateLocally: () => unknown): TimingOptions => ({
      baseline: () => api(getIdentity).then(evaluateLocally),
      recordStall: size !== 'short',
      rounds,
    });
    await measureOperation(
      `http_verify_${size}`,
      () => api(verifyTranscript, { body: { call, input } }),
      buildTimingOptions(() => verifyCall(call, input)),
    );
    await measureOperation(
      `http_drift_${size}`,
      () => api(auditTranscript, { body: { call, goal: BOOKING_GOAL } }),
      buildTimingOptions(() => analyzeDrift(call, BOOKING_GOAL)),
    );
  }
  const body = buildBookingRequest(0, 50_000);
  await measureOperation('refuse_9mb_call', () =>
    expectRejection(api(verifyTranscript, { body }), /limit/),
  );

  const lines = Array.from({ length: BATCH_SIZE }, (_, id) => ({
    ...buildBookingRequest(id),
    goal: BOOKING_GOAL,
  }));
  await writeFile(
    join(directory, 'calls.jsonl'),
    lines.map((line) => JSON.stringify(line)).join('\n'),
  );
  for (const command of [['verify'], ['drift', 'analyze']]) {
    await measureOperation(
      `batch_${command[0]}`,
      () => runNode(PROGRAM_PATH, ...command, '--batch', 'calls.jsonl'),
      {
        baseline: () => runNode('-e', BASELINE_SCRIPT),
      },
    );
  }
}
