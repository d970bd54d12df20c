import { describe, expect, it } from 'vitest';
import {
  buildCallConfig,
  buildPhoneOptions,
  DISCLOSURE,
  READ_BACK,
  STARTED_AT,
} from '../../support/voice-call.js';
import { toTextBlock, toToolUseBlock, useVoiceCalls } from './harness.js';

const { startCall, enqueueReply, getRequestJson, getRequestBodies } = useVoiceCalls();
const LONG_DELAY_MS = 600_000;
const toPartialEvent = (transcript: string) => ({
  type: 'heard' as const,
  text: transcript,
  final: false,
});
const toFinalEvent = (transcript: string) => ({
  type: 'heard' as const,
  text: transcript,
  final: true,
});

describe('answering party detection', () => {
  it('waits for a long greeting to end, even if the carrier detects a machine', async () => {
    const call = startCall(buildPhoneOptions({ greetingPauseMs: LONG_DELAY_MS }));
    call.session.handleEvent(toFinalEvent('Good afternoon, thank you for calling.'));
    call.session.handleEvent({ type: 'detected', answeredBy: 'machine_start' });
    await expect.poll(() => getRequestJson().length).toBe(1);
    call.session.handleEvent(toPartialEvent('This is Sam'));
    expect(call.actions).toEqual([]);
    await call.sendUtterances('This is Sam, how can I help?');
    expect(call.utterances).toEqual([expect.stringContaining(DISCLOSURE)]);
    expect(call.session.close().notes.answered_by).toBe('person');
  });

  it('leaves its message only after the beep', async () => {
    const call = startCall(
      buildPhoneOptions({}, buildCallConfig({ voicemail: 'We called about a table.' })),
    );
    await call.sendUtterances(
      'Please leave a message after the tone.',
      'Thanks, and have a good day.',
    );
    expect(call.actions).toEqual([]);
    call.session.handleEvent({ type: 'detected', answeredBy: 'machine_end_beep' });
    expect(call.utterances).toEqual([expect.stringContaining('We called about a table.')]);
    expect(call.getEndAction()).toBe('hang_up');
  });

  it('does not classify a person in mid-conversation as voicemail', async () => {
    const call = startCall();
    await call.sendUtterances('Hello?', "She can't come to the phone right now.");
    expect(call.session.close().notes.answered_by).toBe('person');
  });

  it("does not classify a clinic's recorded notice as an emergency", async () => {
    const call = startCall();
    await call.sendUtterances('If this is a medical emergency, please hang up and startCall 911.');
    expect(call.session.close().notes.urgent).toBe(false);
  });

  it('speaks first on a silent call, prompts twice, then hangs up', async () => {
    const call = startCall(buildPhoneOptions({ greetingTimeoutMs: 1, silenceTimeoutMs: 1 }));
    await expect.poll(call.getEndAction).toBe('hang_up');
    expect(call.utterances[0]).toContain(DISCLOSURE);
    expect(call.utterances.slice(1, -1)).toEqual(['Are you still there?', 'Are you still there?']);
    expect(call.session.close().notes).toMatchObject({
      answered_by: 'uncertain',
      ending: 'silence',
    });
  });

  it('stays silent on hold until holdTimeoutMs', async () => {
    const call = startCall(buildPhoneOptions({ silenceTimeoutMs: 1, holdTimeoutMs: 50 }));
    await call.sendUtterances('Please hold. Your call is important to us.');
    await expect.poll(call.getEndAction).toBe('hang_up');
    expect(call.utterances).toEqual([]);
  });
});

