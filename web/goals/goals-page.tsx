import { Plus, Target } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { listGoalStates, type GoalSummary } from '../../api/contract/goals.js';
import { usePagedList } from '../lib/api.js';
import { formatDateTime } from '../lib/format.js';
import { getGoalStatus, GOAL_KIND_LABELS } from '../lib/statuses.js';
import { Page } from '../ui/page.js';
import { Badge, Card } from '../ui/primitives.js';
import { EmptyState } from '../ui/states.js';
import { getRowId, PagedTable, type Column } from '../ui/table.js';

export const GOAL_COLUMNS: Column<GoalSummary>[] = [
  {
    name: 'Goal',
    kind: 'main',
    renderCell: ({ id, objective }) => (
      <Link className="row-link line-clamp" to={`/goals/${id}`}>
        {objective}
      </Link>
    ),
  },
  { name: 'Kind', kind: 'wide-only', renderCell: ({ kind }) => kind && GOAL_KIND_LABELS[kind] },
  {
    name: 'Started',
    kind: 'wide-only',
    renderCell: ({ created_at }) => formatDateTime(created_at),
  },
  { name: 'Status', renderCell: (goal) => <Badge status={getGoalStatus(goal)} /> },
];

export function GoalsPage(): ReactNode {
  return (
    <Page
      title="Goals"
      subtitle="Everything that you have asked Ringfence to get done."
      actions={
        <Link className="button primary" to="/chat/new">
          <Plus />
          New Goal
        </Link>
      }
    >
      <Card flush>
        <PagedTable
          list={usePagedList(listGoalStates)}
          getRowKey={getRowId}
          columns={GOAL_COLUMNS}
          emptyState={
            <EmptyState icon={Target} title="No Goals yet">
              Say what you need in the chat, and it becomes a Goal that you can follow here.
            </EmptyState>
          }
        />
      </Card>
    </Page>
  );
}
