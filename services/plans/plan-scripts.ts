import { MAIN_SCRIPT_KEY, type Plan } from '../../domain/plans/plan.js';
import { toRunSpecRef, type RunSpec, type RunSpecRef } from '../../domain/run-specs/run-spec.js';
import type { Goal } from '../../prisma/repositories/goals.js';
import type { SpecOrigin } from '../../prisma/repositories/run-specs.js';
import type { CoreDeps } from '../common/deps.js';
import { postMessage } from '../goals/owner-notices.js';

export function replaceScript(plan: Plan, replacedSpecId: string, replacement: RunSpecRef): Plan {
  const scripts = Object.entries(plan.scripts).map(
    ([key, ref]) => [key, ref.id === replacedSpecId ? toRunSpecRef(replacement) : ref] as const,
  );
  return { ...plan, scripts: Object.fromEntries(scripts) };
}

/** The Plan of a reusable or inbound Goal, which has one script and no steps. */
export const buildSingleScriptPlan = (version: RunSpecRef): Plan => ({
  steps: [],
  scripts: { [MAIN_SCRIPT_KEY]: toRunSpecRef(version) },
});

/** Stores `spec` as the script of the Goal's current revision. Requires the Goal lock. */
export async function createSingleScriptPlan(
  deps: CoreDeps,
  goal: Goal,
  spec: RunSpec,
  origin?: SpecOrigin,
): Promise<void> {
  const { store } = deps;
  const version = await store.runSpecs.create(goal.id, spec, origin);
  await store.plans.create(goal.id, goal.revision, buildSingleScriptPlan(version));
  await postMessage(
    deps,
    goal,
    'progress',
    `Script version ${version.version}: not yet rehearsed, not published.`,
  );
}
