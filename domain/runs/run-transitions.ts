import type { RunStage } from './run.js';

/**
 * Every allowed change of `Run.stage`. `RunRepository.transition` is the only writer, and applies
 * each as a compare-and-set on `from`. The normal path is
 * queued → admitted → dialing → placed → ended → done.
 */
export const RUN_TRANSITIONS = {
  admit: { from: ['queued'], to: 'admitted' },
  /** The calling policy does not allow the dial yet. */
  defer: { from: ['admitted'], to: 'queued' },
  /** Grants the right to send one dial request. */
  claim: { from: ['admitted'], to: 'dialing' },
  /** The only way back from a claim. Requires proof that the request never reached the carrier. */
  release: { from: ['dialing'], to: 'queued' },
  /** The carrier identified the call, in its response or in a signed callback. */
  confirmCall: { from: ['dialing', 'placed', 'parked'], to: 'placed' },
  /** The call was only matched in the carrier's call list. */
  inferCall: { from: ['dialing', 'placed'], to: 'placed' },
  /** The outcome of the dial is unknown, so the owner must settle it. */
  park: { from: ['dialing', 'placed'], to: 'parked' },
  /** After a restore, any Run that had not ended may already have been dialled. */
  quarantine: { from: ['queued', 'admitted', 'dialing', 'placed', 'parked'], to: 'parked' },

  expire: { from: ['queued'], to: 'ended' },
  cancel: { from: ['queued', 'admitted'], to: 'ended' },
  /** The calling policy forbids the dial. */
  refuse: { from: ['admitted'], to: 'ended' },
  /** The carrier rejected the dial request. */
  fail: { from: ['dialing'], to: 'ended' },
  endCall: { from: ['placed', 'parked'], to: 'ended' },
  settle: { from: ['parked'], to: 'ended' },

  finish: { from: ['ended'], to: 'done' },
  /** Closes a campaign Run that was never admitted, without starting a workflow. */
  discard: { from: ['queued'], to: 'done' },
  erase: { from: ['parked', 'done'], to: 'done' },
} as const satisfies Record<string, { from: readonly RunStage[]; to: RunStage }>;

export type RunTransition = keyof typeof RUN_TRANSITIONS;
