import pLimit from 'p-limit';
import type { Piscina } from 'piscina';
import { AppError } from '../../domain/common/errors.js';
import { resolvePackagePath } from '../package-files.js';
import type { TaskFunction, TaskName, TaskRequest, TaskResult } from './worker-entry.js';

type TaskPool = Piscina<TaskRequest, TaskResult>;

const WORKER_ENTRY = resolvePackagePath('dist/worker-entry.js');

const TASK_TIMEOUT_MS = 120_000;
const MAX_MEMORY_MB = 600;
const LIMIT_CHECK_INTERVAL_MS = 50;
/** Files arrive in batches, and loading a parser takes longer than parsing a small file. */
const IDLE_TIMEOUT_MS = 15_000;

const createResourceLimitError = (): AppError =>
  new AppError('payload_too_large', 'It takes too much memory or time to read. Split it.');

async function createPool(): Promise<TaskPool> {
  // Imported on first use, to keep it out of start-up.
  const { Piscina } = await import('piscina');
  const pool: TaskPool = new Piscina({
    minThreads: 0,
    maxThreads: 1,
    idleTimeout: IDLE_TIMEOUT_MS,
    resourceLimits: { maxOldGenerationSizeMb: MAX_MEMORY_MB },
    execArgv: [],
    // `Atomics.wait` would suspend a parser's asynchronous cleanup until the next task.
    atomics: 'disabled',
    recordTiming: false,
  });
  // That cleanup can throw after the task has returned. Piscina then discards the thread.
  return pool.on('error', () => undefined);
}

/** Terminates the thread if the task exceeds `TASK_TIMEOUT_MS` or `MAX_MEMORY_MB`. */
async function runWithLimits(pool: TaskPool, request: TaskRequest): Promise<TaskResult> {
  const controller = new AbortController();
  const deadline = Date.now() + TASK_TIMEOUT_MS;
  // Buffers are allocated outside the heap, where `resourceLimits` does not count them.
  const maxRssBytes = process.memoryUsage.rss() + MAX_MEMORY_MB * 2 ** 20;
  const timer = setInterval(() => {
    if (process.memoryUsage.rss() > maxRssBytes || Date.now() > deadline) controller.abort();
  }, LIMIT_CHECK_INTERVAL_MS);
  try {
    return await pool.run(request, { filename: WORKER_ENTRY, signal: controller.signal });
  } catch (error) {
    const isHeapExhausted = (error as NodeJS.ErrnoException).code === 'ERR_WORKER_OUT_OF_MEMORY';
    throw isHeapExhausted || controller.signal.aborted ? createResourceLimitError() : error;
  } finally {
    clearInterval(timer);
  }
}

/**
 * Returns a function that runs task `name` in a dedicated worker thread, one call at a time, so
 * that it cannot block a live call and a decompression bomb can be terminated. `maxPendingCount`
 * includes the running call.
 */
export function createWorkerTask<Name extends TaskName>(
  name: Name,
  maxPendingCount = 8,
): (...args: Parameters<TaskFunction<Name>>) => Promise<Awaited<ReturnType<TaskFunction<Name>>>> {
  // Piscina's own queue does not fit: `maxQueue` ignores abortable tasks, a task's start is not
  // reported, and queued tasks stall when the only thread is terminated.
  const queue = pLimit(1);
  let pool: TaskPool | undefined;

  return async (...args): Promise<never> => {
    if (queue.activeCount + queue.pendingCount >= maxPendingCount)
      throw new AppError('rate_limit_exceeded', 'Too much is being read. Send it again.');
    const result = await queue(async () =>
      runWithLimits((pool ??= await createPool()), { name, args }),
    );
    if ('value' in result) return result.value as never;
    throw new AppError(...result.appErrorArgs);
  };
}
