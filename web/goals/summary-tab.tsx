import type { ReactNode } from 'react';
import { revokeApproval } from '../../api/contract/approvals.js';
import type { GoalState, StepResponse } from '../../api/contract/goals.js';
import { MessageList } from '../chat/message-list.js';
import { HotlineCard } from '../hotlines/hotline-card.js';
import { callApi } from '../lib/api.js';
import { capitalizeFirst, formatLabel, formatPlural } from '../lib/format.js';
import type { BadgeStatus } from '../lib/statuses.js';
import { RunsTable } from '../runs/runs-page.js';
import { isUnsettled, SettleRunCard } from '../runs/settle-run-card.js';
import { DialogButton } from '../ui/forms.js';
import { Badge, Card } from '../ui/primitives.js';
import { GoalMessageComposer, PendingInputCard } from './pending-input.js';
import { ReportCard } from './report.js';
import { PhaseTimeline, StageStepper } from './stages.js';

const STEP_STATUSES: Record<string, BadgeStatus> = {
  done: ['Done', 'success'],
  failed: ['Not achieved', 'neutral'],
  halted: ['Needs you', 'warning'],
  rehearsing: ['Rehearsing', 'live'],
  calling: ['Calling', 'live'],
  due: ['Due to call', 'live'],
  needs_approval: ['Needs approval', 'warning'],
  awaiting_approval: ['Needs approval', 'warning'],
};

function PlanStepList({ steps }: { steps: StepResponse[] }): ReactNode {
  const getStepNumber = (id: string): number => steps.findIndex((step) => step.id === id) + 1;
  return (
    <ol className="divided">
      {steps.map(({ id, title, acceptance, depends_on, state, why: reason }) => (
        <li key={id} className="list-row">
          <span className="avatar small">{getStepNumber(id)}</span>
          <div className="grow">
            <strong>{title}</strong>
            <p className="muted small">
              {depends_on.length > 0 && `After step ${depends_on.map(getStepNumber).join(', ')}. `}
              {reason ? capitalizeFirst(reason) : acceptance}
            </p>
          </div>
          <Badge status={STEP_STATUSES[state] ?? [formatLabel(state), 'neutral']} />
        </li>
      ))}
    </ol>
  );
}

function ActiveApprovalCards({
  goal: { approvals, report, kind },
}: {
  goal: GoalState;
}): ReactNode {
  const activeApprovals = approvals.filter(
    ({ status }) => kind === 'outbound' && !report && status === 'approved',
  );
  return activeApprovals.map(({ id, card }) => (
    <Card
      key={id}
      title="You approved"
      hint={card.authorises}
      actions={
        <DialogButton
          label="Take it back"
          title="Take this approval back?"
          submitLabel="Take it back"
          destructive
          onSubmit={() => callApi(revokeApproval, { params: { id } })}
        >
          <p>Its waiting calls are canceled, and any that is under way is hung up.</p>
        </DialogButton>
      }
    />
  ));
}

export function SummaryTab({ goal }: { goal: GoalState }): ReactNode {
  const { id, kind, report, waiting_for, plan, runs } = goal;
  const isOutbound = kind === 'outbound';
  return (
    <div className="columns">
      <div className="stack">
        <Card>
          <StageStepper goal={goal} />
        </Card>
        <PendingInputCard goal={goal} />
        {isOutbound &&
          runs.filter(isUnsettled).map((run) => <SettleRunCard key={run.id} run={run} />)}
        {kind === 'inbound' && goal.run_specs.length > 0 && <HotlineCard goal={goal} />}
        {report && report.text !== waiting_for?.text && <ReportCard report={report} />}
        {isOutbound && plan && (
          <Card flush title="Plan">
            <PlanStepList steps={plan.steps} />
          </Card>
        )}
        {isOutbound && runs.length > 0 && (
          <Card flush title="Calls">
            <RunsTable goalId={id} />
          </Card>
        )}
        <ActiveApprovalCards goal={goal} />
        <Card title="Messages" hint={`You asked: “${goal.objective}”`}>
          <details className="disclosure">
            <summary>Show {formatPlural(goal.messages.length, 'message')}</summary>
            <MessageList messages={goal.messages} />
          </details>
          {goal.status !== 'closed' && (!waiting_for || waiting_for.type === 'approval') && (
            <GoalMessageComposer id={id} label="Ask for a change" />
          )}
        </Card>
      </div>
      <Card title="Timeline">
        <PhaseTimeline goal={goal} />
      </Card>
    </div>
  );
}
