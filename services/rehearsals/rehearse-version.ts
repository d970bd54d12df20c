import { runRehearsal } from '../../agents/evals/rehearsal.js';
import { screener } from '../../agents/roles/screener.js';
import {
  getRehearsalConclusion,
  type RehearsalConclusion,
} from '../../domain/run-specs/rehearsal.js';
import { runOwnerRole, withModelBudget, type CancellableDeps } from '../accounts/model-budget.js';
import type { CoreDeps, Deps } from '../common/deps.js';
import { getGoal, withCurrentRevision, type GoalRevisionRef } from '../goals/goal-access.js';
import { setPhase } from '../goals/goal-updates.js';
import { postMessage } from '../goals/owner-notices.js';
import { withCurrentPlan } from '../plans/plan-snapshot.js';
import { loadKnowledgeBase } from '../run-specs/knowledge.js';

/** The work that remains before a version's rehearsal can be concluded. */
export interface PendingRehearsal {
  specId: string;
  needsScreening: boolean;
  scenarioIndexes: number[];
}

/** Also sets the phase to `rehearse`, unless the version must be screened first. */
export async function prepareRehearsal(deps: CoreDeps, specId: string): Promise<PendingRehearsal> {
  const { runSpecs } = deps.store;
  const { goalId, spec, conclusion, screened } = await runSpecs.get(specId);
  if (screened) await setPhase(deps, goalId, 'rehearse');
  const rehearsedIndexes = await runSpecs.listRehearsedScenarioIndexes(specId);
  const scenarioIndexes = conclusion
    ? []
    : [...spec.scenarios.keys()].filter((index) => !rehearsedIndexes.includes(index));
  return { specId, needsScreening: !screened, scenarioIndexes };
}

/** Covers each version of the Plan that has not passed and may still be repaired. */
export async function prepareRehearsals(
  deps: Deps,
  ref: GoalRevisionRef,
): Promise<PendingRehearsal[]> {
  const rehearsals: PendingRehearsal[] = [];
  await withCurrentPlan(deps, ref, async ({ specs }) => {
    for (const { id, conclusion, stoppedBy } of Object.values(specs))
      if (conclusion !== 'ok' && !stoppedBy) rehearsals.push(await prepareRehearsal(deps, id));
  });
  return rehearsals;
}

/** Applies the planner's rules to an edited or imported version. Returns whether it is allowed. */
export async function screenScript(deps: CancellableDeps, specId: string): Promise<boolean> {
  const { store } = deps;
  const { spec, version, goalId } = await store.runSpecs.get(specId);
  const goal = await getGoal(deps, goalId);
  const { allowed, reason } = await runOwnerRole(deps, goal.ownerId, screener, { script: spec });
  await store.transaction(async () => {
    await store.runSpecs.update(specId, allowed ? { screened: true } : { stoppedBy: 'declined' });
    if (allowed) await setPhase(deps, goalId, 'rehearse');
    else await postMessage(deps, goal, 'progress', `Version ${version} is declined. ${reason}`);
  });
  return allowed;
}

export async function rehearseScenario(
  deps: CancellableDeps,
  specId: string,
  scenarioIndex: number,
): Promise<void> {
  const { store, isSimulated } = deps;
  const { spec, hash, goalId } = await store.runSpecs.get(specId);
  const scenario = spec.scenarios[scenarioIndex];
  if (!scenario) return;
  const { ownerId } = await getGoal(deps, goalId);
  const knowledge = await loadKnowledgeBase(deps, { goalId, spec });
  const result = await withModelBudget(deps, ownerId, (context) =>
    runRehearsal(spec, scenario, context, knowledge),
  );
  await store.runSpecs.addScenarioResult(specId, scenarioIndex, {
    ...result,
    spec_hash: hash,
    stand_in: isSimulated.model,
  });
}

export async function concludeRehearsal(
  deps: Deps,
  ref: GoalRevisionRef,
  specId: string,
): Promise<RehearsalConclusion> {
  const { store, isSimulated } = deps;
  const { spec, hash, version, results } = await store.runSpecs.get(specId);
  const scenarioCount = spec.scenarios.length;
  const conclusion = getRehearsalConclusion(results, scenarioCount, hash);
  await withCurrentRevision(deps, ref, async (goal) => {
    if (!(await store.runSpecs.setConclusion(specId, conclusion))) return;
    const modelLabel = isSimulated.model ? ' by the stand-in model' : '';
    const text = `Version ${version} was rehearsed against ${scenarioCount} scenario${scenarioCount === 1 ? '' : 's'}${modelLabel}: ${conclusion.replace('_', ' ')}.`;
    await postMessage(deps, goal, 'progress', text);
  });
  return conclusion;
}
