import { useMutation } from '@tanstack/react-query';
import { Phone, PhoneOff } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { GoalState, RunSpecResponse } from '../../api/contract/goals.js';
import { tryRunSpec } from '../../api/contract/run-specs.js';
import { callApi, type EndpointResponse } from '../lib/api.js';
import { useCheckSelection, VerificationChecklist } from '../runs/verification-checklist.js';
import { Composer } from '../ui/composer.js';
import { Button, Card, Notice } from '../ui/primitives.js';
import { EmptyState, ErrorNotice } from '../ui/states.js';
import { Transcript } from '../ui/transcript.js';
import { ScriptView } from './script.js';
import { useSelectedRunSpec, VersionPicker } from './version-picker.js';

function TrialCall({
  goal,
  runSpec: { version, spec },
  onRestart,
}: {
  goal: GoalState;
  runSpec: RunSpecResponse;
  onRestart(this: void): void;
}): ReactNode {
  const [trial, setTrial] = useState<EndpointResponse<typeof tryRunSpec>>();
  const turnMutation = useMutation({
    mutationFn: (text?: string) =>
      callApi(tryRunSpec, {
        params: { id: goal.id },
        body: { version, text, state: trial?.state },
      }),
    onSuccess: setTrial,
  });
  const { highlights, ...checkSelection } = useCheckSelection(trial?.verification);
  const pendingTurns =
    turnMutation.isPending && turnMutation.variables
      ? [{ speaker: 'user' as const, text: turnMutation.variables }]
      : [];
  // Each request needs `trial.state` from the previous response, so turns cannot run concurrently.
  const sendTurn = (text: string): Promise<unknown> =>
    turnMutation.isPending
      ? Promise.reject(new Error('Wait for the agent to answer.'))
      : turnMutation.mutateAsync(text);

  return (
    <div className="columns">
      <Card
        title="Practice call"
        hint={
          trial?.stand_in
            ? 'No phone rings. The stand-in model plays the agent.'
            : 'No phone rings, and nothing is booked.'
        }
        actions={
          <>
            <VersionPicker goal={goal} />
            {trial && (
              <Button icon={PhoneOff} onClick={onRestart}>
                Start over
              </Button>
            )}
          </>
        }
      >
        {trial ? (
          <>
            <Transcript
              turns={[...trial.state.turns, ...pendingTurns]}
              remotePartyName="You"
              highlights={highlights}
            />
            {trial.ended ? (
              <Notice>
                {trial.state.notes.ending === 'transferred'
                  ? 'The agent put you through to a person.'
                  : 'The agent hung up.'}
              </Notice>
            ) : (
              <Composer label="What you say" autoFocus onSend={sendTurn} />
            )}
          </>
        ) : (
          <>
            <EmptyState
              icon={Phone}
              title={`You play the ${spec.direction === 'inbound' ? 'caller' : 'person being called'}`}
              action={
                <Button
                  variant="primary"
                  isLoading={turnMutation.isPending}
                  onClick={() => turnMutation.mutate(undefined)}
                >
                  Start the call
                </Button>
              }
            >
              Type what they would say. Be awkward, change your mind, and see how the agent copes.
            </EmptyState>
            <ErrorNotice error={turnMutation.error} />
          </>
        )}
      </Card>
      {trial?.verification ? (
        <VerificationChecklist verdict={trial.verification} {...checkSelection} />
      ) : (
        <Card title="Its script">
          <ScriptView spec={spec} />
        </Card>
      )}
    </div>
  );
}

export function TryTab({ goal }: { goal: GoalState }): ReactNode {
  const runSpec = useSelectedRunSpec(goal);
  const [restartCount, setRestartCount] = useState(0);
  return (
    runSpec && (
      <TrialCall
        key={`${runSpec.id}/${restartCount}`}
        goal={goal}
        runSpec={runSpec}
        onRestart={() => setRestartCount(restartCount + 1)}
      />
    )
  );
}
