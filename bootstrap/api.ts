import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { createCalleClient } from '../adapters/calle/client.js';
import { createApp } from '../api/app.js';
import type { ApiDeps } from '../api/deps.js';
import { attachRelayServer } from '../api/twilio/relay-server.js';
import type { SharedDeps } from './deps.js';
import type { Listener } from './listener.js';
import type { Settings } from './settings.js';
import type { Teardown } from './teardown.js';

/** The durations of the API's shutdown phases, in order. */
export interface DrainTimeouts {
  /** How long to keep serving after `/readyz` starts failing, so that the load balancer notices. */
  readinessDelayMs: number;
  callTimeoutMs: number;
  requestTimeoutMs: number;
}

/** The highest `max_seconds` that a RunSpec may have. */
export const MAX_CALL_DURATION_MS = 3600_000;
const DRAIN_POLL_INTERVAL_MS = 100;

export interface ApiOptions {
  settings: Settings;
  listener: Listener;
  temporalUiUrl?: string;
  drain: DrainTimeouts;
  teardown: Teardown;
}

export function serveApi(shared: SharedDeps, options: ApiOptions): ApiDeps {
  const { settings, listener, drain, teardown } = options;
  const { server } = listener;
  const { CALLE_API_KEY, CALLE_BASE_URL } = settings;
  const deps: ApiDeps = {
    ...shared,
    calle: CALLE_API_KEY
      ? createCalleClient({ apiKey: CALLE_API_KEY, baseUrl: CALLE_BASE_URL })
      : null,
    localUrl: listener.url,
    requestsPerMinute: settings.RINGFENCE_REQUESTS_PER_MINUTE,
    temporalUiUrl: settings.RINGFENCE_TEMPORAL_UI_URL ?? options.temporalUiUrl ?? null,
    metricsToken: settings.RINGFENCE_METRICS_TOKEN ?? null,
    shutdownSignal: teardown.signal,
    getLiveCallCount: () => relay.liveCallCount,
  };
  const relay = attachRelayServer(server, deps);
  server.removeAllListeners('request').on('request', createApp(deps));

  teardown.add(async () => {
    await sleep(drain.readinessDelayMs);
    if (relay.liveCallCount > 0)
      deps.log.info({ calls: relay.liveCallCount }, 'waiting for live calls');
    // Re-read on each iteration, because a ringing call may connect meanwhile.
    for (
      const deadline = Date.now() + drain.callTimeoutMs;
      relay.liveCallCount > 0 && Date.now() < deadline;
    )
      await sleep(DRAIN_POLL_INTERVAL_MS);
    const closed = once(server.close(), 'close');
    await relay.terminateCalls();
    await Promise.race([closed, sleep(drain.requestTimeoutMs)]);
    server.closeAllConnections();
  });
  return deps;
}
