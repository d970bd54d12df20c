import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import {
  confirmGoal,
  sendGoalMessage,
  type GoalSummary,
  type WaitingFor,
} from '../../api/contract/goals.js';
import { ApprovalCard } from '../approvals/approval-card.js';
import { AddMaterialsButton } from '../hotlines/materials.js';
import { callApi } from '../lib/api.js';
import { PublishButton } from '../publishing/publish-button.js';
import { Composer } from '../ui/composer.js';
import { ActionButton } from '../ui/forms.js';
import { MessageText } from '../ui/message-text.js';
import { BulletList, Card, Notice } from '../ui/primitives.js';

type Question = Exclude<WaitingFor, { type: 'approval' }>;

const QUESTION_TITLES = {
  answer: 'A question for you',
  summary: 'Is this what you want?',
  suggestion: 'Go ahead with this instead?',
  retry: 'Try again?',
  publish: 'Ready to publish',
};

const CONFIRM_LABELS = {
  summary: 'Yes, that’s right',
  suggestion: 'Yes, go ahead',
  retry: 'Try again',
};

export function GoalMessageComposer({ id, label }: { id: string; label: string }): ReactNode {
  return (
    <Composer
      label={label}
      onSend={(text) => callApi(sendGoalMessage, { params: { id }, body: { text } })}
    />
  );
}

/** Buttons that answer `question` without a typed message. */
export function QuestionActions({
  goal,
  question,
}: {
  goal: GoalSummary;
  question: Question;
}): ReactNode {
  const { id } = goal;
  switch (question.type) {
    case 'answer':
      return (
        goal.kind === 'inbound' &&
        !goal.published && (
          <div className="row">
            <AddMaterialsButton goalId={id} />
          </div>
        )
      );
    case 'confirmation':
      return (
        <div className="row">
          <ActionButton
            variant="primary"
            icon={Check}
            onClick={() => callApi(confirmGoal, { params: { id } })}
          >
            {CONFIRM_LABELS[question.about]}
          </ActionButton>
        </div>
      );
    case 'publish':
      return (
        <div className="row">
          <PublishButton key={question.version} goalId={id} version={question.version} />
          <Link className="button secondary" to={`/goals/${id}/script?version=${question.version}`}>
            Read the script
          </Link>
        </div>
      );
  }
}

/** Renders `goal.waiting_for` (a question or an approval) with the controls to respond to it. */
export function PendingInputCard({ goal }: { goal: GoalSummary }): ReactNode {
  const { waiting_for: waitingFor } = goal;
  if (!waitingFor) return null;
  if (waitingFor.type === 'approval')
    return <ApprovalCard key={waitingFor.id} approval={waitingFor} />;
  return (
    <Card
      title={
        QUESTION_TITLES[waitingFor.type === 'confirmation' ? waitingFor.about : waitingFor.type]
      }
    >
      <MessageText text={waitingFor.text} />
      {waitingFor.type === 'publish' && waitingFor.breaking_changes.length > 0 && (
        <Notice tone="warning">
          <BulletList lines={waitingFor.breaking_changes} />
        </Notice>
      )}
      <QuestionActions goal={goal} question={waitingFor} />
      <GoalMessageComposer
        id={goal.id}
        label={waitingFor.type === 'answer' ? 'Your answer' : 'Or say what to change'}
      />
    </Card>
  );
}
