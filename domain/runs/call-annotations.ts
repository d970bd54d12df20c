import * as z from 'zod';
import { AnnotatedAnswer, Annotations } from '../common/annotations.js';
import { isQuoteInTranscript, Quote, type Turn } from '../common/transcript.js';
import { buildValueSchema, type Field } from '../run-specs/fields.js';

/** Everything that the annotator marks in a finished call. */
export const CallAnnotations = Annotations.extend({
  answers: z.array(AnnotatedAnswer).describe('Answers to the yes/no and choice fields.'),
  caveats: z.array(Quote).describe('Limits that the callee put on the result.'),
  instructions: z.array(Quote).describe('What the callee said to do or to bring.'),
  off_topic: z.array(Quote).describe('Words of the agent that leave the purpose of the call.'),
  purpose_evidence: Quote.nullable().describe("The callee's words that decide purpose_achieved."),
  purpose_achieved: z.boolean(),
});
export type CallAnnotations = z.infer<typeof CallAnnotations>;

export const AnnotationStatus = z
  .enum(['annotated', 'unavailable', 'too_long', 'spend_cap'])
  .describe('Unless `annotated`, the grammar and the drift heuristic decided alone.');
export type AnnotationStatus = z.infer<typeof AnnotationStatus>;

export const MISSING_ANNOTATION_NOTICES = {
  unavailable: 'The annotator was unavailable, so only code checked this call.',
  too_long: 'The transcript is too long for the annotator, so only code checked this call.',
  spend_cap: "Today's spend cap is reached, so only code checked this call.",
} satisfies Record<Exclude<AnnotationStatus, 'annotated'>, string>;

export const isCalleeSpeech = ({ speaker, text }: Turn): boolean =>
  speaker === 'user' && /[\p{L}\p{N}]/u.test(text);

/** Whether `field` is a yes/no or choice field, whose value no parser can read. */
export const isClosedField = ({ type, options }: Field): boolean =>
  type === 'boolean' || options.length > 0;

/**
 * Dropping a misquoted objection could turn a BLOCK into an ALLOW. It moves to the last callee turn
 * that has its words, or else covers the whole cited turn, or else the callee's last turn.
 */
function anchorObjection(objection: Quote, turns: Turn[]): Quote[] {
  if (isQuoteInTranscript(turns, objection, 'user')) return [objection];
  const { quote } = objection;
  const matchIndex = turns.findLastIndex((_, turn) =>
    isQuoteInTranscript(turns, { turn, quote }, 'user'),
  );
  if (matchIndex >= 0) return [{ turn: matchIndex, quote }];
  const citedTurn = turns[objection.turn];
  const index =
    citedTurn && isCalleeSpeech(citedTurn) ? objection.turn : turns.findLastIndex(isCalleeSpeech);
  const turn = turns[index];
  return turn ? [{ turn: index, quote: turn.text }] : [];
}

const filterVerbatim = <T extends Quote>(
  quotes: T[],
  turns: Turn[],
  speaker: Turn['speaker'] = 'user',
): T[] => quotes.filter((quote) => isQuoteInTranscript(turns, quote, speaker));

/** Returns only verbatim callee quotes, with one objection for each objection in `draft`. */
export function verifyAnnotations(draft: Annotations, turns: Turn[]): Annotations {
  return {
    objections: draft.objections.flatMap((objection) => anchorObjection(objection, turns)),
    asides: filterVerbatim(draft.asides, turns),
  };
}

/** As `verifyAnnotations`. `purpose_achieved` is false unless a verbatim quote supports it. */
export function verifyCallAnnotations(
  draft: CallAnnotations,
  turns: Turn[],
  fields: Field[],
): CallAnnotations {
  const isValidAnswer = ({ name, value }: AnnotatedAnswer): boolean =>
    fields.some((field) => field.name === name && buildValueSchema(field).safeParse(value).success);
  const [evidence] = filterVerbatim(draft.purpose_evidence ? [draft.purpose_evidence] : [], turns);
  return {
    ...verifyAnnotations(draft, turns),
    answers: filterVerbatim(draft.answers, turns).filter(isValidAnswer),
    caveats: filterVerbatim(draft.caveats, turns),
    instructions: filterVerbatim(draft.instructions, turns),
    off_topic: filterVerbatim(draft.off_topic, turns, 'bot'),
    purpose_evidence: evidence ?? null,
    purpose_achieved: draft.purpose_achieved && evidence !== undefined,
  };
}
