export function computePercentile(samples: number[], fraction: number): number {
  const sorted = samples.toSorted((a, b) => a - b);
  const value = sorted[Math.min(sorted.length - 1, Math.floor(sorted.length * fraction))];
  if (value === undefined)
    throw new Error(`Cannot compute percentile ${fraction}: samples is empty.`);
  return value;
}

export const roundMetrics = (metrics: Record<string, number>): Record<string, number> =>
  Object.fromEntries(
    Object.entries(metrics).map(([key, value]) => [key, Number(value.toFixed(3))]),
  );

export async function measureSeconds(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return (performance.now() - start) / 1000;
}

/** Calls `work` with each index below `count`, with at most `concurrency` calls in flight. */
export async function runConcurrently(
  count: number,
  concurrency: number,
  work: (index: number) => Promise<unknown>,
): Promise<void> {
  let nextIndex = 0;
  const runWorker = async (): Promise<void> => {
    while (nextIndex < count) await work(nextIndex++);
  };
  await Promise.all(Array.from({ length: concurrency }, runWorker));
}
