import { Download, ListChecks, Pause, Play } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { Link, useParams } from 'react-router';
import * as campaigns from '../../api/contract/campaigns.js';
import { ApprovalCard } from '../approvals/approval-card.js';
import { buildDownloadUrl, callApi, useApiQuery, usePagedList } from '../lib/api.js';
import {
  formatCount,
  formatDateTime,
  formatLabel,
  formatPhone,
  formatPlural,
  formatUsd,
  formatValue,
} from '../lib/format.js';
import { ActionButton, DialogButton } from '../ui/forms.js';
import { Page } from '../ui/page.js';
import { Badge, BulletList, Card, Notice, StatCard } from '../ui/primitives.js';
import { EmptyState, QueryBoundary } from '../ui/states.js';
import { PagedTable, Table, type Column } from '../ui/table.js';
import {
  CAMPAIGN_STATUSES,
  CampaignProgressBar,
  countFinishedRows,
  listPresentRowStatuses,
  ROW_STATUSES,
  type RowStatus,
} from './statuses.js';

interface CampaignProps {
  campaign: campaigns.CampaignResponse;
}

function CalleeCell({ row }: { row: campaigns.CampaignRowResponse }): ReactNode {
  const {
    callee_name,
    phone,
    cells,
    run_id,
    note,
    new_time,
    shares_number_with: rowsWithSameNumber,
  } = row;
  const name =
    callee_name ??
    (phone ? formatPhone(phone) : `Row ${row.row}: ${cells.find(Boolean) ?? 'empty'}`);
  const notes = [
    note,
    new_time && `New time: ${formatValue(new_time)}.`,
    rowsWithSameNumber.length > 0 && `Shares a number with row ${rowsWithSameNumber.join(', ')}.`,
  ];
  return (
    <>
      {run_id ? (
        <Link className="row-link" to={`/calls/${run_id}`}>
          {name}
        </Link>
      ) : (
        <strong>{name}</strong>
      )}
      <p className="muted small">{notes.filter(Boolean).join(' ')}</p>
    </>
  );
}

const ROW_COLUMNS: Column<campaigns.CampaignRowResponse>[] = [
  { name: 'Row', kind: 'wide-only', renderCell: ({ row }) => <span className="muted">{row}</span> },
  { name: 'Who', kind: 'main', renderCell: (row) => <CalleeCell row={row} /> },
  { name: 'Number', kind: 'wide-only', renderCell: ({ phone }) => phone && formatPhone(phone) },
  { name: 'About', kind: 'wide-only', renderCell: ({ time }) => time && formatValue(time) },
  { name: 'Status', renderCell: ({ status }) => <Badge status={ROW_STATUSES[status]} /> },
];

function CampaignRowsCard({ campaign }: CampaignProps): ReactNode {
  const [status, setStatus] = useState<RowStatus | 'flagged' | ''>('');
  const list = usePagedList(campaigns.listCampaignRows, {
    params: { id: campaign.id },
    query: { status: status || undefined, limit: 50 },
  });
  const { refetch } = list;
  useEffect(() => void refetch(), [campaign.status, refetch]);
  return (
    <Card
      flush
      title="Rows"
      actions={
        <select
          aria-label="Which rows"
          value={status}
          onChange={({ target }) => setStatus(target.value as RowStatus)}
        >
          <option value="">All rows</option>
          <option value="flagged">Left out, or sharing a number</option>
          {Object.entries(ROW_STATUSES).map(([value, [text]]) => (
            <option key={value} value={value}>
              {text}
            </option>
          ))}
        </select>
      }
    >
      <PagedTable
        list={list}
        getRowKey={({ row }) => row}
        columns={ROW_COLUMNS}
        emptyState={
          <EmptyState icon={ListChecks} title="No such rows">
            Choose “All rows” to see the rest.
          </EmptyState>
        }
      />
    </Card>
  );
}

function FreeSlotsCard({ campaign: { id, free_slots } }: CampaignProps): ReactNode {
  return (
    <Card flush title="Free slots" hint="Times that the agent may offer instead.">
      <Table
        rows={free_slots}
        getRowKey={({ date, time, group }) => `${date} ${time} ${group}`}
        columns={[
          {
            name: 'Time',
            kind: 'main',
            renderCell: ({ date, time, group }) =>
              [formatValue(`${date} ${time}`), group].filter(Boolean).join(' · '),
          },
          { name: 'Status', renderCell: ({ status }) => formatLabel(status) },
          {
            name: 'Actions',
            kind: 'actions',
            renderCell: ({ status, ...body }) =>
              ['free', 'held'].includes(status) && (
                <ActionButton
                  variant="ghost"
                  onClick={() => callApi(campaigns.withdrawFreeSlot, { params: { id }, body })}
                >
                  Withdraw
                </ActionButton>
              ),
          },
        ]}
      />
    </Card>
  );
}

