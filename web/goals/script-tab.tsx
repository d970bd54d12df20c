import { useState, type ReactNode } from 'react';
import type { GoalState, RunSpecResponse } from '../../api/contract/goals.js';
import { KnowledgeDiff } from '../hotlines/knowledge.js';
import { formatDateTime } from '../lib/format.js';
import { Badge, Card, Notice } from '../ui/primitives.js';
import { EditScriptButton } from './edit-script-button.js';
import { RehearsalsCard } from './rehearsals-card.js';
import { ScriptDiff, ScriptView } from './script.js';
import { useSelectedRunSpec, VersionPicker } from './version-picker.js';

function VersionDiffCard({
  goal,
  runSpec,
}: {
  goal: GoalState;
  runSpec: RunSpecResponse;
}): ReactNode {
  const [baseVersion, setBaseVersion] = useState(runSpec.version - 1);
  const otherRunSpecs = goal.run_specs.filter(({ id }) => id !== runSpec.id);
  const baseRunSpec =
    otherRunSpecs.find(({ version }) => version === baseVersion) ?? otherRunSpecs[0];
  if (!baseRunSpec) return null;
  return (
    <Card
      title="What changed"
      actions={
        <select
          aria-label="Compare with"
          value={baseRunSpec.version}
          onChange={({ target }) => setBaseVersion(Number(target.value))}
        >
          {otherRunSpecs.map(({ version }) => (
            <option key={version} value={version}>
              Against version {version}
            </option>
          ))}
        </select>
      }
    >
      {runSpec.repair_hypothesis && (
        <Notice>Mended after a failed rehearsal: {runSpec.repair_hypothesis}</Notice>
      )}
      <ScriptDiff from={baseRunSpec.spec} to={runSpec.spec} />
      {runSpec.spec.hotline && (
        <KnowledgeDiff goalId={goal.id} from={baseRunSpec.version} to={runSpec.version} />
      )}
    </Card>
  );
}

export function ScriptTab({ goal }: { goal: GoalState }): ReactNode {
  const runSpec = useSelectedRunSpec(goal);
  return (
    runSpec && (
      <>
        <div className="row">
          <VersionPicker goal={goal} />
          {runSpec.published && <Badge status={['Live', 'success']} />}
          <span className="muted small">Written {formatDateTime(runSpec.created_at)}</span>
        </div>
        <div className="equal-columns">
          <Card
            title="Script"
            hint="All that the agent may say and agree to."
            actions={
              goal.status === 'open' && (
                <EditScriptButton key={runSpec.id} goalId={goal.id} version={runSpec} />
              )
            }
          >
            <ScriptView spec={runSpec.spec} />
          </Card>
          <div className="stack" key={runSpec.id}>
            <VersionDiffCard goal={goal} runSpec={runSpec} />
            <RehearsalsCard runSpec={runSpec} />
          </div>
        </div>
      </>
    )
  );
}
