import { getApproval, listPendingApprovals } from '../../services/approvals/approvals.js';
import { decideApproval, revokeApproval } from '../../services/approvals/decide-approval.js';
import * as api from '../contract/approvals.js';
import { defineRoute } from '../http/route.js';
import { toApprovalResponse } from '../responses/approvals.js';
import { toPageResponse } from '../responses/page.js';

export const approvalRoutes = [
  defineRoute(api.listApprovals, async ({ ownerId }, deps) =>
    toPageResponse(await listPendingApprovals(deps, { ownerId }), (approval) =>
      toApprovalResponse(approval, deps.clock.now()),
    ),
  ),
  defineRoute(api.getApproval, async ({ ownerId, params }, deps) =>
    toApprovalResponse(await getApproval(deps, params.id, ownerId), deps.clock.now()),
  ),
  defineRoute(api.decideApproval, async ({ key, ownerId, params, body }, deps) => {
    const approval = await getApproval(deps, params.id, ownerId);
    const status = body.decision === 'approve' ? 'approved' : 'rejected';
    return toApprovalResponse(
      await decideApproval(deps, approval, { status, digest: body.digest, keyId: key.id }),
      deps.clock.now(),
    );
  }),
  defineRoute(api.revokeApproval, async ({ ownerId, params }, deps) => {
    const approval = await getApproval(deps, params.id, ownerId);
    return toApprovalResponse(await revokeApproval(deps, approval), deps.clock.now());
  }),
];
