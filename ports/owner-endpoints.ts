import type { Slot } from '../domain/bookings/slot.js';
import type { Hold } from '../domain/gate/index.js';
import type { FieldValues } from '../domain/run-specs/fields.js';
import type { DeliveryAttempt } from '../domain/webhooks/webhook.js';

/** Requests to URLs that an owner supplies. An implementation must refuse private addresses. */
export interface OwnerEndpoints {
  /** Returns why a request to `url` would be refused, or null. Opens no connection. */
  checkUrl(url: string): Promise<string | null>;
  /** Asks whether `slot` is still held. A failed request is a failed check, not an error. */
  recheckHold(url: string, runId: string, slot: Slot): Promise<Hold>;
  /** Makes one signed attempt, and never throws. */
  postWebhook(
    webhook: { url: string; secret: string },
    event: { id: string; body: string },
  ): Promise<DeliveryAttempt>;
  lookUp(url: string, params: FieldValues, signal: AbortSignal): Promise<unknown>;
}
