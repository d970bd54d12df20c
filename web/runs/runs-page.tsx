import { Phone } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { listRuns, type RunResponse } from '../../api/contract/runs.js';
import { usePagedList } from '../lib/api.js';
import { capitalizeFirst, formatDateTime, formatPhone, formatUsd } from '../lib/format.js';
import { getRunStatus } from '../lib/statuses.js';
import { Page } from '../ui/page.js';
import { Badge, Card } from '../ui/primitives.js';
import { EmptyState } from '../ui/states.js';
import { getRowId, PagedTable, type Column } from '../ui/table.js';

export const formatRemoteParty = ({ callee_name, phone, source }: RunResponse): string =>
  source === 'inbound' ? `From ${formatPhone(phone)}` : (callee_name ?? formatPhone(phone));

/** Strips the callee name prefix from `summary`, because the row already shows the name. */
const formatRunSummary = ({ summary, callee_name, title }: RunResponse): string =>
  capitalizeFirst(summary?.replace(`${callee_name ?? 'The callee'}: `, '') ?? title);

const COLUMNS: Column<RunResponse>[] = [
  {
    name: 'Call',
    kind: 'main',
    renderCell: (run) => (
      <>
        <Link className="row-link" to={`/calls/${run.id}`}>
          {formatRemoteParty(run)}
        </Link>
        <p className="muted small line-clamp">{formatRunSummary(run)}</p>
      </>
    ),
  },
  { name: 'Number', kind: 'wide-only', renderCell: ({ phone }) => formatPhone(phone) },
  { name: 'When', kind: 'wide-only', renderCell: ({ created_at }) => formatDateTime(created_at) },
  {
    name: 'Cost',
    kind: 'wide-only',
    renderCell: ({ cost_usd }) => cost_usd !== null && formatUsd(cost_usd),
  },
  { name: 'Result', renderCell: (run) => <Badge status={getRunStatus(run)} /> },
];

export function RunsTable({ goalId }: { goalId?: string }): ReactNode {
  return (
    <PagedTable
      list={usePagedList(listRuns, { query: { goal_id: goalId } })}
      getRowKey={getRowId}
      columns={COLUMNS}
      emptyState={
        <EmptyState icon={Phone} title="No calls yet">
          Each call appears here with its transcript, as it happens.
        </EmptyState>
      }
    />
  );
}

export function RunsPage(): ReactNode {
  return (
    <Page title="Calls" subtitle="Every call placed or answered, newest first.">
      <Card flush>
        <RunsTable />
      </Card>
    </Page>
  );
}
