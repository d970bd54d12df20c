import { expect, onTestFinished, test, vi } from 'vitest';
import * as voice from '../../../agents/voice/session.js';
import { CallNotes } from '../../../domain/runs/call-notes.js';
import { runLiveCall } from '../../../services/runs/live-call.js';

test('closes the session and finalizes the transcript if a buffered event throws', async () => {
  const turn = { speaker: 'user', text: 'Hello?' };
  const startSession = vi.spyOn(voice, 'startVoiceSession').mockReturnValue({
    handleEvent() {
      throw new Error('handleEvent failed');
    },
    close: () => ({ turns: [turn], notes: CallNotes.parse({}) }),
  } as never);
  onTestFinished(() => startSession.mockRestore());
  const unsubscribe = vi.fn();
  const store = {
    runs: { update: vi.fn().mockResolvedValue(true) },
    transcripts: { upsertTurns: vi.fn() },
    transaction: (work: () => unknown) => work(),
    subscribe: () => unsubscribe,
  };
  const deps = { store, clock: { now: () => new Date() }, carrier: {} };
  const setup = { carrierCallId: 'CA1', afterFailedTransfer: false };
  const run = {
    id: 'run_1',
    session: 0,
    carrierCallId: 'CA1',
    phone: '+12025550100',
    runSpec: { spec: {} },
  };
  const transport = {
    onEvent: (listener: (event: object) => void) =>
      listener({ type: 'heard', text: turn.text, final: true }),
  };

  await expect(runLiveCall(deps as never, run as never, setup, transport as never)).rejects.toThrow(
    'handleEvent failed',
  );

  expect(unsubscribe).toHaveBeenCalledOnce();
  expect(store.transcripts.upsertTurns).toHaveBeenCalledWith({ runId: 'run_1', session: 1 }, [
    [0, turn],
  ]);
  expect(store.runs.update).toHaveBeenLastCalledWith(
    'run_1',
    { transcriptFinalized: true },
    { session: 1 },
  );
});
