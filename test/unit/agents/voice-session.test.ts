import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import type { VoiceOptions } from '../../../agents/voice/session-types.js';
import { ModelError } from '../../../ports/language-model.js';
import { ScriptedModel, type ScriptedTurn } from '../../support/scripted-model.js';
import {
  buildCallConfig,
  buildPhoneOptions,
  DISCLOSURE,
  READ_BACK,
  startTestCall,
} from '../../support/voice-call.js';

const error = new ModelError('model_unavailable', 'Overloaded.');
const STALL_TIMEOUT_MS = 5000;

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

/** Starts a call in which the callee has greeted, and runs it until it needs a timer or an event. */
async function startGreetedCall(turns: ScriptedTurn[], options?: Partial<VoiceOptions>) {
  const model = new ScriptedModel().enqueueTurns(...turns);
  const call = startTestCall(model, options);
  call.session.handleEvent({ type: 'heard', text: 'Hello?', final: true });
  await vi.advanceTimersByTimeAsync(0);
  return { ...call, model };
}

const getLastUserParts = (model: ScriptedModel) =>
  model.turnRequests.at(-1)!.messages.at(-1)!.content;

describe('model failures', () => {
  it('speaks the holding phrase once, and retries', async () => {
    const call = await startGreetedCall([{ error }, { error }, { text: 'A table, please.' }]);
    expect(call.utterances).toEqual([`${DISCLOSURE} One moment, please.`, 'A table, please.']);
    expect(call.session.close().notes).toMatchObject({ ending: null, usage: { requests: 3 } });
  });

  it('apologises and hangs up after four failures', async () => {
    const call = await startGreetedCall([...Array(4).fill({ error }), { text: 'Too late.' }]);
    expect(call.utterances.at(-1)).toContain('I have to end the call');
    expect(call.getEndAction()).toBe('hang_up');
    expect(call.session.close().notes.ending).toBe('model_failed');
    expect(call.model.turnRequests).toHaveLength(4);
  });

  it('keeps the text of a failed stream in the history, and asks the model to continue', async () => {
    const { model } = await startGreetedCall([
      { text: 'I would like', error },
      { text: 'a table.' },
    ]);
    expect(model.turnRequests[1]!.messages.slice(1)).toEqual([
      { role: 'assistant', content: [{ type: 'text', text: 'I would like' }] },
      { role: 'user', content: [{ type: 'text', text: '{"event":"reply_broke_off"}' }] },
    ]);
  });
});

describe('stalled streams', () => {
  const buildOptions = () => buildPhoneOptions({ modelStallTimeoutMs: STALL_TIMEOUT_MS });

  it('aborts at modelStallTimeoutMs, counts the usage and retries', async () => {
    const call = await startGreetedCall([{ stall: true }, { text: 'A table.' }], buildOptions());
    await vi.advanceTimersByTimeAsync(STALL_TIMEOUT_MS - 1);
    expect(call.model.abortedTurnCount).toBe(0);
    await vi.advanceTimersByTimeAsync(1);
    expect(call.model.abortedTurnCount).toBe(1);
    expect(call.utterances.at(-1)).toBe('A table.');
    expect(call.session.close().notes.usage.requests).toBe(2);
  });

  it('ends the call after a second stall', async () => {
    const call = await startGreetedCall([{ stall: true }, { stall: true }], buildOptions());
    await vi.advanceTimersByTimeAsync(2 * STALL_TIMEOUT_MS);
    expect(call.session.close().notes.ending).toBe('model_failed');
    expect(call.model.turnRequests).toHaveLength(2);
  });

  it('restarts the timeout on each chunk', async () => {
    const turn = { text: 'A table, please.', wordDelayMs: STALL_TIMEOUT_MS - 1 };
    const call = await startGreetedCall([turn], buildOptions());
    await vi.advanceTimersByTimeAsync(3 * STALL_TIMEOUT_MS);
    expect(call.utterances).toEqual([`${DISCLOSURE} A table, please.`]);
  });

  it('aborts the stream on close, and includes its usage in the record', async () => {
    const call = await startGreetedCall([{ text: 'I would', stall: true }]);
    const { turns, notes } = call.session.close();
    expect(call.model.abortedTurnCount).toBe(1);
    expect(turns.at(-1)).toMatchObject({ text: `${DISCLOSURE} I would`, interrupted: true });
    expect(notes.usage.requests).toBe(1);
  });
});

describe('tool calls', () => {
  const readBack = { name: 'read_back', input: { date: '2027-01-08', time: '19:00' } };

  it('sends the tool result before the next utterance', async () => {
    const call = await startGreetedCall([{ toolCalls: [readBack] }, { text: 'Thanks.' }]);
    await call.sendUtterances('Yes.');
    expect(call.utterances[0]).toBe(`${DISCLOSURE} ${READ_BACK}`);
    expect(getLastUserParts(call.model)).toEqual([
      {
        type: 'tool_result',
        toolCallId: 'call_1',
        content: JSON.stringify({ said: READ_BACK }),
        isError: false,
      },
      { type: 'text', text: '{"heard":"Yes."}' },
    ]);
  });

  it.each([
    ['an unknown tool', { name: 'send_payment' }, 'no such tool'],
    ['invalid input', { name: 'read_back', input: { date: '2027-01-08' } }, 'time'],
  ])('returns an error result for %s', async (_case, toolCall, expectedError) => {
    const call = await startGreetedCall([{ toolCalls: [toolCall] }, { text: 'Sorry.' }]);
    expect(getLastUserParts(call.model)).toMatchObject([
      { isError: true, content: expect.stringContaining(expectedError) },
    ]);
    expect(call.utterances).toEqual([`${DISCLOSURE} Sorry.`]);
  });

  it('skips a tool call that follows one that yields to the callee', async () => {
    const call = await startGreetedCall([
      { toolCalls: [readBack, { name: 'opt_out' }] },
      { text: 'Thanks.' },
    ]);
    await call.sendUtterances('Yes.');
    expect(getLastUserParts(call.model)[1]).toMatchObject({ toolCallId: 'call_2', isError: true });
    expect(call.session.close().notes.opted_out).toBe(false);
  });

  it("passes a look-up's response to the model", async () => {
    const lookup = {
      name: 'stock',
      description: 'The stock level.',
      url: 'https://shop.example/stock',
      parameters: [],
      sample_answer: { count: 7 },
    };
    const call = await startGreetedCall(
      [{ toolCalls: [{ name: 'look_up_stock' }] }, { text: 'There are seven.' }],
      { config: buildCallConfig({ lookups: [lookup] }) },
    );
    expect(getLastUserParts(call.model)).toMatchObject([{ content: '{"answer":{"count":7}}' }]);
    expect(call.utterances.at(-1)).toBe('There are seven.');
  });
});
