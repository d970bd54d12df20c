import { afterEach, expect, it, vi } from 'vitest';
import { createWorkerTask } from '../../../adapters/threads/worker-task.js';
import { AppError } from '../../../domain/common/errors.js';

const TEXT_BYTES = new TextEncoder().encode('We open at nine.');
const PARSED_DOCUMENT = { passages: [{ text: 'We open at nine.' }] };

afterEach(() => {
  vi.restoreAllMocks();
  vi.useRealTimers();
});

it('rethrows an AppError from the thread with its class and code', async () => {
  const error = await createWorkerTask('document')('exe', TEXT_BYTES).catch((cause) => cause);
  expect(error).toBeInstanceOf(AppError);
  expect(error.code).toBe('invalid_request');
});

it('rejects a call beyond maxPendingCount, and accepts one after the queue drains', async () => {
  const parse = createWorkerTask('document', 2);
  const results = await Promise.allSettled([1, 2, 3].map(() => parse('txt', TEXT_BYTES)));
  expect(results).toMatchObject([
    { value: PARSED_DOCUMENT },
    { value: PARSED_DOCUMENT },
    { reason: { code: 'rate_limit_exceeded' } },
  ]);
  expect(await parse('txt', TEXT_BYTES)).toMatchObject(PARSED_DOCUMENT);
});

it.each([
  ['RSS limit', () => vi.mocked(process.memoryUsage.rss).mockReturnValue(601 * 2 ** 20)],
  ['timeout', () => vi.setSystemTime(Date.now() + 120_000)],
])('aborts a task that exceeds the %s, and still runs the queued task', async (_, exceedLimit) => {
  const parse = createWorkerTask('document');
  await parse('txt', TEXT_BYTES);
  vi.useFakeTimers({ toFake: ['Date', 'setInterval', 'clearInterval'] });
  vi.spyOn(process.memoryUsage, 'rss').mockReturnValue(0);

  const results = Promise.allSettled([parse('txt', TEXT_BYTES), parse('txt', TEXT_BYTES)]);
  // Yields to microtasks only, so the first task starts but its result cannot arrive.
  for (let tick = 0; tick < 100 && vi.getTimerCount() === 0; tick++) await Promise.resolve();
  exceedLimit();
  vi.advanceTimersToNextTimer();

  expect(await results).toMatchObject([
    { reason: { code: 'payload_too_large' } },
    { value: PARSED_DOCUMENT },
  ]);
});
