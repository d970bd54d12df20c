import type { VoiceTimings } from '../../agents/voice/timings.js';
import type { TimingConfig } from '../../domain/common/timing-config.js';
import type { CallingPolicy } from '../../domain/runs/calling-policy.js';
import type { Carrier } from '../../ports/carrier.js';
import type { Clock } from '../../ports/clock.js';
import type { LanguageModel } from '../../ports/language-model.js';
import type { Logger } from '../../ports/logger.js';
import type { OwnerEndpoints } from '../../ports/owner-endpoints.js';
import type { PhoneDirectory } from '../../ports/phone-directory.js';
import type { Store } from '../../prisma/store.js';
import type { EventHandlers } from './events.js';

/** Sufficient for a use case that reaches no outside service. */
export interface CoreDeps {
  store: Store;
  clock: Clock;
  timing: TimingConfig;
  eventHandlers: EventHandlers<CoreDeps>;
}

export interface Deps extends CoreDeps {
  model: LanguageModel;
  carrier: Carrier;
  ownerEndpoints: OwnerEndpoints;
  phoneDirectory: PhoneDirectory;
  log: Logger;
  policy: CallingPolicy;
  voiceTimings: VoiceTimings;
  publicUrl: string;
  /** Transcripts are kept indefinitely if this is undefined. */
  transcriptRetentionDays?: number;
  /** Which providers are stand-ins. Used only to label output, never to change behaviour. */
  isSimulated: { model: boolean; carrier: boolean };
}
