import { formatPhone } from '../../domain/common/phone.js';
import type { BindHotline } from '../../domain/hotlines/binding.js';
import type { Approval } from '../../prisma/repositories/approvals.js';
import type { Goal } from '../../prisma/repositories/goals.js';
import type { RehearsedSpec } from '../../prisma/repositories/run-specs.js';
import type { CoreDeps } from '../common/deps.js';
import { findCurrentScriptRef, hasPassedRehearsal } from '../run-specs/versions.js';

export function getBindArguments({ id, request }: Approval): BindHotline {
  if (request.tool !== 'bind_hotline')
    throw new Error(`Approval ${id} is for ${request.tool}, not bind_hotline.`);
  return request.arguments;
}

export const canGoLive = (version: RehearsedSpec): boolean =>
  version.isIntact && hasPassedRehearsal(version);

/** Returns why the Goal cannot bind `phone` now, or null. */
export async function getUnavailableReason(
  { store }: CoreDeps,
  goalId: string,
  phone: string,
): Promise<string | null> {
  const goalBinding = await store.bindings.find({ goalId });
  const phoneBinding = await store.bindings.find({ phone });
  if (phoneBinding && phoneBinding.goalId !== goalId)
    return `${formatPhone(phone)} serves another Goal. Unbind that one, or name another number.`;
  if (goalBinding && goalBinding.state !== 'connected')
    return `${formatPhone(goalBinding.phone)} is still being changed at the carrier. Try again in a moment.`;
  if (goalBinding && goalBinding.phone !== phone)
    return `This hotline is on ${formatPhone(goalBinding.phone)}. Unbind it first.`;
  return null;
}

/** Returns why `approval` no longer applies, or null. Checked before and after the carrier update. */
export async function getStaleReason(
  deps: CoreDeps,
  goal: Goal,
  approval: Approval,
): Promise<string | null> {
  if (
    goal.status !== 'open' ||
    approval.status !== 'approved' ||
    approval.expiresAt <= deps.clock.now()
  )
    return 'Its approval no longer holds.';
  const { run_spec } = getBindArguments(approval);
  if ((await findCurrentScriptRef(deps, goal))?.id !== run_spec.id)
    return 'A newer version has taken its place.';
  const version = await deps.store.runSpecs.get(run_spec.id);
  return version.hash === run_spec.hash && approval.isIntact && canGoLive(version)
    ? null
    : 'Its evidence no longer matches it.';
}
