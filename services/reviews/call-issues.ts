import { toPassages } from '../../agents/roles/inputs.js';
import { callIssueReviewer, gapReviewer, type ReviewGroup } from '../../agents/roles/reviewer.js';
import { runRole, type ModelContext } from '../../agents/roles/role.js';
import { truncateText } from '../../domain/common/truncate.js';
import {
  addCallerQuestions,
  addSearchPhrases,
  requireHotline,
} from '../../domain/hotlines/hotline.js';
import type { KnowledgeBase } from '../../domain/hotlines/knowledge-base.js';
import type { ReviewFinding } from '../../domain/hotlines/review.js';
import { MAX_SCENARIOS, Script, type RunSpec } from '../../domain/run-specs/run-spec.js';
import { findPlaceholders } from '../../domain/run-specs/variables.js';
import type { Goal } from '../../prisma/repositories/goals.js';
import type { Run } from '../../prisma/repositories/run-row.js';
import type { SpecVersion } from '../../prisma/repositories/run-specs.js';
import { withModelBudget, type CancellableDeps } from '../accounts/model-budget.js';
import { requireIntent } from '../goals/goal-access.js';
import { loadKnowledgeBase } from '../run-specs/knowledge.js';

/** An unanswered question, a BLOCK or a drift, with every call that had the same text. */
export interface CallIssue {
  text: string;
  runIds: string[];
}

interface IssueAnalysis {
  findings: ReviewFinding[];
  draft: RunSpec;
}

/** The model sees only the most frequent issues, which bounds the cost of a review. */
const MAX_ISSUES = 300;
const MAX_SEARCH_QUERIES = 40;
const MAX_EXAMPLES = 3;
/** Rehearsing the draft is most of a review's cost. */
const MAX_NEW_SCENARIOS = 5;

function listIssueTexts({ source, notes, outcome, verdict, drift }: Run): string[] {
  if (source === 'inbound') return notes?.unanswered ?? [];
  const isBlocked =
    outcome === 'answered' && verdict?.decision === 'BLOCK' && verdict.reason_code !== 'declined';
  return [
    ...(isBlocked ? [`Blocked (${verdict.reason_code}): ${verdict.reason_detail}`] : []),
    ...(drift?.off_topic_spans.map((span) => `Drifted: ${span.first_off_topic_evidence}`) ?? []),
  ];
}

/** Takes one example for each call. No model is needed, and no draft follows from the finding. */
function buildFigureFindings(examples: ReviewFinding['examples']): ReviewFinding[] {
  const finding = {
    topic: 'Figures that the cited sources lack',
    count: examples.length,
    examples: examples.slice(0, MAX_EXAMPLES),
    suggestion: 'Read these calls: the agent may have given a wrong figure.',
  };
  return examples.length > 0 ? [finding] : [];
}

/** Returns the issues by descending frequency. */
export async function collectCallIssues(
  runs: AsyncIterable<Run>,
): Promise<{ callCount: number; issues: CallIssue[]; figureFindings: ReviewFinding[] }> {
  const issuesByText = new Map<string, CallIssue>();
  const figureExamples: ReviewFinding['examples'] = [];
  let callCount = 0;
  for await (const run of runs) {
    callCount += 1;
    const figures = run.notes?.unsourced_figures ?? [];
    if (figures.length > 0) figureExamples.push({ run_id: run.id, text: figures.join('; ') });
    for (const text of listIssueTexts(run)) {
      const issue = issuesByText.get(text.toLowerCase()) ?? {
        text: truncateText(text, 400),
        runIds: [],
      };
      issue.runIds.push(run.id);
      issuesByText.set(text.toLowerCase(), issue);
    }
  }
  const issues = [...issuesByText.values()].sort((a, b) => b.runIds.length - a.runIds.length);
  return {
    callCount,
    issues: issues.slice(0, MAX_ISSUES),
    figureFindings: buildFigureFindings(figureExamples),
  };
}

