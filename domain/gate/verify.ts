import type { Slot } from '../bookings/slot.js';
import { Check, type ReasonCode, type Verdict } from '../bookings/verdict.js';
import { parseCallSnapshot, parseWithSchema, type CallSnapshot } from '../common/call-snapshot.js';
import { findAgreementBlocker, findCallBlocker, type ParsedCall } from './agreement-blockers.js';
import type { BlockingFinding } from './blocking-conditions.js';
import { isSameZone, toLocalMoment, countOccurrences } from './calendar.js';
import type { SlotValue } from './candidate-slots.js';
import {
  checkClaim,
  checkHold,
  checkMatch,
  checkPatterns,
  formatSlot,
  failCheck,
  buildNotReachedCheck,
  passCheck,
  type CheckResult,
} from './checks.js';
import { HALF_DAY } from './clock-times.js';
import { Conversation } from './conversation.js';
import { GateInput, MAX_SIGNS, type Pattern } from './input.js';
import { toSlot } from './settled-value.js';
import { isSign } from './signs.js';
import { parseUtterances } from './utterances.js';

/** About eighteen hours of speech. */
const MAX_TRANSCRIPT_CHARACTERS = 1_000_000;

/** The conversation does not give exactly one value. */
const UNRESOLVED_CODES: ReasonCode[] = [
  'no_parseable_target',
  'multiple_targets',
  'relative_date_ambiguity',
  'weekday_contradiction',
  'ambiguous_time',
];
/** Something else was said about the value, and left open. */
const OPEN_ISSUE_CODES: ReasonCode[] = [
  'self_correction',
  'multi_time_mention',
  'hedged_reply',
  'term_mismatch',
  'objection_raised',
  'retracted',
  'booking_failed',
  'waitlisted',
  'other_time_zone',
  'daylight_saving_change',
  'urgent_content',
  'unsupported_language',
];
/** These codes suppress `repair_target`, so that no message asks to confirm the value. */
const UNREPAIRABLE_CODES: ReasonCode[] = [
  'urgent_content',
  'waitlisted',
  'other_time_zone',
  'daylight_saving_change',
  'slot_lost',
  'hold_expired',
  'fixture_block',
];
const RECOVERABLE_CODES: ReasonCode[] = [
  ...UNRESOLVED_CODES,
  'self_correction',
  'multi_time_mention',
  'hedged_reply',
  'claim_parse_mismatch',
  'no_explicit_confirmation',
  'partial_readback',
  'unrecognised_reply',
  'term_mismatch',
  'objection_raised',
];

function toSlotValue({
  appointment_date,
  appointment_time,
  appointment_end_time,
}: Slot): SlotValue {
  const toMinutes = (time: string): number => Number(time.slice(0, 2)) * 60 + Number(time.slice(3));
  return {
    day: Date.parse(appointment_date) / 86_400_000,
    start: toMinutes(appointment_time),
    end: appointment_end_time ? toMinutes(appointment_end_time) : null,
  };
}

/** Returns the value to confirm on a second channel. `intended` fills any ambiguous or missing part. */
function selectRepairTarget(
  { agreement, candidates, refused }: Conversation,
  intended: SlotValue,
): SlotValue | null {
  if (agreement) return agreement.value;
  const { day, time } = candidates;
  if (refused || (!day && !time)) return null;
  const [first, ...others] = day?.days ?? [intended.day];
  if (first === undefined || (!time && first !== intended.day && !others.includes(intended.day)))
    return null;
  const { start, end } =
    !time || (!time.isUnambiguous && time.start % HALF_DAY === intended.start % HALF_DAY)
      ? intended
      : time;
  return { day: others.includes(intended.day) ? intended.day : first, start, end };
}

function findZoneBlocker({
  business_tz,
  intended_value: { timezone },
}: GateInput): BlockingFinding | null {
  if (isSameZone(business_tz, timezone)) return null;
  const detail = `The call is read in ${business_tz}, but the value would be written in ${timezone}.`;
  return { code: 'other_time_zone', detail, turns: [] };
}

