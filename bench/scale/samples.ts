import { setTimeout as sleep } from 'node:timers/promises';
import { decideApproval, type ApprovalResponse } from '../../api/contract/approvals.js';
import { previewCampaign } from '../../api/contract/campaigns.js';
import { createClient, type ApiClient } from '../../api/contract/client.js';
import { createConversation, sendChatMessage } from '../../api/contract/conversations.js';
import { confirmGoal, createGoal, getGoalState } from '../../api/contract/goals.js';
import { addMaterial } from '../../api/contract/hotlines.js';
import { createGoalRun } from '../../api/contract/published-goals.js';
import { listRuns } from '../../api/contract/runs.js';
import { createWebhook, listDeliveries } from '../../api/contract/webhooks.js';
import type { Instance } from '../../bootstrap/instance.js';
import { HARBOR_GOODS, HARBOR_OBJECTIVE } from '../../cli/demos/harbor-goods.js';
import { followGoal, POLL_INTERVAL_MS } from '../../cli/remote.js';
import { DELIVERY_VARIABLES, publishDeliveryGoal, TIMEZONE } from '../support/delivery.js';
import { buildFileUpload } from '../support/files.js';

export interface Samples {
  /**
   * Ids of finished Runs to copy: a verified and an unverified published Run, and an inbound call.
   */
  runs: { verified: string; unverified: string; inbound: string };
  /** The value for `:id`, selected by the first pattern that matches the route's path. */
  ids: [RegExp, string][];
}

async function waitForLatestRun(api: ApiClient, goal_id: string): Promise<string> {
  for (;;) {
    const [run] = (await api(listRuns, { query: { goal_id } })).data;
    if (run?.completed_at) return run.id;
    await sleep(POLL_INTERVAL_MS);
  }
}

async function bindHotline(api: ApiClient): Promise<ApprovalResponse> {
  const objective = `${HARBOR_OBJECTIVE} Transfer to 202-555-0130.`;
  const { id } = await api(createGoal, { body: { objective, timezone: TIMEZONE } });
  const params = { id };
  const waitUntilIdle = (): Promise<unknown> => followGoal(api, id, new Set(), () => undefined);
  await waitUntilIdle();
  await api(addMaterial, {
    params,
    body: buildFileUpload('policies.md', HARBOR_GOODS['policies.md']),
  });
  await waitUntilIdle();
  await api(confirmGoal, { params });
  await waitUntilIdle();
  const { waiting_for: approval } = await api(getGoalState, { params });
  if (approval?.type !== 'approval')
    throw new Error(
      `Hotline Goal ${id} is waiting for ${approval?.type}, not an approval: ${approval?.text}`,
    );
  await api(decideApproval, {
    params: approval,
    body: { decision: 'approve', digest: approval.digest },
  });
  await waitUntilIdle();
  return approval;
}

/** Runs real journeys, so that every GET route has data to return. */
export async function createSamples(
  { url, apiKey, fakes }: Instance,
  receiverUrl: string,
): Promise<Samples> {
  const api = createClient(url, { authorization: `Bearer ${apiKey}` });
  await api(createWebhook, { body: { url: receiverUrl } });
  const id = await publishDeliveryGoal(api);
  async function executeRun(phone: string): Promise<string> {
    await api(createGoalRun, {
      params: { id },
      body: { phone, variables: DELIVERY_VARIABLES },
      idempotencyKey: phone,
    });
    return waitForLatestRun(api, id);
  }
  const [verified, unverified] = [
    await executeRun('+12025550100'),
    await executeRun('+12025550105'),
  ];

  const csv = `phone,${Object.keys(DELIVERY_VARIABLES).join()}\n+12025550141,"${Object.values(DELIVERY_VARIABLES).join('","')}"`;
  const campaign = await api(previewCampaign, {
    body: { goal_id: id, file: buildFileUpload('list.csv', csv) },
  });
  const conversation = await api(createConversation, { body: { timezone: TIMEZONE } });
  await api(sendChatMessage, { params: conversation, body: { text: 'Book a table for two' } });

  const binding = await bindHotline(api);
  await fakes.carrier?.simulateInboundCall({
    from: '+12025550144',
    lines: ['How long is shipping?', 'No, thanks.'],
  });
  return {
    runs: { verified, unverified, inbound: await waitForLatestRun(api, binding.goal_id) },
    ids: [
      [/hotline|knowledge|reviews/, binding.goal_id],
      [/goals/, id],
      [/runs/, verified],
      [/calls/, verified.replace('run_', 'call_')],
      [/campaigns/, campaign.id],
      [/approvals/, binding.id],
      [/conversations/, conversation.id],
      [/webhook_deliveries/, (await api(listDeliveries)).data[0]?.id ?? ''],
    ],
  };
}
