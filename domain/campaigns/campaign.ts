import * as z from 'zod';
import { LocalDate, LocalTime } from '../bookings/slot.js';
import { RunSpecRef, type CallTerms } from '../run-specs/run-spec.js';

export const MAX_LIST_FILE_BYTES = 5_000_000;
export const MAX_LIST_ROWS = 10_000;
export const MAX_FREE_SLOTS = 500;

const Header = z.string().trim().min(1).max(200);

/** Maps column headers to variables. Multiple columns (date and time) are joined with a space. */
export const ColumnMapping = z.strictObject({
  phone: Header,
  variables: z.record(z.string(), z.array(Header).max(4)),
});
export type ColumnMapping = z.infer<typeof ColumnMapping>;

export const FreeSlot = z.object({
  date: LocalDate,
  time: LocalTime,
  /** The resource, such as a dentist. The slot is offered only to rows with the same `group`. */
  group: z.string(),
});
export type FreeSlot = z.infer<typeof FreeSlot>;

/** The limits that an approval of `launch_campaign` authorises. */
export const CampaignGrant = z.object({
  run_spec: RunSpecRef,
  rows: z.int(),
  /** One digest per page of rows, so that checking a dial does not read the whole list. */
  page_digests: z.array(z.string()),
  free_slots: z.array(FreeSlot),
  max_dials: z.int().positive(),
  redial_after_minutes: z.number(),
  deadline: z.iso.datetime(),
  max_spend_usd: z.number(),
  may_text: z.boolean(),
});
export type CampaignGrant = z.infer<typeof CampaignGrant>;

export const CampaignStatus = z.enum([
  'awaiting_approval',
  'running',
  'paused',
  'finished',
  'canceled',
  /** The approval was rejected, expired or superseded by a newer preview, or no row is callable. */
  'not_launched',
]);
export type CampaignStatus = z.infer<typeof CampaignStatus>;

/** The statuses of rows that the preview excludes from calling. */
export const SKIPPED_ROW_STATUSES = [
  'invalid',
  'duplicate',
  'suppressed',
  'already_called',
] as const;

export const RowStatus = z.enum([
  ...SKIPPED_ROW_STATUSES,
  'waiting',
  'calling',
  'confirmed',
  'rescheduled',
  'new_time_requested',
  'declined',
  'answered',
  'needs_review',
  'no_answer',
  'failed',
  'too_late',
  'canceled',
]);
export type RowStatus = z.infer<typeof RowStatus>;

export const DIGEST_PAGE_SIZE = 100;
/** Single calls have priority 0, so they are admitted first. */
export const CAMPAIGN_PRIORITY = 1;

/** The call that one row authorises. The row's digest covers these fields. */
export interface CampaignCall {
  row: number;
  phone: string;
  terms: CallTerms;
  group: string;
}

export interface PreviewRow {
  row: number;
  cells: string[];
  status: RowStatus;
  note?: string;
  phone?: string;
  terms?: CallTerms;
  group?: string;
  /** The deduplication key: equal for the same call, regardless of the list's formatting. */
  key?: string;
  /** The digest that the approval covers. */
  digest?: string;
  sharesWith?: number[];
}
