import { planWriter } from '../../agents/roles/goal-agent.js';
import { toClockInput } from '../../agents/roles/inputs.js';
import { ActionLimits } from '../../domain/bookings/action.js';
import { formatPhone } from '../../domain/common/phone.js';
import { buildFactsQuestion } from '../../domain/goals/goal.js';
import { getHighestRisk, getStepRisk, type Plan } from '../../domain/plans/plan.js';
import { CallSettings, RunSpec, toRunSpecRef } from '../../domain/run-specs/run-spec.js';
import { runOwnerRole, type CancellableDeps } from '../accounts/model-budget.js';
import type { CoreDeps } from '../common/deps.js';
import {
  getGoal,
  requireIntent,
  withCurrentRevision,
  type GoalRevisionRef,
} from '../goals/goal-access.js';
import { updateGoal } from '../goals/goal-updates.js';
import { buildLanguageQuestions, listOwnerTexts, toPastCall } from '../goals/model-inputs.js';
import { postMessage, postQuestion } from '../goals/owner-notices.js';
import { listInteractiveRuns } from '../runs/run-queries.js';

/**
 * Asks the owner for another contact if one is on the do-not-call list. A call in progress must end
 * first, because the next Plan builds on its result.
 */
export async function inspectGoal(
  deps: CoreDeps,
  ref: GoalRevisionRef,
): Promise<'ready' | 'call_in_progress'> {
  const { store } = deps;
  const runs = await store.runs.listInteractive(ref.goalId);
  if (
    runs.some(
      ({ stage, bookingStatus }) =>
        !['done', 'parked'].includes(stage) || bookingStatus === 'texting',
    )
  )
    return 'call_in_progress';
  await withCurrentRevision(deps, ref, async (goal) => {
    for (const { name, phone } of requireIntent(goal).contacts) {
      if (!(await store.suppressions.has(goal.ownerId, phone))) continue;
      const question = `${name} (${formatPhone(phone)}) is on your do-not-call list, so I will not ring them. Whom should I call instead?`;
      return postQuestion(deps, goal, buildFactsQuestion([question]));
    }
  });
  return 'ready';
}

/** Raises the model's risk level to the minimum for the kind of call. */
export async function classifyRisk(deps: CoreDeps, ref: GoalRevisionRef): Promise<void> {
  await withCurrentRevision(deps, ref, async (goal) => {
    const intent = requireIntent(goal);
    const minimumRisk = getStepRisk({
      tool: intent.may_book || intent.action ? 'book' : 'inquire',
      risk: 'low',
    });
    await updateGoal(deps, goal.id, {
      intent: { ...intent, risk_level: getHighestRisk([minimumRisk, intent.risk_level]) },
    });
  });
}

function describePlan({ steps, scripts }: Plan): string {
  const versions = Object.values(scripts).map(({ version }) => version);
  const stepLines =
    steps.length > 1
      ? ['The plan:', ...steps.map(({ title }, index) => `${index + 1}. ${title}`)]
      : [`The plan: ${steps[0]?.title.replace(/\.$/, '')}.`];
  return [
    ...stepLines,
    `Script version ${versions.join(' and ')}: not yet rehearsed, not published.`,
  ].join('\n');
}

/** Stores the GoalAgent's Plan with a RunSpec for each script, or asks the owner its questions. */
export async function writePlan(deps: CancellableDeps, ref: GoalRevisionRef): Promise<void> {
  const { store, clock } = deps;
  const goal = await getGoal(deps, ref.goalId);
  if (await store.plans.findCurrent(goal)) return;
  const { questions, scripts, steps } = await runOwnerRole(deps, goal.ownerId, planWriter, {
    now: toClockInput(clock.now(), goal.timezone),
    intent: requireIntent(goal),
    owner_messages: await listOwnerTexts(deps, goal.id),
    past_calls: (await listInteractiveRuns(deps, goal.id)).map(toPastCall),
  });
  questions.push(...buildLanguageQuestions(scripts.map(({ script }) => script)));

  await withCurrentRevision(deps, ref, async (current) => {
    if (await store.plans.findCurrent(current)) return;
    if (questions.length > 0) return postQuestion(deps, current, buildFactsQuestion(questions));
    // The owner's settings on the latest version, such as a hold URL, carry over.
    const latest = await store.runSpecs.findVersion(goal.id);
    const settings = latest && CallSettings.omit({ action_limits: true }).parse(latest.spec);
    const { action } = requireIntent(goal);
    const plan: Plan = { steps, scripts: {} };
    for (const { key, script } of scripts) {
      // The limits come from the intent that the owner confirmed, never from the GoalAgent.
      const isAction = action && script.agreement?.acceptable.length === 0;
      const spec = RunSpec.parse({
        ...settings,
        ...script,
        ...(isAction && { action_limits: ActionLimits.parse(action) }),
        timezone: goal.timezone,
      });
      plan.scripts[key] = toRunSpecRef(await store.runSpecs.create(goal.id, spec));
    }
    await store.plans.create(goal.id, ref.revision, plan);
    await postMessage(deps, current, 'progress', describePlan(plan));
  });
}
