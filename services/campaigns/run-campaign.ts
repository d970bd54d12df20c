import { CAMPAIGN_PRIORITY } from '../../domain/campaigns/campaign.js';
import { getEarliestDate, getLatestStart } from '../../domain/common/date-time.js';
import type { NewRun } from '../../prisma/repositories/run-row.js';
import { wakeAdmission } from '../common/admission-wakeup.js';
import type { CoreDeps } from '../common/deps.js';
import { withGoalLock } from '../goals/goal-access.js';
import { postMessage } from '../goals/owner-notices.js';
import { getCampaign, isLaunched, loadCampaignApproval } from './campaign-queries.js';
import { closeWaitingRows, hasOpenCalls } from './row-progress.js';

const QUEUE_BATCH_SIZE = 500;
/** Bounds the delay if the last two Runs finish concurrently and neither signals the campaign. */
const FINISH_RECHECK_MS = 10 * 60_000;

/** Returns the ms until the pending approval expires, or null if none is pending. */
export async function getApprovalTimeoutMs(
  deps: CoreDeps,
  campaignId: string,
): Promise<number | null> {
  const { status, approval } = await getCampaign(deps, campaignId);
  return status === 'awaiting_approval' && approval
    ? approval.expiresAt.getTime() - deps.clock.now().getTime()
    : null;
}

/** Returns false if nothing is left to queue. The Runs and the count commit together, so no row gets two. */
export async function queueCampaignRows(deps: CoreDeps, campaignId: string): Promise<boolean> {
  const { store, clock } = deps;
  const { goalId } = await getCampaign(deps, campaignId);
  return withGoalLock(deps, goalId, async () => {
    const campaign = await loadCampaignApproval(
      deps,
      await store.campaigns.getForUpdate(campaignId),
    );
    const { ownerId, runSpecId, approvalId, grant, queuedRowCount, isSimulated } = campaign;
    if (!grant || !isLaunched(campaign) || queuedRowCount === campaign.rowsToCall) return false;
    const { spec } = await store.runSpecs.getCached(runSpecId);
    const rows = await store.campaignRows.listByPosition(
      campaignId,
      queuedRowCount,
      QUEUE_BATCH_SIZE,
    );
    const runs = rows.flatMap(({ row, phone, terms }): NewRun[] => {
      if (!phone || !terms) return [];
      const appointmentTimes = terms.acceptable.map((range) =>
        getLatestStart([range], spec.timezone),
      );
      return [
        {
          ownerId,
          goalId,
          runSpecId,
          source: 'published',
          approvalId,
          campaignId,
          stepId: String(row),
          phone,
          terms,
          mayText: grant.may_text,
          priority: CAMPAIGN_PRIORITY,
          admissionPaused: campaign.paused,
          deadline: getEarliestDate(new Date(grant.deadline), ...appointmentTimes),
          isSimulated,
        },
      ];
    });
    await store.runs.createMany(runs, clock.now());
    await store.campaigns.update(campaignId, { queuedRowCount: queuedRowCount + rows.length });
    wakeAdmission(deps);
    return true;
  });
}

/** Finishes the campaign if no call or text is left, and returns null. Otherwise returns the ms to wait. */
export async function finishCampaign(deps: CoreDeps, campaignId: string): Promise<number | null> {
  const { store, clock } = deps;
  const { goalId } = await getCampaign(deps, campaignId);
  return withGoalLock(deps, goalId, async (goal) => {
    const campaign = await getCampaign(deps, campaignId);
    if (campaign.finishedAt) return null;
    const hasUnqueuedRows = isLaunched(campaign) && campaign.queuedRowCount < campaign.rowsToCall;
    if (
      campaign.status === 'awaiting_approval' ||
      hasUnqueuedRows ||
      (await hasOpenCalls(deps, campaignId))
    )
      return FINISH_RECHECK_MS;

    await closeWaitingRows(deps, campaignId, {}, 'canceled');
    await store.campaigns.update(campaignId, { finishedAt: clock.now() });
    if (campaign.status === 'not_launched') return null;
    const counts = Object.entries(await store.campaignRows.countByStatus(campaignId))
      .filter(([, count]) => count > 0)
      .map(([status, count]) => `${count} ${status.replaceAll('_', ' ')}`);
    await postMessage(
      deps,
      goal,
      'report',
      `The campaign ${campaign.filename} is over: ${counts.join(', ')}.`,
    );
    return null;
  });
}
