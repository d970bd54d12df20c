import { describe, expect, it } from 'vitest';
import {
  canAskAgain,
  Pattern,
  patternFrom,
  previewCall,
  verifyCall,
} from '../../../domain/gate/index.js';
import {
  buildCall,
  buildInput,
  buildSlot,
  DINNER,
  parseTurns,
  READ_BACK,
  verifyScript,
} from './calls.js';
import { AGREED } from './situations.js';

const CLEAN = `U: Hello. / ${READ_BACK} / U: Yes. / B: Thank you.`;
const CORRECTED = `B: What time on Friday, January 8? / U: Seven, no wait, make it seven thirty. / B: You're all set, Ana.`;

describe('a verdict', () => {
  it('shows each check, and the turns that decide it', () => {
    const { checks, ...verdict } = verifyScript(CLEAN);
    expect(verdict).toMatchObject({
      decision: 'ALLOW',
      repair_target: null,
      ghost_booking_prevented: false,
    });
    expect(
      checks.map(({ id, outcome, turns }) => `${id} ${outcome} ${turns.join()}`.trim()),
    ).toEqual([
      'E1 pass',
      'E2 pass 1',
      'E3 pass 1',
      'E4 pass 1,2',
      'E5 pass',
      'E6 not_applicable',
      'E7 pass',
    ]);
  });

  it('cites the original turns of a fragmented call', () => {
    const { checks } = verifyScript(
      'B: Is Friday, / U: mm-hm / B: January 8 at 7 PM okay? / U: / U: Yes.',
    );
    expect(checks[3]).toMatchObject({ id: 'E4', outcome: 'pass', turns: [0, 2, 4] });
  });

  it('offers the corrected value for repair', () => {
    expect(verifyScript(CORRECTED)).toMatchObject({
      reason_code: 'self_correction',
      ghost_booking_prevented: true,
      repair_target: buildSlot({ ...DINNER, writes: '2027-01-08 19:30' }),
    });
  });

  it('offers nothing for repair after a refusal', () => {
    expect(verifyScript(`${READ_BACK} / U: No, we're full.`)).toMatchObject({
      reason_code: 'declined',
      repair_target: null,
    });
  });

  it.each([
    [{ status: 'failed' }, 'call_not_completed'],
    [{ task_completed: null }, 'claim_absent'],
    [{ completion_confidence: { label: 'low' } }, 'claim_low_confidence'],
    [{ completion_confidence: null }, 'claim_low_confidence'],
    [{ transcript_partial: true }, 'transcript_partial'],
    [{ transcript: [] }, 'no_parseable_target'],
    [{ created_at: null }, 'malformed_input'],
    [{ transcript: [{ speaker: 'user', text: 'a'.repeat(1_000_001) }] }, 'malformed_input'],
  ])('blocks a call with invalid status, claim or transcript (%#)', (fault, code) => {
    expect(
      verifyCall({ ...buildCall(parseTurns(CLEAN)), ...fault }, buildInput()).reason_code,
    ).toBe(code);
  });

  it('names the cause of a malformed input', () => {
    expect(verifyScript(CLEAN, DINNER, { business_tz: 'Mars/Olympus' }).reason_detail).toMatch(
      /^input\.business_tz: Expected an IANA/,
    );
  });

  it('blocks a value to be written in another zone, and a call declared in another language', () => {
    const intended_value = { ...buildSlot(DINNER), timezone: 'America/Chicago' };
    const elsewhere = verifyScript(CLEAN, DINNER, { intended_value });
    expect([elsewhere.reason_code, canAskAgain(elsewhere)]).toEqual(['other_time_zone', false]);
    expect(verifyScript(CLEAN, DINNER, { language: 'fr-CA' }).reason_code).toBe(
      'unsupported_language',
    );
  });
});

describe('a hold', () => {
  const now = '2027-01-04T15:10:00Z';
  const recheck = { status: 'held', checked_at: '2027-01-04T10:09:50-05:00' };

  it.each([
    ['fresh', { hold: { recheck, expires_at: '2027-01-04T15:20:00Z' }, now }, 'allow_clean'],
    ['never re-checked', { hold: { id: 'h1' }, now }, 'hold_unverified'],
    [
      'stale',
      { hold: { recheck: { ...recheck, checked_at: '2027-01-04T15:08:00Z' } }, now },
      'hold_unverified',
    ],
    [
      'checked in the future',
      { hold: { recheck: { ...recheck, checked_at: '2027-01-04T16:00:00Z' } }, now },
      'hold_unverified',
    ],
    ['judged without a clock', { hold: { recheck } }, 'hold_unverified'],
    [
      'unreachable',
      { hold: { recheck: { ...recheck, status: 'failed' } }, now },
      'hold_unverified',
    ],
    ['lost', { hold: { recheck: { ...recheck, status: 'lost' } }, now }, 'slot_lost'],
    ['past its expiry', { hold: { recheck, expires_at: now }, now }, 'hold_expired'],
  ])('that is %s', (_name, overrides, code) => {
    const verdict = verifyScript(CLEAN, DINNER, overrides);
    expect([verdict.reason_code, canAskAgain(verdict)]).toEqual([code, false]);
  });
});

describe('a learned pattern', () => {
  const learnPattern = (action: Pattern['action']) =>
    patternFrom(buildCall(parseTurns(CORRECTED)), buildInput(), action);
  const recovered = `B: What time on Friday? / U: Six, no wait, make it seven. / ${READ_BACK} / U: Yes.`;

  it('holds only words of the grammar', () => {
    expect(Pattern.parse(learnPattern('block')).signs).toEqual([
      'change:make it',
      'change:wait',
      'self_correction',
    ]);
    expect(
      Pattern.safeParse({ ...learnPattern('block'), signs: ['change:ana reyes'] }).success,
    ).toBe(false);
  });

  it('sends a similar call to the second channel, or blocks it', () => {
    expect(verifyScript(recovered).decision).toBe('ALLOW');
    expect(
      verifyScript(recovered, DINNER, { patterns: [learnPattern('force_sms')] }),
    ).toMatchObject({
      reason_code: 'fixture_force_sms',
      repair_target: buildSlot(DINNER),
    });
    expect(
      verifyScript(recovered, DINNER, {
        patterns: [learnPattern('force_sms'), learnPattern('block')],
      }),
    ).toMatchObject({ reason_code: 'fixture_block', repair_target: null });
  });

  it('matches no clean call', () => {
    const patterns = [learnPattern('block')];
    expect(
      AGREED.filter(
        ([, setup, , script]) => verifyScript(script, setup, { patterns }).decision === 'BLOCK',
      ),
    ).toEqual([]);
  });

  it.each([CLEAN, `${READ_BACK} / U: No.`, READ_BACK])(
    'is not made from a call with nothing distinctive (%#)',
    (script) => {
      expect(patternFrom(buildCall(parseTurns(script)), buildInput(), 'block')).toBeNull();
    },
  );
});

describe('a preview', () => {
  const input = { ...buildInput(), recipient: '+12025550100' };

  it('gives the task and the checklist, and hides the number', () => {
    const preview = previewCall(input);
    expect(preview.task).toContain('Friday, January 8 at 7:00 PM');
    expect(preview.checklist).toHaveLength(7);
    expect(JSON.stringify(preview)).not.toContain('2025550100');
  });

  it('derives one idempotency key per call', () => {
    const key = previewCall(input).idempotency_key;
    expect(previewCall({ ...input, now: DINNER.started }).idempotency_key).toBe(key);
    expect(previewCall({ ...input, recipient: '+12025550101' }).idempotency_key).not.toBe(key);
  });
});
