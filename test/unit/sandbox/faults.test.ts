import { describe, expect, it } from 'vitest';
import { FaultInjector } from '../../../sandbox/carrier/faults.js';

describe('FaultInjector', () => {
  const getTriggeredIndexes = (seed: number) => {
    const faults = new FaultInjector();
    faults.addFault({ type: 'rate_limit', rate: 0.2, seed });
    return Array.from({ length: 1000 }, (_, index) => index).filter(() =>
      faults.consumeFault(['rate_limit'], undefined),
    );
  };

  it('triggers at the configured rate, at the same indexes for the same seed', () => {
    expect(getTriggeredIndexes(1).length / 1000).toBeCloseTo(0.2, 1);
    expect(getTriggeredIndexes(1)).toEqual(getTriggeredIndexes(1));
    expect(getTriggeredIndexes(1)).not.toEqual(getTriggeredIndexes(2));
  });

  it('triggers only for the configured phone, and at most the configured times', () => {
    const faults = new FaultInjector();
    faults.addFault({ type: 'landline', phone: 'a', times: 2 });
    expect(['b', 'a', 'a', 'a'].map((to) => !!faults.consumeFault(['landline'], to))).toEqual([
      false,
      true,
      true,
      false,
    ]);
  });
});
