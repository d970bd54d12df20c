import { addMilliseconds } from '../../domain/common/date-time.js';
import { AppError, catchAppError, ConflictError } from '../../domain/common/errors.js';
import { formatPhone } from '../../domain/common/phone.js';
import { buildBlockedReport, renderReport } from '../../domain/goals/report.js';
import { isRoutedToBinding } from '../../domain/hotlines/binding.js';
import { buildBindingCard, buildOnboardingReport } from '../../domain/hotlines/hotline-report.js';
import { requireSpec } from '../../domain/plans/plan-snapshot.js';
import { MAIN_SCRIPT_KEY } from '../../domain/plans/plan.js';
import { toRunSpecRef } from '../../domain/run-specs/run-spec.js';
import type { CarrierNumber } from '../../ports/carrier.js';
import type { Approval } from '../../prisma/repositories/approvals.js';
import type { Goal } from '../../prisma/repositories/goals.js';
import { generateId } from '../../prisma/repositories/ids.js';
import { createApproval } from '../approvals/approvals.js';
import { voidPlanApprovals } from '../approvals/end-approvals.js';
import type { Deps } from '../common/deps.js';
import { signalGoal } from '../common/outbox.js';
import { withUnclosedGoal, type GoalRevisionRef } from '../goals/goal-access.js';
import { setPhase } from '../goals/goal-updates.js';
import { postReport } from '../goals/owner-notices.js';
import { withCurrentPlan } from '../plans/plan-snapshot.js';
import { loadKnowledgeBase } from '../run-specs/knowledge.js';
import { getPublishedVersionNumber } from '../run-specs/versions.js';
import { canGoLive, getUnavailableReason } from './binding-checks.js';

/** Reads `phone` from the carrier. It defaults to the Goal's number, then to the sending number. */
export async function loadNumberToBind(
  { store, carrier }: Deps,
  goal: Goal,
  requestedPhone?: string,
): Promise<CarrierNumber> {
  const phone =
    requestedPhone ??
    (await store.bindings.find({ goalId: goal.id }))?.phone ??
    goal.intent?.hotline?.answer_on ??
    carrier.fromNumber;
  const number = await carrier.findNumber(phone).catch(() => {
    throw new AppError(
      'provider_unavailable',
      `${carrier.name} did not say what the number points at.`,
    );
  });
  if (!number)
    throw new ConflictError(
      `${formatPhone(phone)} is not a number of your ${carrier.name} account.`,
    );
  return number;
}

/** Asks for approval to put the newest version on `number`, and voids any earlier request. */
export function requestBinding(
  deps: Deps,
  goalId: string,
  number: CarrierNumber,
): Promise<Approval> {
  const { store, carrier, clock, timing } = deps;
  return withUnclosedGoal(deps, goalId, async (goal) => {
    const plan = await store.plans.findCurrent(goal);
    const ref = plan?.reportedKey && plan.plan.scripts[MAIN_SCRIPT_KEY];
    const candidate = ref && (await store.runSpecs.get(ref.id));
    if (!plan || !candidate || !canGoLive(candidate) || goal.hasUnreadMessage)
      throw new ConflictError(
        'The newest version has not passed its rehearsal, so it cannot go live.',
      );
    if (candidate.spec.transfer?.phone === number.phone)
      throw new ConflictError(
        'The hotline would transfer callers to its own number. Name another.',
      );
    const unavailableReason = await getUnavailableReason(deps, goalId, number.phone);
    if (unavailableReason) throw new ConflictError(unavailableReason);

    const binding = await store.bindings.find({ goalId });
    const bindArguments = { ...number, run_spec: toRunSpecRef(candidate) };
    const card = buildBindingCard(bindArguments, candidate, {
      liveVersion: await getPublishedVersionNumber(deps, goal),
      isRoutedToHotline: !!binding && isRoutedToBinding(number.replaces, binding.id),
      isSendingNumber: number.phone === carrier.fromNumber,
    });
    await voidPlanApprovals(deps, goalId);
    await setPhase(deps, goalId, 'approval_required');
    await signalGoal(deps, goalId, 'revised');
    const request = {
      tool: 'bind_hotline',
      call_id: generateId('call'),
      arguments: bindArguments,
    } as const;
    return createApproval(deps, goal, {
      planId: plan.id,
      request,
      card,
      expiresAt: addMilliseconds(clock.now(), timing.approvalTtlMs),
    });
  });
}

/** Posts the report on a new version, once. If the version passed, also requests its binding. */
export async function reportHotlineVersion(deps: Deps, ref: GoalRevisionRef): Promise<void> {
  const { runSpecs, materials, plans } = deps.store;
  const unreported = await withCurrentPlan(deps, ref, async (snapshot, goal, plan) =>
    plan.reportedKey
      ? undefined
      : { goal, candidate: await runSpecs.get(requireSpec(snapshot, MAIN_SCRIPT_KEY).id) },
  );
  if (!unreported) return;
  const { candidate } = unreported;
  const { entries = [], requiresSearch = false } = (await loadKnowledgeBase(deps, candidate)) ?? {};
  const number =
    candidate.conclusion === 'ok' &&
    (await loadNumberToBind(deps, unreported.goal).catch(catchAppError));

  await withCurrentPlan(deps, ref, async (_snapshot, goal, plan) => {
    if (plan.reportedKey) return;
    await plans.update(plan.id, { reportedKey: candidate.id });
    const findings = buildOnboardingReport({
      goalId: goal.id,
      candidate,
      entries,
      requiresSearch,
      attempts: await runSpecs.listRepairChain(candidate.id),
      warnings: (await materials.listInUse(goal.id)).flatMap(({ filename, warnings }) =>
        warnings.map((warning) => `${filename}: ${warning}`),
      ),
      liveVersion: await getPublishedVersionNumber(deps, goal),
    });
    await postReport(deps, goal, renderReport(findings));
    if (!number) return;
    const result =
      number instanceof AppError
        ? number
        : await requestBinding(deps, goal.id, number).catch(catchAppError);
    if (!(result instanceof AppError)) return;
    const nextStep = `${result.message} To go live: \`ringfence hotline bind ${goal.id} [NUMBER]\`.`;
    await postReport(
      deps,
      goal,
      renderReport(buildBlockedReport('No approval could be asked for.', nextStep)),
    );
  });
}
