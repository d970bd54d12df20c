import { createHash } from 'node:crypto';
import * as z from 'zod';

export const WebhookKind = z.enum([
  'status',
  'detection',
  'sms_status',
  'inbound_sms',
  'answer',
  'action',
]);
export type WebhookKind = z.infer<typeof WebhookKind>;

const FaultScope = z.strictObject({
  /** Maximum trigger count. Defaults to 1, or to `always` if `rate` is set. */
  times: z.union([z.int().positive(), z.literal('always')]).optional(),
  /** Probability of triggering on each matching event. Deterministic for a given `seed`. */
  rate: z.number().min(0).max(1).optional(),
  seed: z.int().default(0),
  /** Restricts the fault to events with this remote phone number. */
  phone: z.string().optional(),
});

const RequestKind = z.enum(['calls', 'messages', 'reads']).default('calls');

export const CarrierFault = z.discriminatedUnion('type', [
  FaultScope.extend({
    type: z.enum([
      'accept_then_hang',
      'accept_then_reset',
      'accept_then_500',
      'rate_limit',
      'server_error',
    ]),
    on: RequestKind,
  }),
  FaultScope.extend({ type: z.literal('reject'), on: RequestKind, code: z.int() }),
  FaultScope.extend({
    type: z.enum(['hold_in_queue', 'keep_ringing', 'list_lag']),
    /** Hold duration. If absent, the hold lasts until `clearFaults()`. */
    ms: z.int().min(0).max(86_400_000).optional(),
  }),
  FaultScope.extend({
    type: z.enum(['lose_webhook', 'repeat_webhook', 'reorder_webhook']),
    webhooks: z.array(WebhookKind).default(['status', 'detection', 'sms_status']),
  }),
  FaultScope.extend({ type: z.literal('cut_socket'), afterTurns: z.int().positive().default(1) }),
  FaultScope.extend({
    type: z.enum(['sms_undelivered', 'landline', 'number_update_fails', 'number_update_ignored']),
  }),
]);
export type CarrierFault = z.input<typeof CarrierFault>;
type ParsedFault = z.output<typeof CarrierFault>;
type FaultType = ParsedFault['type'];

export class FaultInjector {
  readonly triggerCounts: Partial<Record<FaultType, number>> = {};
  #activeFaults: { fault: ParsedFault; remainingCount: number; matchCount: number }[] = [];
  readonly #holdReleasers = new Set<() => void>();

  addFault(input: CarrierFault): void {
    const fault = CarrierFault.parse(input);
    const times = fault.times ?? (fault.rate === undefined ? 1 : 'always');
    this.#activeFaults.push({
      fault,
      remainingCount: times === 'always' ? Infinity : times,
      matchCount: 0,
    });
  }

  clearFaults(): void {
    this.#activeFaults = [];
    for (const releaseHold of this.#holdReleasers) releaseHold();
  }

  /** Returns the oldest fault in `types` that triggers for `phone`, and decrements its count. */
  consumeFault<T extends FaultType>(
    types: T[],
    phone: string | undefined,
    isApplicable: (fault: ParsedFault & { type: T }) => boolean = () => true,
  ): (ParsedFault & { type: T }) | undefined {
    const hasRequestedType = (fault: ParsedFault): fault is ParsedFault & { type: T } =>
      types.includes(fault.type as T);
    for (const entry of this.#activeFaults) {
      const { fault } = entry;
      if (
        !hasRequestedType(fault) ||
        (fault.phone && fault.phone !== phone) ||
        !isApplicable(fault)
      )
        continue;
      // The hash key includes `type`, so fault types that share a `seed` trigger independently.
      const { type, seed, rate } = fault;
      if (rate !== undefined && hashToUnitInterval(`${type}/${seed}/${entry.matchCount++}`) >= rate)
        continue;
      if (--entry.remainingCount === 0)
        this.#activeFaults = this.#activeFaults.filter((other) => other !== entry);
      this.triggerCounts[fault.type] = (this.triggerCounts[fault.type] ?? 0) + 1;
      return fault;
    }
    return undefined;
  }

  /** If a fault of `type` triggers, returns a promise that resolves when its hold is released. */
  startHold(
    type: 'hold_in_queue' | 'keep_ringing' | 'list_lag',
    phone: string,
  ): Promise<void> | undefined {
    const fault = this.consumeFault([type], phone);
    if (!fault) return undefined;
    return new Promise((resolve) => {
      const releaseHold = (): void => {
        clearTimeout(timer);
        this.#holdReleasers.delete(releaseHold);
        resolve();
      };
      const timer = fault.ms === undefined ? undefined : setTimeout(releaseHold, fault.ms);
      this.#holdReleasers.add(releaseHold);
    });
  }
}

/** Maps `key` deterministically to a number in [0, 1). */
export function hashToUnitInterval(key: string): number {
  return createHash('sha1').update(key).digest().readUInt32BE() / 2 ** 32;
}
