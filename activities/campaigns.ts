import {
  finishCampaign,
  getApprovalTimeoutMs,
  queueCampaignRows,
} from '../services/campaigns/run-campaign.js';

export const campaignActivities = { getApprovalTimeoutMs, queueCampaignRows, finishCampaign };
