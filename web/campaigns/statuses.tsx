import type { ReactNode } from 'react';
import type { CampaignRowResponse, CampaignSummary } from '../../api/contract/campaigns.js';
import type { BadgeStatus } from '../lib/statuses.js';

export const CAMPAIGN_STATUSES: Record<CampaignSummary['status'], BadgeStatus> = {
  awaiting_approval: ['Needs approval', 'warning'],
  running: ['Calling', 'live'],
  paused: ['Paused', 'neutral'],
  finished: ['Finished', 'success'],
  canceled: ['Canceled', 'neutral'],
  not_launched: ['Not launched', 'neutral'],
};

export type RowStatus = CampaignRowResponse['status'];

/** Key order is the segment order of `CampaignProgressBar`. */
export const ROW_STATUSES: Record<RowStatus, BadgeStatus> = {
  confirmed: ['Confirmed', 'success'],
  rescheduled: ['Moved', 'success'],
  answered: ['Answered', 'success'],
  new_time_requested: ['Wants a new time', 'warning'],
  needs_review: ['Needs review', 'warning'],
  declined: ['Declined', 'error'],
  failed: ['Failed', 'error'],
  too_late: ['Too late to call', 'error'],
  calling: ['Calling', 'live'],
  no_answer: ['No answer', 'neutral'],
  canceled: ['Canceled', 'neutral'],
  waiting: ['To call', 'neutral'],
  invalid: ['Unreadable', 'error'],
  duplicate: ['Duplicate', 'neutral'],
  suppressed: ['Do not call', 'neutral'],
  already_called: ['Called before', 'neutral'],
};

export const listPresentRowStatuses = ({ counts }: CampaignSummary): RowStatus[] =>
  (Object.keys(ROW_STATUSES) as RowStatus[]).filter((status) => counts[status] > 0);

export const countFinishedRows = ({ rows_to_call, counts }: CampaignSummary): number =>
  rows_to_call - counts.waiting - counts.calling;

export function CampaignProgressBar({ campaign }: { campaign: CampaignSummary }): ReactNode {
  const { counts, rows_to_call } = campaign;
  const statusOrder = Object.keys(ROW_STATUSES);
  const startedStatuses = listPresentRowStatuses(campaign).filter(
    (status) => statusOrder.indexOf(status) < statusOrder.indexOf('waiting'),
  );
  return (
    <div
      className="progress-bar"
      role="progressbar"
      aria-label="Rows done"
      aria-valuemax={rows_to_call}
      aria-valuenow={countFinishedRows(campaign)}
    >
      {startedStatuses.map((status) => (
        <i
          key={status}
          className={ROW_STATUSES[status][1]}
          style={{ width: `${(100 * counts[status]) / rows_to_call}%` }}
        />
      ))}
    </div>
  );
}
