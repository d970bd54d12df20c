import { describe, expect, it } from 'vitest';
import {
  buildGateInput,
  computeLiveTestVerdict,
  computeVerdict,
  getBookingStatus,
  getIntendedSlot,
  isHoldActive,
  selectStrictestHold,
  type FinishedCall,
} from '../../../../domain/bookings/booking-status.js';
import type { Slot } from '../../../../domain/bookings/slot.js';
import type { ReasonCode } from '../../../../domain/bookings/verdict.js';
import type { Turn } from '../../../../domain/common/transcript.js';
import type { Hold } from '../../../../domain/gate/index.js';
import { CallNotes } from '../../../../domain/runs/call-notes.js';
import type { BookingStatus } from '../../../../domain/runs/run.js';
import { addMinutes, buildSlot, buildSpec, NOW, TERMS } from '../builders.js';

const buildTurns = (reply: string, time = '7:00 PM'): Turn[] => [
  {
    speaker: 'bot',
    text: `To confirm, a table for four on Friday, January 15 at ${time}. Is that right?`,
  },
  { speaker: 'user', text: reply },
];
const YES = "Yes, that's right.";
const REFUSAL_TURNS = buildTurns('No, we are fully booked.');
const DECLINED_RECEIPT = { outcome: 'declined', confidence: 'high' } as const;

/** By default, the callee affirms a read-back of 19:00, and the receipt claims an agreement. */
const buildCall = (overrides: Partial<FinishedCall> = {}): FinishedCall => ({
  spec: buildSpec(),
  terms: TERMS,
  outcome: 'answered',
  startedAt: NOW,
  turns: buildTurns(YES),
  partial: false,
  notes: null,
  receipt: { outcome: 'agreed', confidence: 'high' },
  ...overrides,
});

const verifySevenPm = (call: FinishedCall) =>
  computeVerdict(call, buildGateInput(call, buildSlot()));

describe('the intended slot', () => {
  const buildNotes = (time: string) => CallNotes.parse({ read_back: buildSlot(time) });
  it.each<[string, Partial<FinishedCall>, Slot | null]>([
    ['is null if the call may agree to nothing', { terms: { ...TERMS, acceptable: [] } }, null],
    [
      'is the settled time, before the last read-back',
      { turns: buildTurns(YES, '7:30 PM'), notes: buildNotes('20:00') },
      buildSlot('19:30'),
    ],
    [
      'is the last read-back if no time was settled',
      { turns: [], notes: buildNotes('20:00') },
      buildSlot('20:00'),
    ],
    ['is the first choice if the call has no time', { turns: [] }, buildSlot('19:00')],
    [
      'is never a time outside the terms',
      { turns: buildTurns(YES, '9:00 PM'), notes: buildNotes('21:00') },
      buildSlot('19:00'),
    ],
    [
      'includes the end of a window',
      { turns: [], terms: { ...TERMS, window_end: '21:00' } },
      { ...buildSlot(), appointment_end_time: '21:00' },
    ],
    [
      'substitutes variables in the service type',
      {
        spec: buildSpec({ agreement: { what: 'a {{service}}', acceptable: [] } }),
        terms: { ...TERMS, variables: { service: 'haircut' } },
      },
      { ...buildSlot(), service_type: 'a haircut' },
    ],
  ])('%s', (_title, overrides, expected) => {
    expect(getIntendedSlot(buildCall(overrides))).toEqual(expected);
  });
});

describe('the verdict on a call', () => {
  it.each<[string, Partial<FinishedCall>, ReasonCode]>([
    ['allows an affirmed read-back', {}, 'allow_clean'],
    ['blocks a call that was not answered', { outcome: 'wrong_person' }, 'call_not_completed'],
    ['blocks without a receipt', { receipt: null }, 'claim_absent'],
    ['blocks if the receipt claims no agreement', { receipt: DECLINED_RECEIPT }, 'claim_absent'],
    [
      'blocks a claim with low confidence',
      { receipt: { outcome: 'agreed', confidence: 'low' } },
      'claim_low_confidence',
    ],
    ['blocks a partial transcript', { partial: true }, 'transcript_partial'],
    [
      'blocks a language without a grammar',
      { spec: buildSpec({ language: 'fr-FR' }) },
      'unsupported_language',
    ],
    [
      'blocks a call that the agent marked urgent',
      { notes: CallNotes.parse({ urgent: true }) },
      'urgent_content',
    ],
  ])('%s', (_title, overrides, reason_code) => {
    const decision = reason_code === 'allow_clean' ? 'ALLOW' : 'BLOCK';
    expect(verifySevenPm(buildCall(overrides))).toMatchObject({ decision, reason_code });
  });

  it('has no repair_target for an urgent call', () => {
    const call = buildCall({ turns: buildTurns('Probably.') });
    expect(verifySevenPm(call).repair_target).toEqual(buildSlot());
    expect(
      verifySevenPm({ ...call, notes: CallNotes.parse({ urgent: true }) }).repair_target,
    ).toBeNull();
  });
});

