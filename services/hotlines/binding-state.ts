// The state changes of a binding. Each function that takes a Goal requires the Goal lock.
import { formatPhone } from '../../domain/common/phone.js';
import {
  buildBlockedReport,
  buildCompletedReport,
  renderReport,
  type ReportContent,
} from '../../domain/goals/report.js';
import { isRoutedToBinding } from '../../domain/hotlines/binding.js';
import type { Approval } from '../../prisma/repositories/approvals.js';
import type { Binding } from '../../prisma/repositories/bindings.js';
import type { Goal } from '../../prisma/repositories/goals.js';
import { voidPlanApprovals } from '../approvals/end-approvals.js';
import type { CoreDeps, Deps } from '../common/deps.js';
import { enqueueSignals, signalGoal } from '../common/outbox.js';
import { withGoalLock } from '../goals/goal-access.js';
import { setPhase, updateGoal } from '../goals/goal-updates.js';
import { postMessage, postReport } from '../goals/owner-notices.js';
import { askForReviewCadence } from '../reviews/review-schedule.js';
import { getPublishedVersionNumber } from '../run-specs/versions.js';
import { getBindArguments, getStaleReason, getUnavailableReason } from './binding-checks.js';

function signalBinding(deps: CoreDeps, id: string, goalId: string): Promise<void> {
  return enqueueSignals(deps, 'binding', [{ id, goalId, signal: 'changed' }]);
}

/** While the next version is being built the Goal has no report to replace, so this posts a message. */
function postBindingResult(deps: CoreDeps, goal: Goal, findings: ReportContent): Promise<void> {
  return goal.report
    ? postReport(deps, goal, renderReport(findings), goal.question)
    : postMessage(deps, goal, 'progress', findings.result);
}

export async function reportNotLive(
  deps: CoreDeps,
  goal: Goal,
  approval: Approval,
  reason: string,
): Promise<void> {
  const liveVersion = await getPublishedVersionNumber(deps, goal);
  const { version } = getBindArguments(approval).run_spec;
  const result = `Version ${version} was not put live. ${reason} ${liveVersion ? `Version ${liveVersion} still answers.` : 'Nothing is live.'}`;
  await postBindingResult(
    deps,
    goal,
    buildBlockedReport(result, `To be asked again: \`ringfence hotline bind ${goal.id}\`.`),
  );
}

/** Reserves the number and stores its routing, before anything changes at the carrier. */
export function beginBinding(deps: CoreDeps, goal: Goal, approval: Approval): Promise<void> {
  const { store } = deps;
  const { phone, replaces } = getBindArguments(approval);
  return store.withAdvisoryLock(`number/${phone}`, async () => {
    const reason =
      (await getStaleReason(deps, goal, approval)) ??
      (await getUnavailableReason(deps, goal.id, phone));
    if (reason) return reportNotLive(deps, goal, approval, reason);
    const existing = await store.bindings.find({ goalId: goal.id });
    const previousRouting =
      existing && isRoutedToBinding(replaces, existing.id) ? existing.previousRouting : replaces;
    const id = await store.bindings.upsert(goal.id, phone, {
      state: 'connecting',
      approvalId: approval.id,
      previousRouting,
    });
    await signalBinding(deps, id, goal.id);
  });
}

/** The only function that sets a hotline's live version. */
export async function completeBinding(
  deps: Deps,
  goal: Goal,
  { id, phone }: Binding,
  approval: Approval,
): Promise<void> {
  const { run_spec } = getBindArguments(approval);
  await deps.store.bindings.update(id, { state: 'connected', publicUrl: deps.publicUrl });
  await updateGoal(deps, goal.id, { publishedSpecId: run_spec.id });
  await postBindingResult(deps, goal, {
    ...buildCompletedReport(`Version ${run_spec.version} is live on ${formatPhone(phone)}.`),
    verification: ['The number was read back from the carrier, and points here.'],
  });
  await setPhase(deps, goal.id, 'live', `Version ${run_spec.version} is live.`);
  await askForReviewCadence(deps, goal);
  await signalGoal(deps, goal.id, 'published', run_spec.id);
}

/** Keeps the live version. If there is none, the number is released. */
export async function abortBinding(
  deps: CoreDeps,
  goal: Goal,
  { id }: Binding,
  approval: Approval,
  reason: string,
): Promise<void> {
  await deps.store.bindings.update(id, {
    state: goal.publishedSpecId ? 'connected' : 'releasing',
    approvalId: null,
  });
  await reportNotLive(deps, goal, approval, reason);
  await signalGoal(deps, goal.id, 'published');
}

/** Stops answering immediately. The binding's workflow then restores the number's routing. */
export async function releaseBinding(deps: CoreDeps, goal: Goal): Promise<void> {
  const { bindings } = deps.store;
  const binding = await bindings.find({ goalId: goal.id });
  if (!binding || binding.state === 'releasing') return;
  await voidPlanApprovals(deps, goal.id);
  await bindings.update(binding.id, { state: 'releasing', approvalId: null });
  const question = goal.question?.about === 'review' ? null : goal.question;
  await updateGoal(deps, goal.id, { publishedSpecId: null, question });
  await postBindingResult(
    deps,
    { ...goal, question },
    buildCompletedReport(`The hotline no longer answers ${formatPhone(binding.phone)}.`),
  );
  await signalBinding(deps, binding.id, goal.id);
  await signalGoal(deps, goal.id, 'published');
}

export function unbindHotline(deps: CoreDeps, goalId: string): Promise<void> {
  return withGoalLock(deps, goalId, (goal) => releaseBinding(deps, goal));
}
