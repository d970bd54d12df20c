import { writeCsv } from '../../adapters/spreadsheets/spreadsheet-io.js';
import { toRunSpecRef } from '../../domain/run-specs/run-spec.js';
import {
  countCampaignRows,
  getCampaignDetails,
  getCampaignVersion,
  listCampaignRows,
  type Campaign,
} from '../../services/campaigns/campaign-queries.js';
import type { CampaignRow } from '../../services/common/records.js';
import type {
  CampaignResponse,
  CampaignRowResponse,
  CampaignSummary,
} from '../contract/campaigns.js';
import type { ApiDeps } from '../deps.js';
import { toApprovalResponse } from './approvals.js';

const EXPORT_PAGE_SIZE = 500;
/** Without it, Excel reads the file in a legacy encoding. */
const BYTE_ORDER_MARK = '\ufeff';

export async function loadCampaignSummary(
  deps: ApiDeps,
  campaign: Campaign,
): Promise<CampaignSummary> {
  const { id, filename, status } = campaign;
  const counts = await countCampaignRows(deps, id);
  return {
    id,
    goal_id: campaign.goalId,
    filename,
    status,
    total_rows: Object.values(counts).reduce((total, count) => total + count),
    rows_to_call: campaign.rowsToCall,
    counts,
    estimated_cost_usd: campaign.estimatedUsd,
    spent_usd: Math.abs(Number(campaign.spentUsd.toFixed(4))),
    stand_in: campaign.isSimulated,
    created_at: campaign.createdAt.toISOString(),
    finished_at: campaign.finishedAt?.toISOString() ?? null,
  };
}

export async function loadCampaignResponse(
  deps: ApiDeps,
  campaign: Campaign,
): Promise<CampaignResponse> {
  const { layout, warnings, approval } = campaign;
  const { version, freeSlots, sharedNumberRowCount } = await getCampaignDetails(deps, campaign);
  return {
    ...(await loadCampaignSummary(deps, campaign)),
    run_spec: toRunSpecRef(version),
    columns: layout.columns,
    mapping: layout.mapping,
    warnings,
    rows_sharing_a_number: sharedNumberRowCount,
    free_slots: freeSlots.map(({ date, time, group, status }) => ({ date, time, group, status })),
    approval: approval && toApprovalResponse(approval, deps.clock.now()),
  };
}

export function toCampaignRowResponse(stored: CampaignRow): CampaignRowResponse {
  const { row, cells, phone, terms, status, note, result, dials } = stored;
  const ownTime = terms?.acceptable[0];
  return {
    row,
    cells,
    phone,
    callee_name: terms?.callee_name ?? null,
    time: ownTime ? `${ownTime.date} ${ownTime.earliest}` : null,
    status,
    note,
    shares_number_with: stored.sharesWith ?? [],
    new_time: stored.newTime,
    result,
    dials,
    run_id: stored.runId,
  };
}

function toCsvRecord(
  { cells, status, time, new_time, ...row }: CampaignRowResponse,
  fieldNames: string[],
): string[] {
  const bookedTime = status === 'confirmed' ? time : status === 'rescheduled' ? new_time : null;
  const requestedTime = status === 'new_time_requested' ? new_time : null;
  const results = fieldNames.map((name) => row.result?.[name]);
  return [
    ...cells,
    status,
    bookedTime,
    requestedTime,
    row.note,
    row.dials,
    row.run_id,
    ...results,
  ].map((value) => String(value ?? ''));
}

/** The uploaded list, with result columns appended. */
export async function buildResultsCsv(deps: ApiDeps, campaign: Campaign): Promise<string> {
  const { columns, delimiter } = campaign.layout;
  const { spec } = await getCampaignVersion(deps, campaign);
  const fieldNames = spec.result_fields.map(({ name }) => name);
  const callColumns = ['status', 'booked_time', 'requested_time', 'note', 'dials', 'run_id'].map(
    (name) => `call_${name}`,
  );
  let csv =
    BYTE_ORDER_MARK +
    writeCsv(
      [[...columns, ...callColumns, ...fieldNames.map((name) => `result_${name}`)]],
      delimiter,
    );
  for (let afterRow: number | undefined = 0; afterRow !== undefined;) {
    const rows = await listCampaignRows(deps, campaign.id, { afterRow, limit: EXPORT_PAGE_SIZE });
    csv += writeCsv(
      rows.map((row) => toCsvRecord(toCampaignRowResponse(row), fieldNames)),
      delimiter,
    );
    afterRow = rows.at(-1)?.row;
  }
  return csv;
}
