import {
  formatApprovalCard,
  type ApprovalCard,
  type Grant,
} from '../../domain/approvals/approval.js';
import type { proposeGrant } from '../../domain/approvals/grant-proposal.js';
import { NotFoundError } from '../../domain/common/errors.js';
import type { Approval, NewApproval } from '../../prisma/repositories/approvals.js';
import type { Goal } from '../../prisma/repositories/goals.js';
import { generateId } from '../../prisma/repositories/ids.js';
import type { CoreDeps, Deps } from '../common/deps.js';
import { postMessage, publishAwaitingOwner } from '../goals/owner-notices.js';

/** With `ownerId`, another owner's approval is reported as not found. */
export async function getApproval(
  { store }: CoreDeps,
  id: string,
  ownerId?: string,
): Promise<Approval> {
  const approval = await store.approvals.find(id, ownerId);
  if (!approval) throw new NotFoundError('approval');
  return approval;
}

export function listPendingApprovals(
  { store, clock }: CoreDeps,
  filter: { ownerId: string } | { goalIds: string[] },
): Promise<Approval[]> {
  return store.approvals.listPending(filter, clock.now());
}

export async function hasPendingApproval(deps: CoreDeps, goalId: string): Promise<boolean> {
  return (await listPendingApprovals(deps, { goalIds: [goalId] })).length > 0;
}

/** Stores the approval, and shows its card to the owner. Requires the Goal lock. */
export async function createApproval(
  deps: CoreDeps,
  goal: Goal,
  fields: NewApproval,
): Promise<Approval> {
  const approval = await deps.store.approvals.create(goal.id, fields);
  if (fields.expiresAt > deps.clock.now()) {
    await postMessage(deps, goal, 'approval', formatApprovalCard(fields.card));
    await publishAwaitingOwner(deps, goal, 'approval');
  }
  return approval;
}

/** Creates the approval of `submit_voice_run` for a proposed grant. Requires the Goal lock. */
export function createCallApproval(
  deps: CoreDeps,
  goal: Goal,
  planId: string | null,
  { grant, card }: { grant: Grant; card: ApprovalCard },
): Promise<Approval> {
  const request = {
    tool: 'submit_voice_run',
    call_id: generateId('tool'),
    arguments: grant,
  } as const;
  return createApproval(deps, goal, { planId, request, card, expiresAt: new Date(grant.deadline) });
}

export const buildGrantContext = ({
  clock,
  timing,
  policy,
  isSimulated,
}: Deps): Parameters<typeof proposeGrant>[2] => ({
  now: clock.now(),
  approvalTtlMs: timing.approvalTtlMs,
  usdPerMinute: policy.usdPerMinute,
  isCarrierSimulated: isSimulated.carrier,
});