function findClockChangeBlocker(
  { day, start, end }: SlotValue,
  timezone: string,
  turns: number[],
): BlockingFinding | null {
  const count = [start, end ?? start]
    .map((minutes) => countOccurrences({ day, minutes }, timezone))
    .find((item) => item !== 1);
  if (count === undefined) return null;
  const detail = `The clocks change that night, and that time ${count === 0 ? 'never comes' : 'comes twice'}.`;
  return { code: 'daylight_saving_change', detail, turns };
}

/** Runs checks E2 to E5, and returns the most specific blocker. */
function checkTranscript(
  call: CallSnapshot,
  input: GateInput,
  parsed: ParsedCall,
): { findings: CheckResult[]; blocker: BlockingFinding | null } {
  const conversation = parsed.conversation;
  const { agreement } = conversation;
  const { business_tz: timezone, intended_value: intended } = input;
  const value = agreement?.value ?? conversation.candidates.getLikeliestValue();
  const turns = agreement?.offer.turns ?? conversation.valueTurns;
  const checkedValue = agreement?.value ?? toSlotValue(intended);
  const notReadBack: BlockingFinding = value
    ? { code: 'no_explicit_confirmation', detail: 'The bot never read the value back.', turns }
    : { code: 'no_parseable_target', detail: 'The call names no date and time.', turns };
  const blocker =
    findCallBlocker(call, parsed, input.language) ??
    findZoneBlocker(input) ??
    conversation.blockingConditions.findCalleeBlocker() ??
    conversation.blockingConditions.findSlotBlocker(checkedValue, timezone) ??
    findClockChangeBlocker(checkedValue, timezone, turns) ??
    findAgreementBlocker(parsed, input, {
      service: intended.service_type,
      slot: checkedValue,
      fallback: notReadBack,
    });

  const toFailedCheck = (
    id: Check['id'],
    { code, detail, turns: index }: BlockingFinding,
  ): CheckResult => failCheck(id, code, detail, index);
  const unresolved = blocker && UNRESOLVED_CODES.includes(blocker.code) ? blocker : null;
  const openIssue = blocker && OPEN_ISSUE_CODES.includes(blocker.code) ? blocker : null;
  const unconfirmed = blocker && !unresolved && !openIssue ? blocker : null;
  const said = value && !unresolved ? toSlot(value, { ...intended, timezone }) : null;
  const noYes: BlockingFinding = {
    code: 'no_explicit_confirmation',
    detail: 'No yes to a full read-back stands.',
    turns,
  };
  const findings = [
    said
      ? passCheck('E2', `The call ends on ${formatSlot(said)}.`, turns)
      : toFailedCheck('E2', unresolved ?? notReadBack),
    said ? checkMatch(said, intended, turns) : buildNotReachedCheck('E3'),
    agreement && !unconfirmed
      ? passCheck('E4', 'The bot read back the full value, and the callee said yes.', [
          ...turns,
          ...agreement.yes,
        ])
      : toFailedCheck('E4', unconfirmed ?? noYes),
    openIssue
      ? toFailedCheck('E5', openIssue)
      : passCheck('E5', 'No correction, hedge or second time is left open.'),
  ];
  return { findings, blocker };
}

/** Throws if the transcript exceeds `MAX_TRANSCRIPT_CHARACTERS`. */
export function parseBoundedCall(rawCall: unknown): CallSnapshot {
  const call = parseCallSnapshot(rawCall);
  if (call.turns.reduce((sum, { text }) => sum + text.length, 0) > MAX_TRANSCRIPT_CHARACTERS) {
    throw new Error(
      `call: the transcript is over the limit of ${MAX_TRANSCRIPT_CHARACTERS} characters`,
    );
  }
  return call;
}

