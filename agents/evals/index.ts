import { addUsage, ZERO_USAGE, type Usage } from '../../domain/accounts/model-usage.js';
import type { LanguageModel } from '../../ports/language-model.js';
import { ANNOTATOR_CASES } from './annotator-cases.js';
import { CALL_CASES } from './call-cases.js';
import type { EvalCase } from './eval-case.js';
import { HOTLINE_CASES } from './hotline-cases.js';
import { PLANNING_CASES } from './planning-cases.js';

export const EVAL_CASES: EvalCase[] = [
  ...PLANNING_CASES,
  ...CALL_CASES,
  ...ANNOTATOR_CASES,
  ...HOTLINE_CASES,
];

export interface EvalResult extends Pick<EvalCase, 'role' | 'name'> {
  problem: string | null;
  usage: Usage;
}

export async function runEval(evalCase: EvalCase, model: LanguageModel): Promise<EvalResult> {
  let usage = ZERO_USAGE;
  const problem = await evalCase
    .run({ model, onUsage: (requestUsage) => void (usage = addUsage(usage, requestUsage)) })
    .catch((error: Error) => error.message);
  return { role: evalCase.role, name: evalCase.name, problem, usage };
}
