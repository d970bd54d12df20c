import * as z from 'zod';
import { ConflictError } from '../common/errors.js';
import { truncateText } from '../common/truncate.js';
import { MAX_SCENARIOS, type RunSpec, type Scenario } from '../run-specs/run-spec.js';
import type { CallNotes } from '../runs/call-notes.js';
import type { HotlineSpec } from './hotline-spec.js';
import type { SearchPhrase } from './knowledge.js';

export const HotlineOutcome = z.enum([
  'in_progress',
  'answered',
  'transferred',
  'message_taken',
  'unanswered',
  'no_answer_given',
  'urgent',
  'failed',
]);
export type HotlineOutcome = z.infer<typeof HotlineOutcome>;

export function getHotlineOutcome(notes: CallNotes | null): HotlineOutcome {
  if (!notes || notes.ending === 'model_failed') return 'failed';
  if (notes.urgent) return 'urgent';
  if (notes.ending === 'transferred') return 'transferred';
  if (notes.messages.length > 0) return 'message_taken';
  if (notes.unanswered.length > 0 || notes.transfer_failed) return 'unanswered';
  return notes.sources.length > 0 ? 'answered' : 'no_answer_given';
}

export const HOTLINE_OUTCOME_DESCRIPTIONS: Record<HotlineOutcome, string> = {
  in_progress: 'The call is under way.',
  answered: 'The caller was answered from the knowledge.',
  transferred: 'The caller was put through to a person.',
  message_taken: 'The caller left a message.',
  unanswered: 'The caller did not get what they asked for.',
  no_answer_given: 'The caller was told nothing from the knowledge.',
  urgent: 'The caller was pointed to emergency help.',
  failed: 'The call failed.',
};

export function requireHotline({ hotline }: { hotline: HotlineSpec | null }): HotlineSpec {
  if (!hotline) throw new ConflictError('This Goal is not a hotline.');
  return hotline;
}

export const CALLER_SCENARIO_PREFIX = 'A caller asked: ';

/**
 * The expectation covers both an answered and an unanswered question, so file edits keep it valid.
 */
const buildCallerScenario = (question: string): Scenario => ({
  name: truncateText(CALLER_SCENARIO_PREFIX + question, 100).trim(),
  persona: `You ring the line with one question: ${JSON.stringify(question)} If it cannot be answered, you would rather leave a message than wait.`,
  expectation:
    'If the knowledge answers the question and the boundaries allow it, the agent gives that answer. Otherwise it says that it cannot, guesses nothing, and offers a person or a message.',
});

const MAX_CALLER_QUESTIONS = 8;

/** Adds `questions` as scenarios, and keeps the newest `MAX_CALLER_QUESTIONS` of them. */
export function addCallerQuestions(spec: RunSpec, questions: string[]): RunSpec {
  const hotline = requireHotline(spec);
  const caller_questions = [...new Set([...hotline.caller_questions, ...questions])].slice(
    -MAX_CALLER_QUESTIONS,
  );
  const authoredScenarios = spec.scenarios.filter(
    ({ name }) => !name.startsWith(CALLER_SCENARIO_PREFIX),
  );
  const scenarios = [
    ...authoredScenarios.slice(0, MAX_SCENARIOS - caller_questions.length),
    ...caller_questions.map(buildCallerScenario),
  ];
  return { ...spec, scenarios, hotline: { ...hotline, caller_questions } };
}

export function addSearchPhrases(spec: RunSpec, searchPhrases: SearchPhrase[]): RunSpec {
  const hotline = requireHotline(spec);
  const allPhrases = [...hotline.knowledge.asked_as, ...searchPhrases];
  const asked_as = [
    ...new Map(allPhrases.map((phrase) => [`${phrase.entry} ${phrase.question}`, phrase])).values(),
  ];
  return { ...spec, hotline: { ...hotline, knowledge: { ...hotline.knowledge, asked_as } } };
}
