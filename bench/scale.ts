import * as idle from './scale/idle.js';
import * as lists from './scale/lists.js';

export async function runBenchmark(): Promise<Record<string, number>> {
  return { ...(await lists.runListsBenchmark()), ...(await idle.runIdleBenchmark()) };
}
