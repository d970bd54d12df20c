import { describe, expect, it } from 'vitest';
import { failWith, returnInOrder, ROW_ID, startWorkflow } from './harness.js';

describe('binding workflow', () => {
  it('connects the number, waits, and ends after restoring its routing', async () => {
    const binding = await startWorkflow('binding', {
      getBindingAction: returnInOrder('connect', 'idle', 'restore'),
    });
    expect(await binding.takeCalls()).toEqual([
      'getBindingAction',
      'connectNumber',
      'getBindingAction',
    ]);
    expect(await binding.sendSignal('changed')).toEqual(['getBindingAction', 'restoreNumber']);
    expect(await binding.getStatus()).toBe('COMPLETED');
    expect(await binding.listTimers()).toEqual([]);
  });

  it('records a failed connection, and retries the restore without a limit', async () => {
    const binding = await startWorkflow('binding', {
      getBindingAction: returnInOrder('connect', 'restore'),
      connectNumber: failWith('carrier_failed'),
    });
    expect(await binding.takeCalls()).toEqual([
      'getBindingAction',
      'connectNumber',
      'failConnection',
      'getBindingAction',
      'restoreNumber',
    ]);
    expect(await binding.getMaxAttempts('connectNumber')).toBe(4);
    expect(await binding.getMaxAttempts('restoreNumber')).toBe(0);
  });

  it('polls while the Goal has an unread message', async () => {
    const binding = await startWorkflow('binding', {
      getBindingAction: returnInOrder('wait_for_goal', 'restore'),
    });
    await binding.handle.result();
    expect(await binding.listTimers()).toEqual([
      { summary: "Wait for the Goal to read the owner's message", timeoutMs: 1000 },
    ]);
  });
});

describe('review workflows', () => {
  it('ends if no review is opened', async () => {
    const review = await startWorkflow('review', { openReview: () => null });
    expect(await review.takeCalls()).toEqual(['openReview']);
    expect(await review.getStatus()).toBe('COMPLETED');
  });

  it('records the failure code of a review', async () => {
    const review = await startWorkflow('review', {
      openReview: () => 'review_1',
      conductReview: failWith('spend_cap'),
    });
    expect(await review.getStatus()).toBe('COMPLETED');
    expect(review.listArguments('failReview')).toEqual([['review_1', 'spend_cap']]);
  });

  it('syncs the Schedule after each signal, and runs a requested review', async () => {
    const reviews = await startWorkflow('reviews', {
      syncReviewSchedule: returnInOrder(
        { isClosed: false, isReviewPending: false },
        { isClosed: false, isReviewPending: true },
        { isClosed: true, isReviewPending: false },
      ),
      openReview: () => 'review_1',
    });
    expect(await reviews.takeCalls()).toEqual(['syncReviewSchedule']);
    expect(await reviews.sendSignal('changed')).toEqual([
      'syncReviewSchedule',
      'openReview',
      'conductReview',
    ]);
    expect(reviews.listArguments('openReview')).toEqual([[ROW_ID]]);
    expect(await reviews.sendSignal('changed')).toEqual(['syncReviewSchedule']);
    expect(await reviews.getStatus()).toBe('COMPLETED');
  });
});
