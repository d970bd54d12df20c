import * as z from 'zod';
import {
  CampaignStatus,
  ColumnMapping,
  FreeSlot,
  MAX_LIST_FILE_BYTES,
  RowStatus,
} from '../../domain/campaigns/campaign.js';
import { FieldValues } from '../../domain/run-specs/fields.js';
import { RunSpecRef } from '../../domain/run-specs/run-spec.js';
import { ApprovalResponse } from './approvals.js';
import {
  createListSchema,
  defineEndpoint,
  OWNER_SCOPES,
  PaginationQuery,
  Timestamp,
} from './endpoint.js';

export const SpreadsheetUpload = z.strictObject({
  filename: z.string().trim().min(1).max(200),
  content_base64: z.base64().describe('A CSV or xlsx file of up to 5 MB.'),
});
export type SpreadsheetUpload = z.infer<typeof SpreadsheetUpload>;

export const CampaignRowResponse = z.object({
  /** The 1-based row number in the file. Also the pagination cursor. */
  row: z.int(),
  /** One for each of the campaign's `columns`. */
  cells: z.array(z.string()),
  phone: z.string().nullable(),
  callee_name: z.string().nullable(),
  /** The parsed appointment time, as YYYY-MM-DD HH:MM in the Goal's time zone. */
  time: z.string().nullable(),
  status: RowStatus,
  /** The reason that the row is excluded, or the outcome of its call. */
  note: z.string().nullable(),
  /** The first few other rows with the same phone number. Each is called separately. */
  shares_number_with: z.array(z.int()),
  /** Booked if `status` is `rescheduled`; only requested if it is `new_time_requested`. */
  new_time: z.string().nullable(),
  result: FieldValues.nullable(),
  dials: z.int(),
  /** The row's latest Run. */
  run_id: z.string().nullable(),
});
export type CampaignRowResponse = z.infer<typeof CampaignRowResponse>;

export const CampaignSummary = z.object({
  id: z.string(),
  goal_id: z.string(),
  filename: z.string(),
  status: CampaignStatus,
  total_rows: z.int(),
  /** The number of rows that the preview does not exclude. */
  rows_to_call: z.int(),
  counts: z.record(RowStatus, z.int()),
  estimated_cost_usd: z.number(),
  /** Includes the amount reserved for calls in progress. */
  spent_usd: z.number(),
  stand_in: z.boolean(),
  created_at: Timestamp,
  finished_at: Timestamp.nullable(),
});
export type CampaignSummary = z.infer<typeof CampaignSummary>;

export const CampaignResponse = CampaignSummary.extend({
  run_spec: RunSpecRef,
  columns: z.array(z.string()),
  mapping: ColumnMapping,
  /** Warnings for the owner from parsing the files. */
  warnings: z.array(z.string()),
  rows_sharing_a_number: z.int(),
  free_slots: z.array(FreeSlot.extend({ status: z.enum(['free', 'held', 'booked', 'withdrawn']) })),
  /** Approving it launches the campaign. Null if no row can be called. */
  approval: ApprovalResponse.nullable(),
});
export type CampaignResponse = z.infer<typeof CampaignResponse>;

/** The `details` of the 422 response that requests a column mapping. */
export const MappingErrorDetails = z.object({
  columns: z.array(z.string()),
  /** The columns that are already mapped. */
  mapping: ColumnMapping.partial({ phone: true }),
  variables: z.array(z.object({ name: z.string(), required: z.boolean() })),
});
export type MappingErrorDetails = z.infer<typeof MappingErrorDetails>;

export const previewCampaign = defineEndpoint({
  method: 'POST',
  path: '/v1/campaigns',
  summary:
    'Preview a list of calls for a published Goal, and ask for the approval that launches it',
  scopes: ['author'],
  // Two files in base64.
  bodyLimit: 3 * MAX_LIST_FILE_BYTES,
  body: z.strictObject({
    goal_id: z.string(),
    file: SpreadsheetUpload,
    free_slots: SpreadsheetUpload.optional().describe('Times that the agent may offer instead.'),
    mapping: ColumnMapping.partial()
      .optional()
      .describe("Default: the Goal's last mapping, and then headers that match by name."),
    day_first: z.boolean().optional().describe('Whether 03/04 is 3 April.'),
    clock_24: z.boolean().optional().describe('Whether 9:30 is in the morning.'),
    max_dials: z.int().min(1).max(3).default(2).describe('For each row, while nobody answers.'),
    redial_after_minutes: z.number().min(5).max(1440).default(60),
    deadline_hours: z
      .number()
      .positive()
      .max(14 * 24)
      .optional()
      .describe("No row rings later than this after the preview. Default: the Goal's deadline."),
    max_spend_usd: z.number().positive().optional().describe('Default: the most it can cost.'),
    call_again: z
      .boolean()
      .default(false)
      .describe('Call rows that an earlier campaign called, unless they may have agreed.'),
  }),
  status: 201,
  response: CampaignResponse,
});

export const listCampaigns = defineEndpoint({
  method: 'GET',
  path: '/v1/campaigns',
  summary: 'List campaigns, newest first',
  scopes: OWNER_SCOPES,
  query: PaginationQuery.extend({ goal_id: z.string().optional() }),
  response: createListSchema(CampaignSummary),
});

export const getCampaign = defineEndpoint({
  method: 'GET',
  path: '/v1/campaigns/:id',
  summary: "A campaign's preview and progress",
  scopes: OWNER_SCOPES,
  response: CampaignResponse,
});

export const listCampaignRows = defineEndpoint({
  method: 'GET',
  path: '/v1/campaigns/:id/rows',
  summary: "A campaign's rows, in the file's order",
  scopes: OWNER_SCOPES,
  query: z.object({
    limit: z.coerce.number<number>().int().min(1).max(1000).default(100),
    after: z
      .string()
      .regex(/^\d{1,7}$/)
      .optional(),
    status: z
      .enum([...RowStatus.options, 'flagged'])
      .optional()
      .describe('`flagged` is every row that is left out or shares a number.'),
  }),
  response: createListSchema(CampaignRowResponse),
});

export const exportCampaign = defineEndpoint({
  method: 'GET',
  path: '/v1/campaigns/:id/results.csv',
  summary: "The file's own columns, followed by each row's result",
  scopes: OWNER_SCOPES,
  contentType: 'text/csv',
  response: z.string(),
});

export const pauseCampaign = defineEndpoint({
  method: 'POST',
  path: '/v1/campaigns/:id/pause',
  summary: 'Start no more calls until it is resumed',
  scopes: OWNER_SCOPES,
  response: CampaignResponse,
});

export const resumeCampaign = defineEndpoint({
  method: 'POST',
  path: '/v1/campaigns/:id/resume',
  summary: 'Undo a pause',
  scopes: ['approve'],
  response: CampaignResponse,
});

export const cancelCampaign = defineEndpoint({
  method: 'POST',
  path: '/v1/campaigns/:id/cancel',
  summary: 'Start no more calls, and let conversations under way finish',
  scopes: OWNER_SCOPES,
  response: CampaignResponse,
});

export const withdrawFreeSlot = defineEndpoint({
  method: 'POST',
  path: '/v1/campaigns/:id/withdraw_slot',
  summary: 'Say that a slot is no longer free, so that no call offers or books it',
  scopes: OWNER_SCOPES,
  body: z.strictObject({ ...FreeSlot.shape, group: FreeSlot.shape.group.default('') }),
  response: CampaignResponse,
});
