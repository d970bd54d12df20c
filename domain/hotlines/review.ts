import * as z from 'zod';

export const ReviewCadence = z.enum(['off', 'weekly', 'daily']);
export type ReviewCadence = z.infer<typeof ReviewCadence>;

export const ReviewStatus = z.enum(['pending', 'done', 'failed']);

export const ReviewFinding = z.object({
  topic: z.string(),
  /** The number of calls, computed by code and not by the model. */
  count: z.int(),
  examples: z.array(z.object({ run_id: z.string(), text: z.string() })),
  suggestion: z.string(),
});
export type ReviewFinding = z.infer<typeof ReviewFinding>;

export const REVIEW_QUESTION =
  'Shall I review its calls for questions that went unanswered, and draft improvements? Each review that finds some costs model requests, for itself and for rehearsing its draft; nothing goes live by itself. Answer off, weekly or daily. It is off until you choose.';

const CADENCE_PATTERNS: [ReviewCadence, RegExp][] = [
  ['off', /^(?:off|no|never|none|(?:keep|leave) it off)$/],
  ['weekly', /^(?:weekly|(?:every|once a) week)$/],
  ['daily', /^(?:daily|(?:every|once a) day)$/],
];

/** Returns the cadence only if `reply` contains nothing else except filler words. */
export function parseReviewCadence(reply: string): ReviewCadence | undefined {
  const words = reply.toLowerCase().match(/\p{L}+/gu) ?? [];
  const keywords = words.filter(
    (word) => !/^(?:yes|ok|please|thanks|thank|you|review)$/.test(word),
  );
  return CADENCE_PATTERNS.find(([, pattern]) => pattern.test(keywords.join(' ')))?.[0];
}

const formatCount = (count: number, noun: string): string =>
  `${count} ${noun}${count === 1 ? '' : 's'}`;

export function formatReview(
  callCount: number,
  findings: ReviewFinding[],
  draftVersion: number | null,
): string {
  if (callCount === 0) return 'Review: there has been no call since the last one.';
  if (findings.length === 0)
    return `Review of ${formatCount(callCount, 'call')}: nothing went wrong.`;
  return [
    `Review of ${formatCount(callCount, 'call')}:`,
    ...findings.flatMap(({ topic, count, examples, suggestion }) => [
      `- ${topic}: ${formatCount(count, 'call')}. ${suggestion}`,
      ...examples.map(({ text, run_id }) => `    ${JSON.stringify(text)} (${run_id})`),
    ]),
    draftVersion
      ? `Version ${draftVersion} is drafted, with these as new scenarios. It does not go live by itself.`
      : 'No version is drafted: it would change nothing, or a change of yours is under way.',
  ].join('\n');
}
