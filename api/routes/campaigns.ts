import { readSpreadsheet } from '../../adapters/spreadsheets/spreadsheet-io.js';
import {
  getCampaign,
  listCampaignRows,
  listCampaigns,
  type Campaign,
} from '../../services/campaigns/campaign-queries.js';
import {
  cancelCampaign,
  setCampaignPaused,
  withdrawFreeSlot,
} from '../../services/campaigns/control-campaign.js';
import { createCampaign } from '../../services/campaigns/create-campaign.js';
import { readCampaignList, type ParsedSheet } from '../../services/campaigns/read-campaign-list.js';
import { getGoal } from '../../services/goals/goal-access.js';
import * as api from '../contract/campaigns.js';
import type { ApiDeps } from '../deps.js';
import { defineRoute, defineTwoPhaseRoute } from '../http/route.js';
import {
  buildResultsCsv,
  loadCampaignResponse,
  loadCampaignSummary,
  toCampaignRowResponse,
} from '../responses/campaigns.js';
import { toPageResponse } from '../responses/page.js';

const readUpload = ({ filename, content_base64 }: api.SpreadsheetUpload): Promise<ParsedSheet> =>
  readSpreadsheet(Buffer.from(content_base64, 'base64'), filename);

/** Applies `change` to one of the owner's campaigns, and returns its new state. */
async function changeCampaign(
  { ownerId, params }: { ownerId: string; params: { id: string } },
  deps: ApiDeps,
  change: (campaign: Campaign) => Promise<void>,
): Promise<api.CampaignResponse> {
  await change(await getCampaign(deps, params.id, ownerId));
  return loadCampaignResponse(deps, await getCampaign(deps, params.id));
}

export const campaignRoutes = [
  defineTwoPhaseRoute(api.previewCampaign, async ({ ownerId, body }, deps) => {
    const { file, free_slots: slotFile } = body;
    const list = await readCampaignList(deps, await getGoal(deps, body.goal_id, ownerId), {
      filename: file.filename,
      readList: () => readUpload(file),
      readFreeSlots: slotFile && (() => readUpload(slotFile)),
      mapping: body.mapping,
      notation: { dayFirst: body.day_first, clock24: body.clock_24 },
    });
    const options = {
      callAgain: body.call_again,
      maxDials: body.max_dials,
      redialAfterMinutes: body.redial_after_minutes,
      deadlineHours: body.deadline_hours,
      maxSpendUsd: body.max_spend_usd,
    };
    return async () => loadCampaignResponse(deps, await createCampaign(deps, list, options));
  }),
  defineRoute(api.listCampaigns, async ({ ownerId, query }, deps) => {
    const campaigns = await listCampaigns(deps, { ownerId, goalId: query.goal_id }, query);
    const summaries = await Promise.all(
      campaigns.map((campaign) => loadCampaignSummary(deps, campaign)),
    );
    return toPageResponse(summaries, (summary) => summary, query.limit);
  }),
  defineRoute(api.getCampaign, async ({ ownerId, params }, deps) =>
    loadCampaignResponse(deps, await getCampaign(deps, params.id, ownerId)),
  ),
  defineRoute(api.listCampaignRows, async ({ ownerId, params, query }, deps) => {
    const { id } = await getCampaign(deps, params.id, ownerId);
    const rows = await listCampaignRows(deps, id, {
      afterRow: Number(query.after ?? 0),
      limit: query.limit + 1,
      status: query.status,
    });
    return toPageResponse(
      rows.map((row) => ({ ...row, id: String(row.row) })),
      toCampaignRowResponse,
      query.limit,
    );
  }),
  defineRoute(api.exportCampaign, async ({ ownerId, params, setHeader }, deps) => {
    const campaign = await getCampaign(deps, params.id, ownerId);
    setHeader('Content-Disposition', `attachment; filename="${campaign.id}.csv"`);
    return buildResultsCsv(deps, campaign);
  }),
  defineRoute(api.pauseCampaign, (request, deps) =>
    changeCampaign(request, deps, ({ id }) => setCampaignPaused(deps, id, true)),
  ),
  defineRoute(api.resumeCampaign, (request, deps) =>
    changeCampaign(request, deps, ({ id }) => setCampaignPaused(deps, id, false)),
  ),
  defineRoute(api.cancelCampaign, (request, deps) =>
    changeCampaign(request, deps, (campaign) => cancelCampaign(deps, campaign)),
  ),
  defineRoute(api.withdrawFreeSlot, (request, deps) =>
    changeCampaign(request, deps, (campaign) => withdrawFreeSlot(deps, campaign, request.body)),
  ),
];
