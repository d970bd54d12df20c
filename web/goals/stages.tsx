import { Check, Ellipsis } from 'lucide-react';
import type { ReactNode } from 'react';
import { isGoalWorking, type GoalState } from '../../api/contract/goals.js';
import { formatDateTime } from '../lib/format.js';
import { formatPhase } from '../lib/statuses.js';
import { InlineText } from '../ui/message-text.js';
import { Spinner } from '../ui/primitives.js';

const STAGES_BY_KIND = {
  outbound: ['Describe', 'Plan', 'Rehearse', 'Approve', 'Call', 'Verify'],
  reusable: ['Describe', 'Plan', 'Rehearse', 'Publish'],
  inbound: ['Describe', 'Learn', 'Rehearse', 'Go live'],
};

const STAGE_INDEX_BY_PHASE: Record<string, number> = {
  plan: 1,
  rehearse: 2,
  repair: 2,
  approval_required: 3,
  execute: 4,
  verify: 5,
};

function isFinished({ waiting_for, report, phase }: GoalState): boolean {
  if (waiting_for?.type === 'approval' || waiting_for?.type === 'publish') return false;
  return phase === 'live' || report?.status === 'complete';
}

function getStageIndex({ status, waiting_for, transitions }: GoalState): number {
  if (status === 'draft') return 0;
  if (waiting_for?.type === 'approval' || waiting_for?.type === 'publish') return 3;

  return (
    STAGE_INDEX_BY_PHASE[
      transitions.findLast(({ phase }) => phase in STAGE_INDEX_BY_PHASE)?.phase ?? ''
    ] ?? 0
  );
}

export function StageStepper({ goal }: { goal: GoalState }): ReactNode {
  const stages = STAGES_BY_KIND[goal.kind ?? 'outbound'];
  const currentIndex = isFinished(goal)
    ? stages.length
    : Math.min(getStageIndex(goal), stages.length - 1);
  const working = isGoalWorking(goal);
  return (
    <ol className="stepper" aria-label="Progress">
      {stages.map((name, index) =>
        index === currentIndex ? (
          <li key={name} className={working ? 'live' : 'warning'} aria-current="step">
            <i>{working ? <Spinner /> : <Ellipsis />}</i>
            {name}
          </li>
        ) : (
          <li key={name} className={index < currentIndex ? 'completed' : 'upcoming'}>
            <i>{index < currentIndex && <Check />}</i>
            {name}
          </li>
        ),
      )}
    </ol>
  );
}

const INITIAL_ITEM_COUNT = 8;

export function PhaseTimeline({ goal: { transitions, kind } }: { goal: GoalState }): ReactNode {
  const items = transitions
    .filter(({ phase, note }, index) => note || transitions[index + 1]?.phase !== phase)
    .map(({ phase, note, at: timestamp }, index) => (
      <li key={index}>
        <div className="space-between">
          {formatPhase(phase, kind)}
          <time className="muted small" dateTime={timestamp}>
            {formatDateTime(timestamp)}
          </time>
        </div>
        {note && (
          <p className="muted small">
            <InlineText text={note} />
          </p>
        )}
      </li>
    ))
    .reverse();
  return (
    <>
      <ol className="timeline">{items.slice(0, INITIAL_ITEM_COUNT)}</ol>
      {items.length > INITIAL_ITEM_COUNT && (
        <details className="disclosure">
          <summary>Earlier</summary>
          <ol className="timeline">{items.slice(INITIAL_ITEM_COUNT)}</ol>
        </details>
      )}
    </>
  );
}
