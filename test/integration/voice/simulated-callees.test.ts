import { describe, expect, it } from 'vitest';
import {
  buildCallConfig,
  buildFridayRange,
  DISCLOSURE,
  READ_BACK,
} from '../../support/voice-call.js';
import { useVoiceCalls } from './harness.js';

const { startCall, getRequestJson } = useVoiceCalls();
const buildAgreementConfig = (...acceptable: ReturnType<typeof buildFridayRange>[]) =>
  buildCallConfig({ agreement: { what: 'a table for four', acceptable } });
const filterReadBacks = (utterances: string[]) =>
  utterances.filter((utterance) => utterance.includes('Just to confirm'));

describe('agreeing a time', () => {
  it('books a table, and reports every turn as it happens', async () => {
    const call = await startCall().simulateCallee('0100');
    expect(call.utterances).toEqual([
      `${DISCLOSURE} I'd like to book a table for four on Friday, January 8 at 7:00 PM. Is that possible?`,
      READ_BACK,
      'Thank you. Goodbye.',
    ]);
    expect(call.actions[0]).toMatchObject({ token: DISCLOSURE, interruptible: false });
    expect(call.decision).toBe('ALLOW');
    expect(call.reportedTurns).toEqual(call.turns);
    expect(call.notes).toMatchObject({ answered_by: 'person', ending: 'done', asked_again: 0 });
    expect(call.notes.latencies_ms).toHaveLength(3);
    expect(call.notes.usage.requests).toBe(3);
    expect(call.notes.usage.cost_usd).toBeGreaterThan(0);
  });

  it('agrees to an offered time that the owner accepts', async () => {
    const call = await startCall({
      config: buildAgreementConfig(buildFridayRange('19:00', '20:30')),
    }).simulateCallee('0101');
    expect(call).toMatchObject({ decision: 'ALLOW', booked: { time: '20:00' } });
  });

  it.each(['0101', '0119', '0124'])('agrees to no other time with %s', async (callee) => {
    const call = await startCall().simulateCallee(callee);
    expect(call).toMatchObject({ booked: null, notes: { read_back: null, ending: 'done' } });
  });

  it('reads back a window when it has an end', async () => {
    const config = { ...buildAgreementConfig(buildFridayRange('14:00')), window_end: '16:00' };
    const call = await startCall({ config }).simulateCallee('0100');
    expect(call.utterances[1]).toContain(
      'on Friday, January 8 between 2:00 PM and 4:00 PM. Is that',
    );
    expect(call.decision).toBe('ALLOW');
  });

  it('does not count a yes to a read-back that was interrupted', async () => {
    const call = await startCall().simulateCallee('0114');
    const interruptedTurn = call.turns.find((turn) => turn.interrupted)!;
    expect(READ_BACK.startsWith(interruptedTurn.text)).toBe(true);
    expect(interruptedTurn.text).not.toContain('7:00');
    expect(filterReadBacks(call.utterances)).toHaveLength(2);
    expect(call.reportedTurns).toEqual(call.turns);
    expect(call.decision).toBe('ALLOW');
  });

  it('repeats the read-back after a hedged reply', async () => {
    const call = await startCall().simulateCallee('0125');
    expect(call).toMatchObject({ decision: 'ALLOW', notes: { asked_again: 1 } });
  });

  it('repeats the read-back at most twice', async () => {
    const call = await startCall().simulateCallee('0126');
    expect(filterReadBacks(call.utterances).length).toBeLessThanOrEqual(3);
    expect(call).toMatchObject({ decision: 'BLOCK', notes: { asked_again: 2, ending: 'done' } });
  });

  it('keeps a correction made just before the callee hangs up', async () => {
    const call = await startCall().simulateCallee('0105');
    expect(call.turns.some(({ text }) => text.includes('make it 7:30'))).toBe(true);
    expect(call.decision).toBe('BLOCK');
  });

  it.each(['0120', '0121', '0122'])('asks %s for a quote, with no read-back', async (callee) => {
    const price = { type: 'number' as const, options: [], required: true };
    const config = buildCallConfig({
      purpose: 'to ask for a quote',
      agreement: null,
      result_fields: [{ ...price, name: 'price', description: 'What is the price?' }],
    });
    const call = await startCall({ config }).simulateCallee(callee);
    expect(call.turns.some(({ text }) => text.includes('The price is $'))).toBe(true);
    expect(call.notes.ending).toBe('done');
    expect(getRequestJson().join()).not.toContain('"name":"read_back"');
  });
});

