import { hashToUnitInterval } from '../../sandbox/carrier/faults.js';

/**
 * Samples `items` without replacement and refills when empty, so even a short run covers every
 * item.
 */
export function createShuffledSampler<Item>(items: readonly Item[], seed: string): () => Item {
  let remaining: Item[] = [];
  let sampleCount = 0;
  return () => {
    if (remaining.length === 0) remaining = [...items];
    return remaining.splice(
      Math.floor(hashToUnitInterval(`${seed}/${sampleCount++}`) * remaining.length),
      1,
    )[0]!;
  };
}
