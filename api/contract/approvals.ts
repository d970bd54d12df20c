import * as z from 'zod';
import { ApprovalCard, ApprovalStatus, ToolRequest } from '../../domain/approvals/approval.js';
import { createListSchema, defineEndpoint, OWNER_SCOPES, Timestamp } from './endpoint.js';

export const ApprovalResponse = z.object({
  id: z.string(),
  goal_id: z.string(),
  status: ApprovalStatus,
  digest: z.string(),
  request: ToolRequest,
  card: ApprovalCard,
  expires_at: Timestamp,
});
export type ApprovalResponse = z.infer<typeof ApprovalResponse>;

export const listApprovals = defineEndpoint({
  method: 'GET',
  path: '/v1/approvals',
  summary: 'List the approvals that await a decision',
  scopes: OWNER_SCOPES,
  response: createListSchema(ApprovalResponse),
});

export const getApproval = defineEndpoint({
  method: 'GET',
  path: '/v1/approvals/:id',
  summary: 'Read an approval',
  scopes: OWNER_SCOPES,
  response: ApprovalResponse,
});

export const decideApproval = defineEndpoint({
  method: 'POST',
  path: '/v1/approvals/:id',
  summary: 'Approve or reject exactly what the digest names',
  scopes: ['approve'],
  body: z.strictObject({
    decision: z.enum(['approve', 'reject']),
    digest: z.string().min(1).max(200),
  }),
  response: ApprovalResponse,
});

export const revokeApproval = defineEndpoint({
  method: 'POST',
  path: '/v1/approvals/:id/revoke',
  summary: 'Take an approval back, ending its queued and live calls',
  scopes: OWNER_SCOPES,
  response: ApprovalResponse,
});
