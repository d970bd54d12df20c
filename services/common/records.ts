// The row types that services return, for the layers that may not import `prisma/`.
export type { ApiKey } from '../../prisma/repositories/api-keys.js';
export type { Approval } from '../../prisma/repositories/approvals.js';
export type { StoredCallerMessage } from '../../prisma/repositories/caller-messages.js';
export type { CampaignRow } from '../../prisma/repositories/campaign-rows.js';
export type { Conversation } from '../../prisma/repositories/conversations.js';
export type { Goal } from '../../prisma/repositories/goals.js';
export type { Material } from '../../prisma/repositories/materials.js';
export type { Message } from '../../prisma/repositories/messages.js';
export type { UnfinishedWorkflow } from '../../prisma/repositories/operations.js';
export type { Envelope } from '../../prisma/repositories/outbox.js';
export type { SavedPattern } from '../../prisma/repositories/patterns.js';
export type { Review } from '../../prisma/repositories/reviews.js';
export type { Run } from '../../prisma/repositories/run-row.js';
export type { RehearsedSpec } from '../../prisma/repositories/run-specs.js';
export type { Delivery } from '../../prisma/repositories/webhook-deliveries.js';
export type { Webhook } from '../../prisma/repositories/webhooks.js';
