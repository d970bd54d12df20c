import {
  applyFixedFields,
  templateWriter,
  type TemplateInput,
} from '../../agents/roles/template-writer.js';
import { buildFactsQuestion } from '../../domain/goals/goal.js';
import { parseSchemaFields } from '../../domain/publishing/goal-schemas.js';
import { RunSpec } from '../../domain/run-specs/run-spec.js';
import { runOwnerRole, type CancellableDeps } from '../accounts/model-budget.js';
import {
  getGoal,
  requireIntent,
  withCurrentRevision,
  type GoalRevisionRef,
} from '../goals/goal-access.js';
import { buildLanguageQuestions, listOwnerTexts } from '../goals/model-inputs.js';
import { postQuestion } from '../goals/owner-notices.js';
import { createSingleScriptPlan } from '../plans/plan-scripts.js';

/** Stores the next version of a reusable Goal, or asks the owner the model's questions. */
export async function writeTemplate(deps: CancellableDeps, ref: GoalRevisionRef): Promise<void> {
  const { store } = deps;
  const goal = await getGoal(deps, ref.goalId);
  if (await store.plans.findCurrent(goal)) return;
  const latest = (await store.runSpecs.findVersion(goal.id))?.spec;
  const schemas = latest ? latest.template?.schemas : goal.importedSchemas;
  const input: TemplateInput = {
    intent: requireIntent(goal),
    owner_messages: await listOwnerTexts(deps, goal.id),
    fixed: schemas
      ? {
          input_fields: parseSchemaFields(schemas.input_schema),
          result_fields: parseSchemaFields(schemas.result_schema),
        }
      : null,
    current: latest?.template ? { script: latest, template: latest.template } : null,
  };
  const proposal = await runOwnerRole(deps, goal.ownerId, templateWriter, input);
  const candidate = proposal.candidate && applyFixedFields(proposal.candidate, input);
  const questions = [
    ...proposal.questions,
    ...buildLanguageQuestions(candidate ? [candidate.script] : []),
  ];

  await withCurrentRevision(deps, ref, async (current) => {
    if (await store.plans.findCurrent(current)) return;
    if (!candidate || questions.length > 0)
      return postQuestion(deps, current, buildFactsQuestion(questions));
    const template = { ...latest?.template, ...candidate.template, schemas };
    await createSingleScriptPlan(
      deps,
      current,
      RunSpec.parse({ ...latest, ...candidate.script, template, timezone: goal.timezone }),
    );
  });
}
