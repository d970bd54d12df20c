import { Megaphone, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { listCampaigns, type CampaignSummary } from '../../api/contract/campaigns.js';
import { usePagedList } from '../lib/api.js';
import { formatCount, formatDateTime } from '../lib/format.js';
import { Page } from '../ui/page.js';
import { Badge, Card } from '../ui/primitives.js';
import { EmptyState } from '../ui/states.js';
import { getRowId, PagedTable, type Column } from '../ui/table.js';
import { CAMPAIGN_STATUSES, countFinishedRows } from './statuses.js';

const COLUMNS: Column<CampaignSummary>[] = [
  {
    name: 'List',
    kind: 'main',
    renderCell: ({ id, filename }) => (
      <Link className="row-link" to={`/campaigns/${id}`}>
        {filename}
      </Link>
    ),
  },
  {
    name: 'Done',
    kind: 'wide-only',
    renderCell: (campaign) =>
      `${formatCount(countFinishedRows(campaign))} of ${formatCount(campaign.rows_to_call)}`,
  },
  {
    name: 'Uploaded',
    kind: 'wide-only',
    renderCell: ({ created_at }) => formatDateTime(created_at),
  },
  { name: 'Status', renderCell: ({ status }) => <Badge status={CAMPAIGN_STATUSES[status]} /> },
];

export function CampaignsPage(): ReactNode {
  return (
    <Page
      title="Campaigns"
      subtitle="Ring everyone on a spreadsheet, with one approval."
      actions={
        <Link className="button primary" to="/campaigns/new">
          <Plus />
          New campaign
        </Link>
      }
    >
      <Card flush>
        <PagedTable
          list={usePagedList(listCampaigns)}
          getRowKey={getRowId}
          columns={COLUMNS}
          emptyState={
            <EmptyState icon={Megaphone} title="No campaigns yet">
              Upload a CSV or Excel file. You see every row and the cost before anything rings.
            </EmptyState>
          }
        />
      </Card>
    </Page>
  );
}