describe('model failures', () => {
  it('speaks the holding phrase while the model stalls, and recovers on the retry', async () => {
    enqueueReply({ stallMs: LONG_DELAY_MS });
    const call = startCall(
      buildPhoneOptions({ holdingPhraseDelayMs: 1, modelStallTimeoutMs: 5000 }),
    );
    await call.sendUtterances('Hello?');
    expect(call.utterances).toEqual([
      `${DISCLOSURE} One moment, please.`,
      expect.stringContaining('book'),
    ]);
  });

  it.each([{ status: 529 }, { cutStream: true }, { stopReason: 'refusal' }])(
    'ends the call with an apology after four failures of %o',
    async (fault) => {
      enqueueReply(fault, 4);
      const call = startCall();
      await call.sendUtterances('Hello?');
      expect(call.utterances.at(-1)).toContain('I have to end the call');
      expect(call.session.close().notes.ending).toBe('model_failed');
      expect(getRequestJson()).toHaveLength(4);
    },
  );

  it('runs no tool of a reply that failed its schema', async () => {
    enqueueReply({ blocks: [toToolUseBlock('opt_out')], stopReason: 'schema_enforcement_failed' });
    const call = startCall();
    await call.sendUtterances('Hello?');
    expect(call.session.close().notes).toMatchObject({ opted_out: false, ending: null });
  });

  it('stops a tool call loop after eight requests', async () => {
    enqueueReply({ blocks: [toToolUseBlock('no_such_tool')] }, 50);
    const call = startCall();
    await call.sendUtterances('Hello?');
    expect(call.session.close().notes.ending).toBe('model_failed');
    expect(getRequestJson()).toHaveLength(8);
  });
});

describe('interruptions', () => {
  const orderIdField = {
    name: 'id',
    type: 'string' as const,
    description: '',
    options: [],
    required: true,
  };
  const lookup = {
    name: 'order_status',
    description: 'Where an order is.',
    url: 'https://shop.example/orders',
    parameters: [orderIdField],
    timeout_ms: 15_000,
    sample_answer: null,
  };

  it('runs a tool once and keeps its result when the callee interrupts it', async () => {
    const lookupResolvers: ((answer: unknown) => void)[] = [];
    const call = startCall({
      config: buildCallConfig({ lookups: [lookup] }),
      fetchLookup: () => new Promise((resolve) => lookupResolvers.push(resolve)),
    });
    await call.sendUtterances('Hello?');
    call.session.handleEvent(toFinalEvent('Where is my order ORD-1234?'));
    await expect.poll(() => lookupResolvers.length).toBe(1);
    call.session.handleEvent({ type: 'interrupted', played: 'One moment' });
    call.session.handleEvent(toFinalEvent('I really need it this week.'));
    lookupResolvers[0]!({ status: 'shipped' });
    await call.session.waitUntilIdle();
    expect(lookupResolvers).toHaveLength(1);
    expect(call.reportedTurns[3]).toMatchObject({ text: 'One moment', interrupted: true });
    expect(call.utterances.at(-1)).toContain('shipped');
  });

  it('times out a look-up that never responds', async () => {
    const call = startCall({
      config: buildCallConfig({ lookups: [{ ...lookup, timeout_ms: 100 }] }),
      fetchLookup: () => new Promise(() => undefined),
    });
    await call.sendUtterances('Hello?', 'Where is my order ORD-1234?');
    expect(call.utterances.at(-1)).toContain("can't check");
  });

  it('truncates the correct turn when the utterance precedes the interrupted event', async () => {
    const call = startCall();
    await call.sendUtterances('Hello?', 'Yes, that works.');
    call.session.handleEvent(toFinalEvent('Yes.'));
    call.session.handleEvent({ type: 'interrupted', played: 'Just to confirm a table' });
    await call.session.waitUntilIdle();
    expect(call.reportedTurns[3]).toMatchObject({
      text: 'Just to confirm: a table',
      interrupted: true,
    });
    expect(call.utterances.at(-1)).toContain(READ_BACK);
  });

  it('keeps the disclosure, and speaks again after a false interruption', async () => {
    const call = startCall(buildPhoneOptions({ falseInterruptionTimeoutMs: 1 }));
    await call.sendUtterances('Hello?');
    call.session.handleEvent({ type: 'interrupted', played: "I'd like to" });
    expect(call.reportedTurns[1]).toMatchObject({
      text: `${DISCLOSURE} I'd like to`,
      interrupted: true,
    });
    await expect.poll(() => call.utterances.length).toBe(2);
  });

  it('appends a correction, and never edits what the model was sent', async () => {
    const call = startCall();
    await call.sendUtterances('Hello?', 'Yes, that works.');
    call.session.handleEvent({ type: 'interrupted', played: 'Just to' });
    await call.sendUtterances('Sorry?');
    const [, before, after] = getRequestBodies();
    expect(after!.messages.slice(0, 3)).toEqual(before!.messages);
    expect(JSON.stringify(after!.messages.at(-1))).toContain('cut_off_after');
  });
});

