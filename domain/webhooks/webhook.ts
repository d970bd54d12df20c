import * as z from 'zod';
import { Slot } from '../bookings/slot.js';
import { TextStatus } from '../bookings/text-status.js';
import { Verdict } from '../bookings/verdict.js';
import { GoalRun } from '../publishing/goal-run.js';
import { BookingStatus, Outcome, RunSource, RunStatus } from '../runs/run.js';

const RunEventData = z.object({
  run_id: z.string(),
  goal_id: z.string(),
  phone: z.string(),
  stand_in: z.boolean().describe('No real phone rang.'),
});

/** The schema of `data` for each event type. */
export const EVENT_DATA_SCHEMAS = {
  'run.finished': RunEventData.extend({
    source: RunSource,
    status: RunStatus,
    outcome: Outcome.nullable(),
    detail_code: z.string().nullable(),
    summary: z.string(),
    standing: BookingStatus.nullable(),
    verification: Verdict.pick({ decision: true, reason_code: true }).nullable(),
    goal_run: GoalRun.nullable().describe('For a published Goal: what polling the Run gives.'),
  }).describe('A call is over, and its result is stored.'),

  'booking.verified': RunEventData.extend({
    slot: Slot,
    via: z.string().describe('What proves it: `transcript`, `text`, or the word of the `owner`.'),
  }).describe('A time is agreed, and may be written to a calendar.'),

  'text.settled': RunEventData.extend({
    confirmed: z.boolean().describe('The reply made a verified booking.'),
    status: TextStatus.nullable().describe('Null if the text could not be sent at all.'),
    slot: Slot.nullable().describe('What the text asked about.'),
  }).describe('The wait for a confirmation by text message is over.'),

  'goal.awaiting_owner': z
    .object({
      goal_id: z.string(),
      objective: z.string(),
      awaits: z
        .string()
        .describe(
          '`facts`, `summary`, `suggestion`, `retry`, `approval`, `publish`, `decision`, `settlement`, `review`, `message`, or `urgent` when someone on a call may be in danger.',
        ),
    })
    .describe('A Goal can go no further without its owner.'),

  'webhook.test': z
    .object({ webhook_id: z.string() })
    .describe('Sent only when you ask for a test.'),
};

export const EventType = z.keyof(z.object(EVENT_DATA_SCHEMAS));
export type EventType = z.infer<typeof EventType>;
export type EventData<Type extends EventType> = z.infer<(typeof EVENT_DATA_SCHEMAS)[Type]>;

export const SubscribableEventType = EventType.exclude(['webhook.test']);

export const buildEventSchema = (type: EventType): z.ZodType =>
  z.object({ type: z.literal(type), timestamp: z.iso.datetime(), data: EVENT_DATA_SCHEMAS[type] });

export const DeliveryStatus = z.enum(['pending', 'delivered', 'failed']);
export type DeliveryStatus = z.infer<typeof DeliveryStatus>;

export const DeliveryAttempt = z.object({
  at: z.iso.datetime(),
  duration_ms: z.int(),
  response_status: z.int().nullable().describe('Null if no answer came.'),
  error: z.string().nullable().describe('Null if the receiver accepted it.'),
});
export type DeliveryAttempt = z.infer<typeof DeliveryAttempt>;

export const MAX_DELIVERY_ATTEMPTS = 10;
const HTTP_GONE = 410;

/**
 * Returns the delay after attempt number `attemptCount`, or null if there is no retry. With an
 * `initialDelayMs` of 2 seconds, the retries span two days.
 */
export function getDeliveryRetryDelayMs(
  { error, response_status }: DeliveryAttempt,
  attemptCount: number,
  initialDelayMs: number,
): number | null {
  const isFinalAttempt =
    !error || response_status === HTTP_GONE || attemptCount >= MAX_DELIVERY_ATTEMPTS;
  return isFinalAttempt ? null : initialDelayMs * 4 ** (attemptCount - 1);
}
