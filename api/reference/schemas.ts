import * as z from 'zod';
import type { ZodOpenApiOverride } from 'zod-openapi';
import { Slot } from '../../domain/bookings/slot.js';
import { Verdict } from '../../domain/bookings/verdict.js';
import { DriftCard } from '../../domain/drift/card.js';
import { Report } from '../../domain/goals/goal.js';
import { JsonSchema } from '../../domain/publishing/template.js';
import { Lookup, RunSpec } from '../../domain/run-specs/run-spec.js';
import { Receipt } from '../../domain/runs/receipt.js';
import { KeyResponse } from '../contract/accounts.js';
import { ApprovalResponse } from '../contract/approvals.js';
import { CampaignResponse } from '../contract/campaigns.js';
import { ErrorEnvelope } from '../contract/endpoint.js';
import {
  GoalState,
  GoalSummary,
  MessageResponse,
  RunSpecResponse,
  WaitingFor,
} from '../contract/goals.js';
import { GoalRun, PublishedGoal } from '../contract/published-goals.js';
import { RunResponse } from '../contract/runs.js';
import { DeliveryResponse } from '../contract/webhooks.js';

/** The keys are public: generated clients use them as type names. Other schemas are inlined. */
const COMPONENT_SCHEMAS: Record<string, z.ZodType> = {
  Approval: ApprovalResponse,
  Campaign: CampaignResponse,
  DriftCard,
  Error: ErrorEnvelope,
  GoalRun,
  GoalState,
  GoalSummary,
  Key: KeyResponse,
  Message: MessageResponse,
  PublishedGoal,
  Receipt,
  Report,
  Run: RunResponse,
  RunSpec,
  RunSpecVersion: RunSpecResponse,
  Slot,
  Verdict,
  WaitingFor,
  WebhookDelivery: DeliveryResponse,
  // `z.json()` is recursive, so each instance must be a component.
  JsonValue: JsonSchema.valueType,
  SampleAnswer: Lookup.shape.sample_answer,
};

/**
 * Gives each component schema its `id` only while the synchronous `build` runs, because a permanent
 * `id` would add `$ref`s to the schemas sent to models and MCP clients. zod-openapi's
 * `components.schemas` option would publish nested components twice, as `X` and `XOutput`.
 */
export function withComponentIds<Result>(build: () => Result): Result {
  const components = Object.entries(COMPONENT_SCHEMAS).map(([id, schema]) => ({
    id,
    schema,
    metadata: schema.meta(),
  }));
  for (const { id, schema, metadata } of components)
    z.globalRegistry.add(schema, { ...metadata, id });
  try {
    return build();
  } finally {
    for (const { schema, metadata } of components) {
      z.globalRegistry.remove(schema);
      if (metadata) z.globalRegistry.add(schema, metadata);
    }
  }
}

/** Removes the keywords that Zod emits but that are redundant, or too strict for a client. */
export const simplifySchema: ZodOpenApiOverride = ({ jsonSchema, io }) => {
  if (jsonSchema.format) delete jsonSchema.pattern;
  if (jsonSchema.contentEncoding) delete jsonSchema.format;
  if (jsonSchema.minimum === Number.MIN_SAFE_INTEGER) delete jsonSchema.minimum;
  if (jsonSchema.maximum === Number.MAX_SAFE_INTEGER) delete jsonSchema.maximum;
  // A response may gain fields, which must not break a generated client.
  if (io === 'output' && jsonSchema.additionalProperties === false)
    delete jsonSchema.additionalProperties;
};
