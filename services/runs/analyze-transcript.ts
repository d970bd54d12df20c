import { numberTurns, toClockInput } from '../../agents/roles/inputs.js';
import { materializer } from '../../agents/roles/materializer.js';
import { runRole } from '../../agents/roles/role.js';
import { analyzeDrift, craftGoal, hasDrifted } from '../../domain/drift/index.js';
import { substituteVariables } from '../../domain/run-specs/variables.js';
import { buildAnnotatedDriftCard } from '../../domain/runs/annotated-drift.js';
import { verifyReceipt } from '../../domain/runs/verify-receipt.js';
import type { CancellableDeps } from '../accounts/model-budget.js';
import type { CoreDeps } from '../common/deps.js';
import { auditFigures } from './audit-figures.js';
import { annotateRun } from './annotate-run.js';
import { getRun, loadFinishedCall } from './run-queries.js';

/**
 * Runs the materializer and the annotator concurrently, in one activity to keep the history small.
 * Both are charged to the amount that the call reserved, so the daily cap never stops them.
 */
export async function createReceipt(deps: CancellableDeps, runId: string): Promise<void> {
  const run = await getRun(deps, runId);
  if (run.receipt || run.stage !== 'ended') return;
  const { spec, turns, startedAt } = await loadFinishedCall(deps, run);
  if (run.source === 'inbound') {
    await auditFigures(deps, run, turns);
    await annotateRun(deps, run, turns);
    return;
  }
  const input = {
    call_began: toClockInput(startedAt, spec.timezone),
    purpose: substituteVariables(spec.purpose, run.terms.variables),
    to_agree: spec.agreement && substituteVariables(spec.agreement.what, run.terms.variables),
    fields: spec.result_fields,
    transcript: numberTurns(turns),
  };
  let costUsd = 0;
  const pendingAnnotations = annotateRun(deps, run, turns);
  const pendingDraft = runRole(materializer, input, {
    model: deps.model,
    signal: deps.abortSignal,
    onUsage: (usage) => void (costUsd += usage.cost_usd),
  });
  // If the materializer fails, the annotations are stored first, so a retry does not repeat them.
  await Promise.allSettled([pendingDraft, pendingAnnotations]);
  const [draft, annotations] = await Promise.all([pendingDraft, pendingAnnotations]);
  const { timezone, language, template } = spec;
  const call = { turns, startedAt, timezone, language, agreedWhen: template?.agreed_when };
  await deps.store.runs.recordReceipt(
    runId,
    verifyReceipt(draft, spec.result_fields, call, annotations),
    costUsd,
  );
}

export async function auditDrift(deps: CoreDeps, runId: string): Promise<void> {
  const { store } = deps;
  const { runSpec, terms, source, annotations } = await getRun(deps, runId);
  const goal = `Call ${substituteVariables(runSpec.spec.purpose, terms.variables)}`;
  const turns = await store.transcripts.listTurns(runId);
  const heuristicCard = analyzeDrift({ transcript: turns }, goal);
  const drift =
    (annotations && buildAnnotatedDriftCard(annotations, turns, heuristicCard.goal_keywords)) ??
    heuristicCard;
  // The caller chooses the subject of an inbound call, so a narrower goal would not help.
  const suggestedGoal = source !== 'inbound' && hasDrifted(drift) ? craftGoal(goal, drift) : null;
  await store.runs.update(runId, { drift, suggestedGoal }, { stage: 'ended' });
}
