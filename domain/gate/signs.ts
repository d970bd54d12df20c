import type { CalleeDialogueAct } from './callee-act.js';
import { joinSpanWords } from './phrase-table.js';
import type { ReplyProblem } from './reply-problems.js';
import { CALLEE_PHRASES, isObjection } from './vocabulary/callee.js';
import { MONTHS } from './vocabulary/time.js';
import { CARDINALS, ORDINALS } from './vocabulary/words.js';

/** Signs that describe how the conversation went, rather than a phrase in it. */
const STRUCTURAL_SIGNS = [
  'self_correction',
  'multi_time_mention',
  'booking_failed',
  'multiple_targets',
  'relative_date_ambiguity',
  'weekday_contradiction',
  'ambiguous_time',
];

/** These kinds occur in too many successful calls to identify a pattern. */
const UNINFORMATIVE_KINDS = [
  'no',
  'negation',
  'apology',
  'contrast',
  'condition',
  'checking',
  'confusion',
  'recording',
];

const isNumberOrDate = (word: string): boolean =>
  CARDINALS.has(word) || ORDINALS.has(word) || (MONTHS.has(word) && word !== 'may');

/** A shape, or "kind:phrase" with a phrase of the vocabulary. So no sign can hold a name. */
export function isSign(sign: string): boolean {
  const [kind = '', phrase, ...rest] = sign.split(':');
  if (phrase === undefined) return STRUCTURAL_SIGNS.includes(kind);
  const isInformative =
    isObjection(kind) && !UNINFORMATIVE_KINDS.includes(kind) && rest.length === 0;
  return (
    isInformative &&
    CALLEE_PHRASES.getKind(phrase) === kind &&
    !phrase.split(' ').some(isNumberOrDate)
  );
}

export function collectSigns(
  act: CalleeDialogueAct,
  problem: ReplyProblem | null,
  corrects: boolean,
): string[] {
  const phrases = (problem?.objections ?? act.cues).map(
    (cue) => `${cue.kind}:${joinSpanWords(act.tokens, cue)}`,
  );
  return [corrects ? 'self_correction' : (problem?.code ?? ''), ...phrases].filter(isSign);
}
