import { createGuardedHttp } from '../adapters/http/guarded-http.js';
import { createOwnerEndpoints } from '../adapters/http/owner-endpoints.js';
import { getCalleeTimeZones, isLandline } from '../adapters/phone/number-metadata.js';
import { createTwilioCarrier } from '../adapters/twilio/carrier.js';
import type { TwilioClient as TwilioClient } from '../adapters/twilio/client.js';
import { PHONE_TIMINGS, SHORT_TIMINGS } from '../agents/voice/timings.js';
import { DEFAULT_TIMING } from '../domain/common/timing-config.js';
import type { Deps } from '../services/common/deps.js';
import { createCoreDeps } from './core-deps.js';
import { buildCallingPolicy, getCarrierAccountId, resolveSimulatedProviders } from './mode.js';
import { SANDBOX_TIMING } from './sandbox-timing.js';
import type { Settings } from './settings.js';
import { bindCarrierAccount } from './store.js';

type ConnectedClients = Pick<Deps, 'store' | 'model' | 'log' | 'publicUrl'> & {
  twilio: TwilioClient;
};

export type SharedDeps = Deps & ConnectedClients;

/** Dependencies shared by the API and the workers. Refuses a database of another carrier account. */
export async function createDeps(
  settings: Settings,
  clients: ConnectedClients,
): Promise<SharedDeps> {
  const { store, twilio, publicUrl } = clients;
  const isSimulated = resolveSimulatedProviders(settings);
  await bindCarrierAccount(store, getCarrierAccountId(settings));
  return {
    ...createCoreDeps(store),
    ...clients,
    carrier: createTwilioCarrier(twilio, publicUrl),
    ownerEndpoints: createOwnerEndpoints(
      createGuardedHttp({ allowedAddresses: settings.RINGFENCE_ALLOWED_PRIVATE_ADDRESSES }),
    ),
    phoneDirectory: { getTimeZones: getCalleeTimeZones, isLandline },
    policy: buildCallingPolicy(settings, isSimulated, twilio.fromNumber),
    timing: isSimulated.carrier ? SANDBOX_TIMING : DEFAULT_TIMING,
    voiceTimings: isSimulated.carrier ? SHORT_TIMINGS : PHONE_TIMINGS,
    isSimulated,
    transcriptRetentionDays: settings.RINGFENCE_TRANSCRIPT_DAYS,
  };
}
