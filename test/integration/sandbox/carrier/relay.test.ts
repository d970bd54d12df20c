import { describe, expect, it } from 'vitest';
import { parseRelayFrame, serializeRelayFrame } from '../../../../adapters/twilio/relay-frames.js';
import { buildHangUpTwiml, buildTransferTwiml } from '../../../../adapters/twilio/twiml.js';
import { DialActionForm } from '../../../../adapters/twilio/webhook-forms.js';
import { createCallee, HANG_UP_ACTION } from '../../../../sandbox/callees/index.js';
import { BOOKING_REQUEST, buildPhone, buildReadBack } from '../../../support/callee-fixtures.js';
import { ACCOUNT, getUtterances, SPEC, startCarrierHarness } from './harness.js';

type CarrierHarness = Awaited<ReturnType<typeof startCarrierHarness>>;
const getRelayEvents = (harness: CarrierHarness) =>
  harness.frames.flatMap((frame) => (frame.type === 'event' ? [frame.event] : []));

describe('ConversationRelay', () => {
  it('reports the played prefix of an interrupted read-back, and the interrupting speech', async () => {
    const harness = await startCarrierHarness();
    const call = await harness.runCall('0114', buildReadBack('7:00 PM'));
    const played = 'Just to confirm: a table for four on';
    expect(getRelayEvents(harness).slice(2)).toEqual([
      { type: 'interrupted', played },
      { type: 'heard', text: 'Yes.', final: false },
      { type: 'heard', text: 'Yes.', final: true },
    ]);
    expect(call.speech[1]?.heard).toBe(played);
    expect(call.booked).toBeNull();
  });

  it("omits partial prompts and overlapping speech with Twilio's default settings", async () => {
    const harness = await startCarrierHarness();
    harness.replies.answer = () =>
      harness.buildTestRelayTwiml().replace(/ (partialPrompts|reportInput\w+)="\w+"/g, '');
    harness.script = [buildReadBack('7:00 PM')];
    const call = await harness.dialNumber('0114');
    await expect
      .poll(() => getRelayEvents(harness).map(({ type }) => type))
      .toEqual(['heard', 'interrupted']);
    expect(call.speech.at(-1)).toEqual({ speaker: 'callee', said: 'Yes.', heard: '' });
  });

  it('plays uninterruptible text in full, and discards incomplete text when the session ends', async () => {
    const harness = await startCarrierHarness();
    harness.script = [
      { type: 'say', token: buildReadBack('7:00 PM'), last: true, interruptible: false },
    ];
    const { onFrame } = harness;
    harness.onFrame = (frame, socket) => {
      if (
        frame.type === 'event' &&
        frame.event.type === 'heard' &&
        frame.event.final &&
        !harness.script.length
      )
        socket.send(
          serializeRelayFrame({ type: 'say', token: 'Good', last: false, interruptible: true }),
        );
      onFrame(frame, socket);
    };
    const call = await harness.runCall('0114', ...harness.script);
    expect(call.speech.map(({ heard }) => heard)).toEqual([
      'Hello?',
      buildReadBack('7:00 PM'),
      'Yes.',
      '',
    ]);
  });

  it('delivers the final utterance before the hang-up', async () => {
    const harness = await startCarrierHarness();
    const call = await harness.runCall('0105', buildReadBack('3:00 PM'));
    expect(getRelayEvents(harness).at(-1)).toEqual({
      type: 'heard',
      text: 'Yes, 3 works, oh wait, no, make it 3:30',
      final: true,
    });
    expect(call).toMatchObject({ endedBy: 'callee', booked: { time: '15:30' } });
    expect(harness.getWebhookForms('action')).toMatchObject([
      { SessionStatus: 'completed', CallStatus: 'completed' },
    ]);
  });

  it('transmits DTMF digits in both directions', async () => {
    const harness = await startCarrierHarness();
    const call = await harness.runCall('0106', { type: 'press', digits: 'w2' });
    expect(call.digits).toBe('w2');
    expect(getUtterances('callee', call)[1]).toMatch(/press 3/);

    const dtmfCallee = createCallee(() => ({
      greeting: [{ type: 'press', digits: '4#' }, HANG_UP_ACTION],
      respondToSpeech: () => [],
    }));
    harness.fakeCarrier.setCallee(buildPhone('0150'), dtmfCallee);
    await harness.runCall('0150');
    expect(getRelayEvents(harness).slice(-2)).toEqual([
      { type: 'digit', digit: '4' },
      { type: 'digit', digit: '#' },
    ]);
  });

  it('reports invalid frames, and closes the socket after ten consecutive ones', async () => {
    const harness = await startCarrierHarness();
    let closeCode: number | undefined;
    harness.onFrame = (frame, socket) => {
      if (frame.type !== 'setup') return;
      socket.on('close', (code) => (closeCode = code));
      for (let i = 0; i < 10; i++) socket.send(JSON.stringify({ type: 'end', handoffData: {} }));
    };
    await harness.runCall('0115');
    expect(harness.frames.filter(({ type }) => type === 'error')).toHaveLength(10);
    await expect.poll(() => closeCode).toBe(1007);
  });

  it('resumes the callee session when the action URL returns TwiML after cut_socket', async () => {
    const harness = await startCarrierHarness();
    harness.fakeCarrier.injectFault({ type: 'cut_socket', afterTurns: 2 });
    harness.replies.action = (form) =>
      form.SessionStatus === 'failed' ? harness.buildTestRelayTwiml() : buildHangUpTwiml();
    const call = await harness.runCall(
      '0125',
      buildReadBack('7:00 PM'),
      BOOKING_REQUEST,
      buildReadBack('7:00 PM'),
    );
    expect(harness.getWebhookForms('action')[0]).toMatchObject({
      SessionStatus: 'failed',
      ErrorCode: '64105',
    });
    expect(harness.frames.filter(({ type }) => type === 'setup')).toMatchObject([
      { callSid: call.sid },
      { callSid: call.sid },
    ]);
    expect(getUtterances('callee', call).slice(1)).toEqual([
      "Probably, I'll have to check.",
      'Hello? Are you still there?',
      "Yes, that's right.",
    ]);
  });

  it.each([
    ['0130', 'completed'],
    ['0102', 'no-answer'],
  ])('transfers to %s, and reports %s', async (suffix, status) => {
    const harness = await startCarrierHarness();
    harness.replies.action = () =>
      buildTransferTwiml({
        phone: buildPhone(suffix),
        actionUrl: harness.buildUrl('dialled'),
        callerId: ACCOUNT.fromNumber,
      });
    harness.replies.dialled = () => buildHangUpTwiml('Sorry & goodbye.');
    const call = await harness.runCall('0117', BOOKING_REQUEST, { type: 'transfer' });
    expect(harness.getWebhookForms('action')).toMatchObject([{ HandoffData: 'transfer' }]);
    expect(DialActionForm.parse(harness.getWebhookForms('dialled')[0]).DialCallStatus).toBe(status);
    expect(harness.fakeCarrier.listCalls()[1]).toMatchObject({
      parentSid: call.sid,
      direction: 'outbound-dial',
    });
    expect(getUtterances('agent', call).at(-1)).toBe('Sorry & goodbye.');
    expect(await harness.carrier.listCallsTo(buildPhone(suffix), new Date(0))).toEqual([]);
  });

  it('takes language, voice and recording from the RunSpec', async () => {
    const harness = await startCarrierHarness();
    const twiml = harness.buildTestRelayTwiml({
      ...SPEC,
      language: 'es-MX',
      voice: { provider: 'Google', name: 'es-US-A', record: true },
    });
    expect(twiml).toContain('language="es-MX" ttsProvider="Google" voice="es-US-A"');
    expect(twiml).not.toContain('welcomeGreeting');
    harness.replies.answer = () => twiml;
    expect(await harness.runCall('0100')).toMatchObject({ recorded: true, errors: [] });
  });

  it.each([
    ['<Response><Say>a & b</Say></Response>', 12100],
    ['<Response><Say>a</Response>', 12100],
    ['<Response><Connect><ConversationRelay/></Connect></Response>', 64101],
  ])('ends the call on %s', async (twiml, code) => {
    const harness = await startCarrierHarness();
    harness.replies.answer = () => twiml;
    expect(await harness.runCall('0100')).toMatchObject({ errors: [{ code }], speech: [] });
  });

  it.each(['{', 'null', '{"type":"configUpdated"}', '{"type":"prompt"}'])(
    'ignores the frame %s',
    (data) => {
      expect(parseRelayFrame(data)).toBeNull();
    },
  );
});
