import { onTestFinished, vi } from 'vitest';
import type * as z from 'zod';
import type { CallConfig, VoiceOptions } from '../../agents/voice/session-types.js';
import { startVoiceSession, type VoiceTimings } from '../../agents/voice/session.js';
import type { Turn } from '../../domain/common/transcript.js';
import { resolveAction } from '../../domain/run-specs/agreement.js';
import { RunSpec } from '../../domain/run-specs/run-spec.js';
import type { LanguageModel } from '../../ports/language-model.js';
import type { VoiceAction } from '../../ports/voice-transport.js';

export const TIMEZONE = 'America/New_York';
export const STARTED_AT = '2027-01-04T17:00:00Z';

export const DISCLOSURE =
  "Hello, I'm an AI assistant calling on behalf of Dana Reyes. This call is transcribed.";
export const READ_BACK =
  'Just to confirm: a table for four on Friday, January 8 at 7:00 PM. Is that right?';

export const buildFridayRange = (earliest: string, latest = earliest) => ({
  date: '2027-01-08',
  last_date: '2027-01-08',
  earliest,
  latest,
});

export function buildCallConfig(
  changes: Partial<z.input<typeof RunSpec>> = {},
  terms: Partial<CallConfig> = {},
): CallConfig {
  const spec = RunSpec.parse({
    title: 'Book a table',
    purpose: 'to book a table for four',
    on_behalf_of: 'Dana Reyes',
    ask_for_person: null,
    language: 'en-US',
    talking_points: ['Ask for a table for four.'],
    facts: [{ name: 'Name', value: 'Dana Reyes' }],
    agreement: { what: 'a table for four', acceptable: [buildFridayRange('19:00')] },
    result_fields: [],
    voicemail: null,
    scenarios: [{ name: 'Free', persona: 'A host.', expectation: 'Books.' }],
    timezone: TIMEZONE,
    ...changes,
  });
  return {
    spec,
    callee_name: null,
    acceptable: spec.agreement?.acceptable ?? [],
    variables: {},
    ...resolveAction(spec, {}),
    started_at: STARTED_AT,
    callback_number: '+12025550199',
    ...terms,
  };
}

/** No timer fires, so each test enables only the timer that it covers. */
const DISABLED_TIMERS: VoiceTimings = {
  greetingTimeoutMs: Infinity,
  greetingPauseMs: 0,
  beepTimeoutMs: Infinity,
  stablePartialMs: Infinity,
  holdingPhraseDelayMs: Infinity,
  modelStallTimeoutMs: Infinity,
  annotatorTimeoutMs: Infinity,
  falseInterruptionTimeoutMs: Infinity,
  interDigitTimeoutMs: Infinity,
  silenceTimeoutMs: Infinity,
  holdTimeoutMs: Infinity,
  playbackPerCharacterMs: 0,
  hangUpMarginMs: 0,
};

/** Also sets the clock to `STARTED_AT`, because a phone call's time limit counts from it. */
export function buildPhoneOptions(
  timings: Partial<VoiceTimings> = {},
  config = buildCallConfig(),
): Partial<VoiceOptions> {
  if (!vi.isFakeTimers()) {
    vi.useFakeTimers({ toFake: ['Date'], shouldAdvanceTime: true });
    onTestFinished(() => void vi.useRealTimers());
  }
  vi.setSystemTime(STARTED_AT);
  return { pace: 'phone', timings: { ...DISABLED_TIMERS, ...timings }, config };
}

/** Starts a voice session that records its output, and closes it when the test finishes. */
export function startTestCall(model: LanguageModel, options: Partial<VoiceOptions> = {}) {
  const actions: VoiceAction[] = [];
  const reportedTurns: Turn[] = [...(options.resume?.turns ?? [])];
  /** The agent's finished utterances, as the carrier would play them. */
  const utterances: string[] = [];
  let pendingText = '';
  const session = startVoiceSession({
    config: buildCallConfig(),
    model,
    pace: 'instant',
    sendAction(action) {
      actions.push(action);
      if (action.type !== 'say') return;
      pendingText += action.token;
      if (!action.last) return;
      utterances.push(pendingText);
      pendingText = '';
    },
    onTurn: (index, turn) => void (reportedTurns[index] = turn),
    fetchLookup: (lookup) => Promise.resolve(lookup.sample_answer),
    ...options,
  });
  onTestFinished(() => void session.close());

  const getEndAction = () =>
    actions.find(({ type }) => type === 'hang_up' || type === 'transfer')?.type;

  async function sendUtterances(...texts: string[]) {
    for (const text of texts) {
      session.handleEvent({ type: 'heard', text, final: true });
      await session.waitUntilIdle();
    }
  }

  return { session, actions, utterances, reportedTurns, getEndAction, sendUtterances };
}
