import { describe, expect, it } from 'vitest';
import { HOUR_MS, returnInOrder, startWorkflow } from './harness.js';

describe('campaign workflow', () => {
  it('waits for approval, queues every page, and waits for the last call', async () => {
    const campaign = await startWorkflow('campaign', {
      getApprovalTimeoutMs: returnInOrder(HOUR_MS, null),
      queueCampaignRows: returnInOrder(true, false),
      finishCampaign: returnInOrder(2 * HOUR_MS, null),
    });
    expect(await campaign.takeCalls()).toEqual(['getApprovalTimeoutMs']);
    expect(await campaign.sendSignal('approvalDecided')).toEqual([
      'getApprovalTimeoutMs',
      'queueCampaignRows',
      'queueCampaignRows',
      'finishCampaign',
    ]);
    expect(await campaign.sendSignal('changed')).toEqual(['finishCampaign']);
    expect(await campaign.getStatus()).toBe('COMPLETED');
    expect(await campaign.listTimers()).toEqual([
      { summary: 'Wait for approval', timeoutMs: HOUR_MS },
      { summary: 'Wait for the last call to end', timeoutMs: 2 * HOUR_MS },
    ]);
  });
});
