import { setTimeout as sleep } from 'node:timers/promises';
import type { RequestHandler } from 'express';

const PROBE_TIMEOUT_MS = 2000;

const isProbeHealthy = (probe: () => Promise<unknown>): Promise<boolean> =>
  Promise.race([
    probe().then(
      () => true,
      () => false,
    ),
    sleep(PROBE_TIMEOUT_MS, false, { ref: false }),
  ]);

/** Responds 200 while this process can take work. It is public, so it names only the failing probes. */
export function createReadinessHandler(
  shutdownSignal: AbortSignal,
  probes: Record<string, () => Promise<unknown>>,
): RequestHandler {
  return async (_request, response) => {
    const failures = Object.entries(probes).map(async ([name, probe]) =>
      (await isProbeHealthy(probe)) ? [] : [name],
    );
    const failing = shutdownSignal.aborted ? ['stopping'] : [];
    failing.push(...(await Promise.all(failures)).flat());
    response.status(failing.length > 0 ? 503 : 200).json({ ok: failing.length === 0, failing });
  };
}
