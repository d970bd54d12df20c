import { Check, PhoneIncoming, Voicemail } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { GoalState } from '../../api/contract/goals.js';
import {
  handleCallerMessage,
  listCallerMessages,
  listHotlineCalls,
  type CallerMessageResponse,
  type HotlineCall,
} from '../../api/contract/hotlines.js';
import { callApi, usePagedList } from '../lib/api.js';
import { formatDateTime, formatPhone } from '../lib/format.js';
import type { BadgeStatus } from '../lib/statuses.js';
import { ActionButton } from '../ui/forms.js';
import { Badge, Card } from '../ui/primitives.js';
import { EmptyState } from '../ui/states.js';
import { getRowId, PagedTable, type Column } from '../ui/table.js';
import { formatKnowledgeSource } from './knowledge.js';

const OUTCOME_STATUSES: Record<HotlineCall['outcome'], BadgeStatus> = {
  in_progress: ['On the line', 'live'],
  answered: ['Answered', 'success'],
  transferred: ['Put through', 'neutral'],
  message_taken: ['Left a message', 'neutral'],
  unanswered: ['Did not know', 'warning'],
  no_answer_given: ['Nothing answered', 'neutral'],
  urgent: ['Urgent', 'error'],
  failed: ['Failed', 'error'],
};

const CALL_COLUMNS: Column<HotlineCall>[] = [
  {
    name: 'Caller',
    kind: 'main',
    renderCell: ({ id, from, sources, unanswered, unsourced_figures }) => (
      <>
        <Link className="row-link" to={`/calls/${id}`}>
          {formatPhone(from)}
        </Link>
        {sources.length > 0 && (
          <p className="muted small">
            Answered from {[...new Set(sources.map(formatKnowledgeSource))].join('; ')}
          </p>
        )}
        {unsourced_figures.length > 0 && (
          <p className="small">
            <Badge status={['Not in its sources', 'warning']} /> {unsourced_figures.join('; ')}
          </p>
        )}
        {unanswered.map((question, index) => (
          <p key={index} className="muted small">
            Could not answer “{question}”
          </p>
        ))}
      </>
    ),
  },
  { name: 'When', kind: 'wide-only', renderCell: ({ created_at }) => formatDateTime(created_at) },
  { name: 'Result', renderCell: ({ outcome }) => <Badge status={OUTCOME_STATUSES[outcome]} /> },
];

const buildMessageColumns = (goalId: string): Column<CallerMessageResponse>[] => [
  {
    name: 'Message',
    kind: 'main',
    renderCell: ({ run_id, name, callback, text }) => (
      <>
        <p>{text}</p>
        <p className="muted small">
          {name && `${name} · `}
          {formatPhone(callback)} · <Link to={`/calls/${run_id}`}>See the call</Link>
        </p>
      </>
    ),
  },
  {
    name: 'State',
    kind: 'actions',
    renderCell: ({ id, handled }) =>
      handled ? (
        <Badge status={['Dealt with', 'neutral']} />
      ) : (
        <ActionButton
          icon={Check}
          onClick={() => callApi(handleCallerMessage, { params: { id: goalId, message: id } })}
        >
          Done
        </ActionButton>
      ),
  },
];

export function CallersTab({ goal: { id } }: { goal: GoalState }): ReactNode {
  return (
    <div className="columns">
      <Card flush title="Calls">
        <PagedTable
          list={usePagedList(listHotlineCalls, { params: { id } })}
          getRowKey={getRowId}
          columns={CALL_COLUMNS}
          emptyState={
            <EmptyState icon={PhoneIncoming} title="Nobody has called yet">
              Each call appears here with the sources of its answers.
            </EmptyState>
          }
        />
      </Card>
      <Card flush title="Messages for you">
        <PagedTable
          list={usePagedList(listCallerMessages, { params: { id } })}
          getRowKey={getRowId}
          columns={buildMessageColumns(id)}
          emptyState={
            <EmptyState icon={Voicemail} title="No messages">
              The agent takes one when it cannot help or put the caller through.
            </EmptyState>
          }
        />
      </Card>
    </div>
  );
}
