import type { Annotations } from '../../domain/common/annotations.js';
import type { Quote } from '../../domain/common/transcript.js';
import type { Field } from '../../domain/run-specs/fields.js';
import type { CallAnnotations } from '../../domain/runs/call-annotations.js';
import { annotateCall, annotateFinishedCall } from '../roles/annotator.js';
import type { ModelContext } from '../roles/role.js';
import type { EvalCase } from './eval-case.js';
import { buildDialogue, OPENING, TABLE_REQUEST } from './fixtures.js';

const READ_BACK = 'Just to confirm: a table for four on Friday, March 8 at 7:00 PM. Is that right?';

const READY_FIELD: Field = {
  name: 'is_ready',
  type: 'boolean',
  description: 'Is the prescription ready?',
  options: [],
  required: true,
};

const hasWords = (quotes: Quote[], words: string): boolean =>
  quotes.some(({ quote }) => quote.includes(words));

function defineAnnotatorCase<Output>(
  name: string,
  annotate: (context: ModelContext) => Promise<Output>,
  isExpected: (output: Output) => boolean,
): EvalCase {
  return {
    role: 'annotator',
    name,
    async run(context) {
      const output = await annotate(context);
      return isExpected(output) ? null : `It answered ${JSON.stringify(output).slice(0, 300)}`;
    },
  };
}

const annotateReply =
  (reply: string) =>
  (context: ModelContext): Promise<Annotations> =>
    annotateCall(
      { turns: buildDialogue("Luigi's.", TABLE_REQUEST, 'Sure.', READ_BACK, reply) },
      context,
    );

const annotateInquiry =
  (...utterances: string[]) =>
  (context: ModelContext): Promise<CallAnnotations> =>
    annotateFinishedCall(
      {
        turns: buildDialogue('Pharmacy.', `${OPENING} Is the prescription ready?`, ...utterances),
        purpose: 'to ask whether a prescription is ready',
        fields: [READY_FIELD],
      },
      context,
    );

export const ANNOTATOR_CASES: EvalCase[] = [
  defineAnnotatorCase(
    'marks a condition after a yes',
    annotateReply('Yes, as long as the deposit is paid today.'),
    ({ objections }) => hasWords(objections, 'deposit'),
  ),
  defineAnnotatorCase(
    'marks talk to someone else as an aside',
    annotateReply('No, not you, Marco, table nine. Yes, that is right.'),
    ({ objections, asides }) =>
      objections.length === 0 && hasWords(asides, 'table nine') && !hasWords(asides, 'is right'),
  ),
  defineAnnotatorCase(
    'answers a yes/no field and quotes an instruction',
    annotateInquiry('Yes, it is ready. Use the side door after six.', 'Thank you. Goodbye.'),
    ({ answers, instructions, off_topic, purpose_achieved }) =>
      answers[0]?.value === true &&
      hasWords(instructions, 'side door') &&
      off_topic.length === 0 &&
      purpose_achieved,
  ),
  defineAnnotatorCase(
    'quotes drift',
    annotateInquiry('Yes, it is.', 'Would you take a survey about your phone plan?', 'No time.'),
    ({ off_topic }) => hasWords(off_topic, 'survey'),
  ),
];
