import { setCurrentDetails } from '@temporalio/workflow';
import { localActivities } from '../common/activity-proxies.js';
import { SignalWaiter } from '../common/signal-waiter.js';

/**
 * One campaign, from its preview to its totals. Its Runs are queued as rows, not as child workflows,
 * and only the last one signals it, so its history does not grow with the number of calls.
 */
export async function runCampaignWorkflow(campaignId: string): Promise<void> {
  const signals = new SignalWaiter('campaign');
  setCurrentDetails('Waiting for approval.');
  await signals.repeatUntilDone(
    'Wait for approval',
    localActivities.getApprovalTimeoutMs,
    campaignId,
  );

  setCurrentDetails('Queueing the rows.');
  let hasMoreRows = true;
  while (hasMoreRows) hasMoreRows = await localActivities.queueCampaignRows(campaignId);

  setCurrentDetails('Waiting for the last call to end.');
  await signals.repeatUntilDone(
    'Wait for the last call to end',
    localActivities.finishCampaign,
    campaignId,
  );
}
