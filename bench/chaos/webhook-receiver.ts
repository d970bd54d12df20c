import { text } from 'node:stream/consumers';
import { Webhook } from 'standardwebhooks';
import * as z from 'zod';
import type { ApiClient } from '../../api/contract/client.js';
import { createWebhook } from '../../api/contract/webhooks.js';
import { startListener } from '../../bootstrap/listener.js';
import type { Teardown } from '../../bootstrap/teardown.js';
import { hashToUnitInterval } from '../../sandbox/carrier/faults.js';
import { buildDeliveryKey } from './driver-log.js';
import { FAULT_RATE } from './fake-providers.js';

const Event = z.object({ type: z.string(), data: z.object({ run_id: z.string() }) });

/**
 * Starts a webhook receiver that responds 500 at `FAULT_RATE`. Returns the live set of accepted
 * deliveries.
 */
export async function startWebhookReceiver(
  api: ApiClient,
  seed: number,
  teardown: Teardown,
): Promise<Set<string>> {
  const { server, url } = await startListener(0);
  teardown.add(() => server.close().closeAllConnections());
  const { secret } = await api(createWebhook, {
    body: { url, events: ['run.finished', 'booking.verified'] },
  });
  const verifier = new Webhook(secret ?? '');
  const deliveries = new Set<string>();
  let attemptCount = 0;

  server.removeAllListeners('request').on('request', (request, response) => {
    void text(request)
      .then((body) => {
        if (hashToUnitInterval(`receiver/${seed}/${attemptCount++}`) < FAULT_RATE) return 500;
        const headers = request.headers as Record<string, string>;
        const { type, data } = Event.parse(verifier.verify(body, headers));
        deliveries.add(buildDeliveryKey(type, data.run_id));
        return 204;
      })
      .catch(() => 400)
      .then((status) => response.writeHead(status).end());
  });
  return deliveries;
}
