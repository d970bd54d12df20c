import { describe, expect, it } from 'vitest';
import { verifyCall } from '../../../domain/gate/index.js';
import { buildInput, DINNER, READ_BACK, verifyScript } from './calls.js';

describe('annotations', () => {
  const verifyAside = (reply: string, quote: string, turn = 1) =>
    verifyScript(`${READ_BACK} / U: ${reply}`, DINNER, {
      annotations: { objections: [], asides: [{ turn, quote }] },
    }).decision;

  it('skips an aside only if it is the verbatim words of that callee turn', () => {
    const reply = 'Yes. No, Leo, cancel the napkin order.';
    expect(verifyAside(reply, 'No, Leo, cancel the napkin order')).toBe('ALLOW');
    expect(verifyAside(reply, 'No, Leo, cancel the order')).toBe('BLOCK');
    expect(verifyAside(reply, 'No, Leo, cancel the napkin order', 0)).toBe('BLOCK');
  });

  it.each([
    'make it eight',
    'on Saturday',
    'an hour later',
    'the Friday after that',
    "we can't do Friday",
  ])('reads an aside with another date or time: %s', (quote) =>
    expect(verifyAside(`Yes, ${quote}.`, quote)).toBe('BLOCK'),
  );

  it('takes no yes from an aside, nor from skipping a negation', () => {
    expect(verifyAside('Yes, Leo.', 'Yes, Leo')).toBe('BLOCK');
    expect(verifyAside("That's not correct.", "That's not")).toBe('BLOCK');
  });

  it('blocks on an objection until a repeated read-back is affirmed', () => {
    const annotations = { objections: [{ turn: 1, quote: 'Lovely' }], asides: [] };
    const getReasonCode = (opening: string, rest = '') =>
      verifyScript(`${opening} / U: Lovely.${rest}`, DINNER, { annotations }).reason_code;
    const request = "B: I'd like to book a table on Friday, January 8 at 7:00 PM.";
    expect(getReasonCode(READ_BACK)).toBe('objection_raised');
    expect(getReasonCode(request, ` / ${READ_BACK} / U: Yes.`)).toBe('objection_raised');
    expect(getReasonCode(READ_BACK, ` / ${READ_BACK} / U: Yes.`)).toBe('allow_clean');
  });
});

describe('a reply to a read-back', () => {
  it.each([
    "Let me, let me look… yes, you're down.",
    "Let me just, let me check. Yep, it's booked.",
    "No need, it's booked.",
    "No need to repeat it, you're all set.",
    "Yep, that's in the diary. We're right above the pharmacy.",
    'Correct. The buzzer is not working, so knock.',
    "That's it. Your reference is K, ten forty.",
    "Yes, all set. No, Leo, the tall ones. Sorry, yes, that's booked.",
    'Yes. / B: Booked. Anything else? / U: Nothing for now, thanks.',
    "Yes. What's the rating? / B: It is rated 4.30, and located at 10 Market Square.",
  ])('confirms: %s', (reply) => {
    expect(verifyScript(`${READ_BACK} / U: ${reply}`).reason_code).toBe('allow_clean');
  });

  it.each([
    'is that right',
    'that right',
    'right',
    'at 7:00 PM is that right',
    'Just to confirm',
    "That's right. Bring the referral or we can't see her.",
    'Yes, all set. Oh, the computer just kicked it out.',
    "That's right, I'm the cleaner.",
    'Yes. / B: Booked. Anything else? / U: I need it later.',
  ])('confirms nothing: %s', (reply) => {
    expect(verifyScript(`${READ_BACK} / U: ${reply}`).decision).toBe('BLOCK');
  });
});

it.each(['with no extra luggage', 'and you are not bringing bags'])(
  'reads a read-back that says "%s"',
  (extra) => {
    expect(
      verifyScript(`B: Two tickets on January 8 at 7 PM ${extra}. Is that right? / U: Yes.`)
        .reason_code,
    ).toBe('allow_clean');
  },
);

it('reads the start of a get_call_run result from result.extracted.calling', () => {
  const result = {
    outcome: { task_completed: true, completion_confidence: 'high' },
    extracted: { calling: { started_at: DINNER.started } },
    transcript: '[00:00:01] BOT: Tomorrow at 7 PM, is that right? [00:00:05] USER: Yes.',
  };
  const input = buildInput({ ...DINNER, writes: '2027-01-05 19:00' });
  expect(verifyCall({ status: 'COMPLETED', result }, input).reason_code).toBe('allow_clean');
});
