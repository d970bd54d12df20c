import type { CalleClient } from '../adapters/calle/client.js';
import type { TwilioClient } from '../adapters/twilio/client.js';
import type { Deps } from '../services/common/deps.js';

/** Has no Temporal client: the API only writes to the database, so it serves while Temporal is down. */
export interface ApiDeps extends Deps {
  /** Verifies the signatures of Twilio's callbacks. */
  twilio: TwilioClient;
  calle: CalleClient | null;
  /** The address that this process listens on. */
  localUrl: string;
  /** Per API key and API process. */
  requestsPerMinute: number;
  /** The namespace's page in the Temporal UI. */
  temporalUiUrl: string | null;
  /** `/metrics` is served only if this is set. */
  metricsToken: string | null;
  /** Aborted when shutdown begins. The process keeps serving while its calls drain. */
  shutdownSignal: AbortSignal;
  getLiveCallCount(): number;
}
