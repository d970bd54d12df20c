import { addUsage } from '../../domain/accounts/model-usage.js';
import { buildActionInput, buildCommonGateInput } from '../../domain/bookings/gate-terms.js';
import type { Verdict } from '../../domain/bookings/verdict.js';
import type { Annotations } from '../../domain/common/annotations.js';
import {
  canAskAgain,
  knowsLanguage,
  verifyAction,
  verifyCall,
  type GateInput,
} from '../../domain/gate/index.js';
import { annotateCall } from '../roles/annotator.js';
import type { CallState } from './call-state.js';
import { Timer } from './timer.js';

/** More retries would annoy the callee, and the owner can still confirm on another channel. */
export const MAX_CONFIRMATION_RETRIES = 2;

/** Returns the gate's verdict on the transcript so far, or null if nothing has been read back. */
export function computeLiveVerdict(
  { config, notes, speech }: CallState,
  overrides: Pick<GateInput, 'annotations' | 'terms'>,
): Verdict | null {
  const { spec, variables } = config;
  const snapshot = {
    status: 'completed',
    task_completed: true,
    completion_confidence: { label: 'high' },
    created_at: config.started_at,
    transcript: speech.turns,
  };
  if (notes.read_back_action) {
    const input = buildActionInput(spec, variables, notes.read_back_action);
    return verifyAction(snapshot, { ...input, ...overrides });
  }
  if (!notes.read_back) return null;
  return verifyCall(snapshot, {
    ...buildCommonGateInput(spec, variables),
    intent: 'book',
    intended_value: notes.read_back,
    ...overrides,
  });
}

/** Returns the live verdict if it is a BLOCK that another read-back could resolve, else null. */
export function getRecoverableVerdict(
  call: CallState,
  annotations = call.annotations,
): Verdict | null {
  if (call.notes.asked_again >= MAX_CONFIRMATION_RETRIES) return null;
  if (!knowsLanguage(call.config.spec.language)) return null;
  const verdict = computeLiveVerdict(call, { annotations });
  return verdict && canAskAgain(verdict) ? verdict : null;
}

/** Returns undefined if the annotator fails or exceeds `annotatorTimeoutMs`, so the grammar decides alone. */
export async function fetchLiveAnnotations(call: CallState): Promise<Annotations | undefined> {
  const [timeoutTimer, holdingPhraseTimer] = [new Timer(), new Timer()];
  const controller = new AbortController();
  const signal = AbortSignal.any([call.turnSignal, controller.signal]);
  const aborted = new Promise<undefined>((resolve) =>
    signal.addEventListener('abort', () => resolve(undefined)),
  );
  timeoutTimer.schedule(call.timings.annotatorTimeoutMs, () => controller.abort());
  holdingPhraseTimer.schedule(call.timings.holdingPhraseDelayMs, () => {
    call.speakText(call.getPhrase('holding'), { isFiller: true });
    call.speech.endTurn();
  });
  const annotations = annotateCall(
    { turns: [...call.speech.turns] },
    {
      model: call.options.model,
      signal,
      onUsage: (usage) => call.updateNotes({ usage: addUsage(call.notes.usage, usage) }),
    },
  ).catch(() => undefined);
  try {
    return await Promise.race([annotations, aborted]);
  } finally {
    timeoutTimer.cancel();
    holdingPhraseTimer.cancel();
  }
}
