import * as z from 'zod';
import { ConflictError, ValidationError } from '../../domain/common/errors.js';
import { parseInput } from '../../domain/common/parse-input.js';
import type { TaskIntent } from '../../domain/goals/intent.js';
import { parseSchemaFields } from '../../domain/publishing/goal-schemas.js';
import { GoalSchemas } from '../../domain/publishing/template.js';
import { RunSpec } from '../../domain/run-specs/run-spec.js';
import type { Goal, NewGoal } from '../../prisma/repositories/goals.js';
import type { CoreDeps, Deps } from '../common/deps.js';
import { signalGoal } from '../common/outbox.js';
import { getGoal } from '../goals/goal-access.js';
import { createGoal } from '../goals/goal-lifecycle.js';
import { reviseScript } from '../plans/edit-script.js';
import { createSingleScriptPlan } from '../plans/plan-scripts.js';
import { checkRunSpec, findCurrentScriptRef } from '../run-specs/versions.js';

export interface ImportRequest {
  /** A RunSpec, or a Goal as CALL-E's API returns it. */
  document: Record<string, unknown>;
  timezone?: string;
  onBehalfOf?: string;
  /** Imports a RunSpec as the next version of this Goal. */
  goalId?: string;
}

const CalleGoal = z.object({
  title: z.string().max(200).nullish(),
  description: z.string().min(1).max(4000),
  published_run_spec: GoalSchemas,
});

/** The fields that a hand-written RunSpec may omit. */
const SPEC_DEFAULTS = {
  ask_for_person: null,
  language: 'en-US',
  facts: [],
  agreement: null,
  voicemail: null,
};

/** CALL-E exposes no script, so the import is an ordinary objective with fixed schemas. */
function importCalleGoal(
  deps: CoreDeps,
  ownerId: string,
  { document, timezone, onBehalfOf, goalId }: ImportRequest,
): Promise<Goal> {
  const {
    title,
    description,
    published_run_spec: importedSchemas,
  } = parseInput(CalleGoal, document);
  if (!timezone)
    throw new ValidationError('timezone is needed: the times in variables are read in it.');
  if (goalId)
    throw new ValidationError('A CALL-E Goal is imported as a new Goal: leave goal_id out.');
  Object.values(importedSchemas).forEach(parseSchemaFields);
  const objective = [
    title && `${title}.`,
    description,
    onBehalfOf && `Call on behalf of ${onBehalfOf}.`,
  ]
    .filter(Boolean)
    .join(' ');
  return createGoal(deps, { ownerId, kind: 'reusable', objective, timezone, importedSchemas });
}

function buildIntent({ on_behalf_of, agreement }: RunSpec, goal: string): TaskIntent {
  return {
    deliverables: [],
    constraints: [],
    success_criteria: [],
    assumptions: [],
    approval_boundaries: [],
    contacts: [],
    times: [],
    goal,
    on_behalf_of,
    may_book: !!agreement,
    risk_level: agreement ? 'high' : 'medium',
    redial: null,
    may_text: false,
    owner_language: 'en',
  };
}

/** The RunSpec takes the place of a confirmed summary, so the Goal starts at screening. */
export function createGoalFromSpec(
  deps: CoreDeps,
  fields: NewGoal & { intent: TaskIntent },
  spec: RunSpec,
): Promise<Goal> {
  return deps.store.transaction(async () => {
    const goal = await deps.store.goals.create({
      ...fields,
      status: 'open',
      hasUnreadMessage: false,
    });
    await createSingleScriptPlan(deps, goal, spec, { screened: false });
    await signalGoal(deps, goal.id, 'revised');
    return goal;
  });
}

async function importRunSpec(
  deps: Deps,
  ownerId: string,
  { document, timezone, goalId }: ImportRequest,
): Promise<Goal> {
  const existing = goalId ? await getGoal(deps, goalId, ownerId) : undefined;
  const spec = parseInput(RunSpec, {
    ...SPEC_DEFAULTS,
    timezone: existing?.timezone ?? timezone,
    ...document,
  });
  if (!spec.template || spec.direction !== 'outbound')
    throw new ValidationError(
      'Only the RunSpec of a reusable Goal, which has a template, can be imported.',
    );
  checkRunSpec(deps, spec);
  const objective = spec.template.description;
  if (!existing)
    return createGoalFromSpec(
      deps,
      {
        ownerId,
        kind: 'reusable',
        objective,
        timezone: spec.timezone,
        intent: buildIntent(spec, objective),
      },
      spec,
    );

  const currentRef = await findCurrentScriptRef(deps, existing);
  if (existing.kind !== 'reusable' || !currentRef)
    throw new ConflictError('That Goal is not a reusable one with a script.');
  if (spec.timezone !== existing.timezone)
    throw new ValidationError(`That Goal's zone is ${existing.timezone}.`);
  await reviseScript(deps, existing.id, currentRef.id, spec);
  return existing;
}

export function importGoal(deps: Deps, ownerId: string, request: ImportRequest): Promise<Goal> {
  return 'published_run_spec' in request.document
    ? importCalleGoal(deps, ownerId, request)
    : importRunSpec(deps, ownerId, request);
}
