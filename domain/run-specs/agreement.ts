import type { Term } from '../bookings/term.js';
import type { FieldValues } from './fields.js';
import type { CallTerms, RunSpec } from './run-spec.js';
import { findPlaceholders, substituteVariables } from './variables.js';

/** The agreement's terms for one call. Omits a term whose variable has no value. */
export function resolveAgreementTerms({ agreement }: RunSpec, variables: FieldValues): Term[] {
  return (agreement?.terms ?? []).flatMap((term) => {
    if (typeof term.value === 'number') return term;
    const hasUnsetVariable = findPlaceholders(term.value).some(
      (name) => String(variables[name] ?? '').trim() === '',
    );
    // `Term.value` allows 200 characters, and a variable may be longer.
    const value = substituteVariables(term.value, variables).trim().slice(0, 200);
    if (hasUnsetVariable || value === '') return [];
    return { ...term, value: term.type === 'count' && /^\d+$/.test(value) ? Number(value) : value };
  });
}

export const formatAgreementTerms = (terms: Term[]): string =>
  terms.map(({ name, value }) => `${name.replaceAll('_', ' ')}: ${value}`).join('; ');

/** The `action` key of a call's terms. Empty if the RunSpec agrees to a time, or to nothing. */
export function resolveAction(
  { agreement, action_limits }: RunSpec,
  variables: FieldValues,
): Pick<CallTerms, 'action'> {
  return agreement && action_limits
    ? { action: { what: substituteVariables(agreement.what, variables), ...action_limits } }
    : {};
}
