import { activityInfo, ApplicationFailure } from '@temporalio/activity';
import type { Deps } from '../services/common/deps.js';
import { applyBindingDecision } from '../services/hotlines/binding-decision.js';
import {
  connectNumber,
  failConnection,
  getBindingAction,
  restoreNumber,
} from '../services/hotlines/number-routing.js';
import {
  getUploadDebounceMs,
  listUnreadParts,
  readMaterialPart,
} from '../services/hotlines/read-materials.js';
import { reportHotlineVersion } from '../services/hotlines/request-binding.js';
import { writeHotline } from '../services/hotlines/write-hotline.js';
import { defineGoalStep } from './goal-step.js';

const MAX_RETRY_DELAY_MS = 5 * 60_000;
const RESTORE_ALERT_ATTEMPT = 5;

/** Retries with the configured backoff, which a workflow's static retry policy cannot read. */
function failWithBackoff({ log, timing }: Deps): (error: unknown) => never {
  return (error) => {
    log.warn({ err: error }, 'hotline number routing failed');
    const nextRetryDelay = Math.min(
      timing.initialRetryDelayMs * 2 ** (activityInfo().attempt - 1),
      MAX_RETRY_DELAY_MS,
    );
    throw ApplicationFailure.create({
      message: 'carrier_failed',
      type: 'carrier_failed',
      nextRetryDelay,
    });
  };
}

export const hotlineActivities = {
  getUploadDebounceMs: defineGoalStep(getUploadDebounceMs),
  listUnreadParts: defineGoalStep(listUnreadParts),
  readMaterialPart,
  writeHotline: defineGoalStep(writeHotline),
  reportHotlineVersion: defineGoalStep(reportHotlineVersion),
  applyBindingDecision: defineGoalStep(applyBindingDecision),
  getBindingAction,
  connectNumber: (deps: Deps, bindingId: string): Promise<void> =>
    connectNumber(deps, bindingId).catch(failWithBackoff(deps)),
  failConnection,
  restoreNumber: (deps: Deps, bindingId: string): Promise<void> =>
    restoreNumber(deps, bindingId, {
      alertOwner: activityInfo().attempt === RESTORE_ALERT_ATTEMPT,
    }).catch(failWithBackoff(deps)),
};
