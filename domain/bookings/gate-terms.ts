import type { ActionInput } from '../gate/index.js';
import { resolveAgreementTerms } from '../run-specs/agreement.js';
import type { FieldValues } from '../run-specs/fields.js';
import type { RunSpec } from '../run-specs/run-spec.js';
import type { ActionReadBack } from '../runs/call-notes.js';

type CommonGateInput = Required<Pick<ActionInput, 'business_tz' | 'language' | 'terms'>>;

/** The part of the gate's input that is the same for a time and an action, during a call and after it. */
export const buildCommonGateInput = (spec: RunSpec, variables: FieldValues): CommonGateInput => ({
  business_tz: spec.timezone,
  language: spec.language,
  terms: resolveAgreementTerms(spec, variables),
});

/** The fee is a term, so the gate blocks if the callee states another one. */
export function buildActionInput(
  spec: RunSpec,
  variables: FieldValues,
  { phrase, fee }: ActionReadBack,
): ActionInput {
  const input = buildCommonGateInput(spec, variables);
  return {
    ...input,
    action: phrase,
    terms: [...input.terms, { name: 'fee', type: 'amount', value: fee }],
  };
}
