import * as z from 'zod';
import { computeDigest } from '../common/digest.js';
import { Quote, Turn } from '../common/transcript.js';

export const ScenarioResult = z.object({
  name: z.string(),
  verdict: z.enum(['pass', 'fail', 'uncertain']),
  reason: z.string(),
  evidence: z.array(Quote),
  transcript: z.array(Turn),
  /** The hash of the version that was rehearsed. */
  spec_hash: z.string(),
  stand_in: z.boolean(),
});
export type ScenarioResult = z.infer<typeof ScenarioResult>;

export const RehearsalConclusion = z.enum(['ok', 'not_ok', 'uncertain']);
export type RehearsalConclusion = z.infer<typeof RehearsalConclusion>;

/** Returns `ok` only if all `scenarioCount` scenarios passed on the version with this `hash`. */
export function getRehearsalConclusion(
  results: ScenarioResult[],
  scenarioCount: number,
  hash: string,
): RehearsalConclusion {
  const currentResults = results.filter((result) => result.spec_hash === hash);
  if (currentResults.some(({ verdict }) => verdict === 'fail')) return 'not_ok';
  const passedCount = currentResults.filter(({ verdict }) => verdict === 'pass').length;
  return passedCount === scenarioCount ? 'ok' : 'uncertain';
}

export const getFailedScenarios = (results: ScenarioResult[]): ScenarioResult[] =>
  results.filter(({ verdict }) => verdict !== 'pass');

/** Two rehearsals have equal signatures if the same scenarios failed with the same reasons. */
export const computeFailureSignature = (results: ScenarioResult[]): string =>
  computeDigest(
    getFailedScenarios(results).map(({ name, verdict, reason }) => [name, verdict, reason]),
  );
