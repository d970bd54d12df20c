import { describe, expect, it } from 'vitest';
import {
  getBreakerReason,
  isNewHypothesis,
  type BreakerReason,
} from '../../../../domain/run-specs/repair-budget.js';

describe('the repair circuit breaker', () => {
  it.each<[string, string[], BreakerReason | null]>([
    ['stays closed before any failure', [], null],
    ['stays closed after one failure', ['a'], null],
    ['stays closed after two different failures', ['a', 'b'], null],
    ['opens after three different failures', ['a', 'b', 'c'], 'attempts_spent'],
    ['stays open beyond three failures', ['a', 'b', 'c', 'd'], 'attempts_spent'],
    ['opens early on a repeated failure', ['a', 'a'], 'identical_failure'],
    [
      'reports a non-consecutive repeat, even on attempt three',
      ['a', 'b', 'a'],
      'identical_failure',
    ],
  ])('%s', (_title, signatures, expected) => {
    expect(getBreakerReason(signatures)).toBe(expected);
  });
});

describe('a repair hypothesis', () => {
  it.each<[string, string, string[], boolean]>([
    ['is new if it is the first', 'Ask for the date', [], true],
    ['is new if a word differs', 'Ask for the date', ['Ask for the time'], true],
    ['is new if a number differs', 'Ask 2 times', ['Ask 3 times'], true],
    ['is new if non-Latin text differs', '询问日期', ['询问时间'], true],
    ['is not new if it equals any previous one', 'Ask again', ['Ask again', 'Wait'], false],
    ['is not new if only the case differs', 'ASK AGAIN', ['Ask again'], false],
    ['is not new if only punctuation and spacing differ', 'Ask,  again!', ['Ask again.'], false],
  ])('%s', (_title, hypothesis, previousHypotheses, expected) => {
    expect(isNewHypothesis(hypothesis, previousHypotheses)).toBe(expected);
  });
});
