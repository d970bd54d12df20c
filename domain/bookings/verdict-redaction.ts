import type { Check, Verdict } from './verdict.js';

/** The checks that read the transcript, and so may quote it in `detail`. */
const TRANSCRIPT_CHECK_IDS: Check['id'][] = ['E2', 'E3', 'E4', 'E5'];

/** Greedy, because a quote may itself contain quotation marks. */
const redactQuote = (detail: string): string => detail.replace(/".*"/s, '"…"');

/** Removes the callee's words from `verdict`, and keeps its decision and codes. */
export function redactVerdictQuotes(verdict: Verdict): Verdict {
  const { reason_detail: reason, checks } = verdict;
  const canQuote = ({ id }: Check): boolean => TRANSCRIPT_CHECK_IDS.includes(id);
  const isFixedReason = checks.some((check) => !canQuote(check) && check.detail === reason);
  return {
    ...verdict,
    reason_detail: isFixedReason ? reason : redactQuote(reason),
    checks: checks.map((check) =>
      canQuote(check) ? { ...check, detail: redactQuote(check.detail) } : check,
    ),
  };
}
