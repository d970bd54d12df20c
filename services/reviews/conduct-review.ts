import { computeDigest } from '../../domain/common/digest.js';
import { describeFailureCode } from '../../domain/goals/failure-messages.js';
import { formatReview } from '../../domain/hotlines/review.js';
import type { RunSpec } from '../../domain/run-specs/run-spec.js';
import type { Goal } from '../../prisma/repositories/goals.js';
import type { Review } from '../../prisma/repositories/reviews.js';
import type { RehearsedSpec } from '../../prisma/repositories/run-specs.js';
import type { CancellableDeps } from '../accounts/model-budget.js';
import { hasPendingApproval } from '../approvals/approvals.js';
import { voidPlanApprovals } from '../approvals/end-approvals.js';
import type { CoreDeps } from '../common/deps.js';
import { signalGoal } from '../common/outbox.js';
import { getGoal, withGoalLock } from '../goals/goal-access.js';
import { updateGoal } from '../goals/goal-updates.js';
import { postMessage } from '../goals/owner-notices.js';
import { buildSingleScriptPlan } from '../plans/plan-scripts.js';
import { findCurrentScriptRef, getSpecVersion } from '../run-specs/versions.js';
import { analyzeCallIssues, collectCallIssues } from './call-issues.js';

async function getUnreviewedPeriod(
  { store }: CoreDeps,
  goalId: string,
  until: Date,
): Promise<{ after?: Date; until: Date }> {
  return { after: (await store.reviews.findLatest(goalId, 'done'))?.createdAt, until };
}

/** Returns the id of the review to conduct, or null if none is requested and no call is new. */
export function openReview(deps: CoreDeps, goalId: string): Promise<string | null> {
  const { store, clock } = deps;
  return withGoalLock(deps, goalId, async ({ status }) => {
    const pending = await store.reviews.findLatest(goalId, 'pending');
    if (pending) return pending.id;
    if (
      status !== 'open' ||
      !(await store.runs.hasReviewable(
        goalId,
        await getUnreviewedPeriod(deps, goalId, clock.now()),
      ))
    )
      return null;
    return (await store.reviews.create(goalId)).id;
  });
}

/** True while a hotline's version is about to be offered, or is approved and not yet live. */
async function isGoingLive(deps: CoreDeps, { id, kind, phase }: Goal): Promise<boolean> {
  return (
    kind === 'inbound' &&
    phase !== 'live' &&
    phase !== 'report' &&
    !(await hasPendingApproval(deps, id))
  );
}

/** The version that a draft may be based on. Null while the owner has a change or a question open. */
async function findDraftBase(deps: CoreDeps, goal: Goal): Promise<RehearsedSpec | null> {
  const { status, hasUnreadMessage, question, publishedSpecId } = goal;
  const hasBlockingQuestion =
    question && question.about !== 'publish' && question.about !== 'review';
  if (
    status !== 'open' ||
    !publishedSpecId ||
    hasUnreadMessage ||
    hasBlockingQuestion ||
    (await isGoingLive(deps, goal))
  )
    return null;
  const ref = await findCurrentScriptRef(deps, goal);
  const version = ref && (await deps.store.runSpecs.get(ref.id));
  return version?.conclusion === 'ok' ? version : null;
}

/** Starts a new revision without voiding a call's approval, so a review stops no call. */
async function createDraftVersion(deps: CoreDeps, goal: Goal, spec: RunSpec): Promise<number> {
  const { store } = deps;
  // A hotline's pending approval would bind the version that this one replaces.
  if (goal.kind === 'inbound') await voidPlanApprovals(deps, goal.id);
  const version = await store.runSpecs.create(goal.id, spec, { screened: false });
  const revision = goal.revision + 1;
  await updateGoal(deps, goal.id, { revision, question: null, report: null });
  await store.plans.create(goal.id, revision, buildSingleScriptPlan(version));
  await signalGoal(deps, goal.id, 'revised', version.id);
  return version.version;
}

export async function collectReviewIssues(
  deps: CoreDeps,
  { goalId, createdAt }: Review,
): ReturnType<typeof collectCallIssues> {
  const period = await getUnreviewedPeriod(deps, goalId, createdAt);
  return collectCallIssues(deps.store.runs.scanReviewable(goalId, period));
}

export async function conductReview(deps: CancellableDeps, reviewId: string): Promise<void> {
  const { reviews } = deps.store;
  const review = await reviews.get(reviewId);
  const { goalId, status } = review;
  if (status !== 'pending') return;
  const goal = await getGoal(deps, goalId);
  const { callCount, issues, figureFindings } = await collectReviewIssues(deps, review);
  const base = (await findDraftBase(deps, goal)) ?? (await getSpecVersion(deps, goalId));
  const { findings: issueFindings, draft } = await analyzeCallIssues(deps, goal, base, issues);
  const findings = [...figureFindings, ...issueFindings];

  await withGoalLock(deps, goalId, async (current) => {
    if ((await reviews.get(reviewId)).status !== 'pending') return;
    const shouldDraft =
      computeDigest(draft) !== computeDigest(base.spec) &&
      (await findDraftBase(deps, current))?.id === base.id;
    const candidateVersion = shouldDraft ? await createDraftVersion(deps, current, draft) : null;
    await reviews.update(reviewId, { status: 'done', callCount, findings, candidateVersion });
    await postMessage(deps, current, 'report', formatReview(callCount, findings, candidateVersion));
  });
}

/** The review's calls stay unreviewed, so the next review covers them. */
export async function failReview(
  deps: CoreDeps,
  reviewId: string,
  failureCode: string,
): Promise<void> {
  const { reviews } = deps.store;
  await withGoalLock(deps, (await reviews.get(reviewId)).goalId, async (goal) => {
    if ((await reviews.get(reviewId)).status !== 'pending') return;
    await reviews.update(reviewId, { status: 'failed' });
    await postMessage(
      deps,
      goal,
      'report',
      `The review failed, and the next will read its calls. ${describeFailureCode(failureCode)}`,
    );
  });
}
