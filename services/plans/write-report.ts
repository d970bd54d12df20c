import { suggester, type Suggestion } from '../../agents/roles/goal-agent.js';
import { toClockInput } from '../../agents/roles/inputs.js';
import { deliveryWriter } from '../../agents/roles/main-agent.js';
import { computeDigest } from '../../domain/common/digest.js';
import type { Report } from '../../domain/goals/goal.js';
import { buildPlanReport, renderReport } from '../../domain/goals/report.js';
import type { PlanSnapshot } from '../../domain/plans/plan-snapshot.js';
import { computeStepStates } from '../../domain/plans/step-state.js';
import { ModelError } from '../../ports/language-model.js';
import type { Goal } from '../../prisma/repositories/goals.js';
import type { StoredPlan } from '../../prisma/repositories/plans.js';
import { runOwnerRole, type CancellableDeps } from '../accounts/model-budget.js';
import { requireIntent, type GoalRevisionRef } from '../goals/goal-access.js';
import { setPhase } from '../goals/goal-updates.js';
import { toPastCall } from '../goals/model-inputs.js';
import { postReport } from '../goals/owner-notices.js';
import { withCurrentPlan } from './plan-snapshot.js';

const DEFAULT_NEXT_DECISION = 'Tell me what to change or to try again, or close the Goal.';

const REPORT_KEY_PREFIX = 'state:';

/** Covers the state and not the wording, so neither an upgrade nor retention repeats a report. */
function computeReportKey(snapshot: PlanSnapshot): string {
  const state = {
    steps: [...computeStepStates(snapshot)].map(([id, { status }]) => [id, status]),
    runs: snapshot.runs.map((run) => [
      run.id,
      run.stage,
      run.bookingStatus,
      run.text?.status ?? null,
    ]),
    specs: Object.values(snapshot.specs).map(({ version, conclusion }) => [version, conclusion]),
    approvals: snapshot.approvals.map(({ id }) => id),
  };
  return REPORT_KEY_PREFIX + computeDigest(state);
}

/** Another dial would exceed the approval, so a fix for a failed step is only suggested to the owner. */
async function suggestNextStep(
  deps: CancellableDeps,
  goal: Goal,
  snapshot: PlanSnapshot,
): Promise<Suggestion | null> {
  const states = computeStepStates(snapshot);
  const failedSteps = snapshot.plan.steps.flatMap(({ id, title }) => {
    const state = states.get(id);
    return state?.status === 'failed' ? [{ title, why: state.reason }] : [];
  });
  const mustNotCallAgain = snapshot.runs.some(
    ({ outcome, detail }) =>
      outcome === 'not_allowed' || detail === 'opted_out' || detail === 'urgent',
  );
  if (failedSteps.length === 0 || mustNotCallAgain) return null;
  return runOwnerRole(deps, goal.ownerId, suggester, {
    now: toClockInput(deps.clock.now(), goal.timezone),
    intent: requireIntent(goal),
    unfinished_steps: failedSteps,
    calls: snapshot.runs.filter(({ planId }) => planId === snapshot.id).map(toPastCall),
  });
}

async function translateReport(deps: CancellableDeps, goal: Goal, report: Report): Promise<Report> {
  const language = requireIntent(goal).owner_language;
  if (/^en\b/i.test(language)) return report;
  const { text } = await runOwnerRole(deps, goal.ownerId, deliveryWriter, {
    language,
    text: report.text,
  });
  return { ...report, text };
}

/**
 * Code builds the report, and a model only adds a suggestion and a translation. With `canRetry`, a
 * retryable model error is thrown. Otherwise the report is posted without the model's part.
 */
export async function writeReport(
  deps: CancellableDeps,
  ref: GoalRevisionRef,
  { canRetry }: { canRetry: boolean },
): Promise<void> {
  const loaded = await withCurrentPlan(deps, ref, (snapshot, goal, plan) => ({
    snapshot,
    goal,
    plan,
  }));
  if (!loaded) return;
  const findings = buildPlanReport(loaded.snapshot);
  const reportedKey = computeReportKey(loaded.snapshot);
  // Release 0.1.0 stored a digest of the wording, which this release cannot recompute.
  const isReported = ({ report }: Goal, plan: StoredPlan): boolean =>
    !!report &&
    !!plan.reportedKey &&
    (plan.reportedKey.startsWith(REPORT_KEY_PREFIX)
      ? plan.reportedKey === reportedKey
      : report.status === findings.status);
  if (isReported(loaded.goal, loaded.plan)) {
    await deps.store.plans.update(loaded.plan.id, { reportedKey });
    return setPhase(deps, ref.goalId, 'report');
  }

  const ignoreModelFailure = (error: unknown): null => {
    if (canRetry && error instanceof ModelError && error.isRetryable) throw error;
    deps.log.warn({ err: error, goalId: ref.goalId }, 'posting the report without model output');
    return null;
  };
  const needsDecision = findings.status !== 'complete' && !findings.next_decision;
  const suggestion = needsDecision
    ? await suggestNextStep(deps, loaded.goal, loaded.snapshot).catch(ignoreModelFailure)
    : null;
  const english = renderReport(
    needsDecision
      ? { ...findings, next_decision: suggestion?.question ?? DEFAULT_NEXT_DECISION }
      : findings,
  );
  const report =
    (await translateReport(deps, loaded.goal, english).catch(ignoreModelFailure)) ?? english;

  await withCurrentPlan(deps, ref, async (_snapshot, goal, plan) => {
    if (isReported(goal, plan)) return;
    await deps.store.plans.update(plan.id, { reportedKey });
    await postReport(
      deps,
      goal,
      report,
      suggestion && {
        about: 'suggestion',
        text: suggestion.question,
        instruction: suggestion.instruction,
      },
    );
  });
}
