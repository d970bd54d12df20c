import {
  buildCampaignCard,
  computePageDigests,
  estimateCampaignCost,
  sortCallableRows,
} from '../../domain/campaigns/campaign-grant.js';
import type { CampaignGrant, PreviewRow, RowStatus } from '../../domain/campaigns/campaign.js';
import { markExcludedRows } from '../../domain/campaigns/list/row-parser.js';
import { addMilliseconds, getEarliestDate } from '../../domain/common/date-time.js';
import { requireTemplate } from '../../domain/publishing/goal-schemas.js';
import { toRunSpecRef } from '../../domain/run-specs/run-spec.js';
import { computeMaxCallCost } from '../../domain/runs/run.js';
import type { Approval } from '../../prisma/repositories/approvals.js';
import type { Goal } from '../../prisma/repositories/goals.js';
import { generateId } from '../../prisma/repositories/ids.js';
import { createApproval } from '../approvals/approvals.js';
import { endApprovals } from '../approvals/end-approvals.js';
import type { CoreDeps, Deps } from '../common/deps.js';
import { withUnclosedGoal } from '../goals/goal-access.js';
import { getCampaign, signalCampaign, type Campaign } from './campaign-queries.js';
import type { CampaignList } from './read-campaign-list.js';

export interface CampaignOptions {
  /** Also calls rows that an earlier list dialled without an agreement. */
  callAgain: boolean;
  maxDials: number;
  redialAfterMinutes: number;
  deadlineHours?: number;
  maxSpendUsd?: number;
}

/** A row with one of these statuses may still be called, or its callee may have agreed to something. */
const NEVER_CALL_AGAIN: RowStatus[] = [
  'waiting',
  'calling',
  'confirmed',
  'rescheduled',
  'needs_review',
];

async function screenAgainstHistory(
  { store }: CoreDeps,
  ownerId: string,
  rows: PreviewRow[],
  callAgain: boolean,
): Promise<PreviewRow[]> {
  const suppressedPhones = await store.suppressions.filterSuppressed(
    ownerId,
    rows.flatMap(({ phone }) => phone ?? []),
  );
  const earlierCampaignIds = await store.campaignRows.findCampaignIdsByKey(
    rows.flatMap(({ key }) => key ?? []),
    NEVER_CALL_AGAIN,
    { includeDialled: !callAgain },
  );
  return markExcludedRows(rows, suppressedPhones, earlierCampaignIds);
}

function buildCampaignGrant(
  { clock, policy }: Deps,
  { version, freeSlots }: CampaignList,
  rowDigests: string[],
  options: CampaignOptions,
): CampaignGrant {
  const template = requireTemplate(version.spec);
  const deadlineMinutes = options.deadlineHours
    ? options.deadlineHours * 60
    : template.deadline_minutes;
  const maxCostUsd =
    rowDigests.length * options.maxDials * computeMaxCallCost(version.spec, policy.usdPerMinute);
  return {
    rows: rowDigests.length,
    page_digests: computePageDigests(rowDigests),
    run_spec: toRunSpecRef(version),
    free_slots: freeSlots,
    max_dials: options.maxDials,
    redial_after_minutes: options.redialAfterMinutes,
    deadline: addMilliseconds(clock.now(), deadlineMinutes * 60_000).toISOString(),
    max_spend_usd: options.maxSpendUsd ?? Math.floor(maxCostUsd * 100 + 1) / 100,
    may_text: template.second_channel,
  };
}

function createLaunchApproval(
  deps: Deps,
  goal: Goal,
  campaignId: string,
  grant: CampaignGrant,
  { rows, filename, version }: CampaignList,
): Promise<Approval> {
  const { clock, timing, policy, isSimulated } = deps;
  return createApproval(deps, goal, {
    planId: null,
    request: { tool: 'launch_campaign', call_id: campaignId, arguments: grant },
    card: buildCampaignCard(grant, rows, {
      filename,
      version,
      policy,
      isCarrierSimulated: isSimulated.carrier,
    }),
    expiresAt: getEarliestDate(
      new Date(grant.deadline),
      addMilliseconds(clock.now(), timing.approvalTtlMs),
    ),
  });
}

/**
 * Stores the preview, with the approval that would launch it. It voids the Goal's pending preview
 * first, so the same call cannot be approved in two lists.
 */
export function createCampaign(
  deps: Deps,
  list: CampaignList,
  options: CampaignOptions,
): Promise<Campaign> {
  const { store, policy, isSimulated } = deps;
  const { goalId, filename, layout, warnings, version } = list;
  return withUnclosedGoal(deps, goalId, async (goal) => {
    for (const pending of await store.approvals.list({
      goalId,
      tool: 'launch_campaign',
      status: 'pending',
    }))
      await endApprovals(deps, { id: pending.id }, 'void', { hangUp: false });

    const rows = await screenAgainstHistory(deps, goal.ownerId, list.rows, options.callAgain);
    const calls = sortCallableRows(rows);
    const id = generateId('camp');
    const grant = buildCampaignGrant(
      deps,
      list,
      calls.map(({ digest }) => digest),
      options,
    );
    const approval =
      calls.length > 0
        ? await createLaunchApproval(deps, goal, id, grant, { ...list, rows })
        : null;
    await store.campaigns.create({
      id,
      ownerId: goal.ownerId,
      goalId,
      runSpecId: version.id,
      approvalId: approval?.id ?? null,
      filename,
      layout,
      warnings,
      rowsToCall: calls.length,
      estimatedUsd: estimateCampaignCost(calls.length, policy.usdPerMinute),
      isSimulated: isSimulated.carrier,
    });
    const positionsByRow = new Map(calls.map(({ row }, position) => [row, position]));
    await store.campaignRows.createMany(
      rows.map(({ group = '', digest, ...row }) => {
        const position = positionsByRow.get(row.row);
        return {
          campaignId: id,
          group,
          ...row,
          ...(position !== undefined && { position, digest }),
        };
      }),
    );
    if (approval) await signalCampaign(deps, { id, goalId });
    return getCampaign(deps, id);
  });
}
