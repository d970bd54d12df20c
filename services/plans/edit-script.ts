import { computeDigest } from '../../domain/common/digest.js';
import { ConflictError, ValidationError } from '../../domain/common/errors.js';
import { parseInput } from '../../domain/common/parse-input.js';
import { extractGoalBounds } from '../../domain/drift/craft.js';
import { computeStepStates } from '../../domain/plans/step-state.js';
import { RunSpec } from '../../domain/run-specs/run-spec.js';
import type { SpecVersion } from '../../prisma/repositories/run-specs.js';
import type { Deps } from '../common/deps.js';
import { signalGoal } from '../common/outbox.js';
import { withUnclosedGoal } from '../goals/goal-access.js';
import { reviseGoal } from '../goals/goal-updates.js';
import { checkRunSpec } from '../run-specs/versions.js';
import type { RunWithRelations } from '../runs/run-queries.js';
import { replaceScript } from './plan-scripts.js';
import { loadPlanSnapshot } from './plan-snapshot.js';

/** Stores `spec` as a new version, in a new revision of the Plan that keeps the finished steps. */
export function reviseScript(
  deps: Deps,
  goalId: string,
  replacedSpecId: string,
  spec: RunSpec,
): Promise<SpecVersion> {
  const { store } = deps;
  return withUnclosedGoal(deps, goalId, async (goal) => {
    const current = await store.plans.findCurrent(goal);
    if (!current || !Object.values(current.plan.scripts).some(({ id }) => id === replacedSpecId))
      throw new ConflictError('That version is no longer in use. Edit the current one.');
    const states = computeStepStates(await loadPlanSnapshot(deps, current));
    if ([...states.values()].some((state) => state.status === 'calling'))
      throw new ConflictError('A call is under way. Cancel it, or wait for it to end.');

    const version = await store.runSpecs.create(goalId, spec, { screened: false });
    const steps = current.plan.steps.map((step) => {
      const state = states.get(step.id);
      return step.tool !== 'compare' && state?.status === 'done'
        ? { ...step, done_by_run: state.run.id }
        : step;
    });
    await reviseGoal(deps, goal);
    await store.plans.create(
      goalId,
      goal.revision + 1,
      replaceScript({ ...current.plan, steps }, replacedSpecId, version),
    );
    await signalGoal(deps, goalId, 'revised', version.id);
    return version;
  });
}

/** A hotline's next build takes these fields from the confirmed objective, which would undo an edit. */
const digestHotlineTerms = ({ hotline, transfer, language, ask_for_person }: RunSpec): string =>
  computeDigest(hotline && [hotline, transfer, language, ask_for_person]);

function checkEdit(base: RunSpec, edited: RunSpec): void {
  const { agreement, template, timezone, direction } = base;
  if (
    !edited.template !== !template ||
    (!template && !edited.agreement !== !agreement) ||
    !edited.action_limits !== !base.action_limits ||
    edited.timezone !== timezone ||
    edited.direction !== direction
  )
    throw new ValidationError(
      'An edit cannot change the kind, the zone or whether the call books. Say so in a message instead.',
    );
  if (digestHotlineTerms(edited) !== digestHotlineTerms(base))
    throw new ValidationError(
      "An edit cannot change a hotline's knowledge, boundaries or language. Upload a file, or say so in a message.",
    );
  if (agreement?.acceptable.length && !edited.agreement?.acceptable.length)
    throw new ValidationError('agreement.acceptable is empty.');
}

/** Applies the owner's `changes` to the version `base`. */
export async function editScript(
  deps: Deps,
  base: SpecVersion,
  changes: object,
): Promise<SpecVersion> {
  const spec = parseInput(RunSpec, { ...base.spec, ...changes });
  checkRunSpec(deps, spec);
  checkEdit(base.spec, spec);
  return reviseScript(deps, base.goalId, base.id, spec);
}

/** Adds the limits of the drift audit's suggested goal to the talking points of the Run's version. */
export async function applyDriftSuggestion(
  deps: Deps,
  { runSpec, suggestedGoal }: RunWithRelations,
): Promise<SpecVersion> {
  if (!suggestedGoal) throw new ConflictError('This call has no suggestion.');
  return editScript(deps, runSpec, {
    talking_points: [
      ...new Set([...runSpec.spec.talking_points, ...extractGoalBounds(suggestedGoal)]),
    ],
  });
}
