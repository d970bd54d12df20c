import * as z from 'zod';
import type { Slot } from '../../domain/bookings/slot.js';
import type { Hold } from '../../domain/gate/index.js';
import type { GuardedHttp } from './guarded-http.js';

export const HoldCheckResponse = z.object({
  status: z.enum(['held', 'lost', 'expired']),
  expires_at: z.iso.datetime({ offset: true }).optional(),
});

const TIMEOUT_MS = 5000;

/**
 * Asks the owner's system at `url` whether `slot` is still held. A request error or an invalid
 * response gives the status `failed`.
 */
export async function recheckHold(
  http: GuardedHttp,
  url: string,
  runId: string,
  slot: Slot,
): Promise<Hold> {
  const response = await http
    .get<unknown>(url, {
      params: { run_id: runId, ...slot },
      signal: AbortSignal.timeout(TIMEOUT_MS),
    })
    .then(({ data }) => HoldCheckResponse.parse(data))
    .catch(() => ({ status: 'failed' as const, expires_at: undefined }));
  return {
    expires_at: response.expires_at,
    recheck: { status: response.status, checked_at: new Date().toISOString() },
  };
}
