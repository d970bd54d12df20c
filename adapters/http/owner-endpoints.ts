import type { OwnerEndpoints } from '../../ports/owner-endpoints.js';
import { PRIVATE_DESTINATION_MESSAGE, type GuardedHttp } from './guarded-http.js';
import { recheckHold } from './hold-check.js';
import { postWebhook } from './webhook-sender.js';

export function createOwnerEndpoints(http: GuardedHttp): OwnerEndpoints {
  return {
    checkUrl: async (url) => ((await http.isBlockedUrl(url)) ? PRIVATE_DESTINATION_MESSAGE : null),
    recheckHold: (url, runId, slot) => recheckHold(http, url, runId, slot),
    postWebhook: (webhook, event) => postWebhook(http, webhook, event),
    lookUp: async (url, params, signal) => (await http.get<unknown>(url, { params, signal })).data,
  };
}
