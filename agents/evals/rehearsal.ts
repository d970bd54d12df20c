import { formatActionWithLimits } from '../../domain/bookings/action.js';
import { isQuoteInTranscript, type Turn } from '../../domain/common/transcript.js';
import { requireHotline } from '../../domain/hotlines/hotline.js';
import type { KnowledgeBase } from '../../domain/hotlines/knowledge-base.js';
import { buildSampleTerms } from '../../domain/publishing/run-request.js';
import type { ScenarioResult } from '../../domain/run-specs/rehearsal.js';
import type { CallTerms, RunSpec, Scenario } from '../../domain/run-specs/run-spec.js';
import { substituteVariables } from '../../domain/run-specs/variables.js';
import type { CallNotes } from '../../domain/runs/call-notes.js';
import { ModelError } from '../../ports/language-model.js';
import { numberTurns, toClockInput, toPassages, type ClockInput } from '../roles/inputs.js';
import { judge } from '../roles/judge.js';
import { persona } from '../roles/persona.js';
import { runRole, type ModelContext } from '../roles/role.js';
import { startTextCall } from '../voice/text-call.js';

export type JudgedScenario = Omit<ScenarioResult, 'spec_hash' | 'stand_in'>;

async function runScenarioCall(
  spec: RunSpec,
  scenario: Scenario,
  now: ClockInput,
  context: ModelContext,
  knowledge?: KnowledgeBase,
): Promise<{ turns: Turn[]; notes: CallNotes }> {
  const personaRole = spec.direction === 'inbound' ? 'made the call' : 'answered the phone';
  const call = startTextCall(spec, context.model, { knowledge });
  let record;
  try {
    await call.sendUtterance();
    for (let turn = 0; turn < spec.max_turns && !call.hasEnded; turn++) {
      const transcript = numberTurns(call.turns);
      const personaTurn = await runRole(
        persona,
        { now, you: personaRole, persona: scenario.persona, transcript },
        context,
      );
      await call.sendUtterance(personaTurn.say);
      if (personaTurn.hang_up) break;
    }
  } finally {
    record = call.close();
    context.onUsage?.(record.notes.usage);
  }
  // A model outage is not a script failure, so throw a retryable error instead of judging the call.
  if (record.notes.ending === 'model_failed')
    throw new ModelError('model_unavailable', 'The voice model failed.');
  return record;
}

function describeAgentContext(spec: RunSpec, { variables, action }: CallTerms): string[] {
  return [
    ...(action
      ? [`Its agreement has no time. It may agree to ${formatActionWithLimits(action)}`]
      : []),
    ...Object.entries(variables).map(([name, value]) => `{{${name}}} is ${value}`),
    ...spec.lookups.map(
      ({ name, sample_answer }) => `Look-up ${name} answers ${JSON.stringify(sample_answer)}`,
    ),
    ...(spec.transfer ? [`It may transfer the call to a person: ${spec.transfer.when}`] : []),
  ];
}

/** Builds the queries that select the knowledge base entries relevant to a rehearsal. */
export const buildRehearsalQueries = ({ expectation }: Scenario, turns: Turn[]): string[] => [
  ...expectation.split(/(?<=[.;:]) /),
  ...turns.map(({ text }) => text),
];

/**
 * Runs a text call between the Voice Agent and a persona, then has an independent judge score the
 * transcript.
 */
export async function runRehearsal(
  spec: RunSpec,
  scenarioTemplate: Scenario,
  context: ModelContext,
  knowledge?: KnowledgeBase,
): Promise<JudgedScenario> {
  const now = toClockInput(new Date(), spec.timezone);
  const terms = buildSampleTerms(spec, new Date());
  const scenario = {
    name: scenarioTemplate.name,
    persona: substituteVariables(scenarioTemplate.persona, terms.variables).slice(0, 2000),
    expectation: substituteVariables(scenarioTemplate.expectation, terms.variables).slice(0, 2000),
  };
  const script = {
    ...spec,
    agreement: spec.agreement && { ...spec.agreement, acceptable: terms.acceptable },
  };
  const { turns, notes } = await runScenarioCall(spec, scenario, now, context, knowledge);
  const hotline = knowledge && {
    boundaries: requireHotline(spec),
    entries: toPassages(
      knowledge.findRelevantEntries(buildRehearsalQueries(scenario, turns), notes.sources),
    ),
    messages_taken: notes.messages.map(({ text }) => text),
    transferred: notes.ending === 'transferred',
  };
  const { verdict, reason, evidence } = await runRole(
    judge,
    {
      now,
      script,
      also_known: describeAgentContext(spec, terms),
      hotline,
      scenario,
      transcript: numberTurns(turns),
    },
    context,
  );
  const verifiedEvidence = evidence.filter((quote) => isQuoteInTranscript(turns, quote));
  const isEvidenceVerified =
    verifiedEvidence.length > 0 && verifiedEvidence.length === evidence.length;
  return {
    name: scenario.name,
    verdict: isEvidenceVerified ? verdict : 'uncertain',
    reason: isEvidenceVerified
      ? reason
      : `The Judge's evidence is not in the transcript. It said: ${reason}`,
    evidence: verifiedEvidence,
    transcript: turns,
  };
}
