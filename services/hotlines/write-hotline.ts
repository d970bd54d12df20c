import { hotlineWriter } from '../../agents/roles/knowledge.js';
import { buildKnowledgeEntries } from '../../domain/hotlines/knowledge.js';
import type { Goal } from '../../prisma/repositories/goals.js';
import { runOwnerRole, type CancellableDeps } from '../accounts/model-budget.js';
import type { CoreDeps } from '../common/deps.js';
import {
  getGoal,
  requireIntent,
  withCurrentRevision,
  type GoalRevisionRef,
} from '../goals/goal-access.js';
import { buildLanguageQuestions, listOwnerTexts } from '../goals/model-inputs.js';
import { askForFacts } from '../goals/owner-notices.js';
import { createSingleScriptPlan } from '../plans/plan-scripts.js';
import { loadSources } from '../run-specs/knowledge.js';
import {
  buildConflictQuestions,
  buildHotlineSpec,
  buildHotlineWriterInput,
  type HotlineDraftContext,
} from './hotline-draft.js';

async function loadDraftContext(deps: CoreDeps, goal: Goal): Promise<HotlineDraftContext> {
  const { store } = deps;
  const terms = requireIntent(goal).hotline;
  if (!terms) throw new Error(`Inbound Goal ${goal.id} has no intent.hotline.`);
  const materials = (await store.materials.listInUse(goal.id)).map(
    ({ number, filename, digest }) => ({ number, filename, digest }),
  );
  const readings = await store.materials.listReadings(goal.id);
  const setAside = readings.flatMap(({ set_aside }) => set_aside);
  return {
    goal,
    terms,
    ownerMessages: await listOwnerTexts(deps, goal.id),
    latest: await store.runSpecs.findVersion(goal.id),
    materials,
    setAside,
    entries: buildKnowledgeEntries(await loadSources(deps, goal.id, materials), {
      set_aside: setAside,
    }),
    keyFacts: readings.map(({ key_facts }) => key_facts),
  };
}

/** Stores the hotline's next version, or asks the owner about what prevents it. */
export async function writeHotline(deps: CancellableDeps, ref: GoalRevisionRef): Promise<void> {
  const { plans } = deps.store;
  const goal = await getGoal(deps, ref.goalId);
  if (await plans.findCurrent(goal)) return;
  const context = await loadDraftContext(deps, goal);
  if (context.entries.length === 0)
    return askForFacts(deps, ref, [
      'Nothing in the files is fit to tell callers. Can you upload another?',
    ]);
  const languageQuestions = buildLanguageQuestions([context.terms]);
  if (languageQuestions.length > 0) return askForFacts(deps, ref, languageQuestions);

  const proposal = await runOwnerRole(
    deps,
    goal.ownerId,
    hotlineWriter,
    buildHotlineWriterInput(context),
  );
  const conflictQuestions = buildConflictQuestions(proposal.conflicts, context.entries);
  if (conflictQuestions.length > 0) return askForFacts(deps, ref, conflictQuestions);
  await withCurrentRevision(deps, ref, async (current) => {
    if (!(await plans.findCurrent(current)))
      await createSingleScriptPlan(deps, current, buildHotlineSpec(context, proposal));
  });
}
