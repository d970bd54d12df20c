import { Check, CheckCheck, ChevronDown, ChevronRight } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Link } from 'react-router';
import {
  dismissAlert,
  getInbox,
  type AlertResponse,
  type Inbox,
} from '../../api/contract/console.js';
import type { GoalSummary } from '../../api/contract/goals.js';
import { handleCallerMessage, type CallerMessageResponse } from '../../api/contract/hotlines.js';
import type { RunResponse } from '../../api/contract/runs.js';
import { GoalMessageComposer, PendingInputCard } from '../goals/pending-input.js';
import { CloseGoalButton, ReportCard } from '../goals/report.js';
import { callApi, useApiQuery } from '../lib/api.js';
import { formatDateTime, formatPhone } from '../lib/format.js';
import { getGoalStatus, getRunStatus, type BadgeStatus } from '../lib/statuses.js';
import { formatRemoteParty } from '../runs/runs-page.js';
import { SettleRunCard } from '../runs/settle-run-card.js';
import { ActionButton } from '../ui/forms.js';
import { MessageText } from '../ui/message-text.js';
import { Page } from '../ui/page.js';
import { Badge, Card, Notice } from '../ui/primitives.js';
import { EmptyState, QueryBoundary } from '../ui/states.js';

interface InboxItem {
  id: string;
  title: string;
  status: BadgeStatus;
  content: ReactNode;
}

const toAlertItem = ({ id, goal_id, text, created_at }: AlertResponse): InboxItem => ({
  id,
  title: text.split(/[,.] /)[0] ?? text,
  status: ['Alert', 'error'],
  content: (
    <>
      <MessageText text={text} />
      <p className="muted small">{formatDateTime(created_at)}</p>
      <div className="row">
        <ActionButton icon={Check} onClick={() => callApi(dismissAlert, { params: { id } })}>
          Dismiss
        </ActionButton>
        {goal_id && <Link to={`/goals/${goal_id}`}>Open the Goal</Link>}
      </div>
    </>
  ),
});

const toMessageItem = (message: CallerMessageResponse): InboxItem => ({
  id: message.id,
  title: `Message from ${message.name ?? formatPhone(message.callback)}`,
  status: ['Call back', 'warning'],
  content: (
    <>
      <p>{message.text}</p>
      <p className="muted small">
        {formatPhone(message.callback)} · {formatDateTime(message.created_at)}
      </p>
      <div className="row">
        <ActionButton
          icon={Check}
          onClick={() =>
            callApi(handleCallerMessage, { params: { id: message.goal_id, message: message.id } })
          }
        >
          Done
        </ActionButton>
        <Link to={`/calls/${message.run_id}`}>See the call</Link>
      </div>
    </>
  ),
});

const toGoalItem = (goal: GoalSummary): InboxItem => ({
  id: goal.id,
  title: goal.objective,
  status: getGoalStatus(goal),
  content: (
    <>
      <PendingInputCard goal={goal} />
      {!goal.waiting_for && goal.report && (
        <ReportCard report={goal.report}>
          <GoalMessageComposer id={goal.id} label="Say what to do next" />
          {!goal.published && (
            <div className="row">
              <CloseGoalButton goal={goal} />
            </div>
          )}
        </ReportCard>
      )}
      <Link to={`/goals/${goal.id}`}>Open the Goal</Link>
    </>
  ),
});

const toRunItem = (run: RunResponse): InboxItem => ({
  id: run.id,
  title: `${formatRemoteParty(run)}: ${run.title}`,
  status: getRunStatus(run),
  content: (
    <>
      <SettleRunCard run={run} />
      <Link to={`/calls/${run.id}`}>See the call</Link>
    </>
  ),
});

/**
 * At most one item is expanded. It is tracked by id, so it stays expanded when polling adds items.
 */
function InboxList({ alerts, goals, runs, caller_messages, has_more }: Inbox): ReactNode {
  const items = [
    ...alerts.map(toAlertItem),
    ...goals.map(toGoalItem),
    ...runs.map(toRunItem),
    ...caller_messages.map(toMessageItem),
  ];
  const [expandedId, setExpandedId] = useState(items[0]?.id);
  if (items.length === 0)
    return (
      <EmptyState icon={CheckCheck} title="Nothing needs you">
        When Ringfence has a question, wants an approval or doubts a booking, it appears here.
      </EmptyState>
    );
  return (
    <>
      <ul className="divided inbox">
        {items.map(({ id, title, status, content }) => (
          <li key={id}>
            <button
              type="button"
              className="list-row list-button"
              aria-expanded={id === expandedId}
              onClick={() => setExpandedId(id === expandedId ? undefined : id)}
            >
              {id === expandedId ? <ChevronDown /> : <ChevronRight />}
              <strong className="grow line-clamp">{title}</strong>
              <Badge status={status} />
            </button>
            {id === expandedId && <div className="stack">{content}</div>}
          </li>
        ))}
      </ul>
      {has_more && <Notice>There are more. Older ones appear as you deal with these.</Notice>}
    </>
  );
}

export function InboxPage(): ReactNode {
  return (
    <Page
      title="Needs you"
      subtitle="Alerts, questions, approvals, callers’ messages, and calls whose result could not be verified."
    >
      <Card flush>
        <QueryBoundary query={useApiQuery(getInbox)}>
          {(inbox) => <InboxList {...inbox} />}
        </QueryBoundary>
      </Card>
    </Page>
  );
}
