import { formatActionWithLimits } from '../bookings/action.js';
import { formatInstant } from '../common/date-time.js';
import { formatPhone } from '../common/phone.js';
import {
  formatRangesWithYear,
  formatSpokenDate,
  formatSpokenSlot,
  formatSpokenTime,
} from '../common/time-format.js';
import { knowsLanguage } from '../gate/index.js';
import type { Risk } from '../goals/intent.js';
import type { RunSnapshot, SpecSnapshot } from '../plans/plan-snapshot.js';
import { getHighestRisk } from '../plans/plan.js';
import { formatAgreementTerms, resolveAgreementTerms } from '../run-specs/agreement.js';
import type { CallTerms, RunSpec } from '../run-specs/run-spec.js';
import { substituteVariables } from '../run-specs/variables.js';
import type { ApprovalCard, Grant, GrantedCall } from './approval.js';

export interface RequestedCall {
  spec: SpecSnapshot;
  call: GrantedCall;
  risk: Risk;
  /** The `need` of a booking step. Calls with the same `need` are alternatives. */
  need?: string;
  isFallback: boolean;
}

interface ApprovalCardContext {
  reason: string;
  earlierRuns: RunSnapshot[];
  isCarrierSimulated: boolean;
}

/** Formats a result field of an earlier step as "name: value". */
function formatResultField([name, value]: [string, unknown]): string {
  const text = String(value).replace(
    /^(\d{4}-\d\d-\d\d)T(\d\d:\d\d)$/,
    (_, date: string, time: string) => `${formatSpokenDate(date)} at ${formatSpokenTime(time)}`,
  );
  return `${name.replaceAll('_', ' ')}: ${text}`;
}

function describeAgreement(spec: RunSpec, { action, acceptable, variables }: CallTerms): string {
  if (!spec.agreement) return 'It may agree to nothing.';
  const subject = action
    ? formatActionWithLimits(action)
    : `${substituteVariables(spec.agreement.what, variables)} on ${formatRangesWithYear(acceptable)} (${spec.timezone})`;
  const terms = formatAgreementTerms(resolveAgreementTerms(spec, variables));
  return `It may agree to ${subject}, and nothing else.${terms && ` Its terms are ${terms}.`}`;
}

function describeCallAction({ spec: { spec, version }, call, isFallback }: RequestedCall): string {
  const { callee_name, variables } = call.terms;
  const substituteCallVariables = (text: string): string => substituteVariables(text, variables);
  const calleeLabel = [callee_name, formatPhone(call.phone)].filter(Boolean).join(' on ');
  const facts = [
    ...spec.facts.map(({ name, value }) => `${name}: ${substituteCallVariables(value)}`),
    ...(spec.template ? [] : Object.entries(variables).map(formatResultField)),
  ];
  return [
    `${isFallback ? 'Only if that fails, call' : 'Call'} ${calleeLabel} ${substituteCallVariables(spec.purpose).replace(/\.$/, '')}, with script version ${version}.`,
    describeAgreement(spec, call.terms),
    ...(facts.length > 0 ? [`It may disclose ${facts.join('; ')}.`] : []),
  ].join(' ');
}

/** The RunSpec settings that an approval card must warn the owner about. */
export function listSpecRisks({
  agreement,
  language,
  transfer,
  voicemail,
  voice,
}: RunSpec): string[] {
  return [
    agreement &&
      !knowsLanguage(language) &&
      `An agreement in ${language} cannot be verified: you will have to read the transcript.`,
    transfer && `The call may be transferred to ${formatPhone(transfer.phone)}.`,
    !!voicemail && 'On voicemail it leaves a message.',
    voice.record && 'The call is recorded.',
  ].filter((risk) => typeof risk === 'string');
}

export const describeDialRisk = (isCarrierSimulated: boolean): string =>
  isCarrierSimulated
    ? 'This is the sandbox: a stand-in answers, and no phone rings.'
    : 'A real person is rung, and a call cannot be taken back.';

export function describeRehearsalEvidence({ version, results }: SpecSnapshot): string {
  const simulationNote = results.some((result) => result.stand_in)
    ? ', played and judged by the stand-in model'
    : '';
  return `Version ${version} passed ${results.length} of ${results.length} rehearsals${simulationNote}.`;
}

function listBookingRisks(requestedCalls: RequestedCall[], earlierRuns: RunSnapshot[]): string[] {
  const { size: bookingCount } = new Set(
    requestedCalls.flatMap(({ need, call }) => (call.terms.action ? [] : (need ?? []))),
  );
  if (bookingCount === 0) return [];
  return [
    `It can make ${bookingCount === 1 ? 'one booking' : `${bookingCount} bookings`} in your name.`,
    ...earlierRuns.flatMap(({ booking, terms }) =>
      booking
        ? `This Goal has already booked ${terms.callee_name} for ${formatSpokenSlot(booking.slot)}.`
        : [],
    ),
  ];
}

function listActionRisks(requestedCalls: RequestedCall[], earlierRuns: RunSnapshot[]): string[] {
  if (!requestedCalls.some(({ call }) => call.terms.action)) return [];
  return [
    'It acts in your name, and what it agrees to may be irreversible.',
    ...earlierRuns.flatMap(({ bookingStatus, terms }) =>
      bookingStatus === 'agreed' ? `This Goal has already agreed to ${terms.action?.what}.` : [],
    ),
  ];
}

export function buildApprovalCard(
  grant: Grant,
  requestedCalls: RequestedCall[],
  { reason, earlierRuns, isCarrierSimulated }: ApprovalCardContext,
): ApprovalCard {
  const specs = [...new Set(requestedCalls.map(({ spec }) => spec))];
  const maxDials = grant.calls[0]?.max_dials ?? 1;
  const perCallSuffix = requestedCalls.length > 1 ? ' for each call above' : '';
  const dialLimit =
    maxDials === 1
      ? `One dial${perCallSuffix}`
      : `Up to ${maxDials} dials${perCallSuffix}, ${grant.redial_after_minutes} minutes apart and only while nobody answers`;
  const formatTimestamp = (timestamp: string): string =>
    formatInstant(new Date(timestamp), specs[0]?.spec.timezone ?? 'utc');
  const period = `${grant.not_before ? `from ${formatTimestamp(grant.not_before)} ` : ''}until ${formatTimestamp(grant.deadline)}`;
  const text = grant.may_text
    ? ' One text message to the callee, if the call leaves the time unclear.'
    : '';
  return {
    action: requestedCalls.map(describeCallAction),
    why: reason,
    risk_level: getHighestRisk(requestedCalls.map(({ risk }) => risk)),
    risks: [
      describeDialRisk(isCarrierSimulated),
      ...listBookingRisks(requestedCalls, earlierRuns),
      ...listActionRisks(requestedCalls, earlierRuns),
      ...new Set(specs.flatMap(({ spec }) => listSpecRisks(spec))),
    ],
    safest_alternative:
      'Reject this and ring yourself, or first hear the agent with `ringfence try`.',
    authorises: `${dialLimit}, ${period}, for at most $${grant.max_spend_usd.toFixed(2)}.${text}`,
    evidence: specs.map(describeRehearsalEvidence),
  };
}
