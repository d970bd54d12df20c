import { monitorEventLoopDelay } from 'node:perf_hooks';
import { setTimeout as sleep } from 'node:timers/promises';
import { Teardown } from '../../bootstrap/teardown.js';
import { getCampaign } from '../../services/campaigns/campaign-queries.js';
import { serveParentRpc } from '../support/child.js';
import { startInstance } from '../support/instance.js';

const teardown = new Teardown();
const { url, apiKey, deps } = await startInstance({}, teardown);
const delayHistogram = monitorEventLoopDelay({ resolution: 2 });
delayHistogram.enable();

export const rpcMethods = serveParentRpc(
  {
    getConnectionInfo: () => ({ url, apiKey }),
    countQueuedRows: async (id: string) => (await getCampaign(deps, id)).queuedRowCount,
    /**
     * Returns the maximum event loop delay since the previous call, which a live call would
     * experience.
     */
    async readMaxStallMs() {
      await sleep(5);
      const ms = delayHistogram.max / 1e6;
      delayHistogram.reset();
      // The monitor does not record delays before its first tick.
      await sleep(5);
      return ms;
    },
  },
  () => teardown.run(),
);