describe('the verdict on a live test', () => {
  it.each<[string, Partial<FinishedCall>, string | null]>([
    ['allows an affirmed read-back without a receipt', { receipt: null }, 'ALLOW'],
    ['blocks a refusal', { turns: REFUSAL_TURNS }, 'BLOCK'],
    ['is null if the call may agree to nothing', { terms: { ...TERMS, acceptable: [] } }, null],
  ])('%s', (_title, overrides, expected) => {
    expect(computeLiveTestVerdict(buildCall(overrides))?.decision ?? null).toBe(expected);
  });
});

describe('the booking status', () => {
  it.each<[string, Partial<FinishedCall>, BookingStatus]>([
    ['is booked after ALLOW', {}, 'booked'],
    [
      'is not_booked if nobody answered',
      { outcome: 'no_answer', turns: [], receipt: null },
      'not_booked',
    ],
    [
      'is not_booked after a clear refusal',
      { turns: REFUSAL_TURNS, receipt: DECLINED_RECEIPT },
      'not_booked',
    ],
    [
      'is not_booked after an opt-out',
      { turns: REFUSAL_TURNS, receipt: null, notes: CallNotes.parse({ opted_out: true }) },
      'not_booked',
    ],
    [
      'is unsettled if no receipt confirms the refusal',
      { turns: REFUSAL_TURNS, receipt: null },
      'unsettled',
    ],
    [
      'is unsettled if the refusal is in a partial transcript',
      { turns: REFUSAL_TURNS, receipt: DECLINED_RECEIPT, partial: true },
      'unsettled',
    ],
    [
      'is unsettled if the callee said yes and the receipt says declined',
      { receipt: DECLINED_RECEIPT },
      'unsettled',
    ],
    ['is unsettled if the wrong person said yes', { outcome: 'wrong_person' }, 'unsettled'],
    ['is unsettled if another time was agreed', { turns: buildTurns(YES, '9:00 PM') }, 'unsettled'],
  ])('%s', (_title, overrides, expected) => {
    const call = buildCall(overrides);
    expect(getBookingStatus(call, verifySevenPm(call))).toBe(expected);
  });
});

describe('slot holds', () => {
  const buildHold = (id: string, status: 'held' | 'lost' | 'failed'): Hold => ({
    id,
    recheck: { status, checked_at: NOW.toISOString() },
  });
  const [ownerHeld, ownerLost] = [buildHold('owner', 'held'), buildHold('owner', 'lost')];
  const [campaignHeld, campaignLost] = [
    buildHold('campaign', 'held'),
    buildHold('campaign', 'lost'),
  ];

  it.each([
    ['nothing without a hold', undefined, undefined, undefined],
    ["the owner's only hold", ownerLost, undefined, ownerLost],
    ["the campaign's only hold", undefined, campaignHeld, campaignHeld],
    ["the owner's lost hold", ownerLost, campaignHeld, ownerLost],
    ["the campaign's lost hold", ownerHeld, campaignLost, campaignLost],
    ["the owner's hold if both are held", ownerHeld, campaignHeld, ownerHeld],
  ])('selects %s', (_title, ownerHold, campaignHold, expected) => {
    expect(selectStrictestHold(ownerHold, campaignHold)).toBe(expected);
  });

  it.each<[string, Hold, boolean]>([
    ['is active without an expiry', ownerHeld, true],
    [
      'is active before its expiry',
      { ...ownerHeld, expires_at: addMinutes(1).toISOString() },
      true,
    ],
    ['is inactive at its expiry', { ...ownerHeld, expires_at: NOW.toISOString() }, false],
    ['is inactive when lost', ownerLost, false],
    ['is inactive if the recheck failed', buildHold('owner', 'failed'), false],
    ['is inactive without a recheck', { id: 'owner' }, false],
  ])('a hold %s', (_title, hold, expected) => {
    expect(isHoldActive(hold, NOW)).toBe(expected);
  });
});
