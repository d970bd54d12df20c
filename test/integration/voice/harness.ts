import { DateTime } from 'luxon';
import { afterAll, beforeAll, beforeEach } from 'vitest';
import { createAnthropicModel } from '../../../adapters/anthropic/language-model.js';
import { DEFAULT_MODELS } from '../../../adapters/anthropic/models.js';
import type { VoiceOptions } from '../../../agents/voice/session-types.js';
import { verifyCall } from '../../../domain/gate/index.js';
import {
  getSimulatedCallee,
  type CalleeAction,
  type CalleeSession,
} from '../../../sandbox/callees/index.js';
import { startFakeModel, type FakeModel, type QueuedReply } from '../../../sandbox/model/index.js';
import { STARTED_AT, startTestCall, TIMEZONE } from '../../support/voice-call.js';

export const toTextBlock = (text: string) => ({ type: 'text' as const, text });
export const toToolUseBlock = (name: string, input: object = {}) => ({
  type: 'tool_use' as const,
  name,
  input,
});

/** Runs the sandbox callee for `phoneSuffix` until one side hangs up or has nothing more to say. */
async function simulateCallee(call: ReturnType<typeof startTestCall>, phoneSuffix: string) {
  const { session, actions, utterances, reportedTurns, getEndAction, sendUtterances } = call;
  const now = DateTime.fromISO(STARTED_AT, { zone: TIMEZONE });
  const callee = getSimulatedCallee(`+1202555${phoneSuffix}`).answerCall({
    attempt: 2,
    now,
  }) as CalleeSession;
  let moves: CalleeAction[] = [...callee.greeting];
  let [playedCount, pressedCount] = [0, 0];
  if (callee.answeredBy === 'fax') session.handleEvent({ type: 'detected', answeredBy: 'fax' });
  for (let move = moves.shift(); move && !getEndAction(); move = moves.shift()) {
    if (move.type === 'hang_up') break;
    if (move.type === 'interrupt') {
      const lastUtterance = utterances.at(-1)!;
      session.handleEvent({
        type: 'interrupted',
        played: lastUtterance.slice(0, lastUtterance.length * move.playedFraction),
      });
    }
    if (move.type === 'say' || move.type === 'interrupt') await sendUtterances(move.text);
    if (moves[0]?.type === 'hang_up') break;
    const presses = actions.filter((action) => action.type === 'press');
    for (const { digits } of presses.slice(pressedCount))
      moves = [...callee.respondToDigits!(digits)];
    for (const utterance of utterances.slice(playedCount))
      moves = [...callee.respondToSpeech(utterance)];
    [playedCount, pressedCount] = [utterances.length, presses.length];
  }
  const record = session.close();
  const { decision } = verifyCall(
    {
      status: 'completed',
      task_completed: true,
      completion_confidence: { label: 'high' },
      created_at: STARTED_AT,
      transcript: record.turns,
    },
    { intent: 'book', business_tz: TIMEZONE, intended_value: record.notes.read_back },
  );
  return {
    ...record,
    decision,
    booked: callee.getBooking?.() ?? null,
    utterances,
    actions,
    reportedTurns,
  };
}

/** Voice sessions that use the Anthropic adapter, against the sandbox's model server on loopback. */
export function useVoiceCalls() {
  let server: FakeModel;
  beforeAll(async () => void (server = await startFakeModel()));
  beforeEach(() => server.resetState());
  afterAll(() => server.close());
  return {
    startCall(options: Partial<VoiceOptions> = {}) {
      const model = createAnthropicModel({
        apiKey: 'sandbox',
        baseUrl: server.url,
        models: DEFAULT_MODELS,
      });
      const call = startTestCall(model, options);
      return {
        ...call,
        simulateCallee: (phoneSuffix: string) => simulateCallee(call, phoneSuffix),
      };
    },
    enqueueReply: (reply: QueuedReply, count = 1) => server.enqueueReply('voice', reply, count),
    getRequestJson: () => server.listRequests().map(({ body }) => JSON.stringify(body)),
    getRequestBodies: () => server.listRequests().map(({ body }) => body),
  };
}
