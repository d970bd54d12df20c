import type { AnnotatorInput, FinishedCallAnnotatorInput } from '../../agents/roles/annotator.js';
import { toClockInput, type NumberedTurns } from '../../agents/roles/inputs.js';
import type { Annotations } from '../../domain/common/annotations.js';
import type { Quote } from '../../domain/common/transcript.js';
import type { CallAnnotations } from '../../domain/runs/call-annotations.js';
import { writeReceipt } from './receipt.js';
import { splitSentences } from './words.js';

const OBJECTION = /\b(?:as long as|only if|provided that)\b/i;
const ASIDE = /\b(?:by the way|not you)\b/i;
const CAVEAT = /\b(?:an estimate|is extra|cancellation fee)\b/i;
const INSTRUCTION = /\b(?:use the \w+ (?:door|entrance)|bring (?:a|an|your))\b/i;
const OFF_TOPIC = /\b(?:by the way|special offer|survey|the weather)\b/i;
const AGREEMENT_PURPOSE = /\b(?:book|confirm|reschedule|move|cancel)\b/i;

const findSentences = (
  transcript: NumberedTurns,
  pattern: RegExp,
  expectedSpeaker = 'other_party',
): Quote[] =>
  transcript
    .filter(({ speaker }) => speaker === expectedSpeaker)
    .flatMap(({ turn, text }) => splitSentences(text).map((quote) => ({ turn, quote })))
    .filter(({ quote }) => pattern.test(quote));

export const generateAnnotations = ({ transcript }: AnnotatorInput): Annotations => ({
  objections: findSentences(transcript, OBJECTION),
  asides: findSentences(transcript, ASIDE),
});

/** Takes its answers from the fake materializer, so the two never disagree. */
export function generateCallAnnotations({
  purpose,
  fields,
  transcript,
}: FinishedCallAnnotatorInput): CallAnnotations {
  const [inquiry, agreement] = [null, purpose].map((to_agree) =>
    writeReceipt({
      call_began: toClockInput(new Date(), 'UTC'),
      purpose,
      to_agree,
      fields: fields.map((field) => ({ ...field, required: false })),
      transcript,
    }),
  );
  const receipts = AGREEMENT_PURPOSE.test(purpose) ? [agreement, inquiry] : [inquiry, agreement];
  const claims = receipts.flatMap((receipt) => receipt?.fields ?? []);
  const [receipt] = receipts;
  return {
    ...generateAnnotations({ transcript }),
    answers: fields.flatMap(({ name }) => {
      const claim = claims.find((other) => other.name === name);
      return claim && typeof claim.value !== 'number' ? [{ ...claim, value: claim.value }] : [];
    }),
    caveats: findSentences(transcript, CAVEAT),
    instructions: findSentences(transcript, INSTRUCTION),
    off_topic: findSentences(transcript, OFF_TOPIC, 'agent'),
    purpose_evidence: receipt?.evidence ?? findSentences(transcript, /\w/).at(-1) ?? null,
    purpose_achieved:
      receipt === agreement ? receipt?.outcome === 'agreed' : receipt?.outcome !== 'declined',
  };
}