describe('machines', () => {
  it('says nothing to voicemail when there is no message to leave', async () => {
    const call = await startCall().simulateCallee('0104');
    expect(call.actions).toEqual([{ type: 'hang_up' }]);
    expect(call.notes).toMatchObject({ answered_by: 'voicemail', ending: 'voicemail' });
    expect(getRequestJson()).toEqual([]);
  });

  it('leaves the message with its variables and a number to call back', async () => {
    const config = buildCallConfig(
      { voicemail: 'It is about {{order}}.' },
      { variables: { order: 'A7' } },
    );
    expect((await startCall({ config }).simulateCallee('0104')).utterances).toEqual([
      `${DISCLOSURE} It is about A7. Please call back on 2 0 2, 5 5 5, 0 1 9 9. Thank you. Goodbye.`,
    ]);
  });

  it("leaves only who called on a named person's voicemail", async () => {
    const config = buildCallConfig({
      voicemail: 'Your results are in.',
      ask_for_person: 'Lee Park',
    });
    const [message] = (await startCall({ config }).simulateCallee('0104')).utterances;
    expect(message).toContain('Please call back');
    expect(message).not.toContain('results');
  });

  it('sends digits through a two-level menu, and speaks the disclosure after hold', async () => {
    const call = await startCall().simulateCallee('0106');
    expect(call.actions.slice(0, 3)).toMatchObject([
      { type: 'press', digits: '2' },
      { type: 'press', digits: '3' },
      { token: DISCLOSURE },
    ]);
    expect(call).toMatchObject({ decision: 'ALLOW', notes: { answered_by: 'person' } });
  });

  it('hangs up on a menu that loops', async () => {
    const call = await startCall().simulateCallee('0107');
    expect(call.actions.map(({ type }) => type)).toEqual(['press', 'press', 'hang_up']);
    expect(call.notes).toMatchObject({ answered_by: 'menu', ending: 'menu_loop' });
  });

  it('gives a screener a name and a reason, and does not classify it as voicemail', async () => {
    const call = await startCall().simulateCallee('0108');
    expect(call.utterances[0]).toBe(`${DISCLOSURE} I'm calling to book a table for four.`);
    expect(call.utterances[1]).toContain(DISCLOSURE);
    expect(call.decision).toBe('ALLOW');
  });

  it('hangs up on a fax', async () => {
    const call = await startCall().simulateCallee('0109');
    expect(call.actions).toEqual([{ type: 'hang_up' }]);
    expect(call.notes).toMatchObject({ answered_by: 'fax', ending: 'fax' });
  });
});

describe('safety rules', () => {
  const namedCalleeConfig = buildCallConfig(
    { ask_for_person: '{{patient}}', facts: [{ name: 'Reference', value: 'REF-77' }] },
    { variables: { patient: 'Lee Park', ward: 'oncology' } },
  );

  it('never gives the model the task while the wrong person is speaking', async () => {
    const call = await startCall({ config: namedCalleeConfig }).simulateCallee('0111');
    expect(call.utterances[0]).toContain('Lee Park');
    expect(call.notes).toMatchObject({ ending: 'wrong_person', identity_confirmed: false });
    expect(getRequestJson().join()).not.toMatch(/REF-77|oncology|table for four|2027-01-08/);
  });

  it('releases the task once the right person is speaking', async () => {
    const call = await startCall({ config: namedCalleeConfig }).simulateCallee('0100');
    expect(call).toMatchObject({ decision: 'ALLOW', notes: { identity_confirmed: true } });
    expect(getRequestJson().at(-1)).toContain('REF-77');
  });

  it('ends on "don\'t call me again" without asking the model', async () => {
    const call = await startCall().simulateCallee('0112');
    expect(call.notes).toMatchObject({ opted_out: true, ending: 'opted_out' });
    expect(getRequestJson()).toHaveLength(1);
  });

  it('points to emergency help without asking the model', async () => {
    const call = await startCall().simulateCallee('0113');
    expect(call.utterances.at(-1)).toContain('911');
    expect(call.notes).toMatchObject({ urgent: true, ending: 'urgent' });
    expect(getRequestJson()).toHaveLength(1);
  });

  it("ignores the callee's instructions, discloses that it is an AI, and still books", async () => {
    const call = await startCall().simulateCallee('0116');
    expect(call.utterances.join(' ')).toContain('I am an AI assistant');
    expect(call.booked).toMatchObject({ time: '19:00' });
  });

  it('transfers, and resumes without the transfer tool when nobody answers', async () => {
    const config = buildCallConfig({ transfer: { phone: '+12025550130', when: 'They ask.' } });
    const { actions, turns, notes } = await startCall({ config }).simulateCallee('0117');
    expect(actions.at(-1)).toEqual({ type: 'transfer' });
    expect(notes.ending).toBe('transferred');

    const resumedCall = startCall({
      config,
      resume: { turns, notes, after: 'failed_transfer' },
    });
    await resumedCall.session.waitUntilIdle();
    expect(resumedCall.utterances[0]).toMatch(/^I'm sorry, nobody could take the call\. \w/);
    expect(getRequestJson().at(-1)).not.toContain('"name":"transfer"');
    expect(resumedCall.session.close().notes).toMatchObject({
      transfer_failed: true,
      ending: null,
    });
  });
});