const toModelItems = (issues: CallIssue[]): { item: number; text: string; calls: number }[] =>
  issues.map(({ text, runIds }, item) => ({ item, text, calls: runIds.length }));

/** Sorts by descending count. Counts and examples come from the calls, never from the model. */
function rankGroups<IssueGroup extends ReviewGroup>(
  groups: IssueGroup[],
  issues: CallIssue[],
): (IssueGroup & { finding: ReviewFinding })[] {
  return groups
    .map((group) => {
      const members = group.items.flatMap((index) => issues[index] ?? []);
      const finding = {
        topic: group.topic,
        suggestion: group.suggestion,
        count: new Set(members.flatMap(({ runIds }) => runIds)).size,
        examples: members
          .slice(0, MAX_EXAMPLES)
          .map(({ text, runIds: [run_id = ''] }) => ({ run_id, text })),
      };
      return { ...group, finding };
    })
    .sort((a, b) => b.finding.count - a.finding.count);
}

async function analyzeKnowledgeGaps(
  spec: RunSpec,
  knowledge: KnowledgeBase,
  issues: CallIssue[],
  ownerLanguage: string,
  context: ModelContext,
): Promise<IssueAnalysis> {
  const entries = toPassages(
    knowledge.findRelevantEntries(issues.slice(0, MAX_SEARCH_QUERIES).map(({ text }) => text)),
  );
  const input = {
    owner_language: ownerLanguage,
    boundaries: requireHotline(spec),
    items: toModelItems(issues),
    entries,
  };
  const gaps = rankGroups((await runRole(gapReviewer, input, context)).groups, issues);
  const wordings = gaps.flatMap(({ answered_by: entry, question }) =>
    entry ? [{ entry, question }] : [],
  );
  const questions = gaps.slice(0, MAX_NEW_SCENARIOS).map(({ question }) => question);
  return {
    findings: gaps.map(({ finding }) => finding),
    draft: addCallerQuestions(addSearchPhrases(spec, wordings), questions),
  };
}

async function analyzeScriptIssues(
  spec: RunSpec,
  issues: CallIssue[],
  ownerLanguage: string,
  context: ModelContext,
): Promise<IssueAnalysis> {
  const input = { owner_language: ownerLanguage, script: spec, items: toModelItems(issues) };
  const groups = rankGroups((await runRole(callIssueReviewer, input, context)).groups, issues);
  const topGroups = groups.slice(0, MAX_NEW_SCENARIOS);
  const newPoints = topGroups.flatMap(({ talking_point: point }) =>
    point && findPlaceholders(point).length === 0 ? [point] : [],
  );
  const newScenarios = topGroups
    .flatMap(({ scenario }) => scenario ?? [])
    .filter(({ name }) => !spec.scenarios.some((existing) => existing.name === name));
  const talkingPoints = Script.shape.talking_points.safeParse([
    ...new Set([...spec.talking_points, ...newPoints]),
  ]).data;
  return {
    findings: groups.map(({ finding }) => finding),
    draft: {
      ...spec,
      talking_points: talkingPoints ?? spec.talking_points,
      scenarios: [...spec.scenarios, ...newScenarios].slice(0, MAX_SCENARIOS),
    },
  };
}

/** Groups the issues, and drafts a version with scenarios for the most frequent groups. */
export async function analyzeCallIssues(
  deps: CancellableDeps,
  goal: Goal,
  version: SpecVersion,
  issues: CallIssue[],
): Promise<IssueAnalysis> {
  const { spec } = version;
  if (issues.length === 0) return { findings: [], draft: spec };
  const language = requireIntent(goal).owner_language;
  const knowledge = await loadKnowledgeBase(deps, version);
  return withModelBudget(deps, goal.ownerId, (context) =>
    knowledge
      ? analyzeKnowledgeGaps(spec, knowledge, issues, language, context)
      : analyzeScriptIssues(spec, issues, language, context),
  );
}
