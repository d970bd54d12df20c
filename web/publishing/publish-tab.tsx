import { Megaphone, Pause, PhoneOutgoing, Play } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, useNavigate } from 'react-router';
import type { GoalState, RunSpecResponse } from '../../api/contract/goals.js';
import { pauseGoal, requestTestCall, resumeGoal } from '../../api/contract/publishing.js';
import { getRehearsalStatus } from '../goals/rehearsals-card.js';
import { callApi } from '../lib/api.js';
import { formatDateTime } from '../lib/format.js';
import { ActionButton, DialogButton, Field, getFormText } from '../ui/forms.js';
import { Badge, Card, CodeBlock } from '../ui/primitives.js';
import { PublishButton } from './publish-button.js';

const quoteShellArgument = (text: string): string => `'${text.replaceAll("'", `'\\''`)}'`;

function buildCurlCommand(goalId: string, { spec: { template } }: RunSpecResponse): string {
  const variables = Object.fromEntries(
    template?.samples.map(({ name, value }) => [name, value]) ?? [],
  );
  return [
    `curl ${quoteShellArgument(`${location.origin}/v1/goals/${goalId}/runs`)}`,
    '-H "Authorization: Bearer $RINGFENCE_API_KEY"',
    "-H 'Content-Type: application/json'",
    "-H 'Idempotency-Key: first-call'",
    `-d ${quoteShellArgument(JSON.stringify({ phone: '+12025550100', variables }, null, 2))}`,
  ].join(' \\\n  ');
}

function TestCallButton({
  goal: { id },
  version,
}: {
  goal: GoalState;
  version: number;
}): ReactNode {
  const navigate = useNavigate();
  async function submitTestCall(form: FormData): Promise<void> {
    await callApi(requestTestCall, {
      params: { id },
      body: { version, phone: getFormText(form, 'phone') },
    });
    await navigate(`/goals/${id}`);
  }
  return (
    <DialogButton
      label="Test call"
      icon={PhoneOutgoing}
      title={`Test version ${version} on a phone`}
      submitLabel="Review the call"
      onSubmit={submitTestCall}
    >
      <Field
        label="Number to ring"
        hint="It uses made-up details, and rings only once you approve it."
      >
        <input name="phone" type="tel" required />
      </Field>
    </DialogButton>
  );
}

export function PublishTab({ goal }: { goal: GoalState }): ReactNode {
  const publishedRunSpec = goal.run_specs.find(({ published }) => published);
  const isOpen = goal.status === 'open';
  const params = { id: goal.id };
  const pauseButton = goal.paused ? (
    <ActionButton key="resume" icon={Play} onClick={() => callApi(resumeGoal, { params })}>
      Resume
    </ActionButton>
  ) : (
    <ActionButton key="pause" icon={Pause} onClick={() => callApi(pauseGoal, { params })}>
      Pause
    </ActionButton>
  );
  return (
    <div className="equal-columns">
      <Card
        flush
        title="Versions"
        hint="Only one that passed its rehearsals can be published."
        actions={isOpen && publishedRunSpec && pauseButton}
      >
        <ul className="divided">
          {goal.run_specs.toReversed().map((runSpec) => (
            <li key={runSpec.id} className="list-row stack tight">
              <div className="row">
                <Link to={`/goals/${goal.id}/script?version=${runSpec.version}`}>
                  <strong>Version {runSpec.version}</strong>
                </Link>
                <Badge
                  status={
                    !runSpec.published
                      ? getRehearsalStatus(runSpec)
                      : goal.paused
                        ? ['Paused', 'neutral']
                        : ['Published', 'success']
                  }
                />
                <span className="muted small">{formatDateTime(runSpec.created_at)}</span>
              </div>
              {isOpen && runSpec.rehearsal?.conclusion === 'ok' && (
                <div className="row">
                  {!runSpec.published && (
                    <PublishButton
                      goalId={goal.id}
                      version={runSpec.version}
                      isRollback={publishedRunSpec && runSpec.version < publishedRunSpec.version}
                    />
                  )}
                  <TestCallButton goal={goal} version={runSpec.version} />
                </div>
              )}
            </li>
          ))}
        </ul>
      </Card>
      <Card
        title="Place calls"
        hint={
          publishedRunSpec
            ? 'From your own system, or from a spreadsheet.'
            : 'Publish a version, and the request that places a call appears here.'
        }
      >
        {publishedRunSpec && (
          <>
            <CodeBlock name="the curl command" text={buildCurlCommand(goal.id, publishedRunSpec)} />
            <p className="muted small">
              Give each call its own Idempotency-Key. Sending one again rings nobody twice.
            </p>
            <div className="row">
              <Link className="button secondary" to={`/campaigns/new?goal=${goal.id}`}>
                <Megaphone />
                Call a spreadsheet
              </Link>
            </div>
          </>
        )}
      </Card>
    </div>
  );
}
