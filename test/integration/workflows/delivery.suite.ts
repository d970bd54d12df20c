import { describe, expect, it } from 'vitest';
import { failWith, HOUR_MS, returnInOrder, ROW_ID, startWorkflow } from './harness.js';

describe('reply workflow', () => {
  it('answers the message once', async () => {
    const reply = await startWorkflow('reply', {});
    expect(await reply.takeCalls()).toEqual(['answerChatMessage']);
    expect(await reply.getStatus()).toBe('COMPLETED');
  });

  it('reports the failure code to the owner', async () => {
    const reply = await startWorkflow('reply', { answerChatMessage: failWith('spend_cap') });
    expect(await reply.getStatus()).toBe('COMPLETED');
    expect(reply.listArguments('reportChatFailure')).toEqual([[ROW_ID, 'spend_cap']]);
  });
});

describe('webhook workflow', () => {
  it('retries after each backoff, which a replay ends early', async () => {
    const webhook = await startWorkflow('webhook', {
      deliverWebhook: returnInOrder(5, HOUR_MS, null),
    });
    await expect.poll(webhook.listTimers).toEqual([
      { summary: 'Wait before the next attempt', timeoutMs: 5 },
      { summary: 'Wait before the next attempt', timeoutMs: HOUR_MS },
    ]);
    expect(await webhook.sendSignal('queued')).toEqual(['deliverWebhook']);
    expect(await webhook.getStatus()).toBe('COMPLETED');
  });
});
