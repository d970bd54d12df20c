import { monitorEventLoopDelay } from 'node:perf_hooks';
import { KnowledgeBase } from '../domain/hotlines/knowledge-base.js';
import { buildKnowledgeEntries } from '../domain/hotlines/knowledge.js';
import { splitTextIntoPassages } from '../domain/hotlines/passages.js';
import { computePercentile, roundMetrics } from './support/metrics.js';

const PAGE_COUNT = 1000;
const WORDS_PER_PAGE = 500;
const VOCABULARY_SIZE = 30_000;
const TURN_COUNT = 1000;

/**
 * Words follow Zipf's law with no stop words, so the most frequent occur in nearly every passage.
 */
export function createWordGenerator(): (count: number) => string[] {
  let state = 1;
  const nextRandom = (): number => (state = (state * 48_271) % 2_147_483_647) / 2_147_483_647;
  return (count) =>
    Array.from(
      { length: count },
      () => `w${Math.floor(VOCABULARY_SIZE ** nextRandom()).toString(36)}x`,
    );
}

/**
 * Measures per-turn search latency over `PAGE_COUNT` pages. A query has 6 words from one passage
 * and 10 random words.
 */
export async function runBenchmark(): Promise<Record<string, number>> {
  const generateWords = createWordGenerator();
  const passages = Array.from({ length: PAGE_COUNT }, (_, page) => {
    const sentences = Array.from(
      { length: WORDS_PER_PAGE / 20 },
      () => `${generateWords(20).join(' ')}.`,
    );
    return splitTextIntoPassages(sentences.join(' '), `page ${page + 1}`);
  }).flat();
  const entries = buildKnowledgeEntries([{ number: 1, filename: 'manual.pdf', passages }]);

  const delayHistogram = monitorEventLoopDelay({ resolution: 1 });
  delayHistogram.enable();
  const indexStartTime = performance.now();
  const knowledgeBase = await KnowledgeBase.fromEntries(entries);
  const index_ms = performance.now() - indexStartTime;
  delayHistogram.disable();

  const durations: number[] = [];
  let hitCount = 0;
  const initialUsage = process.cpuUsage();
  for (let turn = 0; turn < TURN_COUNT; turn++) {
    const target = entries[Math.floor((turn * entries.length) / TURN_COUNT)];
    const query = [...generateWords(10), ...(target?.text.split(' ').slice(0, 6) ?? [])].join(' ');
    const start = performance.now();
    const hits = knowledgeBase.searchEntries(query);
    durations.push(performance.now() - start);
    if (target && hits.includes(target)) hitCount += 1;
  }
  const { user, system } = process.cpuUsage(initialUsage);
  return roundMetrics({
    pages: PAGE_COUNT,
    entries: entries.length,
    index_ms,
    index_longest_stall_ms: delayHistogram.max / 1e6,
    search_mean_cpu_ms: (user + system) / 1000 / TURN_COUNT,
    search_p50_ms: computePercentile(durations, 0.5),
    search_p95_ms: computePercentile(durations, 0.95),
    search_p99_ms: computePercentile(durations, 0.99),
    found_share: hitCount / TURN_COUNT,
  });
}
