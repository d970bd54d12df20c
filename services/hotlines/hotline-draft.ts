import type {
  HotlineInput,
  HotlineProposal,
  KnowledgeConflict,
} from '../../agents/roles/knowledge.js';
import { computeDigest } from '../../domain/common/digest.js';
import { truncateText } from '../../domain/common/truncate.js';
import type { TaskIntent } from '../../domain/goals/intent.js';
import { HotlineBoundaries } from '../../domain/hotlines/hotline-spec.js';
import { addCallerQuestions, CALLER_SCENARIO_PREFIX } from '../../domain/hotlines/hotline.js';
import {
  CHUNK_CHARACTERS,
  computePromptSize,
  containsQuote,
  formatEntrySource,
  type Citation,
  type ExcludedText,
  type Knowledge,
  type KnowledgeEntry,
} from '../../domain/hotlines/knowledge.js';
import { getFailedScenarios } from '../../domain/run-specs/rehearsal.js';
import { MAX_SCENARIOS, RunSpec, type Scenario } from '../../domain/run-specs/run-spec.js';
import type { Goal } from '../../prisma/repositories/goals.js';
import type { RehearsedSpec } from '../../prisma/repositories/run-specs.js';
import { requireIntent } from '../goals/goal-access.js';

/** Everything that a hotline's next version is written from. */
export interface HotlineDraftContext {
  goal: Goal;
  terms: NonNullable<TaskIntent['hotline']>;
  ownerMessages: string[];
  latest: RehearsedSpec | null;
  materials: Knowledge['materials'];
  /** The text that the material reader excluded. `entries` is what remains. */
  setAside: ExcludedText[];
  entries: KnowledgeEntry[];
  /** One list per file part, most important first. */
  keyFacts: Citation[][];
}

/** If the files exceed one request, the writer sees at most this much of their key facts. */
const MAX_KEY_FACTS_SIZE = 5 * CHUNK_CHARACTERS;
const MAX_CONFLICT_QUESTIONS = 5;

function selectKeyFacts(entries: KnowledgeEntry[], keyFacts: Citation[][]): KnowledgeEntry[] {
  const entriesById = new Map(entries.map((entry) => [entry.id, entry]));
  const takeQuotes = (countPerPart: number): KnowledgeEntry[] =>
    keyFacts.flatMap((citations) =>
      citations.slice(0, countPerPart).flatMap(({ entry, quote }) => {
        const source = entriesById.get(entry);
        return source && containsQuote(source.text, quote) ? [{ ...source, text: quote }] : [];
      }),
    );
  let countPerPart = Math.max(...keyFacts.map(({ length }) => length));
  while (countPerPart > 1 && computePromptSize(takeQuotes(countPerPart)) > MAX_KEY_FACTS_SIZE)
    countPerPart = Math.floor(countPerPart * 0.8);
  return takeQuotes(countPerPart);
}

export function buildHotlineWriterInput({
  goal,
  terms,
  ownerMessages,
  latest,
  entries,
  keyFacts,
}: HotlineDraftContext): HotlineInput {
  const fitsOneRequest = computePromptSize(entries) <= CHUNK_CHARACTERS;
  return {
    business: requireIntent(goal).on_behalf_of,
    language: terms.language,
    boundaries: HotlineBoundaries.parse(terms),
    can_transfer: terms.transfer_phone !== null,
    owner_messages: ownerMessages,
    entries_are_whole: fitsOneRequest,
    entries: fitsOneRequest ? entries : selectKeyFacts(entries, keyFacts),
    current: latest && {
      talking_points: latest.spec.talking_points,
      scenarios: latest.spec.scenarios.filter(
        ({ name }) => !name.startsWith(CALLER_SCENARIO_PREFIX),
      ),
    },
  };
}

function buildConflictQuestion(
  { topic, sides }: KnowledgeConflict,
  entries: KnowledgeEntry[],
): string {
  const quotes = sides.flatMap(({ entry, quote }) => {
    const source = entries.find(({ id }) => id === entry);
    return source ? [`${JSON.stringify(quote)} (${formatEntrySource(source)})`] : [];
  });
  return `Your files disagree on ${topic}: ${quotes.join(', but ')}. Which is right?`;
}

