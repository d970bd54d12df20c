import { computeDigest } from '../../domain/common/digest.js';
import { formatPhone } from '../../domain/common/phone.js';
import { describeRouting, isRoutedToBinding } from '../../domain/hotlines/binding.js';
import type { Approval } from '../../prisma/repositories/approvals.js';
import type { Binding } from '../../prisma/repositories/bindings.js';
import type { Goal } from '../../prisma/repositories/goals.js';
import { getApproval } from '../approvals/approvals.js';
import type { CoreDeps, Deps } from '../common/deps.js';
import { getGoal, withGoalLock } from '../goals/goal-access.js';
import { postInboxAlert, postMessage } from '../goals/owner-notices.js';
import { getBindArguments, getStaleReason } from './binding-checks.js';
import { abortBinding, completeBinding } from './binding-state.js';

export type BindingAction = 'connect' | 'restore' | 'wait_for_goal' | 'idle';

type BindingWork<T> = (goal: Goal, binding: Binding, approval: Approval) => Promise<T>;

/** Takes the Goal lock, and skips `work` unless the binding has an approval to apply. */
async function withConnectingBinding<T>(
  deps: CoreDeps,
  id: string,
  work: BindingWork<T>,
): Promise<T | undefined> {
  const { bindings } = deps.store;
  const goalId = (await bindings.find({ id }))?.goalId;
  if (!goalId) return undefined;
  return withGoalLock(deps, goalId, async (goal) => {
    const binding = await bindings.find({ id });
    if (binding?.state !== 'connecting' || !binding.approvalId) return undefined;
    return work(goal, binding, await getApproval(deps, binding.approvalId));
  });
}

/** As `withConnectingBinding`, and aborts the binding if its approval is stale. */
function withApprovedBinding<T>(
  deps: CoreDeps,
  id: string,
  work: BindingWork<T>,
): Promise<T | undefined> {
  return withConnectingBinding(deps, id, async (goal, binding, approval) => {
    const staleReason = await getStaleReason(deps, goal, approval);
    if (staleReason) await abortBinding(deps, goal, binding, approval, staleReason);
    return staleReason || goal.hasUnreadMessage ? undefined : work(goal, binding, approval);
  });
}

function abortConnection(deps: CoreDeps, id: string, reason: string): Promise<void> {
  return withConnectingBinding(deps, id, (goal, binding, approval) =>
    abortBinding(deps, goal, binding, approval, reason),
  );
}

export async function getBindingAction(deps: CoreDeps, id: string): Promise<BindingAction> {
  const binding = await deps.store.bindings.find({ id });
  if (!binding || binding.state === 'releasing') return 'restore';
  if (binding.state === 'connected') return 'idle';
  // An unread message may withdraw the approval.
  return (await getGoal(deps, binding.goalId)).hasUnreadMessage ? 'wait_for_goal' : 'connect';
}

/**
 * Checks the approval, updates the carrier, checks again, and only then sets the live version. After
 * a crash in between, the retry finds the number already routed here and continues.
 */
export async function connectNumber(deps: Deps, id: string): Promise<void> {
  const { carrier } = deps;
  const checked = await withApprovedBinding(deps, id, (_goal, _binding, approval) =>
    Promise.resolve(approval),
  );
  if (!checked) return;
  const approved = getBindArguments(checked);
  const number = await carrier.findNumber(approved.phone);
  const isAsApproved = computeDigest({ ...approved, ...number }) === computeDigest(approved);
  if (!number || !(isAsApproved || isRoutedToBinding(number.replaces, id)))
    return abortConnection(
      deps,
      id,
      `The number has been changed at ${carrier.name} since you were asked.`,
    );
  await carrier.routeToHotline(number, id);
  await withApprovedBinding(deps, id, async (goal, binding, approval) => {
    if (approval.id === checked.id) await completeBinding(deps, goal, binding, approval);
  });
}

export function failConnection(deps: Deps, id: string): Promise<void> {
  return abortConnection(
    deps,
    id,
    `${deps.carrier.name} did not take the change, after several tries.`,
  );
}

/** Restores the routing and deletes the binding. A number that was since routed elsewhere is not changed. */
export async function restoreNumber(
  deps: Deps,
  id: string,
  { alertOwner }: { alertOwner: boolean },
): Promise<void> {
  const { store, carrier } = deps;
  const binding = await store.bindings.find({ id });
  if (!binding) return;
  const { phone, previousRouting, goalId } = binding;
  if (alertOwner) {
    const text = `${carrier.name} has not yet let me point ${formatPhone(phone)} back at ${describeRouting(previousRouting)}. I keep trying.`;
    await postInboxAlert(deps, await getGoal(deps, goalId), text);
  }
  const number = await carrier.findNumber(phone);
  const isRoutedHere = number && isRoutedToBinding(number.replaces, id);
  if (isRoutedHere) await carrier.setRouting(number, previousRouting);
  const destination = number && describeRouting(isRoutedHere ? previousRouting : number.replaces);
  await withGoalLock(deps, goalId, async (goal) => {
    if (await store.bindings.delete(id))
      await postMessage(
        deps,
        goal,
        'progress',
        `${formatPhone(phone)} is released${destination ? `, and points at ${destination}` : ''}.`,
      );
  });
}

/**
 * Only for a sandbox that restarts on another port. A real number moves only under an approval, or a
 * copy of the database on another server would take its calls.
 */
export async function rerouteHotlines({ store, carrier, publicUrl }: Deps): Promise<void> {
  for (const { id, phone } of await store.bindings.listConnectedToOtherUrl(publicUrl)) {
    const number = await carrier.findNumber(phone);
    if (!number || !isRoutedToBinding(number.replaces, id)) continue;
    await carrier.routeToHotline(number, id);
    await store.bindings.update(id, { publicUrl });
  }
}