function evaluateCall(
  rawCall: unknown,
  rawInput: unknown,
): { verdict: Verdict; signs: Set<string> } {
  const call = parseBoundedCall(rawCall);
  const input = parseWithSchema(GateInput, rawInput, 'input');
  const claim = checkClaim(call);
  if (!call.started_at) {
    if (!claim.code)
      throw new Error('call.created_at: the start of the call is needed to resolve its dates');
    return { verdict: buildEarlyBlock(claim), signs: new Set() };
  }

  const transcript = parseUtterances(call.turns, input.language, input.annotations);
  const conversation = new Conversation(
    transcript,
    toLocalMoment(call.started_at, input.business_tz),
  );
  const { findings, blocker } = checkTranscript(call, input, {
    ...transcript,
    conversation: conversation,
  });
  const patternCheck = checkPatterns(input.patterns ?? [], conversation.signs);
  const all = [claim, ...findings, checkHold(input), patternCheck];

  const reasons = [
    blocker?.code === 'urgent_content' ? blocker : null,
    claim,
    patternCheck.code === 'fixture_block' ? patternCheck : null,
    blocker,
    ...all,
  ].flatMap((reason) => (reason?.code ? [{ code: reason.code, detail: reason.detail }] : []));
  const [reason] = reasons;
  const repairable = reason && !reasons.some(({ code }) => UNREPAIRABLE_CODES.includes(code));
  const repair = repairable
    ? selectRepairTarget(conversation, toSlotValue(input.intended_value))
    : null;
  const verdict: Verdict = {
    decision: reason ? 'BLOCK' : 'ALLOW',
    reason_code: reason?.code ?? 'allow_clean',
    reason_detail: reason?.detail ?? `The callee confirmed ${formatSlot(input.intended_value)}.`,
    repair_target:
      repair && toSlot(repair, { ...input.intended_value, timezone: input.business_tz }),
    ghost_booking_prevented: call.task_completed === true && findings.some(({ code }) => code),
    checks: all.map(({ id, outcome, detail, turns }) => ({ id, outcome, detail, turns })),
  };
  return { verdict, signs: conversation.signs };
}

function buildEarlyBlock({ code = 'malformed_input', ...check }: CheckResult): Verdict {
  return {
    decision: 'BLOCK',
    reason_code: code,
    reason_detail: check.detail,
    repair_target: null,
    ghost_booking_prevented: false,
    checks: Check.shape.id.options.map((id) =>
      id === check.id ? check : buildNotReachedCheck(id),
    ),
  };
}

/** The BLOCK for something that could not be read as a call and an input. */
export const buildMalformedVerdict = (cause: string): Verdict =>
  buildEarlyBlock(failCheck('E1', 'malformed_input', cause));

/** ALLOW only if the transcript proves the intended value. Never throws. */
export function verifyCall(call: unknown, input: unknown): Verdict {
  try {
    return evaluateCall(call, input).verdict;
  } catch (error) {
    return buildMalformedVerdict(
      error instanceof Error ? error.message : 'The input could not be read.',
    );
  }
}

/** Whether one more full read-back of the intended value, answered with a yes, resolves a BLOCK. */
export function canAskAgain({ decision, reason_code, checks }: Verdict): boolean {
  const hasNonTranscriptFailure = checks.some(
    ({ id, outcome }) => ['E1', 'E6', 'E7'].includes(id) && outcome === 'fail',
  );
  return (
    decision === 'BLOCK' && RECOVERABLE_CODES.includes(reason_code) && !hasNonTranscriptFailure
  );
}

/** The pattern of a blocked call. Null if nothing in its words sets it apart from a clean one. */
export function patternFrom(
  call: unknown,
  input: unknown,
  action: Pattern['action'],
): Pattern | null {
  const { decision, reason_code } = verifyCall(call, input);
  if (decision === 'ALLOW' || reason_code === 'malformed_input') return null;
  const signs = [...evaluateCall(call, input).signs].filter(isSign).slice(-MAX_SIGNS).sort();
  return signs.length > 0 ? { action, reason_code, signs } : null;
}
