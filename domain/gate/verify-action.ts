import type { Verdict } from '../bookings/verdict.js';
import { parseWithSchema } from '../common/call-snapshot.js';
import { findAgreementBlocker, findCallBlocker } from './agreement-blockers.js';
import type { BlockingFinding } from './blocking-conditions.js';
import { toLocalMoment } from './calendar.js';
import { checkClaim, failCheck, passCheck, type CheckResult } from './checks.js';
import { Conversation } from './conversation.js';
import { ActionInput } from './input.js';
import { normalizeTokens } from './language.js';
import { tokenizeText } from './tokens.js';
import { parseUtterances } from './utterances.js';
import { buildMalformedVerdict, parseBoundedCall } from './verify.js';

const NOT_READ_BACK: BlockingFinding = {
  code: 'no_explicit_confirmation',
  detail: 'The bot never read the action back.',
  turns: [],
};

function evaluateAction(rawCall: unknown, rawInput: unknown): Verdict {
  const call = parseBoundedCall(rawCall);
  const input = parseWithSchema(ActionInput, rawInput, 'input');
  const transcript = parseUtterances(call.turns, input.language, input.annotations);
  const now = toLocalMoment(call.started_at ?? new Date(0).toISOString(), input.business_tz);
  const conversation = new Conversation(
    transcript,
    now,
    normalizeTokens(tokenizeText(input.action), transcript.language, true),
  );
  const parsed = { ...transcript, conversation };
  const { agreement } = conversation;
  // A yes to a date and time is not a yes to the action.
  const isOtherAgreement = agreement !== null && agreement.offer.stated.length > 0;
  const blocker =
    findCallBlocker(call, parsed, input.language) ??
    conversation.blockingConditions.findCalleeBlocker() ??
    (isOtherAgreement ? NOT_READ_BACK : null) ??
    findAgreementBlocker(parsed, input, { service: '', slot: null, fallback: NOT_READ_BACK });

  const claim = checkClaim(call);
  const confirmation = blocker
    ? failCheck('E4', blocker.code, blocker.detail, blocker.turns)
    : passCheck('E4', 'The bot read back the action, and the callee said yes.', [
        ...conversation.offerTurns,
        ...(agreement?.yes ?? []),
      ]);
  const reason = claim.code && blocker?.code !== 'urgent_content' ? claim : confirmation;
  const skipCheck = (id: CheckResult['id']): CheckResult => ({
    id,
    outcome: 'not_applicable',
    detail: 'This check does not apply to an action.',
    turns: [],
  });
  const checks = [
    claim,
    skipCheck('E2'),
    skipCheck('E3'),
    confirmation,
    skipCheck('E5'),
    skipCheck('E6'),
    skipCheck('E7'),
  ];
  return {
    decision: reason.code ? 'BLOCK' : 'ALLOW',
    reason_code: reason.code ?? 'allow_clean',
    reason_detail: reason.code ? reason.detail : `The callee confirmed: ${input.action}.`,
    repair_target: null,
    ghost_booking_prevented: call.task_completed === true && blocker !== null,
    checks: checks.map(({ id, outcome, detail, turns }) => ({ id, outcome, detail, turns })),
  };
}

/** ALLOW only if the bot read back `input.action` and the callee affirmed it. Never throws. */
export function verifyAction(call: unknown, input: unknown): Verdict {
  try {
    return evaluateAction(call, input);
  } catch (error) {
    return buildMalformedVerdict(
      error instanceof Error ? error.message : 'The input could not be read.',
    );
  }
}
