// Code copies only the fields that a repair may change, so none can loosen a limit or drop a scenario.
import { buildRehearsalQueries } from '../../agents/evals/rehearsal.js';
import { scriptRepairer } from '../../agents/roles/goal-agent.js';
import { numberTurns, toPassages } from '../../agents/roles/inputs.js';
import { hotlineRepairer } from '../../agents/roles/knowledge.js';
import { runRole, type ModelContext } from '../../agents/roles/role.js';
import { computeDigest } from '../../domain/common/digest.js';
import { addSearchPhrases, requireHotline } from '../../domain/hotlines/hotline.js';
import type { KnowledgeBase } from '../../domain/hotlines/knowledge-base.js';
import { computeFailureSignature, getFailedScenarios } from '../../domain/run-specs/rehearsal.js';
import {
  getBreakerReason,
  isNewHypothesis,
  type BreakerReason,
} from '../../domain/run-specs/repair-budget.js';
import type { RunSpec } from '../../domain/run-specs/run-spec.js';
import type { RehearsedSpec } from '../../prisma/repositories/run-specs.js';
import {
  isDailySpendCapReached,
  withModelBudget,
  type CancellableDeps,
} from '../accounts/model-budget.js';
import type { CoreDeps } from '../common/deps.js';
import { getGoal, type GoalRevisionRef } from '../goals/goal-access.js';
import { setPhase } from '../goals/goal-updates.js';
import { listOwnerTexts } from '../goals/model-inputs.js';
import { askForFacts } from '../goals/owner-notices.js';
import { replaceScript } from '../plans/plan-scripts.js';
import { withCurrentPlan } from '../plans/plan-snapshot.js';
import { loadKnowledgeBase } from '../run-specs/knowledge.js';
import { prepareRehearsal, type PendingRehearsal } from './rehearse-version.js';

interface RepairProposal {
  hypothesis: string;
  questions: string[];
  repairedSpec: RunSpec;
}

async function proposeOutboundRepair(
  deps: CoreDeps,
  { spec, results, goalId }: RehearsedSpec,
  earlierHypotheses: string[],
  context: ModelContext,
): Promise<RepairProposal> {
  const input = {
    owner_messages: await listOwnerTexts(deps, goalId),
    script: spec,
    failures: getFailedScenarios(results).map(({ name, reason, evidence }) => ({
      scenario: name,
      reason,
      quotes: evidence.map(({ quote }) => quote),
    })),
    earlier_hypotheses: earlierHypotheses,
  };
  const { talking_points, facts, ...proposal } = await runRole(scriptRepairer, input, context);
  return { ...proposal, repairedSpec: { ...spec, talking_points, facts } };
}

async function proposeHotlineRepair(
  { spec, results }: RehearsedSpec,
  knowledge: KnowledgeBase,
  earlierHypotheses: string[],
  context: ModelContext,
): Promise<RepairProposal> {
  const failures = spec.scenarios.flatMap((scenario, index) => {
    const result = results[index];
    return result && result.verdict !== 'pass' ? [{ ...result, scenario }] : [];
  });
  const queries = failures.flatMap(({ scenario, transcript }) =>
    buildRehearsalQueries(scenario, transcript),
  );
  const input = {
    boundaries: requireHotline(spec),
    talking_points: spec.talking_points,
    entries: toPassages(knowledge.findRelevantEntries(queries)),
    failures: failures.map((failure) => ({
      ...failure,
      transcript: numberTurns(failure.transcript),
    })),
    earlier_hypotheses: earlierHypotheses,
  };
  const { talking_points, asked_as, ...proposal } = await runRole(hotlineRepairer, input, context);
  return { ...proposal, repairedSpec: addSearchPhrases({ ...spec, talking_points }, asked_as) };
}

/** Returns the id of the repaired version, or undefined if repairs have stopped or need the owner. */
async function createRepair(
  deps: CancellableDeps,
  ref: GoalRevisionRef,
  specId: string,
): Promise<string | void> {
  const { store } = deps;
  const stopRepairs = (stoppedBy: BreakerReason): Promise<void> =>
    store.runSpecs.update(specId, { stoppedBy });
  const { ownerId } = await getGoal(deps, ref.goalId);
  const attempts = await store.runSpecs.listRepairChain(specId);
  const breaker = getBreakerReason(attempts.map(({ results }) => computeFailureSignature(results)));
  if (breaker) return stopRepairs(breaker);
  if (await isDailySpendCapReached(deps, ownerId)) return stopRepairs('spend_cap');

  const failed = await store.runSpecs.get(specId);
  const knowledge = await loadKnowledgeBase(deps, failed);
  const earlierHypotheses = attempts.flatMap(({ hypothesis }) => hypothesis ?? []);
  const { hypothesis, questions, repairedSpec } = await withModelBudget(deps, ownerId, (context) =>
    knowledge
      ? proposeHotlineRepair(failed, knowledge, earlierHypotheses, context)
      : proposeOutboundRepair(deps, failed, earlierHypotheses, context),
  );
  if (questions.length > 0) return askForFacts(deps, ref, questions);
  const wasTriedBefore = attempts.some(
    ({ spec }) => computeDigest(spec) === computeDigest(repairedSpec),
  );
  if (wasTriedBefore || !isNewHypothesis(hypothesis, earlierHypotheses))
    return stopRepairs('no_new_hypothesis');

  return withCurrentPlan(deps, ref, async (_snapshot, goal, { id, plan }) => {
    const repair = await store.runSpecs.create(goal.id, repairedSpec, {
      repairsId: specId,
      hypothesis,
    });
    await store.plans.update(id, { plan: replaceScript(plan, specId, repair) });
    await setPhase(deps, goal.id, 'repair', `Version ${repair.version}: ${hypothesis}`);
    return repair.id;
  });
}

/** Replaces a version that failed its rehearsal. Returns the next rehearsal, or null if none follows. */
export async function repairScript(
  deps: CancellableDeps,
  ref: GoalRevisionRef,
  specId: string,
): Promise<PendingRehearsal | null> {
  await setPhase(deps, ref.goalId, 'repair');
  const repairId =
    (await deps.store.runSpecs.findRepairId(specId)) ?? (await createRepair(deps, ref, specId));
  return repairId ? prepareRehearsal(deps, repairId) : null;
}
