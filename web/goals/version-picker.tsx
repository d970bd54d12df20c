import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router';
import type { GoalState, RunSpecResponse } from '../../api/contract/goals.js';

/** Returns the RunSpec that the `version` query parameter names, else the latest. */
export function useSelectedRunSpec({ run_specs }: GoalState): RunSpecResponse | undefined {
  const selectedVersion = Number(useSearchParams()[0].get('version'));
  return run_specs.find(({ version }) => version === selectedVersion) ?? run_specs.at(-1);
}

export function VersionPicker({ goal }: { goal: GoalState }): ReactNode {
  const [, setSearchParams] = useSearchParams();
  // A multi-step Plan has RunSpecs with different titles, so the version number alone is ambiguous.
  const hasMultipleTitles = new Set(goal.run_specs.map(({ spec }) => spec.title)).size > 1;
  return (
    <select
      aria-label="Version"
      value={useSelectedRunSpec(goal)?.version}
      onChange={({ target }) =>
        setSearchParams({ version: target.value }, { replace: true, preventScrollReset: true })
      }
    >
      {goal.run_specs.toReversed().map(({ version, published, spec }) => (
        <option key={version} value={version}>
          Version {version}
          {published && ' (live)'}
          {hasMultipleTitles && `: ${spec.title}`}
        </option>
      ))}
    </select>
  );
}
