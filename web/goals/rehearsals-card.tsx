import { ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import type { RunSpecResponse } from '../../api/contract/goals.js';
import type { BadgeStatus } from '../lib/statuses.js';
import { Badge, Card, DescriptionList } from '../ui/primitives.js';
import { Transcript } from '../ui/transcript.js';

type ScenarioResult = NonNullable<RunSpecResponse['rehearsal']>['scenarios'][number];

const VERDICT_STATUSES: Record<ScenarioResult['verdict'], BadgeStatus> = {
  pass: ['Passed', 'success'],
  fail: ['Failed', 'error'],
  uncertain: ['Uncertain', 'warning'],
};

export function getRehearsalStatus({ rehearsal }: RunSpecResponse): BadgeStatus {
  if (!rehearsal) return ['Not rehearsed', 'neutral'];
  if (!rehearsal.conclusion) return ['Rehearsing', 'live'];
  return VERDICT_STATUSES[
    ({ ok: 'pass', not_ok: 'fail', uncertain: 'uncertain' } as const)[rehearsal.conclusion]
  ];
}

function ScenarioDetails({
  result,
  spec,
}: {
  result: ScenarioResult;
  spec: RunSpecResponse['spec'];
}): ReactNode {
  const { name, verdict, reason, evidence, transcript } = result;
  const scenario = spec.scenarios.find((candidate) => candidate.name === name);
  const [, tone] = VERDICT_STATUSES[verdict];
  return (
    <details className="rehearsal">
      <summary className="list-row">
        <ChevronRight />
        <span className="grow stack tight">
          <strong>{name}</strong>
          <span className="muted small">{reason}</span>
        </span>
        <Badge status={VERDICT_STATUSES[verdict]} />
      </summary>
      <div className="stack">
        <DescriptionList
          pairs={[
            ['The other party', scenario?.persona],
            ['To pass', scenario?.expectation],
            [
              'The Judge quotes',
              evidence.length > 0 && (
                <div className="stack tight">
                  {evidence.map(({ quote }, index) => (
                    <blockquote key={index}>“{quote}”</blockquote>
                  ))}
                </div>
              ),
            ],
          ]}
        />
        <Transcript
          turns={transcript}
          remotePartyName={spec.direction === 'inbound' ? 'Practice caller' : 'Practice callee'}
          highlights={evidence.map((quote) => ({ ...quote, tone }))}
        />
      </div>
    </details>
  );
}

export function RehearsalsCard({ runSpec }: { runSpec: RunSpecResponse }): ReactNode {
  const results = runSpec.rehearsal?.scenarios ?? [];
  const passedCount = results.filter(({ verdict }) => verdict === 'pass').length;
  const simulationNote = results.some(({ stand_in }) => stand_in)
    ? ', played and judged by the stand-in model'
    : '';
  return (
    <Card
      flush
      title="Rehearsals"
      hint={`${passedCount} of ${runSpec.spec.scenarios.length} practice calls passed${simulationNote}.`}
      actions={<Badge status={getRehearsalStatus(runSpec)} />}
    >
      {results.length > 0 && (
        <div className="divided">
          {results.map((result, index) => (
            <ScenarioDetails key={index} result={result} spec={runSpec.spec} />
          ))}
        </div>
      )}
    </Card>
  );
}
