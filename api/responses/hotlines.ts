import { formatSpecBoundaries } from '../../domain/hotlines/hotline-report.js';
import { getHotlineOutcome } from '../../domain/hotlines/hotline.js';
import type { RunSpec } from '../../domain/run-specs/run-spec.js';
import type { Material, Review, StoredCallerMessage } from '../../services/common/records.js';
import { getHotlineStatus } from '../../services/hotlines/hotline-queries.js';
import { loadKnowledgeBase } from '../../services/run-specs/knowledge.js';
import type { RunWithRelations } from '../../services/runs/run-queries.js';
import type {
  CallerMessageResponse,
  HotlineCall,
  HotlineResponse,
  MaterialResponse,
  ReviewResponse,
} from '../contract/hotlines.js';
import type { ApiDeps } from '../deps.js';

export function toMaterialResponse({
  id,
  filename,
  passageCount,
  characterCount,
  warnings,
  createdAt,
}: Material): MaterialResponse {
  return {
    id,
    filename,
    passages: passageCount,
    characters: characterCount,
    warnings,
    created_at: createdAt.toISOString(),
  };
}

export async function loadHotlineResponse(deps: ApiDeps, goalId: string): Promise<HotlineResponse> {
  const { binding, ...status } = await getHotlineStatus(deps, goalId);
  return {
    goal_id: goalId,
    number: binding && {
      phone: binding.phone,
      state: binding.state,
      points_here: binding.publicUrl === deps.publicUrl,
    },
    live_version: status.liveVersion,
    candidate_version: status.candidateVersion,
    materials: status.materials.map(toMaterialResponse),
    review_cadence: status.reviewCadence,
    open_messages: status.openMessageCount,
  };
}

export async function loadHotlineCall(deps: ApiDeps, run: RunWithRelations): Promise<HotlineCall> {
  const { id, phone, runSpec, notes, outcome, isSimulated, createdAt } = run;
  const knowledge = notes?.sources.length ? await loadKnowledgeBase(deps, runSpec) : undefined;
  return {
    id,
    from: phone,
    version: runSpec.version,
    outcome: outcome || run.stage === 'parked' ? getHotlineOutcome(notes) : 'in_progress',
    sources: knowledge?.getEntriesById(notes?.sources ?? []) ?? [],
    unanswered: notes?.unanswered ?? [],
    unsourced_figures: notes?.unsourced_figures ?? [],
    stand_in: isSimulated,
    created_at: createdAt.toISOString(),
  };
}

export function toCallerMessageResponse(message: StoredCallerMessage): CallerMessageResponse {
  const { id, goalId, runId, name, callback, text, handled, createdAt } = message;
  return {
    id,
    goal_id: goalId,
    run_id: runId,
    name,
    callback,
    text,
    handled,
    created_at: createdAt.toISOString(),
  };
}

export function toReviewResponse(review: Review): ReviewResponse {
  const { id, status, callCount, findings, candidateVersion, createdAt } = review;
  return {
    id,
    status,
    calls: callCount,
    findings,
    candidate_version: candidateVersion,
    created_at: createdAt.toISOString(),
  };
}

const formatScriptLines = (spec: RunSpec): string[] => [
  ...formatSpecBoundaries(spec),
  ...spec.talking_points.map((point) => `Talking point: ${point}`),
  ...spec.facts.map(({ name, value }) => `Fact: ${name}: ${value}`),
  ...spec.scenarios.map(({ name }) => `Scenario: ${name}`),
];

export function diffScripts(from: RunSpec, to: RunSpec): { added: string[]; removed: string[] } {
  const [oldLines, newLines] = [formatScriptLines(from), formatScriptLines(to)];
  return {
    added: newLines.filter((line) => !oldLines.includes(line)),
    removed: oldLines.filter((line) => !newLines.includes(line)),
  };
}