describe('ending', () => {
  it('speaks the whole goodbye when the same response calls end_call', async () => {
    enqueueReply({
      blocks: [
        toTextBlock('Thanks a lot. Goodbye.'),
        toToolUseBlock('end_call', { outcome: 'declined' }),
      ],
    });
    const call = startCall();
    await call.sendUtterances('Hello?');
    expect(call.utterances).toEqual([`${DISCLOSURE} Thanks a lot. Goodbye.`]);
    expect(call.actions.slice(-2)).toMatchObject([{ last: true }, { type: 'hang_up' }]);
  });

  it('stays connected while the goodbye plays, and records an opt-out', async () => {
    enqueueReply({
      blocks: [toToolUseBlock('end_call', { outcome: 'declined', goodbye: 'Goodbye.' })],
    });
    const call = startCall(buildPhoneOptions({ playbackPerCharacterMs: LONG_DELAY_MS }));
    call.session.handleEvent(toFinalEvent('Hello?'));
    await expect.poll(() => call.utterances.length).toBe(1);
    expect(call.getEndAction()).toBeUndefined();
    call.session.handleEvent(toFinalEvent('And never call here again.'));
    expect(call.session.close().notes.opted_out).toBe(true);
  });

  it('records a partial transcript that never became final', async () => {
    const call = startCall();
    await call.sendUtterances('Hello?', 'Yes, that works.');
    call.session.handleEvent(toPartialEvent('yes no wait make it eight'));
    expect(call.session.close().turns.at(-1)?.text).toBe('yes no wait make it eight');
  });

  it('enforces max_turns', async () => {
    const call = startCall({ config: buildCallConfig({ max_turns: 2 }) });
    await call.sendUtterances('Hello?', 'Pardon?', 'Come again?');
    expect(call.session.close().notes.ending).toBe('limit_reached');
  });

  it('says goodbye before max_seconds, measured from started_at', () => {
    const config = buildCallConfig(
      {},
      { started_at: new Date(Date.parse(STARTED_AT) - 590_000).toISOString() },
    );
    const call = startCall({ ...buildPhoneOptions(), config });
    expect(call.getEndAction()).toBe('hang_up');
    expect(call.session.close().notes.ending).toBe('limit_reached');
  });
});

describe('resuming', () => {
  async function runUntilReadBack() {
    const call = startCall();
    await call.sendUtterances('Hello?', 'Yes, that works.');
    return call.session.close();
  }

  it('repeats its question after a lost connection', async () => {
    const call = startCall({ resume: { ...(await runUntilReadBack()), after: 'drop' } });
    await call.session.waitUntilIdle();
    await call.sendUtterances("Yes, that's right.");
    expect(call.utterances[0]).toBe(`Sorry, the line dropped for a moment. ${READ_BACK}`);
    expect(call.session.close().notes).toMatchObject({ drops: 1, ending: 'done' });
  });

  it('resumes silently after a pause', async () => {
    const call = startCall({ resume: { ...(await runUntilReadBack()), after: 'pause' } });
    await call.sendUtterances("Yes, that's right.");
    expect(call.utterances).toEqual(['Thank you. Goodbye.']);
    expect(call.session.close().notes.drops).toBe(0);
  });
});

describe('speculation', () => {
  async function startSpeculatingCall(transcript: string) {
    const call = startCall(buildPhoneOptions({ stablePartialMs: 1 }));
    await call.sendUtterances('Hello?');
    call.session.handleEvent(toPartialEvent(transcript));
    await expect.poll(() => getRequestJson().length).toBe(2);
    return call;
  }

  it('uses the speculative response when the final transcript matches, and not before', async () => {
    const call = await startSpeculatingCall('yes that works');
    expect(call.utterances).toHaveLength(1);
    await call.sendUtterances('Yes, that works.');
    expect(call.utterances[1]).toBe(READ_BACK);
    expect(getRequestJson()).toHaveLength(2);
    expect(call.reportedTurns[2]?.text).toBe('Yes, that works.');
  });

  it('neither speaks nor acts on the speculative response when it differs', async () => {
    const call = await startSpeculatingCall('yes that works');
    await call.sendUtterances("No, sorry, we can't do that.");
    expect(call.utterances.join()).not.toContain('Just to confirm');
    expect(getRequestJson()[2]).not.toContain('yes that works');
    expect(call.session.close().notes).toMatchObject({ read_back: null, usage: { requests: 3 } });
  });
});
