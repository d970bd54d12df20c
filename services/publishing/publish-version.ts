import { computeDigest } from '../../domain/common/digest.js';
import { ConflictError } from '../../domain/common/errors.js';
import {
  buildBlockedReport,
  buildCompletedReport,
  describeRehearsalFailures,
  renderReport,
} from '../../domain/goals/report.js';
import { requireSpec } from '../../domain/plans/plan-snapshot.js';
import { MAIN_SCRIPT_KEY } from '../../domain/plans/plan.js';
import { describeFailedRehearsal } from '../../domain/plans/step-state.js';
import {
  findBreakingChanges,
  getGoalSchemas,
  requireTemplate,
} from '../../domain/publishing/goal-schemas.js';
import type { RunSpec } from '../../domain/run-specs/run-spec.js';
import type { Goal } from '../../prisma/repositories/goals.js';
import type { CoreDeps, Deps } from '../common/deps.js';
import { signalGoal } from '../common/outbox.js';
import {
  withCurrentRevision,
  withUnclosedGoal,
  type GoalRevisionRef,
} from '../goals/goal-access.js';
import { setPhase, updateGoal } from '../goals/goal-updates.js';
import { postMessage, postQuestion, postReport } from '../goals/owner-notices.js';
import { withCurrentPlan } from '../plans/plan-snapshot.js';
import { getSpecVersion, hasPassedRehearsal } from '../run-specs/versions.js';

async function compareWithPublished(
  { store }: CoreDeps,
  { publishedSpecId }: Goal,
  spec: RunSpec,
): Promise<string[]> {
  if (!publishedSpecId) return [];
  return findBreakingChanges(
    getGoalSchemas((await store.runSpecs.getCached(publishedSpecId)).spec),
    getGoalSchemas(spec),
  );
}

/** Tells the owner, once, that the current version can be published, or why it cannot. */
export async function offerVersion(deps: Deps, ref: GoalRevisionRef): Promise<void> {
  await withCurrentPlan(deps, ref, async (snapshot, goal, plan) => {
    const candidate = requireSpec(snapshot, MAIN_SCRIPT_KEY);
    const { id, version, spec, conclusion } = candidate;
    const reportedKey = computeDigest([id, conclusion]);
    if (
      (plan.reportedKey === reportedKey && (goal.report ?? goal.question)) ||
      goal.publishedSpecId === id
    )
      return;
    await deps.store.plans.update(plan.id, { reportedKey });
    if (conclusion !== 'ok') {
      const findings = buildBlockedReport(
        `Version ${version} cannot be published: ${describeFailedRehearsal(candidate)}.`,
        'Tell me what to change.',
      );
      return postReport(
        deps,
        goal,
        renderReport({ ...findings, open_risks: describeRehearsalFailures(snapshot) }),
      );
    }
    const changes = await compareWithPublished(deps, goal, spec);
    const text = [
      `Version ${version} passed its rehearsal, and is not published. Once it is, any key with the run scope can place this call without asking you.`,
      ...changes.map((change) => `- Breaks callers: ${change}`),
    ].join('\n');
    await postQuestion(deps, goal, { about: 'publish', version, breaking_changes: changes, text });
  });
}

/** Publishes or rolls back to `version`, and returns its breaking changes. Accepted Runs keep theirs. */
export function publishVersion(
  deps: CoreDeps,
  goalId: string,
  version: number,
  { keyId, allowBreaking }: { keyId: string; allowBreaking: boolean },
): Promise<string[]> {
  return withUnclosedGoal(deps, goalId, async (goal) => {
    const candidate = await getSpecVersion(deps, goalId, version);
    requireTemplate(candidate.spec);
    if (!hasPassedRehearsal(candidate))
      throw new ConflictError(
        `Version ${version} has not passed a rehearsal, so it cannot be published.`,
      );
    if (goal.publishedSpecId === candidate.id) return [];
    const changes = await compareWithPublished(deps, goal, candidate.spec);
    if (changes.length > 0 && !allowBreaking)
      throw new ConflictError(
        `This would break callers. ${changes.join(' ')} Publish with allow_breaking once they are ready.`,
        { breaking_changes: changes },
      );

    await deps.store.goals.addPublication({
      goalId,
      runSpecId: candidate.id,
      keyId,
      calleesConsented: true,
    });
    await updateGoal(deps, goalId, { publishedSpecId: candidate.id });
    const result = `Version ${version} is published. Run it with POST /v1/goals/${goalId}/runs.`;
    const wasOffered = goal.question?.about === 'publish' && goal.question.version === version;
    if (wasOffered || goal.report)
      await postReport(
        deps,
        goal,
        renderReport(buildCompletedReport(result)),
        wasOffered ? null : goal.question,
      );
    else await postMessage(deps, goal, 'progress', result);
    await setPhase(deps, goalId, 'live', `Version ${version} is published.`);
    await signalGoal(deps, goalId, 'published', candidate.id);
    return changes;
  });
}

/** A paused Goal accepts no Runs, and its queued Runs are not admitted. */
export function setGoalPaused(deps: CoreDeps, goalId: string, paused: boolean): Promise<void> {
  return withUnclosedGoal(deps, goalId, async (goal) => {
    if (goal.kind !== 'reusable' || !goal.publishedSpecId)
      throw new ConflictError('Only a published Goal can be paused or resumed.');
    if (goal.paused === paused) return;
    await updateGoal(deps, goalId, { paused });
    await postMessage(
      deps,
      goal,
      'progress',
      paused ? 'The Goal is paused.' : 'The Goal takes Runs again.',
    );
  });
}

/** Sets `phase` to `live` if the Goal is published, else `report`. The lock excludes a concurrent publish. */
export function setIdlePhase(deps: CoreDeps, ref: GoalRevisionRef): Promise<void> {
  return withCurrentRevision(deps, ref, ({ id, publishedSpecId }) =>
    setPhase(deps, id, publishedSpecId ? 'live' : 'report'),
  );
}
