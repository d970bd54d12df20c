import type { ReactNode } from 'react';
import { Link } from 'react-router';
import {
  getGoalState,
  isGoalWorking,
  type GoalSummary,
  type MessageResponse,
} from '../../api/contract/goals.js';
import { getRun } from '../../api/contract/runs.js';
import { PendingInputCard, QuestionActions } from '../goals/pending-input.js';
import { StageStepper } from '../goals/stages.js';
import { useApiQuery } from '../lib/api.js';
import { formatPhase, getRunStatus, isRunActive } from '../lib/statuses.js';
import { formatRemoteParty } from '../runs/runs-page.js';
import { isUnsettled, SettleRunCard } from '../runs/settle-run-card.js';
import { Badge, Card } from '../ui/primitives.js';
import { Transcript } from '../ui/transcript.js';

function LiveCall({ id }: { id: string }): ReactNode {
  const run = useApiQuery(getRun, { params: { id } }, isRunActive).data;
  return (
    run && (
      <>
        <div className="row">
          <Badge status={getRunStatus(run)} />
          <Link to={`/calls/${id}`}>Follow the call with {formatRemoteParty(run)}</Link>
        </div>
        {run.transcript.length > 0 && (
          <Transcript turns={run.transcript.slice(-2)} remotePartyName={formatRemoteParty(run)} />
        )}
      </>
    )
  );
}

/** Renders a Goal's progress or pending input below the last message of a conversation. */
export function GoalProgress({
  goal,
  lastMessage,
}: {
  goal: GoalSummary;
  lastMessage?: MessageResponse;
}): ReactNode {
  const { id, waiting_for: waitingFor } = goal;
  const state = useApiQuery(getGoalState, { params: { id } }, () => isGoalWorking(goal)).data;
  const runs = state?.runs.filter(({ source }) => source === 'interactive') ?? [];
  const goalLink = (
    <Link className="small" to={`/goals/${id}`}>
      Open the Goal
    </Link>
  );

  if (isGoalWorking(goal))
    return (
      <Card
        title={<span role="status">{formatPhase(goal.phase, goal.kind)}…</span>}
        actions={goalLink}
      >
        {state && <StageStepper goal={state} />}
        {runs.filter(isRunActive).map((run) => (
          <LiveCall key={run.id} id={run.id} />
        ))}
      </Card>
    );
  const ownsLastMessage = lastMessage?.goal_id === id;
  // Repeat the question unless `lastMessage` contains it, so that the owner sees what they confirm.
  if (
    waitingFor &&
    (waitingFor.type === 'approval' ||
      !ownsLastMessage ||
      !lastMessage.text.includes(waitingFor.text))
  )
    return <PendingInputCard goal={goal} />;
  return (
    <>
      {runs.filter(isUnsettled).map((run) => (
        <SettleRunCard key={run.id} run={run} />
      ))}
      {ownsLastMessage && (
        <div className="row message-actions">
          {waitingFor && <QuestionActions goal={goal} question={waitingFor} />}
          {goalLink}
        </div>
      )}
    </>
  );
}