function CampaignActions({ campaign: { id, status } }: CampaignProps): ReactNode {
  const request = { params: { id } };
  return (
    <>
      {status === 'running' && (
        <ActionButton icon={Pause} onClick={() => callApi(campaigns.pauseCampaign, request)}>
          Pause
        </ActionButton>
      )}
      {status === 'paused' && (
        <ActionButton icon={Play} onClick={() => callApi(campaigns.resumeCampaign, request)}>
          Resume
        </ActionButton>
      )}
      {(status === 'running' || status === 'paused') && (
        <DialogButton
          label="Cancel"
          title="Cancel this campaign?"
          submitLabel="Cancel the campaign"
          destructive
          onSubmit={() => callApi(campaigns.cancelCampaign, request)}
        >
          <p>No more calls start. Conversations under way are allowed to finish.</p>
        </DialogButton>
      )}
      <a
        className="button secondary"
        href={buildDownloadUrl(campaigns.exportCampaign, id)}
        download
      >
        <Download />
        Export results
      </a>
    </>
  );
}

function CampaignContent({ campaign }: CampaignProps): ReactNode {
  const {
    status,
    total_rows,
    rows_to_call,
    rows_sharing_a_number: sharedNumberRowCount,
    approval,
    warnings,
    counts,
    goal_id,
    run_spec: { version },
  } = campaign;
  const isLaunched = status !== 'awaiting_approval' && status !== 'not_launched';
  return (
    <Page
      title={campaign.filename}
      backLink={['/campaigns', 'Campaigns']}
      subtitle={
        <>
          <Badge status={CAMPAIGN_STATUSES[status]} />
          Uploaded {formatDateTime(campaign.created_at)}
          <Link to={`/goals/${goal_id}/script?version=${version}`}>Script version {version}</Link>
        </>
      }
      actions={isLaunched && <CampaignActions campaign={campaign} />}
    >
      <div className="stats">
        <StatCard
          name="To call"
          value={formatCount(rows_to_call)}
          hint={`of ${formatPlural(total_rows, 'row')}`}
        />
        <StatCard
          name="Left out"
          value={formatCount(total_rows - rows_to_call)}
          hint="The rows below say why"
        />
        <StatCard
          name="Sharing a number"
          value={formatCount(sharedNumberRowCount)}
          hint="Each is called by itself"
        />
        <StatCard
          name={isLaunched ? 'Spent' : 'Estimated cost'}
          value={formatUsd(isLaunched ? campaign.spent_usd : campaign.estimated_cost_usd)}
          hint={isLaunched ? `${formatUsd(campaign.estimated_cost_usd)} was estimated` : undefined}
        />
      </div>
      {warnings.length > 0 && (
        <Notice tone="warning">
          <BulletList lines={warnings} />
        </Notice>
      )}
      {status === 'awaiting_approval' && approval?.status === 'pending' && (
        <ApprovalCard key={approval.id} approval={approval} />
      )}
      {isLaunched && (
        <Card
          title="Progress"
          hint={`${formatCount(countFinishedRows(campaign))} of ${formatCount(rows_to_call)} done`}
        >
          <CampaignProgressBar campaign={campaign} />
          <div className="row">
            {listPresentRowStatuses(campaign).map((rowStatus) => (
              <Badge
                key={rowStatus}
                status={[
                  `${ROW_STATUSES[rowStatus][0]}: ${formatCount(counts[rowStatus])}`,
                  ROW_STATUSES[rowStatus][1],
                ]}
              />
            ))}
          </div>
        </Card>
      )}
      <CampaignRowsCard campaign={campaign} />
      {campaign.free_slots.length > 0 && <FreeSlotsCard campaign={campaign} />}
    </Page>
  );
}

export function CampaignPage(): ReactNode {
  const { id = '' } = useParams();
  const query = useApiQuery(
    campaigns.getCampaign,
    { params: { id } },
    ({ status, approval }) =>
      status === 'running' || (status === 'awaiting_approval' && approval?.status === 'approved'),
  );
  return (
    <QueryBoundary query={query}>
      {(campaign) => <CampaignContent key={id} campaign={campaign} />}
    </QueryBoundary>
  );
}
