import type { ReactNode } from 'react';
import { closeGoal, type GoalSummary } from '../../api/contract/goals.js';
import { callApi } from '../lib/api.js';
import { REPORT_STATUSES } from '../lib/statuses.js';
import { DialogButton } from '../ui/forms.js';
import { MessageText } from '../ui/message-text.js';
import { Badge, Card } from '../ui/primitives.js';

export function ReportCard({
  report,
  children,
}: {
  report: NonNullable<GoalSummary['report']>;
  children?: ReactNode;
}): ReactNode {
  return (
    <Card title="Result" actions={<Badge status={REPORT_STATUSES[report.status]} />}>
      <MessageText text={report.text} />
      {children}
    </Card>
  );
}

export function CloseGoalButton({ goal: { id, published } }: { goal: GoalSummary }): ReactNode {
  return (
    <DialogButton
      label="Close Goal"
      title="Close this Goal for good?"
      submitLabel="Close it"
      destructive
      onSubmit={() => callApi(closeGoal, { params: { id } })}
    >
      <p>
        Its approvals are withdrawn, and any call that is waiting or under way is ended.
        {published && ' It is live now, and will take no more calls.'} Bookings already made still
        stand.
      </p>
    </DialogButton>
  );
}
