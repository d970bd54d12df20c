import { isVoiceLanguageSupported } from '../../agents/voice/fixed-phrases.js';
import { AppError, NotFoundError, ValidationError } from '../../domain/common/errors.js';
import { MAIN_SCRIPT_KEY } from '../../domain/plans/plan.js';
import { parseSchemaFields, validateTemplate } from '../../domain/publishing/goal-schemas.js';
import { getRehearsalConclusion } from '../../domain/run-specs/rehearsal.js';
import type { RunSpec, RunSpecRef } from '../../domain/run-specs/run-spec.js';
import { findNumberRestriction } from '../../domain/runs/calling-policy.js';
import { describeCallEnd } from '../../domain/runs/run.js';
import type { Goal } from '../../prisma/repositories/goals.js';
import type { RehearsedSpec } from '../../prisma/repositories/run-specs.js';
import type { CoreDeps, Deps } from '../common/deps.js';

/** Returns the latest version if `version` is omitted. */
export async function getSpecVersion(
  { store }: CoreDeps,
  goalId: string,
  version?: number,
): Promise<RehearsedSpec> {
  const found = await store.runSpecs.findVersion(goalId, version);
  if (!found) throw new NotFoundError('version of this Goal');
  return found;
}

/** The latest versions, oldest first. */
export function listSpecVersions({ store }: CoreDeps, goalId: string): Promise<RehearsedSpec[]> {
  return store.runSpecs.list(goalId);
}

/** Recomputes the conclusion from the scenario results, instead of trusting the stored one. */
export const hasPassedRehearsal = ({ spec, hash, results, conclusion }: RehearsedSpec): boolean =>
  conclusion === 'ok' && getRehearsalConclusion(results, spec.scenarios.length, hash) === 'ok';

export async function getPublishedVersionNumber(
  { store }: CoreDeps,
  { publishedSpecId }: Goal,
): Promise<number | null> {
  return publishedSpecId ? (await store.runSpecs.getCached(publishedSpecId)).version : null;
}

/** The script of a reusable or inbound Goal's current revision. */
export async function findCurrentScriptRef(
  { store }: CoreDeps,
  goal: Goal,
): Promise<RunSpecRef | undefined> {
  return (await store.plans.findCurrent(goal))?.plan.scripts[MAIN_SCRIPT_KEY];
}

/** Checks the rules that the RunSpec schema cannot express. */
export function checkRunSpec({ policy }: Deps, spec: RunSpec): void {
  if (!isVoiceLanguageSupported(spec.language))
    throw new AppError('unsupported_language', `The agent cannot hold a call in ${spec.language}.`);
  if (spec.template && spec.hotline)
    throw new ValidationError('A reusable Goal cannot be a hotline.');
  if (spec.action_limits && (spec.template || spec.agreement?.acceptable.length !== 0))
    throw new ValidationError(
      'action_limits requires an outbound Goal, and an agreement whose acceptable is empty.',
    );
  if (spec.template) {
    Object.values(spec.template.schemas ?? {}).forEach(parseSchemaFields);
    const validationErrors = validateTemplate(spec, spec.template);
    if (validationErrors.length > 0) throw new ValidationError(validationErrors.join(' '));
  }
  const detail =
    spec.transfer && findNumberRestriction(spec.transfer.phone, policy.allowedCountries);
  if (detail)
    throw new AppError(
      'invalid_phone',
      `No transfer there: ${describeCallEnd({ outcome: 'not_allowed', detail })}.`,
    );
}
