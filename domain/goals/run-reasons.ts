import type { Check, ReasonCode, Verdict } from '../bookings/verdict.js';
import type { Quote } from '../common/transcript.js';
import { truncateText } from '../common/truncate.js';
import {
  isBookingUnsettled,
  isTranscriptPartial,
  type RunSnapshot,
} from '../plans/plan-snapshot.js';
import { MISSING_ANNOTATION_NOTICES } from '../runs/call-annotations.js';

const MAX_QUOTE_LENGTH = 300;

/** These codes describe the receipt, and say nothing about what happened on the call. */
const RECEIPT_REASON_CODES: ReasonCode[] = ['claim_absent', 'claim_low_confidence'];

/** The most specific failure first: E4 also fails whenever E5 or E2 does. */
const CHECK_PRECEDENCE: Check['id'][] = ['E5', 'E2', 'E4', 'E3', 'E6', 'E7'];

/** Keeps a quote on one line, so that it cannot pose as another line of a report. */
export function formatCalleeQuote({ quote }: Quote): string {
  const line = quote.replace(/\s+/g, ' ').trim();
  return `"${line.length > MAX_QUOTE_LENGTH ? `${truncateText(line, MAX_QUOTE_LENGTH)}…` : line}"`;
}

const formatCalleeQuotes = (quotes: Quote[]): string =>
  [...new Set(quotes.map(formatCalleeQuote))].join(', ');

const endSentence = (text: string): string => text.replace(/(?<![.!?…]"?)$/, '.');

/** Returns the objection that explains an unverified agreement, preferring one that a check cites. */
function findDecidingObjection({ annotations, verdict }: RunSnapshot): Quote | undefined {
  const code = verdict?.reason_code;
  if (!code || (code !== 'objection_raised' && !RECEIPT_REASON_CODES.includes(code)))
    return undefined;
  const citedTurns = verdict.checks.flatMap(({ outcome, turns }) =>
    outcome === 'fail' ? turns : [],
  );
  const objections = annotations?.objections ?? [];
  return objections.find(({ turn }) => citedTurns.includes(turn)) ?? objections.at(-1);
}

/** Returns the reason for a BLOCK as a sentence for the owner, in the callee's words if possible. */
export function explainBlock(run: RunSnapshot, verdict: Verdict): string {
  const objection = findDecidingObjection(run);
  if (objection) return endSentence(`They said ${formatCalleeQuote(objection)}`);
  if (!RECEIPT_REASON_CODES.includes(verdict.reason_code)) return verdict.reason_detail;
  if (isTranscriptPartial(run)) return 'Part of the call is missing from the transcript.';

  const failedChecks = verdict.checks.filter(({ outcome }) => outcome === 'fail');
  const [check] = CHECK_PRECEDENCE.flatMap((id) => failedChecks.filter((other) => other.id === id));
  if (!check && !run.receipt) return 'The model could not read the call.';
  const evidence = run.receipt?.evidence;
  const reason = check?.detail ?? 'They did not clearly agree.';
  return evidence ? endSentence(`${reason} They said ${formatCalleeQuote(evidence)}`) : reason;
}

/** Returns why an answered call left nothing booked, or undefined if no quote shows it. */
export function explainRefusal({ annotations, receipt, notes }: RunSnapshot): string | undefined {
  if (notes?.opted_out) return 'They asked not to be called again.';
  const quote = annotations?.objections.at(-1) ?? receipt?.evidence;
  return quote ? endSentence(`They said ${formatCalleeQuote(quote)}`) : undefined;
}

export function listInstructions({ annotations, terms }: RunSnapshot): string[] {
  if (!annotations?.instructions.length) return [];
  const name = terms.callee_name ?? 'the callee';
  return [
    endSentence(`Instructions from ${name}: ${formatCalleeQuotes(annotations.instructions)}`),
  ];
}

/** Lists what limits the result of `run`, one line each. */
export function listCaveats(run: RunSnapshot): string[] {
  const { annotations, annotationStatus, receipt } = run;
  // The result line already quotes the objection that leaves an agreement unsettled.
  const quotedObjection = isBookingUnsettled(run) ? findDecidingObjection(run) : undefined;
  const objections = annotations?.objections.filter((other) => other !== quotedObjection) ?? [];
  const quotes = [...objections, ...(annotations?.caveats ?? [])];
  const unverifiedNames = receipt?.unsupported.map((name) => name.replaceAll('_', ' ')) ?? [];
  const isUnannotated = annotationStatus && annotationStatus !== 'annotated';
  return [
    quotes.length > 0 && `They also said ${formatCalleeQuotes(quotes)}`,
    unverifiedNames.length > 0 &&
      `Left out, because the transcript does not prove it: ${unverifiedNames.join(', ')}`,
    !run.verdict && receipt?.confidence === 'low' && 'The call can be read in more than one way',
    isUnannotated && MISSING_ANNOTATION_NOTICES[annotationStatus],
    // Without annotations, only the summary can carry a caveat or an instruction.
    isUnannotated && receipt?.unverified.length === 0 && `Unverified summary: ${receipt.summary}`,
  ].flatMap((line) =>
    line ? [endSentence(`${run.terms.callee_name ?? 'The callee'}: ${line}`)] : [],
  );
}
