import * as z from 'zod';
import { CampaignGrant } from '../campaigns/campaign.js';
import { Risk } from '../goals/intent.js';
import { BindHotline } from '../hotlines/binding.js';
import { CallTerms, E164, RunSpecRef } from '../run-specs/run-spec.js';

export const GrantedCall = z.object({
  step_id: z.string(),
  phone: E164,
  run_spec: RunSpecRef,
  terms: CallTerms,
  max_dials: z.int().positive(),
});
export type GrantedCall = z.infer<typeof GrantedCall>;

/** The limits that an approval of `submit_voice_run` authorises. No dial may exceed them. */
export const Grant = z.object({
  calls: z.array(GrantedCall),
  not_before: z.iso.datetime().optional(),
  redial_after_minutes: z.number(),
  deadline: z.iso.datetime(),
  max_spend_usd: z.number(),
  may_text: z.boolean(),
});
export type Grant = z.infer<typeof Grant>;

/** A request to run a tool that needs approval. The approval's digest covers the whole object. */
export const ToolRequest = z.discriminatedUnion('tool', [
  z.object({ tool: z.literal('submit_voice_run'), call_id: z.string(), arguments: Grant }),
  z.object({ tool: z.literal('launch_campaign'), call_id: z.string(), arguments: CampaignGrant }),
  z.object({ tool: z.literal('bind_hotline'), call_id: z.string(), arguments: BindHotline }),
]);
export type ToolRequest = z.infer<typeof ToolRequest>;

export const ApprovalCard = z.object({
  action: z.array(z.string()),
  why: z.string(),
  risk_level: Risk,
  risks: z.array(z.string()),
  safest_alternative: z.string(),
  authorises: z.string(),
  evidence: z.array(z.string()),
});
export type ApprovalCard = z.infer<typeof ApprovalCard>;

export const ApprovalStatus = z.enum([
  'pending',
  'approved',
  'rejected',
  'revoked',
  'void',
  'expired',
]);
export type ApprovalStatus = z.infer<typeof ApprovalStatus>;

/** Derives `expired` from `expiresAt`, so expiry takes effect without a database write. */
export function getApprovalStatus(
  approval: { status: ApprovalStatus; expiresAt: Date },
  now: Date,
): ApprovalStatus {
  return approval.status === 'pending' && approval.expiresAt <= now ? 'expired' : approval.status;
}

export function formatApprovalCard(card: ApprovalCard): string {
  return [
    'Approval needed',
    ...card.action.map((line) => `- ${line}`),
    `Why: ${card.why}`,
    `Evidence: ${card.evidence.join(' ')}`,
    `Risk (${card.risk_level}): ${card.risks.join(' ')}`,
    `Safest alternative: ${card.safest_alternative}`,
    `Approving authorises: ${card.authorises}`,
  ].join('\n');
}
