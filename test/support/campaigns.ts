import { expect } from 'vitest';
import { decideApproval } from '../../api/contract/approvals.js';
import * as campaigns from '../../api/contract/campaigns.js';
import type { ApiClient, RequestOptions } from '../../api/contract/client.js';
import { waitUntil } from './owner.js';

export const APPOINTMENTS_OBJECTIVE =
  'Call each patient to confirm their appointment, on behalf of Maple Dental';

type Options = Partial<RequestOptions<typeof campaigns.previewCampaign>['body']>;
type Campaign = Pick<campaigns.CampaignResponse, 'id'>;

export const toUpload = (content: string | Buffer, filename = 'list.csv') => ({
  filename,
  content_base64: Buffer.from(content).toString('base64'),
});

/** Campaign API helpers. `lines` are CSV rows of `name,phone,date,time`. */
export function createCampaignClient(api: ApiClient) {
  const previewList = (goal: { id: string }, lines: string[], options: Options = {}) =>
    api(campaigns.previewCampaign, {
      body: {
        goal_id: goal.id,
        file: toUpload(['Patient,Mobile,Date,Time', ...lines].join('\n')),
        ...options,
      },
    });
  async function approveCampaign(campaign: campaigns.CampaignResponse) {
    const { id, digest } = campaign.approval!;
    await api(decideApproval, { params: { id }, body: { decision: 'approve', digest } });
    return campaign;
  }
  const launchCampaign = async (...list: Parameters<typeof previewList>) =>
    approveCampaign(await previewList(...list));
  const getCampaignState = ({ id }: Campaign) => api(campaigns.getCampaign, { params: { id } });
  const listRows = async ({ id }: Campaign) =>
    (await api(campaigns.listCampaignRows, { params: { id } })).data;
  async function waitForFinalRows(campaign: Campaign) {
    await waitUntil(async () => {
      const { finished_at, counts } = await getCampaignState(campaign);
      expect(finished_at, JSON.stringify(counts)).not.toBeNull();
    });
    return listRows(campaign);
  }
  return {
    previewList,
    approveCampaign,
    launchCampaign,
    getCampaignState,
    listRows,
    waitForFinalRows,
  };
}