/** One question for each conflict that the owner has not ruled on. */
export const buildConflictQuestions = (
  conflicts: KnowledgeConflict[],
  entries: KnowledgeEntry[],
): string[] =>
  conflicts
    .filter(({ ruling }) => !ruling)
    .slice(0, MAX_CONFLICT_QUESTIONS)
    .map((conflict) => buildConflictQuestion(conflict, entries));

/** An earlier ruling stays until the owner makes another, even if the writer omits its conflict. */
function listOverruledQuotes(
  conflicts: KnowledgeConflict[],
  previous: ExcludedText[],
): ExcludedText[] {
  const isRuledAgain = (excluded: ExcludedText): boolean =>
    conflicts.some(({ sides }) =>
      sides.some(
        ({ entry, quote }) =>
          entry === excluded.entry &&
          (containsQuote(quote, excluded.quote) || containsQuote(excluded.quote, quote)),
      ),
    );
  const rejectedSides = conflicts.flatMap(({ sides, ruling }) =>
    sides.filter((_, index) => !ruling?.keep.includes(index)),
  );
  return [
    ...previous.filter((excluded) => excluded.why === 'overruled' && !isRuledAgain(excluded)),
    ...rejectedSides.map((side) => ({ ...side, why: 'overruled' as const })),
  ];
}

function buildKnowledge(
  { latest, materials, setAside, entries }: HotlineDraftContext,
  conflicts: KnowledgeConflict[],
): Knowledge {
  const previous = latest?.spec.hotline?.knowledge;
  const entryIds = new Set(entries.map(({ id }) => id));
  const hasEntry = ({ entry }: { entry: string }): boolean => entryIds.has(entry);
  const overruled = listOverruledQuotes(conflicts, previous?.set_aside ?? []).filter(hasEntry);
  return {
    materials,
    set_aside: [...setAside, ...overruled],
    asked_as: previous?.asked_as.filter(hasEntry) ?? [],
  };
}

/** While the files and boundaries are unchanged, a rewrite must not drop a failing scenario. */
function listFailingScenarios({ latest, materials, terms }: HotlineDraftContext): Scenario[] {
  const previous = latest?.spec.hotline;
  const digestInputs = (files: object, boundaries: HotlineBoundaries): string =>
    computeDigest([files, HotlineBoundaries.parse(boundaries)]);
  if (
    !previous ||
    digestInputs(previous.knowledge.materials, previous) !== digestInputs(materials, terms)
  )
    return [];
  const failedNames = getFailedScenarios(latest.results).map(({ name }) => name);
  return latest.spec.scenarios.filter(({ name }) => failedNames.includes(name));
}

/** The model supplies the wording. The boundaries, the transfer and the knowledge come from code. */
export function buildHotlineSpec(context: HotlineDraftContext, proposal: HotlineProposal): RunSpec {
  const { goal, terms, latest } = context;
  const { conflicts, gaps, title, talking_points } = proposal;
  const keptScenarios = listFailingScenarios(context);
  const newScenarios = proposal.scenarios.filter(
    ({ name }) => !keptScenarios.some((kept) => kept.name === name),
  );
  const spec = RunSpec.parse({
    ...latest?.spec,
    title,
    talking_points,
    direction: 'inbound',
    purpose: truncateText(`to answer callers' questions: ${terms.topics.join(', ')}`, 500),
    on_behalf_of: requireIntent(goal).on_behalf_of,
    ask_for_person: null,
    language: terms.language,
    timezone: goal.timezone,
    facts: latest?.spec.facts ?? [],
    agreement: null,
    result_fields: [],
    voicemail: null,
    scenarios: [...keptScenarios, ...newScenarios].slice(0, MAX_SCENARIOS),
    transfer: terms.transfer_phone && {
      phone: terms.transfer_phone,
      when: 'they accept your offer of a person, or their case is one in "escalate_when".',
    },
    hotline: {
      ...HotlineBoundaries.parse(terms),
      knowledge: buildKnowledge(context, conflicts),
      gaps,
      caller_questions: [],
    },
  });
  return addCallerQuestions(spec, latest?.spec.hotline?.caller_questions ?? []);
}
